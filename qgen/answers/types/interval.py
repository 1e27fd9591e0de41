"""An interval of numbers, typed with brackets or as inequalities."""

import re
from itertools import pairwise
from math import inf, isinf
from typing import Self

import numpy as np
from msgspec.structs import replace

from qgen.answers.base import Answer, AskedStep, Comparison, Reading
from qgen.answers.candidates import Candidate, Unreadable
from qgen.answers.closeness import as_float, moved_tolerance, within
from qgen.answers.inputs import AnswerInput
from qgen.answers.reading.numerals import bare_numbers, numeral
from qgen.answers.reading.options import in_english
from qgen.languages.language import phrase
from qgen.maths.precision import Precision, exact_text
from qgen.maths.values import Infinity, MathError, Value, entries, is_numeric, shape_of

_ANY = "any"
_Bound = tuple[float, bool]
"""An end, and whether it belongs to the interval."""


class Interval(Answer, frozen=True, tag="interval"):
    key: tuple[int | float | None, ...]
    """The lower and the upper end. None stands for an infinite one."""
    ends: str
    """The two brackets, as `(]`, or `any`."""
    tolerance: tuple[float, ...]
    precision: Precision | None

    prompt = phrase("an interval of {entries}, as (a, b] or as a < x <= b")
    holds_numbers = may_be_infinite = True

    @classmethod
    def from_step(cls, step: AskedStep) -> Self:
        if not is_numeric(step.value) or shape_of(step.value) != (2,) or not step.value[0] <= step.value[1]:
            raise MathError("An interval's value is its two ends, the lower first, such as [0, 1] or [0, inf].")
        key = tuple(None if isinf(end) else float(end) if step.precision else int(end) for end in step.value)
        ends = _ANY if step.ends == _ANY else _brackets(step.value, step.ends or "[]")
        return cls(key, ends, (), step.precision).with_tolerance(step.tolerance if step.precision else 0)

    @classmethod
    def parse(cls, text: str, asked: AnswerInput) -> list[Candidate]:
        text = in_english(bare_numbers(text), asked).replace("<=", "≤").replace(">=", "≥").replace("=<", "≤")
        text = re.sub(r"^\{ ?[^\W\d]\w*(?: ?∈ ?R)? ?[|:](.*)\}$", r"\1", text)
        if span := _span(text, asked):
            return [Candidate((*span, _ANY), " to ".join(map(exact_text, span)))]
        if not (bounds := _bracketed(text, asked) or _inequalities(text, asked)):
            return []
        (low, has_low), (high, has_high) = bounds
        ends = _brackets((low, high), "(["[has_low] + ")]"[has_high])
        return [Candidate((low, high, ends), f"{ends[0]}{exact_text(low)}, {exact_text(high)}{ends[1]}")]

    def settle(self, candidates: list[Candidate]) -> Reading:
        # Later steps compute with the two ends. With the wrong brackets they must not pass for the key.
        *numbers, ends = candidates[0].value
        if ends == _ANY != self.ends:
            raise Unreadable("it does not say which of the ends belong to the interval")
        return Reading(_array(numbers) if self.ends in (ends, _ANY) else candidates[0].value, candidates[0].shown)

    def value(self) -> Value:
        return _array([infinite if end is None else end for end, infinite in zip(self.key, (-inf, inf), strict=True)])

    def rekeyed(self, value: Value) -> Self:
        numbers = (entries(value) * 2)[:2]
        key = tuple(None if end in (-inf, inf) else as_float(end) for end in numbers)
        moved = (
            moved_tolerance(tolerance, old or 0, new or 0, self.precision)
            for tolerance, old, new in zip(self.tolerance, self.key, key, strict=True)
        )
        return replace(self, key=key, tolerance=tuple(moved))

    def tolerances(self) -> list[float]:
        return list(self.tolerance)

    def with_tolerance(self, tolerance: Value) -> Self:
        return replace(self, tolerance=tuple(np.nan_to_num(np.full(2, tolerance, dtype=float), posinf=0).tolist()))

    def typed(self) -> str:
        write = self.precision.text if self.precision else exact_text
        low, high = (word if end is None else write(end) for end, word in zip(self.key, ("-inf", "inf"), strict=True))
        ends = _brackets(self.value(), "[]") if self.ends == _ANY else self.ends
        return f"{ends[0]}{low}, {high}{ends[1]}"

    def accepts(self, value: Value) -> bool:
        if not is_numeric(value) or shape_of(value) != (2,):
            return False
        pairs = zip(value, self.key, self.tolerance, (-inf, inf), strict=True)
        return all(end == far if key is None else within(end, key, tolerance) for end, key, tolerance, far in pairs)

    def diagnose(self, value: Value) -> Comparison:
        if isinstance(value, tuple) and self.accepts(_array(value[:2])):
            return Comparison(False, note="The ends are right, but not which of them belong to the interval.")
        return Comparison(False)


