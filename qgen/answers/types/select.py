"""Every option that applies, which may be none."""

import re
from collections.abc import Iterable
from random import Random
from typing import Self

from qgen.answers import common_slips
from qgen.answers.base import AskedStep, Comparison, Option, Piece
from qgen.answers.candidates import Unreadable, quoted
from qgen.answers.inputs import AnswerInput, Picked, letter
from qgen.answers.reading.options import listed_options, worded
from qgen.answers.types.lettered import Lettered, letters, offered_keys
from qgen.languages.language import phrase
from qgen.maths.values import Value

_ALL_OR_NONE = (
    r"(?:(all)|none|nothing|neither|no options?|\[(?: *|none)\]|\{ *\}|∅)"
    r"(?: of (?:them|these|the above|the options)| apply| applies| (?:is|are) (?:true|correct|right))?\.?"
)


class Subset(Lettered, frozen=True):
    """Its value is the sorted keys of the listed things that hold."""

    @classmethod
    def from_step(cls, step: AskedStep) -> Self:
        return cls(step.options, offered_keys(step))  # type: ignore[arg-type, call-arg]

    def value_of(self, keys: Iterable[str]) -> Value:
        return tuple(sorted(set(keys)))

    def spoiled(self, rng: Random) -> Value:
        return self.value_of(set(self.key) ^ {rng.choice(self.options or self.items).key})


class Select(Subset, frozen=True, tag="select"):
    options: tuple[Option, ...]
    key: tuple[str, ...]

    prompt = phrase("the letters of all that apply, with commas between, or {none}")
    control = "many"
    may_have_conditions = True

    @classmethod
    def pressed(cls, text: str, asked: AnswerInput) -> list[int]:
        if worded(text, asked.options):
            return listed_options(text, asked.options)
        span = re.search(r"(?ai)(?<![a-z-])([a-z]) ?(?:-|\.\.+) ?([a-z])(?![a-z]| ?-)", text)
        if span and ord(span[2].lower()) - ord(span[1].lower()) > 1 and len(text) < 4 * len(asked.options):
            raise Unreadable(f"{quoted(span[0])} could be two options or a range of them")
        if word := re.fullmatch(_ALL_OR_NONE, text.lower().replace(asked.terms.language.say("none").lower(), "none")):
            return [*range(len(asked.options))] if word[1] else []
        return listed_options(re.sub(r"(?i)^(?:only|both|just) | only\.?$", "", text), asked.options)

    def picked(self) -> Picked:
        return Picked(tuple(at for at, option in enumerate(self.options) if option.key in self.key))

    def diagnose(self, value: Value) -> Comparison:
        ticked, key = set(value), set(self.key)
        faults = {"Missed": letters(self.options, key - ticked), "Wrongly chosen": letters(self.options, ticked - key)}
        note = " ".join(f"{fault}: {', '.join(sorted(named))}." for fault, named in faults.items() if named)
        slip = common_slips.OPPOSITE if ticked and key and len(ticked ^ key) == len(self.options) else None
        pieces = tuple(
            Piece(letter(at), option.key in ticked, option.key in key, option.key not in ticked ^ key, option.why)
            for at, option in enumerate(self.options)
        )
        return Comparison(False, slip, note, pieces=pieces)
