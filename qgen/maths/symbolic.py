"""Scalar algebra by SymPy: derivatives and tidier forms. Trees go in and out; text never reaches SymPy."""

import operator
from collections.abc import Callable
from functools import lru_cache, reduce
from typing import Any

import sympy

from qgen.maths.precision import exact_text
from qgen.maths.tree import Call, Expr, Lit, Name, call
from qgen.maths.values import MathError


class _Sigmoid(sympy.Function):  # type: ignore[misc]
    def fdiff(self, argindex: int = 1) -> Any:
        return self * (1 - self)


_FUNCTIONS: dict[str, Any] = {
    "exp": sympy.exp,
    "log": sympy.log,
    "sin": sympy.sin,
    "cos": sympy.cos,
    "sinh": sympy.sinh,
    "cosh": sympy.cosh,
    "sech": sympy.sech,
    "tanh": sympy.tanh,
    "abs": sympy.Abs,
    "sigmoid": _Sigmoid,
}
_TO_SYMPY: dict[str, Callable[..., Any]] = _FUNCTIONS | {
    "add": operator.add,
    "sub": operator.sub,
    "mul": operator.mul,
    "div": operator.truediv,
    "pow": operator.pow,
    "neg": operator.neg,
    "sqrt": sympy.sqrt,
    "diff": sympy.diff,
    "expand": sympy.expand,
    "factor": sympy.factor,
    "simplify": sympy.simplify,
}
_FROM_SYMPY = {function: name for name, function in _FUNCTIONS.items()}
MAX_EXPONENT = 100


@lru_cache(maxsize=1024)
def worked_out(expr: Expr) -> Expr:
    """The expression with `diff`, `expand`, `factor` and `simplify` carried out."""
    return _from_sympy(to_sympy(expr))


def to_sympy(expr: Expr) -> Any:
    match expr:
        case Name(name):
            return sympy.Symbol(name, real=True)
        case Lit(int() | float() as number):
            return sympy.Rational(exact_text(number))
        case Call(op, args) if op in _TO_SYMPY:
            operands = [to_sympy(arg) for arg in args]
            if op == "pow" and operands[1].is_number and abs(operands[1]) > MAX_EXPONENT:
                raise MathError(f"Symbolic algebra takes exponents up to {MAX_EXPONENT}.")
            return _TO_SYMPY[op](*operands)
    what = expr.op if isinstance(expr, Call) else "text"
    raise MathError(f"diff, expand, factor and simplify work on scalar formulas, and cannot take `{what}`.")


def _from_sympy(term: Any) -> Expr:
    if term.is_Symbol:
        return Name(term.name)
    if term.is_Integer:
        return Lit(int(term))
    if term is sympy.E:
        return call("exp", Lit(1))
    if term.is_Add:
        first, *rest = sorted(term.as_ordered_terms(), key=lambda part: part.could_extract_minus_sign())
        return reduce(_plus, rest, _from_sympy(first))
    if term.could_extract_minus_sign():
        return call("neg", _from_sympy(-term))
    top, bottom = sympy.fraction(term, exact=False) if not isinstance(term, sympy.exp) else (term, 1)
    if bottom != 1:
        return call("div", _from_sympy(top), _from_sympy(bottom))
    if term.is_Mul:
        return reduce(lambda a, b: call("mul", a, b), map(_from_sympy, term.as_ordered_factors()))
    if term.is_Pow and term.exp == sympy.S.Half:
        return call("sqrt", _from_sympy(term.base))
    if term.is_Pow:
        return call("pow", _from_sympy(term.base), _from_sympy(term.exp))
    if term.func in _FROM_SYMPY:
        return Call(_FROM_SYMPY[term.func], tuple(map(_from_sympy, term.args)))
    raise MathError(f"SymPy's result holds `{term}`, which a formula cannot express.")


def _plus(left: Expr, term: Any) -> Expr:
    if term.could_extract_minus_sign():
        return call("sub", left, _from_sympy(-term))
    return call("add", left, _from_sympy(term))
