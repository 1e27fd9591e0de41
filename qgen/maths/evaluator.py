"""Evaluates expressions over a table of operations, and charges the work to the budget."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from qgen.maths.budget import WorkCounter, current_meter
from qgen.maths.operation import Keyword, Operation
from qgen.maths.scalars import effort_of
from qgen.maths.tree import Call, Expr, Lit, Name
from qgen.maths.values import MathError, Value, checked_shape, describe

_SIGNS = {"add": "+", "sub": "-", "mul": "*", "div": "/", "matmul": "@", "pow": "**", "entry": "[ ]"}
_CALL_UNITS = 25
_REFUSALS = (ArithmeticError, ValueError, TypeError, AttributeError, LookupError)
Lift = Callable[[Any], Any]


class Evaluator:
    def __init__(self, operations: Mapping[str, Operation]) -> None:
        self._operations = operations
        self._functions = {name: one.apply if one.keywords else one.value for name, one in operations.items()}

    def evaluate(self, expr: Expr, values: Mapping[str, Value], lift: Lift | None = None) -> Value:
        """The expression's value. `lift` turns each literal into the kind of number that `values` holds.

        Raises `MathError` if it has none, or if it would overrun the current `work_budget`.
        """
        a: Any
        b: Any
        try:
            if type(expr) is not Call:
                a = expr
                return values[a.name] if type(a) is Name else a.value if lift is None else lift(a.value)
            if len(expr.args) == 2 and lift is None and current_meter() is None:  # a class has millions of these
                a, b = expr.args
                a = values[a.name] if type(a) is Name else a.value if type(a) is Lit else self.evaluate(a, values)
                b = values[b.name] if type(b) is Name else b.value if type(b) is Lit else self.evaluate(b, values)
                try:
                    return self._functions[expr.op](a, b)
                except _REFUSALS as error:
                    raise MathError(_explain(expr.op, [a, b], error)) from None
        except KeyError as missing:
            raise MathError(f"`{missing.args[0]}` has no value here.") from None
        args = []
        for arg in expr.args:
            if type(arg) is Name and arg.name in values:
                args.append(values[arg.name])
            else:
                args.append(self.evaluate(arg, values, lift))
        return self.apply(expr.op, args)

    def apply(self, op: str, args: list[Value]) -> Value:
        """One operation on values. It raises as `evaluate` does."""
        try:
            if (meter := current_meter()) is None:
                return self._functions[op](*args)
            return _metered(self._operations[op], args, meter)
        except _REFUSALS as error:
            raise MathError(_explain(op, args, error)) from None


def _metered(operation: Operation, args: list[Value], meter: WorkCounter) -> Value:
    for arg in args:
        if type(arg) is not float:
            break
    else:  # floats make no arrays but small ones, and never grow
        if not operation.rearranges:
            meter.spend(_CALL_UNITS)
            return operation.value(*args)
    effort = 1 if operation.rearranges else max(map(effort_of, args))
    meter.spend(_CALL_UNITS + operation.work(*args) * effort)
    result = operation.apply(*args)
    if type(result) is np.ndarray:
        checked_shape(result.shape)
    elif type(result) is str or type(result) is tuple:
        checked_shape((len(result) // 10 + 1,))
    return result


def _explain(op: str, args: list[Value], error: Exception) -> str:
    name = _SIGNS.get(op, op)
    if isinstance(error, ZeroDivisionError):
        return f"`{name}` divides by zero."
    if isinstance(error, OverflowError):
        return f"The result of `{name}` is too large to hold."
    if "domain" in str(error) or "expected a" in str(error):
        return f"`{name}` is not defined for that value."
    return f"`{name}` cannot take {' and '.join(map(_described, args))}."


def _described(arg: Value) -> str:
    if isinstance(arg, Keyword):
        return f"this `{arg.name}`"
    return "a slice" if isinstance(arg, slice) else describe(arg)
