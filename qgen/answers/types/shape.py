"""The shape of a tensor."""

import re
from itertools import product
from typing import Self, cast

from msgspec.structs import replace

from qgen.answers import common_slips
from qgen.answers.base import Answer, AskedStep, Comparison, Reading
from qgen.answers.candidates import Candidate
from qgen.answers.closeness import as_count, by_size, whole_key
from qgen.answers.inputs import AnswerInput
from qgen.answers.reading.brackets import masked, unbracketed
from qgen.answers.reading.grids import TRANSPOSE, grid_readings
from qgen.answers.reading.normalising import Rules, rewritten
from qgen.answers.reading.numerals import bare_numbers
from qgen.languages.language import phrase
from qgen.maths.values import MathError, Value, entries, map_entries, shape_of, to_plain

_MOST_AXES_SPACED_FREELY = 5
_WORDED: Rules = (
    (" (", r"(?<=[\d)\]]) +\((?:[^\W\d]\w*(?:, ?| [x×] ))+[^\W\d]\w*\)$", ""),
    ("", r"(?i)^(?:an? )?(?:(?:matrix|tensor|vector) of )?(?:(?:shape|size|length) ?)?(?:R ?\^ ?)?", ""),
    (" ", r"(?i)^(\d+) rows?(?:,| and| by| [x×])? (\d+) col(?:umn)?s?$", r"\1x\2"),
    ("", r"(?<=[(\[,]) *[^\W\d]\w* ?[=:] ?", ""),
)
"""A legend after the sizes, words before them, rows and columns, and the axes' names."""
_TIMES = r"(?i)(?<=\d) ?(?:[x×*·]|-?by-?) ?(?=\d)"


class Shape(Answer, frozen=True, tag="shape"):
    key: list[int]

    prompt = phrase("a shape in numbers, as (a, b, ...)")
    is_shape = may_have_conditions = True

    @classmethod
    def from_step(cls, step: AskedStep) -> Self:
        if len(shape_of(step.value)) != 1:
            raise MathError("A shape's value is a list of sizes, such as [32, 5].")
        return cls(to_plain(map_entries(whole_key, step.value)))

    def spellings(self) -> tuple[str, ...]:
        sizes = [str(size) for size in self.key]
        lists = [", ".join(sizes), ",".join(sizes)]
        if len(sizes) == 1:
            lists.append(f"{sizes[0]},")
        elif len(sizes) <= _MOST_AXES_SPACED_FREELY:
            lists += map(",".join, product(sizes[:1], *((f" {size}", size) for size in sizes[1:])))
        bracketed = [form.format(text) for text in lists for form in ("({})", "[{}]", "{}", "( {} )")]
        crossed = [times.join(sizes) for times in ("x", " x ", "×", " × ")]
        return tuple(dict.fromkeys([self.typed(), *bracketed, *crossed]))

    def rekeyed(self, value: Value) -> Self:
        return type(self)([cast(int, as_count(size)) for size in entries(value)])

    def typed(self) -> str:
        return _text(self.key)

    @classmethod
    def parse(cls, text: str, asked: AnswerInput) -> list[Candidate]:
        if "\n" in masked(text):
            return []  # Under lines of working, the reader offers the last line next.
        if "=" in text and (named := grid_readings(text, replace(asked, axes=1))):
            text = named[0].shown  # In the order in which the part names the axes.
        if text.strip("(0123456789, )"):
            text = bare_numbers(text)
            text = rewritten(text, _WORDED) if text.strip("[(0123456789, x×)]") else text
            # In `(32, 2*64)` the product is a size left to work out.
            is_mixed = re.search(r",(?!\d{3}\b)|;", text) or ("*" in text and re.search("[x×,]", text))
            if re.search(TRANSPOSE, text) or (is_mixed and re.search(_TIMES, text)):
                return []
            text = re.sub(_TIMES, "; ", text)
        return [
            replace(one, shown=_text(entries(one.value)))
            for one in grid_readings(f"[{unbracketed(text)}]", asked)
            if one.value.ndim == 1 and all(type(size) is int and size >= 0 for size in one.value)
        ]

    def settle(self, candidates: list[Candidate]) -> Reading:
        fitting = [one for one in candidates if one.value.size == len(self.key)]
        meant = by_size(fitting, self.key) if fitting else candidates[0]
        return Reading(meant.value, meant.shown)

    def accepts(self, value: Value) -> bool:
        return len(shape_of(value)) == 1 and entries(value) == self.key

    def diagnose(self, value: Value) -> Comparison:
        sizes = entries(value)
        if len(sizes) != len(self.key):
            return Comparison(False, slip=common_slips.wrong_shape(_axes(sizes), _axes(self.key)))
        if sorted(sizes) == sorted(self.key):
            return Comparison(False, slip=common_slips.TRANSPOSED if len(sizes) == 2 else common_slips.WRONG_ORDER)
        wrong = [axis + 1 for axis, size in enumerate(sizes) if size != self.key[axis]]
        return Comparison(False, note=common_slips.wrong_ones(wrong, "axis", "axes"))


def _text(sizes: list[int]) -> str:
    return f"({', '.join(map(str, sizes))}{',' if len(sizes) == 1 else ''})"


def _axes(sizes: list[int]) -> str:
    return f"a shape with {len(sizes)} {'axis' if len(sizes) == 1 else 'axes'}"
