"""The expression tree. Operators are calls too, so `a + b` is `Call("add", (a, b))`."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeAlias, TypeGuard

from msgspec import Struct


class Lit(Struct, frozen=True, array_like=True, tag="lit"):
    """A number, a truth value or the key of a table row."""

    value: Any


class Name(Struct, frozen=True, array_like=True, tag="name"):
    """A given, a step or a symbol."""

    name: str


class Call(Struct, frozen=True, array_like=True, tag="call"):
    """An entry of `operations.OPERATIONS` applied to arguments."""

    op: str
    args: tuple["Expr", ...]


Expr: TypeAlias = Lit | Name | Call


def call(op: str, *args: Expr) -> Call:
    """The node that applies the operation `op` to `args`."""
    return Call(op, args)


def is_call(expr: Expr, *ops: str) -> TypeGuard[Call]:
    """Whether the expression's outermost operation is one of `ops`."""
    return isinstance(expr, Call) and expr.op in ops


def members(expr: Expr) -> tuple[Expr, ...]:
    """A list's items. Anything else is its own only member."""
    return expr.args if is_call(expr, "list") else (expr,)


def walk(expr: Expr) -> Iterator[Expr]:
    """Every node, parents first, left to right."""
    pending = [expr]
    while pending:
        node = pending.pop()
        yield node
        if type(node) is Call:
            pending += node.args[::-1]


def names_in(expr: Expr) -> tuple[str, ...]:
    """The distinct names, in reading order."""
    return tuple({node.name: None for node in walk(expr) if type(node) is Name})


def reads_of(exprs: Mapping[str, Expr]) -> Callable[[str], tuple[str, ...]]:
    """For any name, the names that its expression reads, if it has one."""
    return lambda name: names_in(exprs[name]) if name in exprs else ()


def rewrite(expr: Expr, change: Callable[[Expr], Expr]) -> Expr:
    """The tree with `change` applied to every node, children first."""
    if type(expr) is Call:
        args = []
        for arg in expr.args:
            args.append(rewrite(arg, change) if type(arg) is Call else change(arg))
        expr = Call(expr.op, tuple(args))
    return change(expr)


def substitute(expr: Expr, replacements: Mapping[str, Expr]) -> Expr:
    """The expression with each name in `replacements` replaced, in one pass."""
    return rewrite(expr, lambda node: replacements.get(node.name, node) if isinstance(node, Name) else node)
