"""The points at which formulas are compared. They depend on nothing but the symbols and the key."""

import math
from collections.abc import Mapping, Sequence
from random import Random

import numpy as np

from qgen.maths.equivalence.precise import MAX_WORK, Number, TooMuchWork
from qgen.maths.evaluate import evaluate
from qgen.maths.symbols import Symbol
from qgen.maths.tree import names_in
from qgen.maths.values import Value

_SCALES = (1.0, 3.0, 0.3, 30.0, 1.0, 1000.0, 0.01, 10.0, 100_000.0)
"""Small values keep tanh and sigmoid from saturating; large ones reach past thresholds."""
_STYLES = ("signed", "mirrored", "unit", "mixed", "positive", "mixed", "negative", "mixed")


class Point:
    """Values are drawn on demand, each from its own seed, so the order of asking does not matter.

    `lengths` are the sizes that arrays are built from, which stay small. `landmarks` are the key's own
    numbers, near which its domain is likely to begin or end.
    """

    def __init__(
        self, index: int, symbols: Mapping[str, Symbol], lengths: Sequence[str], landmarks: Sequence[float]
    ) -> None:
        self._index, self._symbols, self._landmarks = index, symbols, landmarks
        self._style = _STYLES[index % len(_STYLES)]
        order = sorted(lengths, key=lambda name: Random(f"{index} order {name}").random())
        least = 2 + (index % 4 == 3) + (index % 8 == 7)
        self._lengths = {name: least + place % 4 for place, name in enumerate(order)}
        self._values: dict[tuple[str, Number], Value] = {}

    def value(self, name: str, number: Number) -> Value:
        """A symbol's value here, in that kind of number."""
        if (name, number) not in self._values:
            self._values[name, number] = self._drawn(name, number)
        return self._values[name, number]

    def _drawn(self, name: str, number: Number) -> Value:
        symbol = self._symbols[name]
        if name in self._lengths:
            return number(self._lengths[name])
        # A mirrored point is the one before it with every sign changed.
        random = Random(f"{self._index - (self._style == 'mirrored')} {name}")
        scale = self._scale(random)
        if symbol.domain == "size":
            return number(1 + int(random.random() * 12 * scale))
        if not symbol.sizes:
            entry = self._entry(random, scale)
            return number(abs(entry) if symbol.domain == "positive" else entry)
        shape = [evaluate(size, {n: self._lengths[n] for n in names_in(size)}) for size in symbol.sizes]
        if any(length < 1 or length != int(length) for length in shape):
            raise ValueError("an array has no whole, positive size here")
        if math.prod(shape) > MAX_WORK:
            raise TooMuchWork
        drawn = [number(self._entry(random, scale)) for _ in range(int(math.prod(shape)))]
        return np.array(drawn, dtype=object).reshape([int(length) for length in shape])

    def _scale(self, random: Random) -> float:
        if self._style == "mixed":
            scales = (*_SCALES, *self._landmarks, *(landmark / 6 for landmark in self._landmarks))
            return scales[int(random.random() * len(scales))]
        lap = self._index // len(_STYLES)
        return 1.0 if self._style == "unit" else _SCALES[(3 * lap + (self._style == "positive")) % 7]

    def _entry(self, random: Random, scale: float) -> float:
        size = 0.02 + 0.96 * random.random()
        sign = 1 if random.random() < 0.5 else -1
        if self._style == "unit":
            return size
        return 2 * size * scale * {"mirrored": -sign, "positive": 1, "negative": -1}.get(self._style, sign)
