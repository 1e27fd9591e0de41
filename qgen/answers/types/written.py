"""Prose, which a person marks against a model answer and a rubric."""

from typing import Self

from qgen.answers.base import Answer, AskedStep, Comparison, FormulaPrinter
from qgen.answers.candidates import Candidate
from qgen.answers.inputs import AnswerInput
from qgen.languages.language import ENGLISH, Language
from qgen.maths.values import Value


class Written(Answer, frozen=True, tag="written"):
    key: str
    """The model answer, in Markdown."""
    rubric: tuple[str, ...]
    rubric_marks: tuple[float, ...] = ()
    is_long: bool = False
    """Whether it takes a derivation or an essay."""

    control = "prose"
    is_verbatim = True
    needs = ("model", "rubric")

    @classmethod
    def from_step(cls, step: AskedStep) -> Self:
        return cls(step.model, step.rubric, step.rubric_marks, step.is_long)

    def markdown(self, formula_latex: FormulaPrinter, language: Language = ENGLISH) -> str:
        return self.key

    def reasons(self, language: Language = ENGLISH) -> tuple[str, ...]:
        marks = map(language.say_marks, self.rubric_marks)
        return tuple(map("{} ({})".format, self.rubric, marks)) or self.rubric

    def form(self, language: Language = ENGLISH) -> str:
        return language.say("a full answer, with every step") if self.is_long else language.say("a few sentences")

    def typed(self) -> str:
        return " ".join(self.key.split())

    @classmethod
    def parse(cls, text: str, asked: AnswerInput) -> list[Candidate]:
        return [Candidate(text, text)]

    def accepts(self, value: Value) -> bool:
        return False

    def diagnose(self, value: Value) -> Comparison:
        return Comparison(False, note="A person marks written answers.", doubtful=True)
