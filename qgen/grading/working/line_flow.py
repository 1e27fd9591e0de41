"""Which lines of a working use the results of which, and what they come to when they are worked exactly."""

from functools import lru_cache

from qgen.grading.explaining.luck import as_floats
from qgen.grading.working.sums import literals, value_of, with_numbers
from qgen.grading.working.typed_lines import Line
from qgen.maths.precision import figures_in
from qgen.maths.tree import Expr
from qgen.maths.values import Value, entries, shape_of


@lru_cache(maxsize=256)
def _as_used(result: float) -> dict[float, float]:
    """The forms in which a later line may use a result, each with its factor: 265.52 kJ may go on as 265520 J."""
    factors = (1000, 0.001) if figures_in(result) > 2 else ()
    return {**{round(result * factor, 12): factor for factor in factors}, -result: -1, result: 1}


class LineFlow:
    """`given` are the sizes of the numbers that the question supplies. Lines are known by their position."""

    def __init__(self, lines: list[Line], given: set[float]) -> None:
        self._lines, self._given = lines, given
        self._numeric = [at for at, line in enumerate(lines) if line.sums]
        self.links = {at: self._sources(at) for at in self._numeric}

    def _sources(self, at: int) -> dict[float, tuple[int, int]]:
        """For each number that a line takes from another, that line and the number's place in its result."""
        taken = set(literals(self._lines[at].source.expr))
        sources: dict[float, tuple[int, int]] = {}
        nearest_last = [
            *(other for other in reversed(self._numeric) if other > at),
            *(other for other in self._numeric if other < at),
        ]
        for other in nearest_last:
            line = self._lines[other]
            for place, number in enumerate(line.stated.numbers if line.source.is_worked or other < at else ()):
                if other < at or (abs(number) not in self._given and number not in self._lines[at].stated.numbers):
                    sources |= {used: (other, place) for used in _as_used(number) if used in taken}
        return sources

    def reworked(self, mended: dict[int, Expr], links_givens: bool = True) -> dict[int, Value]:
        """Each line's value if all the arithmetic is done exactly, on the exact results of the lines that it uses.

        `mended` replaces some lines' arithmetic. Without `links_givens`, a number that is a given's is taken as that.
        """
        values: dict[int, Value] = {}

        def rework(at: int) -> Value:
            def exact(number: float) -> Value:
                if number not in self.links[at] or not (links_givens or abs(number) not in self._given):
                    return number
                other, place = self.links[at][number]
                factor = _as_used(self._lines[other].stated.numbers[place])[number]
                return factor * entries(rework(other))[place]

            if at not in values:
                line = self._lines[at]
                values[at] = line.stated.value  # which also ends a circle of lines
                if line.continues and at not in mended:
                    value = rework(at - 1)
                elif self.links[at] or at in mended:
                    value = value_of(with_numbers(mended.get(at, line.source.expr), exact))
                else:
                    value = line.source.value
                if len(as_floats(value, shape_of(value)) or ()) == len(line.stated.numbers):
                    values[at] = value
            return values[at]

        return {at: rework(at) for at in self._numeric}

    def used_by(self, at: int) -> set[int]:
        """The lines whose results a line takes directly."""
        return {other for other, _ in self.links[at].values()} | ({at - 1} if self._lines[at].continues else set())

    def rests_on(self, at: int, others: set[int]) -> bool:
        """Whether a line uses the result of any of the others, directly or not."""
        seen: set[int] = set()
        pending = [at]
        while pending:
            used = self.used_by(pending.pop()) - seen
            seen |= used
            pending += used
        return not others.isdisjoint(seen - {at})
