"""Vectors and matrices in Python, NumPy, PyTorch, MATLAB and LaTeX form, or as named entries.

A comma or a space may separate numbers or stand inside one (`[0,5; -1,5]`, `[2 1/4, 3]`). The text is read each way.
"""

import re
from collections.abc import Iterable
from functools import partial
from itertools import chain, product
from math import inf, nan
from string import digits
from typing import Any

import numpy as np

from qgen.answers.candidates import ANY_SIZE, NO_SIZE, Candidate, NotAnAnswer, Unreadable, quoted
from qgen.answers.inputs import LEFT_OUT, AnswerInput, Cells
from qgen.answers.limits import check_length
from qgen.answers.reading.brackets import between, left_open, outer_groups, unbracketed
from qgen.answers.reading.normalising import GREEK_LETTERS, Rules, normalised, rewritten
from qgen.answers.reading.numerals import bare_numbers, numeral
from qgen.answers.reading.options import in_english
from qgen.answers.reading.question_words import maths_in
from qgen.answers.reading.remarks import objection
from qgen.answers.reading.statement import is_calculation
from qgen.maths.precision import exact_text
from qgen.maths.values import Value, map_entries

TRANSPOSE = r"(?<=[\])}]) ?(?:\^ ?[{(]?[Tt⊤][})]?|\.?[T⊤']|\.t\(\)|\.?transposed?(?:\(\))?)$"

_EVERY_COMMA, _LOOSE_COMMA = "[,&]", r"(?<!\d),|,(?!\d)|&"
_MOST_SPARE, _LONGEST_DIAGONAL = 8, 30
_HIDDEN, _SHOWN = str.maketrans(", ", "\0\1"), str.maketrans("\0\1", ", ")
_ROW = r"\[[-\d.]+(?:, [-\d.]+)*\]"
_FACTORED = (
    r"(?s)(?:([-(]*1(?:/|e|0\^)[-+(){}\d]+?) ?[*×·x]? ?)?(\[.*\]|\([-\d.,; \[\]]+[,; ][-\d. \[\]]+\))"
    r"(?(1)| ?(?:[*×·x]? ?1?(e|(?<=1)0\^)|(/ ?))([-+(){}\d]+))"
)
"""A unit fraction or a power of ten that the entries share: `1/2 [[3, -1], [-4, 2]]`, `[2.5, 7.5] × 10^-4`."""
_WITHIN_NUMBERS: Rules = (
    ("  ", " +", " "),
    *((opener, r"(\^|\*\*|\de)[({] ?([-+]?\d+) ?[)}]", r"\1\2") for opener in ("^(", "*(", "e(", "{")),
    *((sign, r" ?([x×*·](?= ?10 ?[\^*])|/) ?|(?<=\d) (%)", r"\1\2") for sign in ("10^", "10 ^", "*", "/", "%")),
    ("(", r"(^|[\[(,;& ])([-+]?)\(([-+]?[\d./e-]+)\)(?!\()", r"\1\2\3"),
    *((sign, r"((?:^|[\[(,;&]) ?[-+]) (?=[\d.])", r"\1") for sign in ("- ", "+ ")),
    ("\n", r"(?<=[,&]) ?\n(?=[^\n]*[\])}]$)", " "),
    (" and ", ",? and ", ", "),
    # Quotes keep a cell such as "0,5" in one piece.
    *((quote, r"(['\"])([^'\"\[\]]+)\1", lambda found: found[2].translate(_HIDDEN)) for quote in "'\""),
)


