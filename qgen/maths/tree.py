"""The expression tree. Operators are calls too, so `a + b` is `Call("add", (a, b))`."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeAlias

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
    return Call(op, args)


def walk(expr: Expr) -> Iterator[Expr]:
    """Every node, parents first, left to right."""
    pending = [expr]
    while pending:
        node = pending.pop()
        yield node
        if isinstance(node, Call):
            pending.extend(reversed(node.args))


def names_in(expr: Expr) -> tuple[str, ...]:
    """The distinct names, in reading order."""
    return tuple(dict.fromkeys(node.name for node in walk(expr) if isinstance(node, Name)))


def rewrite(expr: Expr, change: Callable[[Expr], Expr]) -> Expr:
    """The tree with `change` applied to every node, children first."""
    if isinstance(expr, Call):
        expr = Call(expr.op, tuple(rewrite(arg, change) for arg in expr.args))
    return change(expr)


def substitute(expr: Expr, replacements: Mapping[str, Expr]) -> Expr:
    return rewrite(expr, lambda node: replacements.get(node.name, node) if isinstance(node, Name) else node)
