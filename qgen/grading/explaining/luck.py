"""The chance that a value which has nothing to do with a student's answer would match it as well as one does."""

import math
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import count

import numpy as np

from qgen.answers.base import Answer
from qgen.maths.values import Value, entries, is_numeric, shape_of

MOST_LUCK = 0.013
"""An account is given only if luck would supply as good a one less often than this."""
MOST_SHARED_LUCK = 0.07
"""The same for one wrong value behind several answers. Few are tried, and a missed one costs the student marks."""
FORMULA_LUCK = 0.001
SELECTION_LUCK = 0.5
_LARGEST = 1e150
_LEAST_REACH = 1.5
_MOST_REACH = 15
_ROUNDED = 0.55
_CLOSE_SHARE = 0.25
_SPREAD_NEAR_ZERO = 20
_LOOSE_FIT = 4
"""How much less it means when the answer is near a value than when it is that value, rounded."""


@lru_cache(maxsize=4096)
def luck_among(rivals: int, rarity: float) -> float:
    """The factor by which a match is luckier for being one of so many tried, and for needing so rare a slip.

    Likelier slips are tried first and are more often the cause, so the later rivals count for less.
    """
    return float(math.sqrt(max(1, rivals)) * 2 ** (0.3 * (min(rarity, 7) - 1)))


def most_rivals(luck: float, rarity: float) -> float:
    """Among how many rivals a match with this luck is still worth reporting. It is -1 if among none."""
    spare = MOST_LUCK / (luck * luck_among(1, rarity) + 1e-100)
    return spare * spare if spare >= 1 else -1


def as_floats(value: Value, shape: tuple[int, ...]) -> list[float] | None:
    """The entries of a numeric value of that shape. None for any other value, or if one is infinite or vast."""
    kind = type(value)
    try:
        if kind is not np.ndarray:
            is_number = kind is float or kind is int or is_numeric(value)
            return [number] if is_number and not shape and -_LARGEST < (number := float(value)) < _LARGEST else None
        if value.shape != shape:
            return None
        listed = entries(value)
        if type(listed[0]) is not float and not is_numeric(value):
            return None
        numbers = [*map(float, listed)]
    except (OverflowError, TypeError, IndexError):
        return None
    return numbers if math.hypot(*numbers) < _LARGEST else None


class WrongNumbers:
    """A wrong numeric answer, beside the value that the student would have had with no new cause."""

    def __init__(self, answer: Answer, typed: Value, expected: Value) -> None:
        self.shape = shape_of(typed)
        self.typed = as_floats(typed, self.shape) or []
        self.expected = (self.typed and as_floats(expected, self.shape)) or [0.0] * len(self.typed)
        if precision := answer.precision:
            self.units = [precision.unit(entry) for entry in self.typed]
            allowed = answer.rekeyed(typed).tolerances()
            self.reaches = [
                min(max(tolerance, _LEAST_REACH * unit), _MOST_REACH * unit)
                for tolerance, unit in zip(allowed, self.units, strict=False)
            ]
        else:
            self.units = [1.0 if entry.is_integer() else 0.1 for entry in self.typed]
            self.reaches = [0.0 if entry.is_integer() else 0.05 for entry in self.typed]
        self.misses = [abs(a - b) for a, b in zip(self.typed, self.expected, strict=True)]
        self._rows = list(zip(count(), self.typed, self.expected, self.reaches, self.misses))

    @cached_property
    def least_luck(self) -> float:
        """That of numbers which match exactly."""
        return self.luck(self.typed)

    @property
    def is_close(self) -> bool:
        """Whether it misses by so small a share that rounding may be the cause."""
        return bool(self.typed) and max(self.misses) <= _CLOSE_SHARE * max(map(abs, self.expected))

    @property
    def has_one_wrong_entry(self) -> bool:
        return len(self.typed) > 1 and sum(miss > reach for *_, reach, miss in self._rows) == 1

    # These run for every slip that is tried, so they are plain loops.

    def fits(self, numbers: Sequence[float]) -> bool:
        for at, typed, _, reach, _ in self._rows:  # noqa: SIM110
            if not abs(numbers[at] - typed) <= reach:
                return False
        return True

    def is_met_by(self, numbers: Sequence[float]) -> bool:
        """Whether the answer is these numbers, rounded."""
        return all(abs(numbers[at] - typed) <= _ROUNDED * self.units[at] for at, typed, *_ in self._rows)

    def is_rival(self, numbers: Sequence[float]) -> bool:
        """Whether they are not what was expected anyway, yet near enough to have had a chance of matching."""
        differs = False
        for at, _, expected, reach, miss in self._rows:
            if (gap := abs(numbers[at] - expected)) > reach:
                if gap > 3 * miss + reach:
                    return False
                differs = True
        return differs

    def gap_with(self, one: Sequence[float], other: Sequence[float]) -> float:
        """How far from the answer two slips would land if their effects added up, or if they multiplied."""
        added = multiplied = 0.0
        for a, b, (_, typed, expected, _, _) in zip(one, other, self._rows, strict=True):
            added += abs(a + b - expected - typed)
            multiplied += abs(a * b / expected - typed) if expected else math.inf
        return min(added, multiplied)

    def entry_luck(self, numbers: Sequence[float]) -> list[float]:
        """For each entry, the chance that a stray number would come as close to it as this one does."""
        chances = []
        for number, typed, expected, miss, unit, reach in zip(
            numbers, self.typed, self.expected, self.misses, self.units, self.reaches, strict=True
        ):
            # Stray numbers spread over a few times the answer's miss. A large count is seldom just missed by accident.
            spread = 4 * miss if reach else 6 * math.sqrt(miss) * math.sqrt(max(miss, abs(expected)))
            gap = abs(number - typed)
            window = unit if gap <= _ROUNDED * unit else 2 * gap * _LOOSE_FIT
            # They crowd near 0, so an answer with few figures is easily met, however far it is from the key.
            spread = min(spread, _SPREAD_NEAR_ZERO * max(abs(typed), unit))
            chances.append(min(1.0, window / spread) if miss > reach else 1.0)
        return chances

    def luck(self, numbers: Sequence[float]) -> float:
        return math.prod(self.entry_luck(numbers))