def _array(ends: Value) -> Value:
    return np.array([Infinity(end) if end in (-inf, inf) else end for end in ends], object)


def _brackets(numbers: Value, wanted: str) -> str:
    """An infinite end is open."""
    return ("(" if isinf(numbers[0]) else wanted[0]) + (")" if isinf(numbers[1]) else wanted[1])


def _span(text: str, asked: AnswerInput) -> tuple[float, float] | None:
    """`1 to 3`, `between 1 and 3`, `1-3` or `2 ± 1`."""
    found = re.fullmatch(r"(?i)(?:from |between )?(-?[\d.,]+) ?(to|and|-|±|\+/?-) ?(-?[\d.,]+)", text)
    if not found or (first := _end(found[1], asked)) is None or (second := _end(found[3], asked)) is None:
        return None
    return (round(first - second, 12), round(first + second, 12)) if found[2][0] in "±+" else (first, second)


def _end(text: str, asked: AnswerInput) -> float | None:
    if infinite := re.fullmatch(r"(?i)([-+]?) ?(?:∞|inf(?:inity|ty)?|oo)", text.strip()):
        return -inf if infinite[1] == "-" else inf
    return next((one.value for one in numeral(text.strip(), asked)), None)


def _bracketed(text: str, asked: AnswerInput) -> tuple[_Bound, _Bound] | None:
    """`(0, 1]`, or `]0; 1]` as it is written in French."""
    if text in ("R", "all real numbers", "all reals"):
        return (-inf, False), (inf, False)
    found = re.fullmatch(r"(?:[^\W\d]\w* ?(?:∈|=| in ) ?)?([(\[\]])(.*)([)\]\[])\.?", text)
    for separator in (";", ", ", ",") if found else ():
        assert found
        ends = [_end(piece, asked) for piece in found[2].split(separator)]
        if len(ends) == 2 and ends[0] is not None and ends[1] is not None:
            return (ends[0], found[1] == "["), (ends[1], found[3] == "]")
    return None


def _inequalities(text: str, asked: AnswerInput) -> tuple[_Bound, _Bound] | None:
    """`0 < x ≤ 1`, `x > 0 and x ≤ 1` or `|x| < 1`."""
    lower, upper, names = list[_Bound](), list[_Bound](), set[str]()
    for clause in re.split(r",? and |, |;", text):
        pieces = [piece.strip() for piece in re.split("([<>≤≥])", clause)]
        for sign, pair in zip(pieces[1::2], pairwise(pieces[::2]), strict=True):
            smaller, larger = pair if sign in "<≤" else pair[::-1]
            low, high = _end(smaller, asked), _end(larger, asked)
            name = larger if high is None else smaller
            if (low is None) == (high is None) or not re.fullmatch(r"(\|?)[^\W\d][\w{}']*(?:\(\w\))?\1", name):
                return None
            names.add(name)
            if high is not None:
                upper.append((high, sign in "≤≥"))
                lower += [(-high, sign in "≤≥")] if name[0] == "|" else []
            elif low is not None and name[0] != "|":
                lower.append((low, sign in "≤≥"))
            else:
                return None  # Two intervals.
        if len(pieces) == 1:
            return None
    if len(names) != 1 or len(lower) > 1 or len(upper) > 1:
        return None
    return (*lower, (-inf, False))[0], (*upper, (inf, False))[0]
