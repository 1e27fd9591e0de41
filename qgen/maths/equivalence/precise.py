"""An expression's value in floats, decimals or mpmath's numbers, at a bounded cost."""

from collections.abc import Callable
from decimal import MAX_EMAX, MIN_EMIN, Context, Decimal, Overflow, localcontext
from functools import cache
from math import frexp, inf, log2
from typing import Any

import numpy as np

from qgen.maths.operations import OPERATIONS
from qgen.maths.precision import exact_text
from qgen.maths.scalars import DECIMAL_FUNCTIONS
from qgen.maths.tree import Call, Expr, Lit, walk
from qgen.maths.values import MathError, TooLarge, Value, entries, map_entries

MAX_WORK = 2500
"""For one evaluation, in multiplications."""
_LARGEST_ARGUMENT = 2**40
_ARITHMETIC = frozenset({"add", "sub", "mul", "div", "neg", "matmul", "outer"})
_SATURATING = frozenset({"exp", "sinh", "cosh", "sech", "tanh", "sigmoid", "softmax"})
_SATURATED = 40
_PERIODIC = frozenset({"sin", "cos", "tan", "sec", "csc", "cot"})
_SLOW_ON_HUGE_NUMBERS = _SATURATING | _PERIODIC | {"floor", "ceil", "round", "mod", "floordiv"}
_OF_WHOLE_NUMBERS = frozenset({"zeros", "ones", "eye", "diag"})
_IN_DECIMALS = {*_ARITHMETIC, *_OF_WHOLE_NUMBERS, *DECIMAL_FUNCTIONS, "pow", "matrix_power", "sigmoid", "softmax"}
_IN_DECIMALS |= {"relu", "abs", "sum", "list", "concat", "transpose"}
_MODERATE = 1e4

Number = Callable[[Any], Any]
"""Makes a number of one kind and precision from an int, a float or a text."""


class TooMuchWork(Exception):
    """A formula takes more arithmetic to check than `MAX_WORK`."""


@cache
def decimal_context(bits: int) -> Context:
    """Contexts are private, so that nothing else in the process can change a verdict."""
    return Context(prec=bits * 3 // 10 + 2, Emin=MIN_EMIN, Emax=MAX_EMAX)


@cache
def _mpmath_context(bits: int) -> Any:
    import mpmath

    context = mpmath.MPContext()
    context.prec = bits
    context.trap_complex = True
    return context


def numbers_for(bits: int, *exprs: Expr) -> Number:
    """Python's decimals if they can evaluate the expressions, which spares the slow import of mpmath."""
    is_simple = all(node.op in _IN_DECIMALS for expr in exprs for node in walk(expr) if type(node) is Call)
    number: Number = decimal_context(bits).create_decimal if is_simple else _mpmath_context(bits).mpf
    return number


class Evaluation:
    """`value` is None where there is no real one. `value_of` gives a name's value. Raises `TooMuchWork`.

    In floats it is None too wherever rounding could matter: near a jump, or with a very large or small term.
    """

    def __init__(self, expr: Expr, value_of: Callable[[str, Number], Value], number: Number) -> None:
        self._value_of, self._number, self.work = value_of, number, 0
        self.extreme = False
        """Whether something saturated or overflowed, so that `1 - tanh(x)` may have lost all its digits."""
        self.is_rough = False
        """Whether a function, such as `det`, gave only a float's digits."""
        try:
            with localcontext(getattr(number, "__self__", None)):  # decimals' operators round in the current context
                self.value = self._value(expr)
        except (MathError, ArithmeticError, ValueError, TypeError, AttributeError, IndexError) as error:
            self.value, self.extreme = None, self.extreme or isinstance(error, OverflowError | Overflow | TooLarge)

    def _value(self, expr: Expr) -> Value:
        if isinstance(expr, Lit):
            # A float in a key stands for the decimal that its author wrote.
            value = self._number(exact_text(expr.value) if type(expr.value) is float else expr.value)
        else:
            value = self._result(expr) if isinstance(expr, Call) else self._value_of(expr.name, self._number)
        if self._number is float:
            may_jump = isinstance(expr, Call) and OPERATIONS[expr.op].decides
            if may_jump or any(entry and not 1 / _MODERATE < abs(entry) < _MODERATE for entry in entries(value)):
                raise ValueError
        return value

    def _result(self, expr: Call) -> Value:
        op, args = expr.op, [self._value(arg) for arg in expr.args]
        if not args:  # a constant
            return self._finite(
                OPERATIONS[op].value() if self._number is float else getattr(self._number(0).context, op)
            )
        self.work += OPERATIONS[op].work(*args)
        if self.work > MAX_WORK:
            raise TooMuchWork
        if op in _ARITHMETIC or (OPERATIONS[op].rearranges and op not in _OF_WHOLE_NUMBERS):
            return OPERATIONS[op].apply(*(_alike(args) if op in ("add", "sub", "mul") else args))
        slow_if_huge = args[1:] if op == "pow" else args if op in _SLOW_ON_HUGE_NUMBERS else []
        if any(abs(entry) > _LARGEST_ARGUMENT for arg in slow_if_huge for entry in entries(arg)):
            raise OverflowError
        result = OPERATIONS[op].apply(*args)
        self.is_rough |= any(type(entry) is float for entry in entries(result))
        result = map_entries(self._finite, result)
        if op in _SATURATING:
            self.extreme |= any(abs(entry) > _SATURATED for entry in entries(args[0]))
        elif op == "pow" and not isinstance(expr.args[1], Lit):
            self.extreme |= any(entry and abs(_magnitude(entry)) > 100 for entry in entries(result))
        return result

    def _finite(self, entry: Any) -> Any:
        if not abs(number := self._number(entry)) < inf:
            raise ValueError
        if number and abs(_magnitude(number)) > _LARGEST_ARGUMENT**2:
            raise OverflowError
        return number


def _magnitude(number: Any) -> Any:
    """About the base-2 logarithm of its size."""
    if type(number) is Decimal:
        return number.adjusted() * log2(10)
    return frexp(number)[1] if type(number) is float else number.context.mag(number)


def _alike(args: list[Value]) -> list[Value]:
    """mpmath prints a whole array before declining to multiply it, so NumPy must be the one asked."""
    a, b = args
    return [np.array(a, dtype=object), b] if type(b) is np.ndarray and type(a) is not np.ndarray else args