def grid_readings(text: str, asked: AnswerInput) -> list[Candidate]:
    """Each vector or matrix that the whole of some normalised text may lay out, the likeliest first."""
    text = in_english(bare_numbers(text), asked)
    if re.fullmatch(rf"{_ROW}|\[{_ROW}(?:, {_ROW})*\]", text):
        rows = [row.strip(", []").split(", ") for row in text.rstrip("]").split("]")]
        return _readings(rows if text.startswith("[[") else rows[0], asked)
    if asked.axes and ("/" in text or "10" in text or "e" in text) and (shared := re.fullmatch(_FACTORED, text)):
        factors = numeral(shared[1] or f"1{shared[3] or shared[4]}{shared[5]}", asked)
        both = product(factors, grid_readings(shared[2], asked))
        return [_grid(map_entries(partial(_scaled, factor.value), one.value), one.sizes) for factor, one in both]
    if asked.axes == 2 and text.startswith("diag") and not left_open(text) and text.endswith(tuple(")]}")):
        listed = (one for one in grid_readings(text[4:].strip(), asked) if one.value.size == one.value.shape[-1])
        return [_grid(np.diag(one.value.ravel()), one.sizes) for one in listed if one.value.size <= _LONGEST_DIAGONAL]
    if asked.axes == 2 and text[:1] in "rR":
        text = _without_row_labels(text)
    if "=" in text or ":" in text or "≈" in text:
        return _readings(_named_entries(text, asked), asked) if asked.axes == 1 else []
    text, transposes = re.subn(TRANSPOSE, "", text) if text.rstrip("()}").endswith(tuple("Tt⊤'de")) else (text, 0)
    text = rewritten(text[1:-1] if text[:1] + text[-1:] == "<>" else text, _WITHIN_NUMBERS)
    if (is_wrapped := "\n" in text) and _starts_with_a_result(text, asked):
        return []
    # A long vector wraps over lines, where a matrix starts a new row.
    text = text.replace("\n", " " if asked.axes != 2 and "," not in text else ";")
    pairs = re.findall(r"-?\d+,\d+", text)
    commas = (_EVERY_COMMA, _LOOSE_COMMA) if pairs else (_EVERY_COMMA,)
    found: list[Candidate] = []
    has_spaces = " " in text.replace(", ", "").replace("; ", "") and not (is_wrapped and ";" not in text)
    for at_spaces, comma in product((True, False) if has_spaces else (True,), commas):
        cells = np.array(_nested(text, comma, at_spaces), object)
        cells = cells.T if transposes else cells
        if comma == _EVERY_COMMA:
            # No one writes 24 as `024`.
            found += _readings(cells, asked) if "." in text or not re.search(r"(?<!\d)\d{1,3},0\d", text) else []
        elif asked.precision:
            found += _readings(cells, asked, (1000, inf) if "." in text else ANY_SIZE)
        else:
            whole = [one for one in _readings(cells, asked) if all(not entry % 1 > 0 for entry in one.value.flat)]
            found += [one for one in whole if one.value.size > 1 or ",0" in text]
    if asked.precision and len(pairs) > 1 and ",".join(pairs) == unbracketed(text):
        # In `[0,25,0,75]` every other comma may be a decimal point.
        found += _readings([pair.replace(",", ".") for pair in pairs], asked, NO_SIZE)
    return list({(one.shown, one.sizes): one for one in found}.values())


def cell_readings(held: Cells, asked: AnswerInput) -> list[Candidate]:
    """What a grid's cells may mean. Raises `Unreadable` for a cell that holds anything but a number.

    An empty cell is left out. Empty rows and columns at the end may be that, or no part of the answer.
    """
    check_length(",".join(cell for row in held.rows for cell in row))
    rows = [[unbracketed(bare_numbers(normalised(cell))) or LEFT_OUT for cell in row] for row in held.rows]
    cells = np.array(rows, object)
    if asked.control != "grid" or cells.ndim != 2 or not len(used := np.argwhere(cells != LEFT_OUT)):
        raise Unreadable("fill in the grid")
    for cell in (cell for cell in cells.flat if not _entry(cell, asked)):
        if is_calculation(cell):
            raise NotAnAnswer(f"{quoted(cell)} is a calculation; give its value")
        raise Unreadable(f"{quoted(cell)} cannot be read as a number")
    sizes = (range(last + 1, size + 1)[:_MOST_SPARE] for last, size in zip(used.max(axis=0), cells.shape, strict=True))
    blocks = (cells[:height, :width] for height, width in product(*sizes))
    flat = (block.ravel() if asked.axes == 1 and 1 in block.shape else block for block in blocks)
    return [one for block in flat for one in _readings(block, asked)]


def shape_of_rows(nested: Any) -> tuple[int, ...]:
    """The length of a list, of its first entry, and so on inwards."""
    return (len(nested), *shape_of_rows(nested[0] if nested else None)) if isinstance(nested, list) else ()


def bracketed(texts: Iterable[str], shape: tuple[int, ...]) -> str:
    """Entries, given row by row, in nested square brackets."""
    groups = list(texts)
    for size in reversed(shape):
        groups = [f"[{', '.join(groups[start : start + size])}]" for start in range(0, len(groups), size)]
    return groups[0]


def shown_grid(value: Value) -> str:
    """An array that was read, with a question mark for each entry that was left out."""
    return bracketed(map(exact_text, value.flat), value.shape).replace("nan", LEFT_OUT)


def _readings(rows: Any, asked: AnswerInput, sizes: tuple[float, float] = ANY_SIZE) -> list[Candidate]:
    """The cells with each at its smaller meaning, and then at its larger one. Empty unless they fill a grid."""
    cells = np.asarray(rows, object)
    if cells.ndim not in (1, 2) or not all(isinstance(cell, str) for cell in cells.flat):
        return []
    meanings = [_entry(cell, asked) for cell in cells.flat]
    if not all(meanings) or set(cells.flat) <= {LEFT_OUT}:
        return []
    found, shape = [], cells.shape
    for end in (0, -1) if max(map(len, meanings)) > 1 else (0,):
        chosen = [meaning[end] for meaning in meanings]
        lows, highs = zip(sizes, *(one.sizes for one in chosen), strict=True)
        value = np.array([one.value for one in chosen], object).reshape(shape)
        found.append(Candidate(value, bracketed((one.shown for one in chosen), shape), (max(lows), min(highs))))
    return found


