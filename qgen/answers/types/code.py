"""A line of Python, compared by its syntax tree. It is never run."""

import ast
import warnings
from contextlib import suppress
from functools import lru_cache
from typing import Self

from qgen.answers.base import Answer, AskedStep, Comparison, FormulaPrinter
from qgen.answers.candidates import Candidate, Unreadable
from qgen.answers.inputs import AnswerInput
from qgen.answers.reading.normalising import plain_characters
from qgen.languages.language import ENGLISH, Language, phrase
from qgen.maths.values import MathError, Value


class CodeLine(Answer, frozen=True, tag="code"):
    key: str
    others: tuple[str, ...] = ()
    """Further right lines."""
    wrong: tuple[str, ...] = ()
    """Lines that are plainly wrong, however like the key they are."""

    prompt = phrase("one line of Python")
    is_wording = is_verbatim = True

    @classmethod
    def from_step(cls, step: AskedStep) -> Self:
        for line in (str(step.value), *step.accept, *step.reject):
            if not _canonical(line):
                raise MathError(f"`{line}` is not a line of Python.")
        return cls(str(step.value), step.accept, step.reject)

    @classmethod
    def parse(cls, text: str, asked: AnswerInput) -> list[Candidate]:
        text = plain_characters(text).removeprefix("```python").strip("` \n").removeprefix(">>> ")
        if not (line := _canonical(text)):
            raise Unreadable("this is not valid Python")
        return [Candidate(line, line)]

    def rekeyed(self, value: Value) -> Self:
        return self if self.accepts(value) else type(self)(str(value))

    def markdown(self, formula_latex: FormulaPrinter, language: Language = ENGLISH) -> str:
        return f"`{self.key}`"

    def accepts(self, value: Value) -> bool:
        return _canonical(str(value)) in map(_canonical, (self.key, *self.others))

    def diagnose(self, value: Value) -> Comparison:
        # Other code with all of a right line's names may do the same, as `x = x + 1` does for `x += 1`.
        is_alike = any(_names(line) <= _names(value) for line in (self.key, *self.others))
        if is_alike and value not in map(_canonical, self.wrong):
            return Comparison(False, note="This uses the same names as a right line.", doubtful=True)
        return Comparison(False)


def _tree(line: str) -> ast.Module:
    """Empty if the line is not Python."""
    # The head of a loop or a branch parses only with a body.
    for source in (line, f"{line}\n pass"):
        with warnings.catch_warnings(action="ignore"), suppress(SyntaxError, ValueError, RecursionError, MemoryError):
            return ast.parse(source.strip())
    return ast.Module([], [])


@lru_cache(maxsize=1024)
def _canonical(line: str) -> str:
    """The tree written out again, with keyword arguments in order. Empty if the line is not Python."""
    for node in ast.walk(tree := _tree(line)):
        if isinstance(node, ast.Call):
            node.keywords.sort(key=lambda keyword: keyword.arg or "")
    with suppress(RecursionError):
        return ast.unparse(tree).removesuffix("\n    pass")
    return ""


def _names(line: str) -> set[str]:
    return {getattr(node, "id", None) or getattr(node, "attr", "") for node in ast.walk(_tree(line))}
