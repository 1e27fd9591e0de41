"""One option out of several."""

from collections.abc import Iterable
from random import Random
from typing import Self

from qgen.answers.base import AskedStep, Comparison, FormulaPrinter, Option, Reading
from qgen.answers.candidates import Unreadable
from qgen.answers.inputs import AnswerInput
from qgen.answers.reading.options import one_option, worded
from qgen.answers.reading.word_lists import ARITHMETIC, HEDGES, QUALIFIERS, first_of, stem, words_in
from qgen.answers.types.lettered import Lettered, offered_keys
from qgen.languages.language import ENGLISH, Language, phrase
from qgen.maths.values import MathError, Value


class Choice(Lettered, frozen=True, tag="choice"):
    options: tuple[Option, ...]
    key: str

    prompt = phrase("the letter of one option")
    control = "one"
    may_have_conditions = True

    @classmethod
    def from_step(cls, step: AskedStep) -> Self:
        if offered_keys(step) != (str(step.value),):
            raise MathError("A choice's value is one option's key.")
        return cls(step.options, str(step.value))

    @classmethod
    def pressed(cls, text: str, asked: AnswerInput) -> list[int]:
        try:
            return [one_option(text, asked.options)]
        except Unreadable:
            # The option may stand in a sentence of the question's words: `We reject the null hypothesis`.
            offered = {word for option in asked.options for word in words_in(option)} | HEDGES | QUALIFIERS | ARITHMETIC
            spare = {stem(word) for word in (*words_in(asked.terms.ask), "we", "it") if word not in offered}
            kept = " ".join(word for word in text.rstrip(".").split() if len(word) == 1 or stem(word) not in spare)
            if (
                len(kept) > 1
                and len(meant := worded(kept, asked.options)) == 1
                and not first_of(HEDGES, asked.terms.ask)
            ):
                return [*meant]
            raise

    def value_of(self, keys: Iterable[str]) -> Value:
        return ", ".join(keys)

    def markdown(self, formula_latex: FormulaPrinter, language: Language = ENGLISH) -> str:
        return f"{self.typed()}: {next((option.text for option in self.options if option.key == self.key), '')}"

    def spoiled(self, rng: Random) -> Value:
        return rng.choice([option.key for option in self.options if option.key != self.key])

    def compare(self, reading: Reading) -> Comparison:
        why = next(option.why for option in self.options if option.key == reading.value)
        return Comparison(True) if reading.value == self.key else Comparison(False, why=why)
