"""What every answer type can do."""

from typing import TYPE_CHECKING, Self

from msgspec import Struct

from qgen.maths.precision import Precision
from qgen.maths.values import Value

if TYPE_CHECKING:
    from qgen.answers.options import Option


class Unreadable(Exception):
    """Typed text that is ambiguous or cannot be read. A person must look at it."""

    def __init__(self, reason: str, position: int | None = None) -> None:
        super().__init__(reason, position)
        self.reason = reason
        self.position = position

    def __str__(self) -> str:
        return self.reason if self.position is None else f"{self.reason} (at character {self.position + 1})"


class NotAnAnswer(Unreadable):
    """Text that is clear but does not do the task, such as `tanh(0.8)` for a value. It is marked wrong."""


class Reading(Struct, frozen=True):
    value: Value
    """In the form that the step graph computes with, so that later steps can follow it through."""
    shown: str
    """The answer as it was understood, in plain text."""


class Slip(Struct, frozen=True):
    """An error that any question can have, such as a wrong sign."""

    name: str
    say: str


class Comparison(Struct, frozen=True):
    right: bool
    share: float = 0.0
    """For an answer that is not right, how much of it is, from 0 to below 1."""
    slip: Slip | None = None
    note: str = ""
    """Plain text that says which entries or items are wrong."""
    doubtful: bool = False
    """A person must decide: a near miss in text, or written prose."""


class Answer(Struct, frozen=True, tag_field="type", omit_defaults=True):
    """The expected answer to one part. It is stored in `key.json`, so its fields are a file format."""

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)

    # The types that have a precision, items, options or a rubric declare them as fields.

    @property
    def precision(self) -> Precision | None:
        """None for an answer that is exact."""
        return None

    @property
    def items(self) -> tuple["Option", ...]:
        return ()

    @property
    def options(self) -> tuple["Option", ...]:
        return ()

    @property
    def rubric(self) -> tuple[str, ...]:
        return ()

    @property
    def is_selection(self) -> bool:
        """Whether it is answered from printed lists, and so can be guessed."""
        return bool(self.options or self.items)

    def accepted_range(self) -> str | None:
        """None for an answer that is exact."""
        return None

    def form(self) -> str:
        """What to type, without giving anything away: "a number to 3 decimal places"."""
        raise NotImplementedError

    def value(self) -> Value:
        """The key as the step graph holds it."""
        raise NotImplementedError

    def rekeyed(self, value: Value) -> Self:
        """The same part with another key, to look for a mistake's or a followed-through value."""
        raise NotImplementedError

    def typed(self) -> str:
        """The key as a student would type it."""
        raise NotImplementedError

    def read(self, typed: str) -> Reading:
        """Read the whole text, or raise `Unreadable`."""
        raise NotImplementedError

    def accepts(self, value: Value) -> bool:
        """Whether a reading's value is right. It runs many times for each wrong answer, so it is quick."""
        raise NotImplementedError

    def compare(self, reading: Reading) -> Comparison:
        return Comparison(self.accepts(reading.value))
