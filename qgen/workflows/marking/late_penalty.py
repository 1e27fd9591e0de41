"""The rule that turns how late a script was into a penalty."""

import math
import re
from datetime import datetime, timedelta
from typing import NamedTuple

from qgen.errors import Place, QgenError
from qgen.phrases import counted
from qgen.scores import exact_marks, marks_text

_UNITS = {"minute": timedelta(minutes=1), "hour": timedelta(hours=1), "day": timedelta(days=1), "week": timedelta(7)}
_NUMBER = r"(\d{1,6}(?:[.,]\d+)?)"
_UNIT = r"(m(?:in(?:ute)?)?|h(?:ou)?r?|d(?:ay)?|w(?:eek)?)s?"


class Deduction(NamedTuple):
    """A number of marks, or a percentage of the marks that the script is out of."""

    amount: float
    is_percent: bool

    def marks(self, total: float) -> float:
        return self.amount * total / 100 if self.is_percent else self.amount


class LateRule(NamedTuple):
    deduction: Deduction
    per: str | None
    """The deduction is made for each such unit of time that has begun, or once if this is None."""
    at_most: Deduction | None

    def penalty(self, delay: timedelta, total: float) -> tuple[float, str]:
        """The marks to take from a script that is out of `total`, and a sentence that tells the student why."""
        if delay <= timedelta():
            return 0, ""
        periods = math.ceil(delay / _UNITS[self.per]) if self.per else 1
        marks = exact_marks(
            min(periods * self.deduction.marks(total), self.at_most.marks(total) if self.at_most else total)
        )
        how = f"{counted(periods, self.per)} late" if self.per else "late"
        return marks, f"Handed in {how}, which costs {marks_text(marks)} of the {marks_text(total)} marks."


def read_late_rule(penalty: str, at_most: str, place: Place) -> LateRule:
    """The rule in `10% per day`, `2 marks per hour` or `5%`, with a cap that may be empty. Raises `QgenError`."""
    amount, *per = re.split(r" *(?:/|\b(?:per|a|an|each|for each)\b) *", penalty.lower(), maxsplit=1)
    if per and not re.fullmatch(_UNIT, per[0]):
        raise QgenError("A penalty is per minute, hour, day or week, as in `10% per day`.", place)
    return LateRule(
        _deduction(amount, place), _unit(per[0]) if per else None, _deduction(at_most, place) if at_most else None
    )


def _deduction(typed: str, place: Place) -> Deduction:
    if not (found := re.fullmatch(rf"-?{_NUMBER} *(%|marks?|points?)", typed.lower())):
        raise QgenError(f"Write `{typed}` as a percentage or in marks: `10%` or `2 marks`.", place)
    return Deduction(float(found[1].replace(",", ".")), found[2] == "%")


def _unit(typed: str) -> str:
    return next(unit for unit in _UNITS if unit[0] == typed[0])


def read_delay(typed: str, due: str, place: Place) -> timedelta:
    """The delay in `2 days 3 hours`, `0`, or a time such as `2027-03-02 09:15` after `due`. Raises `QgenError`."""
    span = rf"{_NUMBER} *{_UNIT}\b"
    if typed == "0" or re.fullmatch(rf"(?:{span}(?:,? *(?:and )?))+", typed.lower()):
        spans = (
            float(count.replace(",", ".")) * _UNITS[_unit(unit)] for count, unit in re.findall(span, typed.lower())
        )
        return sum(spans, timedelta())
    try:
        if ":" in typed and ":" in due:
            return datetime.fromisoformat(typed) - datetime.fromisoformat(due)
    except (ValueError, TypeError):
        pass
    raise QgenError("Say how late, as `2 days`; or give `due:` and each time in the form `2027-03-02 09:15`.", place)
