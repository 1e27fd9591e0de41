"""A limit on the work of one draw, so that no template can hang qgen or exhaust its memory.

Work is counted, not timed, so a slow machine refuses no more than a fast one. One unit is one multiplication of
ordinary numbers inside an array, about 50 ns.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from qgen.maths.values import MathError

MAX_UNITS = 8_000_000
NODE_UNITS = 100
"""For building one node of an expression, and for the later passes over it."""
_CALL_UNITS = 20
_TOO_MUCH = "This takes more work than one question may. Use smaller sizes, lower powers or fewer terms."


class OverBudget(MathError):
    def __init__(self, message: str = _TOO_MUCH) -> None:
        super().__init__(message)


class WorkCounter:
    def __init__(self) -> None:
        self.spent = 0

    def spend(self, units: int) -> None:
        self.spent += units
        if self.spent > MAX_UNITS:
            raise OverBudget


_meter: ContextVar[WorkCounter | None] = ContextVar("meter", default=None)
current_meter = _meter.get


@contextmanager
def work_budget() -> Iterator[WorkCounter]:
    """Counts the work inside the block against a fresh budget.

    Raises `OverBudget` when it is used up, and again at the end if something inside swallowed that error.
    """
    meter = WorkCounter()
    token = _meter.set(meter)
    try:
        yield meter
    except RecursionError:
        raise OverBudget("The steps or formulas are nested too deeply. Use fewer of them.") from None
    finally:
        _meter.reset(token)
    meter.spend(0)


def spend(units: int) -> None:
    """Charges work that is about to be done. Outside a `work_budget` it is free."""
    if meter := current_meter():
        meter.spend(units)


class _Stop(BaseException):
    """No `except Exception` in a library can swallow it."""


@contextmanager
def counting_calls() -> Iterator[None]:
    """Stops a library that has no limit of its own, by counting its Python calls. Raises `OverBudget`."""
    left = MAX_UNITS // _CALL_UNITS
    importing = 0

    def on_call(frame: Any, event: str, arg: Any) -> Any:
        nonlocal left, importing
        if frame.f_code.co_name == "<module>":  # a lazy import is no work of the template's
            importing += 1
            return on_import
        left -= not importing
        if left < 0:
            raise _Stop
        return None

    def on_import(frame: Any, event: str, arg: Any) -> Any:
        nonlocal importing
        importing -= event == "return"
        return on_import

    before = sys.gettrace()
    sys.settrace(on_call)
    try:
        yield
    except _Stop:
        raise OverBudget from None
    finally:
        sys.settrace(before)
    spend(MAX_UNITS - left * _CALL_UNITS)
