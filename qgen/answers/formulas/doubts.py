"""The places where typed text can be read in two ways."""

from typing import NamedTuple


class Doubt(NamedTuple):
    kind: str
    position: int
    even: bool
    """Whether neither reading is the usual one, so that the first is not trusted even when it is right."""


class Choices:
    """One way through the doubts. A writer is taken to be consistent, so a kind is decided once."""

    def __init__(self, unusual: frozenset[str]) -> None:
        self.unusual = unusual
        self.met: dict[str, Doubt] = {}

    def takes_other(self, kind: str, position: int) -> bool:
        """Whether to leave the usual reading for the other one."""
        return self._meet(Doubt(kind, position, even=False))

    def takes_either(self, kind: str, position: int) -> bool:
        """Whether to take the second of two equally likely readings."""
        return self._meet(Doubt(kind, position, even=True))

    def _meet(self, doubt: Doubt) -> bool:
        self.met.setdefault(doubt.kind, doubt)
        return doubt.kind in self.unusual