def _entry(cell: str, asked: AnswerInput) -> list[Candidate]:
    """A number, which may have the question's unit after it. One that is left out is NaN, which is close to nothing."""
    if cell == LEFT_OUT:
        return [Candidate(nan, LEFT_OUT)]
    if found := numeral(cell := cell.translate(_SHOWN), asked):
        return found
    measured = re.fullmatch(r"(.*?\d) ?([^\W\d_].*|°)", cell)
    return numeral(measured[1], asked) if measured and not objection(measured[2], asked) else []


def _scaled(factor: int | float, entry: int | float) -> int | float:
    """Their product, with no binary noise."""
    return factor * entry if type(factor * entry) is int else float(exact_text(factor * entry))


def _grid(value: Value, sizes: tuple[float, float]) -> Candidate:
    return Candidate(value, shown_grid(value), sizes)


def _starts_with_a_result(text: str, asked: AnswerInput) -> bool:
    """Whether the first line ends some working: a lone number above a row, or a whole vector above another."""
    first, last = text.partition("\n")[0].strip(), text.rpartition("\n")[2].strip()
    is_lone = " " not in first and (" " in last or "[" in last)
    return not left_open(first) and (is_lone or (asked.axes != 2 and first.endswith(("]", ")")) and " " in last))


def _without_row_labels(text: str) -> str:
    """`row 1: 1, 2` above `row 2: 3, 4`, if the rows are in order."""
    before, *rest = re.split(r"(?i)[,;]?\s*\br(?:ow)? ?(\d+) ?[:=]", text)
    is_in_order = rest and not before and [*map(int, rest[::2])] == [*range(1, len(rest) // 2 + 1)]
    return ", ".join(f"[{unbracketed(row.strip())}]" for row in rest[1::2]) if is_in_order else text


def _named_entries(text: str, asked: AnswerInput) -> list[str] | None:
    """The values in `λ1 = 1.1, λ2 = 0.2`, in the order of their indices or axes, or else as the question names them."""
    text = unbracketed(re.sub(r"^[a-zA-Z ]{4,}: *(?=[^\W\d])", "", text)).replace(":", "=").replace("≈", "=")
    name = r"[^\W\d][\w{}\[\]()/∂*]* ?="
    before, *rest = re.split(rf"(?:^|(?:[,;\n]| and | (?={name}[^=]*$|\w+\d ?=))\s*)({name})", text)
    names = ["".join(char for char in name if char not in "_{}[]()* =") for name in rest[::2]]
    if before or len(set(names)) < max(2, len(names)):
        return None
    stems = {name.rstrip(digits) for name in names}
    if len(stems) == 1 and stems.isdisjoint(names):
        places = [int(name.removeprefix(*stems)) for name in names]
        places = places if max(places) - min(places) < len(places) else []
    elif len({name[:-1] for name in names}) == 1 and {name[-1] for name in names} == set("xyz"[: len(names)]):
        places = ["xyz".index(name[-1]) for name in names]
    else:
        printed = re.findall(r"\w+", re.sub("[_{}]", "", " ".join([*maths_in(asked.terms), asked.terms.ask])))
        places = [printed.index(name) for name in map(GREEK_LETTERS.get, names, names) if name in printed]
    values = [value.rpartition("=")[2].strip(" ,") for value in rest[1::2]]
    return [value for _, value in sorted(zip(places, values, strict=True))] if len(places) == len(values) else None


def _nested(text: str, comma: str, at_spaces: bool) -> list[Any]:
    """The cells, in a list for each pair of brackets. The lists may be ragged, and are empty for any other text."""
    if not (groups := outer_groups(text)):
        return _rows(text, comma, at_spaces)
    is_product = ")(" in text and "," not in text  # As in (0.5)(3).
    if is_product or "".join(between(text, groups)).strip(" ,;"):
        return []
    inner = [text[start + 1 : end - 1] for start, end in groups]
    parts = [_nested(part, comma, at_spaces) for part in inner]
    # A lone pair of brackets adds an axis only around a bracketed row, as in [[1, 2]].
    is_row = len(outer_groups(inner[0])) == 1 and len(shape_of_rows(parts[0])) == 1
    return parts if len(parts) > 1 or is_row else parts[0]


def _rows(text: str, comma: str, at_spaces: bool) -> list[Any]:
    """The cells of text that has no brackets. One row or one column is a flat list."""
    lines = [line.strip(" ").removesuffix(",") for line in re.split("[;|]", text) if line.strip()]
    cells = [[(at_spaces and cell.split()) or [cell.strip()] for cell in re.split(comma, line)] for line in lines]
    is_parted_at_commas = len(cells) == 1 and len(set(map(len, cells[0]))) == 1  # As in `1 2, 3 4`.
    rows = cells[0] if is_parted_at_commas else [[*chain(*line)] for line in cells]
    return rows if len(rows) > 1 and max(map(len, rows)) > 1 else [*chain(*rows)]
