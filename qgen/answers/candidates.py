"""What reading gives: the values that an answer may mean, or the reason why it has none."""

from math import inf

from msgspec import Struct

from qgen.maths.tree import Name
from qgen.maths.values import Value

ANY_SIZE = (0.0, inf)
NO_SIZE = (inf, 0.0)
"""For a meaning that is never taken, but is named where no other suits the key."""
UNSIZED_IDENTITY = Name("𝕀")
"""Stands in a formula for a typed `I` whose size only the key can give."""


class Unreadable(Exception):
    """Typed text that is ambiguous or cannot be read. A person must look at it."""

    @property
    def reason(self) -> str:
        return str(self)

    def kept(self) -> "Unreadable":
        """A copy to hold in a variable or to raise from one. The error's traceback would tie its frame in a cycle."""
        return type(self)(*self.args)


class NotAnAnswer(Unreadable):
    """Text that is clear but does not do the task, such as `tanh(0.8)` for a value. It is marked wrong."""


class UnknownWord(Unreadable):
    """A word or symbol that the question does not use."""


class Doubt(Struct, frozen=True):
    """A kind of place where a formula can be read in two ways."""

    kind: str
    even: bool = False
    """Whether neither reading is the usual one, so that the first is not trusted even when it is right."""
    is_notation: bool = False
    """Whether a sign has two settled meanings, as `|v|` has, so that the one which suits the question is taken."""

    @property
    def is_about_a_size(self) -> bool:
        return self.kind.startswith("size ")


class Candidate(Struct, frozen=True):
    """One thing that an answer may mean. Options are given by their positions."""

    value: Value
    shown: str
    """The value in plain text."""
    sizes: tuple[float, float] = ANY_SIZE
    """It is the meaning if the expected answer's size is in this range, as 1248 is of `1,248` from 1000 up."""
    departures: frozenset[Doubt] = frozenset()
    """The doubts at which a formula leaves the usual reading."""


def shortened(fragment: str) -> str:
    """A piece of an answer on one line of at most 40 characters."""
    fragment = " ".join(fragment.split())
    return fragment if len(fragment) <= 40 else f"{fragment[:37]}..."


def quoted(fragment: str) -> str:
    """A piece of an answer, shortened and in quotes, for a message."""
    return f"'{shortened(fragment)}'"
