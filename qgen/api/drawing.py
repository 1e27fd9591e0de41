"""`qgen.draw`: one question, with drawn values or the caller's own."""

import secrets
from collections.abc import Mapping
from functools import cached_property
from os import PathLike, fspath
from typing import Any, NamedTuple

from qgen.answers.sheet.parsing import TypedAnswer
from qgen.api.graded_paper import GradedPaper
from qgen.authoring.library import Library
from qgen.document.paper import QuestionView
from qgen.document.plain import blocks_as_text, inlines_as_text
from qgen.engine.draw.papers import assemble
from qgen.engine.draw.variants import Variant
from qgen.engine.solution.documents import question_view, solved_view
from qgen.errors import QgenError, suggestion
from qgen.grading.marking import mark_paper
from qgen.workflows.solve_template import plain_givens, plain_steps, solve_template


class AskedPart(NamedTuple):
    """One part of a question. `step` names the step that it asks for, and `answer` is the key as one would type it."""

    label: str
    step: str
    marks: float
    answer: str


class ShownSolution:
    """A worked solution. It prints as plain text, and shows itself in a notebook."""

    def __init__(self, view: QuestionView) -> None:
        self._view = view

    def __repr__(self) -> str:
        lines = [self._view.title, blocks_as_text(self._view.text)]
        for part in self._view.parts:
            lines.append(f"\n({part.letter}) {blocks_as_text(part.prompt)}")
            lines += (f"{listed.label}. {inlines_as_text(listed.content)}" for listed in (*part.items, *part.options))
            answer = part.answer and f"Answer: {inlines_as_text(part.answer)}"
            lines += filter(None, (blocks_as_text(part.solution), answer or "", blocks_as_text(part.remarks)))
        return "\n".join(lines)

    def _repr_html_(self) -> str:
        return _question_html(self._view)


class DrawnQuestion:
    """One draw of a template. In a notebook it shows itself as it would stand on a paper, without its answers."""

    def __init__(self, variant: Variant, reference: str, seed: int | str | None = None) -> None:
        self._variant, self._question, self._reference = variant, variant.question, reference
        self.seed = seed
        self.template: str = self._question.template
        self.title: str = self._question.title
        self.parts: tuple[AskedPart, ...] = tuple(
            AskedPart(part.label, part.step, part.marks, part.answer.typed()) for part in self._question.parts
        )

    @cached_property
    def given(self) -> dict[str, Any]:
        """The given values by name, as numbers, lists and text."""
        return plain_givens(self._variant)

    @cached_property
    def steps(self) -> dict[str, Any]:
        """Every step's unrounded value by name, as numbers and lists. A formula is text."""
        return plain_steps(self._variant)

    @property
    def solution(self) -> ShownSolution:
        """The worked solution, with every answer."""
        return ShownSolution(solved_view(self._question, 1))

    def grade(
        self, answers: Mapping[str, object], *, scheme: str | PathLike[str] = "standard", reveal: bool = False
    ) -> GradedPaper:
        """Marks answers given by label or by step name. A part that is left out, or None, is blank.

        An answer is text as a student would type it, a number, a list or an array. `scheme` is a marking scheme's name
        or path. Raises `QgenError` for an unknown label or scheme, or a part that is answered twice.
        """
        labels = {part.step: part.label for part in self.parts} | {part.label: part.label for part in self.parts}
        typed: dict[str, TypedAnswer] = {}
        for name, answer in answers.items():
            if name not in labels:
                raise QgenError(f"The question has no part `{name}`.{suggestion(str(name), labels)}")
            if labels[name] in typed:
                raise QgenError(f"Part {labels[name]} is answered twice: by its label and by its step's name.")
            typed[labels[name]] = TypedAnswer("" if answer is None else _as_typed(answer), 0)
        paper = assemble([self._question])
        result = mark_paper(paper, typed, Library.near(self._reference).scheme(fspath(scheme)))
        return GradedPaper.of(None, paper, result, reveal)

    def __repr__(self) -> str:
        return f"<DrawnQuestion {self.template}: {self.title}; parts {', '.join(part.label for part in self.parts)}>"

    def _repr_html_(self) -> str:
        return _question_html(question_view(self._question, 1))


def draw(template: str | PathLike[str], /, *, seed: int | str | None = None, **given: object) -> DrawnQuestion:
    """Draws a template, named by its id or path. The same seed gives the same question as `qgen solve` does.

    Further keywords pin givens, and sizes follow from them. Raises `QgenError` for an unusable template or value.
    """
    pinned = {name: _as_typed(value) for name, value in given.items()}
    reference, seed = fspath(template), secrets.randbelow(10**9) if seed is None else seed
    return DrawnQuestion(solve_template(reference, pinned, str(seed)), reference, seed)


def _as_typed(value: object) -> str:
    """Python, NumPy and PyTorch values alike, with every digit."""
    return str(_as_lists(value))


def _as_lists(value: object) -> object:
    if isinstance(value, list | tuple):
        return list(map(_as_lists, value))
    return value.tolist() if hasattr(value, "tolist") else value


def _question_html(view: QuestionView) -> str:
    from qgen.api.notebook import notebook_html

    return notebook_html("question.html", question=view)
