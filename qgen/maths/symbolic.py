"""Scalar algebra by SymPy: derivatives and tidier forms. Trees go in and out; text never reaches SymPy."""

import math
from collections.abc import Callable
from functools import lru_cache, reduce
from typing import Any

import sympy

from qgen.maths.budget import OverBudget, counting_calls
from qgen.maths.operations import IDENTITIES, OPERATIONS
from qgen.maths.parse import parse
from qgen.maths.precision import exact_text
from qgen.maths.tree import Call, Expr, Lit, Name, call, is_call, substitute, walk
from qgen.maths.values import MAX_INTEGER_BITS, MAX_INTEGER_DIGITS, MathError

MAX_EXPONENT = 100
_MAX_TERMS = 500
_MAX_BITS = 500


class _Sigmoid(sympy.Function):  # type: ignore[misc]
    def fdiff(self, argindex: int = 1) -> Any:
        return self * (1 - self)

    def _eval_evalf(self, prec: int) -> Any:
        return (1 / (1 + sympy.exp(-self.args[0])))._eval_evalf(prec)


def _sympy_form(form: str | Callable[..., Any]) -> Any:
    if not isinstance(form, str):
        return form
    return _Sigmoid if form == "sigmoid" else getattr(sympy, form)


_TO_SYMPY = {name: _sympy_form(entry.sympy) for name, entry in OPERATIONS.items() if entry.sympy} | {"diff": sympy.diff}
_FROM_SYMPY = {form: name for name, form in _TO_SYMPY.items()}


@lru_cache(maxsize=1024)
def worked_out(expr: Expr) -> Expr:
    """The expression with `diff`, `expand`, `factor` and `simplify` carried out.

    Raises `MathError` for what is no scalar formula, or takes more work than a question may.
    """
    with counting_calls():
        return _from_sympy(to_sympy(expr))


def to_sympy(expr: Expr) -> Any:
    """The expression in SymPy's form. Raises `MathError` for an operation that has none."""
    match expr:
        case Name(name):
            return sympy.Symbol(name, real=True)
        case Lit(int() | float() as number):
            return sympy.Rational(exact_text(number))
        case Call(op, ()) if op in _TO_SYMPY:
            return _TO_SYMPY[op]
        case Call(op, args) if op in _TO_SYMPY:
            operands = [to_sympy(arg) for arg in args]
            if op in IDENTITIES and _terms(operands[0]) > _MAX_TERMS:
                raise OverBudget(f"`{op}` would multiply out to over {_MAX_TERMS} terms. Use lower powers.")
            if op in ("sqrt", "pow", "log", *IDENTITIES) and _longest_number(operands[0]) > _MAX_BITS:
                raise OverBudget("Symbolic algebra takes numbers of up to 150 digits.")  # it would try to factor them
            if op == "pow":
                _check_power(*operands)
            return _TO_SYMPY[op](*operands)
        case Call(op, (argument,)) if op in OPERATIONS and (definition := OPERATIONS[op].definition):
            if not any(is_call(node, "sum", "max") for node in walk(parse(definition))):
                return to_sympy(substitute(parse(definition), {"x": argument}))
    what = expr.op if isinstance(expr, Call) else "text"
    raise MathError(f"diff, expand, factor and simplify work on scalar formulas, and cannot take `{what}`.")


def _check_power(base: Any, exponent: Any) -> None:
    """SymPy works out a power of a number at once, in one call that nothing could stop."""
    constant = exponent.as_coeff_Add()[0] if not exponent.is_number else exponent
    inner = max((abs(power.exp) for power in base.atoms(sympy.Pow) if power.exp.is_Rational), default=1)
    if abs(constant) > MAX_EXPONENT or abs(constant) * inner > MAX_EXPONENT**2:
        raise MathError(f"Symbolic algebra takes exponents up to {MAX_EXPONENT}.")
    if abs(constant) * _longest_number(base) > MAX_INTEGER_BITS:
        raise MathError(f"A power gives a number of over {MAX_INTEGER_DIGITS:,} digits.")


def _longest_number(term: Any) -> int:
    """In bits."""
    return max((int(max(abs(number.p), number.q)).bit_length() for number in term.atoms(sympy.Rational)), default=0)


def _terms(term: Any) -> int:
    """At most how many terms any part of it has when multiplied out, or a number past the limit."""
    counts = [_terms(part) for part in term.args]
    if term.is_Pow and (constant := term.exp.as_coeff_Add()[0]).is_Rational:
        count = max(*counts, math.comb(counts[0] - 1 + min(abs(int(constant)), _MAX_TERMS), counts[0] - 1))
    elif term.is_Add or term.is_Mul:
        count = sum(counts) if term.is_Add else math.prod(counts)
        if count > _MAX_TERMS >= max(counts) and term.is_polynomial():  # like terms gather
            count = min(count, math.comb(_degree(term) + len(term.free_symbols), len(term.free_symbols)))
    else:
        count = 1 if max(counts, default=1) <= _MAX_TERMS else max(counts)
    return min(count, _MAX_TERMS + 1)


def _degree(polynomial: Any) -> int:
    if polynomial.is_number or polynomial.is_Symbol:
        return int(polynomial.is_Symbol)
    if polynomial.is_Pow:
        return _degree(polynomial.base) * int(polynomial.exp)
    degrees = map(_degree, polynomial.args)
    return max(degrees) if polynomial.is_Add else sum(degrees)


def _from_sympy(term: Any) -> Expr:
    if term.is_Symbol:
        return Name(term.name)
    if term.is_Integer:
        return Lit(int(term))
    if term is sympy.E:
        return call("exp", Lit(1))
    if term.is_NumberSymbol and term in _FROM_SYMPY:
        return call(_FROM_SYMPY[term])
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
