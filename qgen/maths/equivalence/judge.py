"""Whether two formulas mean the same: equal in high precision at points where the key is defined."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from decimal import localcontext
from functools import cached_property, lru_cache
from itertools import islice

from qgen.maths.equivalence.points import Point
from qgen.maths.equivalence.precise import Evaluation, Number, TooMuchWork, decimal_context, numbers_for
from qgen.maths.shape_inference import Shapes
from qgen.maths.shape_rules import Misfit, Shape
from qgen.maths.symbols import Symbol
from qgen.maths.tree import Expr, Lit, Name, is_call, names_in, walk
from qgen.maths.values import entries

_BITS = 256
_NOISE_BITS = 24
_WIDE_GAP = 1e-3
_ROUGH_GAP, _ROUGH_FLOOR = 1e-8, 1e-6
_FEWEST_POINTS, _MOST_POINTS, _MOST_TRIES = 3, 32, 400
_MOST_VERDICTS = 256
_ENOUGH_WORK = 4000
"""Once this much is spent on points that agree, a long formula is not tried at more."""


class Judge:
    """Compares formulas with one key, whose values it keeps. Its methods may raise `TooMuchWork`."""

    def __init__(self, key: Expr, symbols: Mapping[str, Symbol]) -> None:
        self._key, self._symbols = key, symbols
        numbers = (node.value for node in walk(key) if isinstance(node, Lit))
        self._landmarks = sorted({float(abs(n)) for n in numbers if type(n) in (int, float) and 4 < abs(n) < 1e15})
        self._samples: dict[tuple[int, frozenset[str], Number], tuple[Point, Evaluation]] = {}
        self._verdicts: dict[Expr, bool] = {}

    def can_judge(self) -> bool:
        return len([*islice(self._defined(self._key, numbers_for(_BITS, self._key)), _FEWEST_POINTS)]) == _FEWEST_POINTS

    def accepts(self, answer: Expr) -> bool:
        if (verdict := self._verdicts.get(answer)) is None:
            if len(self._verdicts) >= _MOST_VERDICTS:
                self._verdicts.clear()
            verdict = self._verdicts[answer] = self._is_equal(answer)
        return verdict

    def _is_equal(self, answer: Expr) -> bool:
        with suppress(Misfit), localcontext(decimal_context(_BITS)):
            if Shapes(self._symbols).of(answer) == self._shape:
                return answer == self._key or (not self._plainly_differs(answer) and self._agrees_throughout(answer))
        return False

    @cached_property
    def _shape(self) -> Shape:
        return Shapes(self._symbols).of(self._key)

    def _plainly_differs(self, answer: Expr) -> bool:
        """Whether floats show a wide gap at the first point where they can be trusted."""
        for point, key in self._defined(answer, float, _FEWEST_POINTS):
            own = Evaluation(answer, point.value, float)
            if own.value is not None and not (own.extreme or key.extreme):
                pairs = zip(entries(own.value), entries(key.value), strict=True)
                return any(abs(a - b) > _WIDE_GAP * (1 + abs(b)) for a, b in pairs)
        return False

    def _agrees_throughout(self, answer: Expr) -> bool:
        """Where a function saturates, right formulas can differ and wrong ones agree.

        So such points decide only when there are too few others, and then all of them must agree.
        """
        clear = work = 0
        saturated: list[bool] = []
        number = numbers_for(_BITS, self._key, answer)
        try:
            for point, key in islice(self._defined(answer, number), _MOST_POINTS):
                own = Evaluation(answer, point.value, number)
                agrees = own.value is not None and self._agree(answer, point, own, key)
                if own.extreme or (key.extreme and own.value is not None):
                    saturated.append(agrees)
                elif agrees:
                    clear += 1
                else:
                    return False
                work += (own.work + key.work) * (1 if agrees or own.value is None else 3)
                if work > _ENOUGH_WORK * (1 if clear >= _FEWEST_POINTS else 3):
                    break
        except TooMuchWork:
            # Later points have larger arrays.
            if clear < _FEWEST_POINTS:
                raise
        return clear >= _FEWEST_POINTS or (all(saturated) and clear + len(saturated) >= _FEWEST_POINTS)

    def _agree(self, answer: Expr, point: Point, own: Evaluation, key: Evaluation) -> bool:
        pairs = list(zip(entries(own.value), entries(key.value), strict=True))
        if own.is_rough or key.is_rough:
            return all(abs(a - b) <= _ROUGH_GAP * (abs(b) + _ROUGH_FLOOR) for a, b in pairs)
        apart = [n for n, (a, b) in enumerate(pairs) if a != b and abs(a - b) * 2 ** (_BITS - _NOISE_BITS) > abs(b)]
        if not apart:
            return True
        # Cancellation can leave a gap that is only rounding. Such a gap shrinks as the precision grows.
        finer = numbers_for(2 * _BITS, self._key, answer)
        a, b = (entries(Evaluation(expr, point.value, finer).value) for expr in (answer, self._key))
        limits = ((n, abs(pairs[n][0] - pairs[n][1]) / 2 ** (_BITS // 2)) for n in apart)
        return a[0] is not None and b[0] is not None and all(abs(a[n] - b[n]) <= limit for n, limit in limits)

    def _defined(self, answer: Expr, number: Number, tries: int = _MOST_TRIES) -> Iterator[tuple[Point, Evaluation]]:
        """Points where the key has a value. The sizes that set how much there is to compute stay small in them."""
        nodes = [*walk(self._key), *walk(answer)]
        sizes = [size for node in nodes if isinstance(node, Name) for size in self._symbols[node.name].sizes]
        sizes += [size for node in nodes if is_call(node, "zeros", "ones", "eye", "matrix_power") for size in node.args]
        lengths = frozenset(name for size in sizes for name in names_in(size) if self._symbols[name].domain == "size")
        indices = range(min(tries, _MOST_TRIES // 8) if lengths else tries)
        samples = (self._key_at(index, lengths, number) for index in indices)
        return ((point, key) for point, key in samples if key.value is not None)

    def _key_at(self, index: int, lengths: frozenset[str], number: Number) -> tuple[Point, Evaluation]:
        if (index, lengths, number) not in self._samples:
            point = Point(index, self._symbols, sorted(lengths), self._landmarks)
            self._samples[index, lengths, number] = point, Evaluation(self._key, point.value, number)
        return self._samples[index, lengths, number]


@lru_cache(maxsize=256)
def judge_of(key: Expr, symbols: tuple[tuple[str, Symbol], ...]) -> Judge:
    """A class shares its keys, so one judge serves every paper."""
    return Judge(key, dict(symbols))


def are_equal(one: Expr, other: Expr, symbols: Mapping[str, Symbol]) -> bool:
    """Whether two formulas agree all over their symbols' domains. False if that takes too much arithmetic."""
    try:
        return judge_of(one, tuple(symbols.items())).accepts(other)
    except TooMuchWork:
        return False
