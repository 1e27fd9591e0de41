"""One option out of several."""

from collections.abc import Iterable
from random import Random
from typing import Self

from qgen.answers.base import AskedStep, Comparison, FormulaPrinter, Option
from qgen.answers.inputs import AnswerInput
from qgen.answers.reading.options import one_option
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
        return [one_option(text, asked.options)]

    def value_of(self, keys: Iterable[str]) -> Value:
        return ", ".join(keys)

    def markdown(self, formula_latex: FormulaPrinter, language: Language = ENGLISH) -> str:
        return f"{self.typed()}: {next((option.text for option in self.options if option.key == self.key), '')}"

    def spoiled(self, rng: Random) -> Value:
        return rng.choice([option.key for option in self.options if option.key != self.key])

    def diagnose(self, value: Value) -> Comparison:
        return Comparison(False, why=next(option.why for option in self.options if option.key == value))
