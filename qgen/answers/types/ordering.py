"""Options put in an order that respects their dependencies."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import pairwise
from random import Random
from typing import Self

from msgspec.structs import replace

from qgen.answers import common_slips
from qgen.answers.base import AskedStep, Comparison, Option, Piece, Reading
from qgen.answers.candidates import Unreadable
from qgen.answers.inputs import LEFT_OUT, AnswerInput
from qgen.answers.reading.options import by_item, listed_options
from qgen.answers.reading.word_lists import first_of, word_list
from qgen.answers.types.lettered import Lettered, letters, offered_keys
from qgen.languages.language import Language, phrase
from qgen.maths.values import Value

_RISING = word_list(
    "by_increasing in_increasing ascending smallest_first fewest_first lowest_first "
    "smallest_to lowest_to fewest_to least_to"
)
_FALLING = word_list("by_decreasing in_decreasing descending largest_first highest_first largest_to highest_to most_to")


class Ordering(Lettered, frozen=True, tag="ordering"):
    options: tuple[Option, ...]
    key: tuple[str, ...]
    """One valid order."""
    before: tuple[tuple[str, str], ...]
    """Pairs (earlier, later). Any order that respects them all is right."""

    prompt = phrase("the letters in order, first to last, with commas between")
    is_ordered = may_have_conditions = True

    @classmethod
    def from_step(cls, step: AskedStep) -> Self:
        return cls(step.options, offered_keys(step), step.before)

    @property
    def has_one_answer(self) -> bool:
        return not self.is_example and set(pairwise(self.key)) <= set(self.before)

    def spoiled(self, rng: Random) -> Value:
        return self.key[::-1]

    def headed(self, language: Language) -> Iterable[tuple[str, Option]]:
        in_order = sorted(self.options, key=lambda option: self.key.index(option.key))
        return zip(letters(self.options, self.key), in_order, strict=True)

    def rekeyed(self, value: Value) -> Self:
        order = tuple(value)
        return replace(self, key=order, before=self.before if self.accepts(order) else tuple(pairwise(order)))

    @classmethod
    def pressed(cls, text: str, asked: AnswerInput) -> Sequence[int | None]:
        if "<-" in text:
            raise Unreadable("the arrows point backwards, so it is not clear which step is first")
        if (">" in text.replace("->", "").replace("=>", "") and first_of(_RISING, asked.terms.ask)) or (
            "<" in text and first_of(_FALLING, asked.terms.ask)
        ):
            raise Unreadable("the signs run against the order that is asked for")
        read = partial(listed_options, options=asked.options)
        return by_item(text, asked, read, numbered=False) if LEFT_OUT in text else read(text.removeprefix("first "))

    def accepts(self, value: Value) -> bool:
        return isinstance(value, tuple) and sorted(value) == sorted(self.key) and not self._broken(value)

    def compare(self, reading: Reading) -> Comparison:
        order = reading.value
        # A step that is left out may be in any of the gaps.
        places = {
            key: [at for at, one in enumerate(order) if one == (key if key in order else LEFT_OUT)] for key in self.key
        }
        pieces = []
        for pair in sorted(self._implied_pairs()):
            ways = {a < b for a in places[pair[0]] for b in places[pair[1]] if a != b}
            given = ways.pop() if len(ways) == 1 else None
            pieces.append(Piece(" before ".join(letters(self.options, pair)), given, True, given is True))
        if all(piece.right for piece in pieces):
            return Comparison(True)
        slip = common_slips.REVERSED if self.accepts(order[::-1]) else None
        notes = ["{} must come before {}.".format(*letters(self.options, pair)) for pair in self._broken(order)]
        notes += ["Some places are left out."] if LEFT_OUT in order else []
        return Comparison(False, slip, " ".join(notes), pieces=tuple(pieces))

    def _broken(self, order: tuple[str, ...]) -> list[tuple[str, str]]:
        return [pair for pair in self.before if {*pair} <= {*order} and order.index(pair[0]) > order.index(pair[1])]

    def _implied_pairs(self) -> list[tuple[str, str]]:
        needs: dict[str, set[str]] = {key: set() for key in self.key}
        for earlier, later in sorted(self.before, key=lambda pair: self.key.index(pair[1])):
            needs[later] |= {earlier} | needs[earlier]
        return [(earlier, later) for later in self.key for earlier in needs[later]]
