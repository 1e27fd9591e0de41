"""An option for each numbered item."""

from collections.abc import Iterable
from random import Random
from typing import Self

from qgen.answers.base import AskedStep, Comparison, Option
from qgen.answers.inputs import LEFT_OUT, AnswerInput
from qgen.answers.reading.options import by_item, listed_options, worded
from qgen.answers.types.lettered import Lettered, compared_items, letters, offered_keys
from qgen.languages.language import Language, phrase
from qgen.maths.values import MathError, Value


class Matching(Lettered, frozen=True, tag="matching"):
    items: tuple[Option, ...]
    options: tuple[Option, ...]
    key: tuple[str, ...]
    """An option's key for each item. An option may be used twice, or not at all."""

    prompt = phrase("each item's number and its option's letter, as 1X, 2Y, ...")
    needs = ("options", "items")

    @classmethod
    def from_step(cls, step: AskedStep) -> Self:
        if len(keys := offered_keys(step)) != len(step.items):
            raise MathError("A matching's value is one key for each item.")
        return cls(step.items, step.options, keys)

    @classmethod
    def pressed(cls, text: str, asked: AnswerInput) -> list[int | None]:
        # Options that are numbers, such as sizes, would pass for the items' numbers.
        is_wording = all(worded(piece, asked.options) for piece in text.strip("[]").split(","))
        return by_item(text, asked, lambda piece: listed_options(piece, asked.options), numbered=not is_wording)

    def spoiled(self, rng: Random) -> Value:
        at = rng.randrange(len(self.key))
        other = rng.choice([option.key for option in self.options if option.key != self.key[at]])
        return (*self.key[:at], other, *self.key[at + 1 :])

    def headed(self, language: Language) -> Iterable[tuple[str, Option]]:
        for number, (match, item) in enumerate(zip(letters(self.options, self.key), self.items, strict=True), 1):
            yield language.say("{number} goes with {letter}", number=number, letter=match), item

    def diagnose(self, value: Value) -> Comparison:
        return compared_items(self.items, (None if key == LEFT_OUT else key for key in value), self.key)
