"""The shape of a tensor."""

import re
from typing import Self, cast

from qgen.answers import slips
from qgen.answers.base import Answer, Comparison, NotAnAnswer, Reading, Unreadable
from qgen.answers.closeness import as_count
from qgen.answers.tidy import quoted, tidy
from qgen.maths.values import Value, entries, from_plain, shape_of


class Shape(Answer, frozen=True, tag="shape"):
    key: list[int]

    def form(self) -> str:
        return "a shape in whole numbers, as (a, b, ...)"

    def value(self) -> Value:
        return from_plain(self.key)

    def rekeyed(self, value: Value) -> Self:
        return type(self)([cast(int, as_count(size)) for size in entries(value)])

    def typed(self) -> str:
        return _text(self.key)

    def read(self, typed: str) -> Reading:
        sizes = [int(size) for size in re.findall(r"\d+", tidy(typed))]
        return Reading(from_plain(sizes), _text(sizes))

    def accepts(self, value: Value) -> bool:
        return len(shape_of(value)) == 1 and entries(value) == self.key

    def compare(self, reading: Reading) -> Comparison:
        sizes = entries(reading.value)
        if sizes == self.key:
            return Comparison(True)
        if len(sizes) != len(self.key):
            return Comparison(False, slip=slips.wrong_shape(_axes(sizes), _axes(self.key)))
        if sorted(sizes) == sorted(self.key):
            return Comparison(False, slip=slips.TRANSPOSED if len(sizes) == 2 else slips.WRONG_ORDER)
        wrong = [str(axis + 1) for axis, size in enumerate(sizes) if size != self.key[axis]]
        return Comparison(False, note=f"Wrong {'axis' if len(wrong) == 1 else 'axes'}: {', '.join(wrong)}.")


def _text(sizes: list[int]) -> str:
    return f"({', '.join(map(str, sizes))}{',' if len(sizes) == 1 else ''})"


def _axes(sizes: list[int]) -> str:
    return f"a shape with {len(sizes)} {'axis' if len(sizes) == 1 else 'axes'}"
