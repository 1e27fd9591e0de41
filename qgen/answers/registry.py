"""Every answer type. To add one, write its module in `types/` and name it here."""

from collections.abc import Iterator
from importlib import import_module
from typing import TYPE_CHECKING, Union

from qgen.answers.base import Answer
from qgen.answers.candidates import Candidate
from qgen.answers.inputs import AnswerInput, Entered
from qgen.answers.reader import understand

_MODULES = (
    "integer",
    "number",
    "array",
    "shape",
    "formula",
    "choice",
    "select",
    "true_false",
    "matching",
    "ordering",
    "short_text",
    "written",
    "number_set",
    "interval",
    "sequence",
    "code",
)


def _types_in(module: str) -> Iterator[tuple[str, type[Answer]]]:
    for defined in vars(import_module(f"qgen.answers.types.{module}")).values():
        is_answer = isinstance(defined, type) and issubclass(defined, Answer)
        # A class that is given no tag is only a base, and msgspec tags it with its own name.
        if is_answer and (tag := defined.__struct_config__.tag) != defined.__name__:
            yield str(tag), defined


ANSWER_TYPES = dict(entry for module in _MODULES for entry in _types_in(module))
"""Each type's class, by the name that a template's `type` and `key.json` give it."""

if TYPE_CHECKING:
    AnyAnswer = Answer
else:
    AnyAnswer = Union[*ANSWER_TYPES.values()]
    """`Answer` in a form that tells msgspec which classes to decode."""


def candidates(asked: AnswerInput, entered: Entered) -> list[Candidate]:
    """What an answer may mean, the likeliest first, found with no key. Raises `Unreadable` if it has no meaning."""
    found, _ = understand(entered, asked, ANSWER_TYPES[asked.kind].parse)
    return [candidate for candidate in found if candidate.value is not None]
