"""The value of a step that is a formula: its expression with the other steps put in, and kept exact."""

from collections.abc import Collection, Mapping
from functools import partial

from qgen.maths.budget import NODE_UNITS, current_meter, spend
from qgen.maths.tree import Call, Expr, Lit, Name, call, is_call, rewrite, substitute, walk
from qgen.maths.values import Infinity, Value, entries, is_formula, to_expr

_BINARY_NOISE = 2e-15


def formula_value(expr: Expr, values: Mapping[str, Value], steps: Mapping[str, Expr]) -> Expr:
    """The expression with its names replaced by their values, and each `subs` carried out.

    A value that no short decimal holds, such as `sqrt(2)`, is replaced by its own expression in `steps`.
    """
    return rewrite(expr, partial(_put_in, values, steps))


def _put_in(values: Mapping[str, Value], steps: Mapping[str, Expr], node: Expr) -> Expr:
    if is_call(node, "exact"):
        return node.args[0]
    if is_call(node, "subs"):
        formula, *pairs = node.args
        symbols = (symbol.value for symbol in pairs[::2] if isinstance(symbol, Lit))
        return _charged(substitute(formula, dict(zip(symbols, pairs[1::2], strict=True))))
    if not isinstance(node, Name) or node.name not in values:
        return node
    value = values[node.name]
    if node.name in steps and not is_formula(value) and any(map(_is_inexact, entries(value))):
        return _charged(formula_value(steps[node.name], values, steps))
    return _charged(to_expr(value))


def _is_inexact(number: Value) -> bool:
    if not isinstance(number, float) or type(number) is Infinity:
        return False
    return abs(float(f"{number:.8g}") - number) > _BINARY_NOISE * abs(number)


def _charged(formula: Expr) -> Expr:
    """Formulas that are put into each other can double at every step."""
    for _ in walk(formula) if current_meter() else ():
        spend(NODE_UNITS)
    return formula


def free_symbols(expr: Expr, free: Mapping[str, set[str]]) -> set[str]:
    """The symbols that are left in an expression's value, given those of each name. With none, it is a number."""
    if not isinstance(expr, Call):
        return free.get(expr.name, set()) if isinstance(expr, Name) else set()
    first, *rest = [free_symbols(arg, free) for arg in expr.args] or [set()]
    replaced = {arg.value for arg in expr.args[1::2] if isinstance(arg, Lit)} if expr.op == "subs" else set()
    return (first - replaced).union(*rest)


def reading_as_numbers(expr: Expr, formulas: Collection[str]) -> Expr:
    """The expression of a step that is a number, made to evaluate these formulas, which have no symbols."""
    return substitute(expr, {name: call("subs", Name(name)) for name in formulas}) if formulas else expr
