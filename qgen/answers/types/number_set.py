"""Numbers in any order, such as the eigenvalues of a matrix."""

import re
from typing import Self

from msgspec.structs import replace

from qgen.answers import common_slips
from qgen.answers.base import AskedStep, Comparison, FormulaPrinter, Reading
from qgen.answers.candidates import Candidate, NotAnAnswer
from qgen.answers.closeness import by_size
from qgen.answers.inputs import AnswerInput
from qgen.answers.reading.grids import grid_readings
from qgen.answers.reading.options import in_english
from qgen.answers.types.array import Vector
from qgen.languages.language import ENGLISH, Language, phrase
from qgen.maths.values import MathError, Value, entries, from_plain, is_numeric, shape_of


class NumberSet(Vector, frozen=True, tag="set"):
    units: tuple[str, ...] = ()

    prompt = phrase("a set of {entries}, in any order, with commas between")
    control = "line"
    axes = None

    @classmethod
    def from_step(cls, step: AskedStep) -> Self:
        if not is_numeric(step.value) or len(shape_of(step.value)) != 1:
            raise MathError("A set's value is a list of numbers, such as [2, -1].")
        return replace(super().from_step(step), units=step.units)

    @classmethod
    def parse(cls, text: str, asked: AnswerInput) -> list[Candidate]:
        if re.fullmatch(r"(?i)\{ *\}|∅|none|(?:the )?empty(?: set)?", text):
            return [Candidate((), "{}")]
        text = re.sub(r",? (?:or|and) ", ", ", in_english(text, asked))
        # `x = 1, x = 2` and `λ1 = 1, λ2 = 2` name one unknown.
        naming = r"([^\W\d_]+)(?:_?\{?\d\}?)? ?= ?"
        if re.match(naming, text) and len(set(names := re.findall(naming, text))) == 1 and len(names) > 1:
            text = re.sub(naming, "", text)
        text = re.sub(r"(?:^|(?<=[{,;])) ?(?:±|\+/?-) ?([\d./]+)", r" \1, -\1", text).strip()
        found = grid_readings(text, replace(asked, axes=1))
        return [
            replace(one, value=one.value.ravel(), shown=f"{{{one.shown.strip('[]')}}}")
            for one in found
            if one.value.size == one.value.shape[-1] and "?" not in text
        ]

    def settle(self, candidates: list[Candidate]) -> Reading:
        if not len(candidates[0].value):
            raise NotAnAnswer("the set is not empty")
        meant = by_size(candidates, self.key, (len(self.key),))
        return Reading(self._in_key_order(meant.value), meant.shown)

    def typed(self) -> str:
        return f"{{{', '.join(dict.fromkeys(super().typed()[1:-1].split(', ')))}}}"

    def markdown(self, formula_latex: FormulaPrinter, language: Language = ENGLISH) -> str:
        return self.typed()

    def accepts(self, value: Value) -> bool:
        return is_numeric(value) and super().accepts(self._in_key_order(value))

    def diagnose(self, value: Value) -> Comparison:
        given, wanted = value.size, len(set(self.key))
        note = "" if given == wanted else f"You gave {given}, but the set has {wanted}."
        return Comparison(False, slip=common_slips.SIGN if self.accepts(-value) else None, note=note)

    def _in_key_order(self, value: Value) -> Value:
        """Later steps index the key, so each number goes where its match is. A repeated one may be given once."""
        key, typed = self.key, sorted(entries(value))
        distinct = sorted(set(key))
        if len(typed) == len(distinct):
            return from_plain([typed[distinct.index(member)] for member in key])
        return from_plain(common_slips.in_order_of_size(typed, key)) if len(typed) == len(key) else value
