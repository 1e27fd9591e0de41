"""A part's input, and the reading of its answer, in the terms of the question that it stands in."""

from functools import lru_cache

from qgen.answers.base import Reading
from qgen.answers.inputs import AnswerInput, Entered, QuestionTerms
from qgen.document.images.image_store import with_alt_texts
from qgen.engine.graph import Graph
from qgen.engine.key.record import Part, Question


def input_of(question: Question, part: Part) -> AnswerInput:
    """The key-free description of what a part takes."""
    return part.answer.input(_terms(question, part))


def read_answer(question: Question, part: Part, entered: Entered) -> Reading:
    """What a student means, given the question's own words and symbols. Raises `Unreadable` if in doubt."""
    return part.answer.read(entered, _terms(question, part))


@lru_cache(maxsize=4096)  # a class shares its graphs
def _names(graph: Graph, givens: tuple[str, ...], step: str) -> tuple[str, tuple[str, ...]]:
    """The step's LaTeX, and both spellings of every other name."""
    others = (name for name in (*givens, *graph.steps, *graph.record.symbols) if name != step)
    return graph.latex(step), tuple(spelled for name in others for spelled in (name, graph.latex(name)))


_without_images = lru_cache(maxsize=256)(with_alt_texts)


def _terms(question: Question, part: Part) -> QuestionTerms:
    name, others = _names(question.graph, tuple(question.given), part.step)
    return QuestionTerms(_without_images(part.ask), _without_images(question.text), name, others, question.language)
