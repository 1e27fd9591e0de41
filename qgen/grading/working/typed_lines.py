"""Lines of working as arithmetic on the student's own numbers. Nothing here knows the question's steps."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from msgspec import Struct

from qgen.answers.formulas.working_line import Side, parse_line
from qgen.grading.explaining.causes import NodePath, changed_at
from qgen.grading.working.equalities import as_meant
from qgen.grading.working.sums import Sum, as_sum, as_written, relative_gap
from qgen.maths.operations import OPERATIONS
from qgen.maths.tree import Lit, Name, is_call, substitute

MOST_LINES = 60
_WITH_UNIT = re.compile(r"(-?[\d.,]+) +([^\W\d]+)(?:[ /][^\W\d]+){0,3}")
_LETTER_E = re.compile(r"(?<![\w.])e(?!\w)")
_LABEL = re.compile(r"^[^=]*?[^\W\d][^=]*?(?::|->|→)\s+|^\s*\(?\d\d?[.)]\s+(?![-+*/×=])")
_WORDS = re.compile(r"\s*[^\W\d_]{2,},? (?:[^\W\d_]+,? )*(?=[-(.\[]?\d|\w+ ?=)")
_OPERATOR_FIRST = re.compile(r"\s*(?:[-−+*×·/÷^]|x(?= ?\d))[^=≈]*\d[^=≈]*[=≈]")
_FUNCTION_WORDS = {word for operation in OPERATIONS.values() for word in operation.typed}
_GOES_ON = 0.1


class Line(Struct, frozen=True):
    text: str
    name: str
    """What the student calls its value; empty if they give it no name."""
    sums: tuple[Sum, ...]
    continues: bool = False
    """It goes on from the line above, as `= 8.9` does. Its first sum is then that line's last."""
    is_worded: bool = False
    """Words were dropped from its start, which may have been part of its arithmetic: "half of"."""

    @property
    def source(self) -> Sum:
        return self.sums[0]

    @property
    def stated(self) -> Sum:
        return self.sums[-1]


def typed_lines(texts: Sequence[str], earlier: Sequence[Line], givens: Collection[str], has_e: bool) -> list[Line]:
    """A name stands for a number if exactly one line, here or `earlier`, defines it, and it is no given's.

    `has_e` says that the question calls something `e`, so that the letter need not be Euler's number.
    """
    parsed: list[tuple[tuple[Side, ...], bool]] = []
    for text in _with_points(texts):
        whole = _with_start(text, parsed[-1][0]) if parsed else text
        parsed.append(_sides(whole) if len(parsed) < MOST_LINES else ((), False))
    names = [_name_of(sides) for sides, _ in parsed]
    times = Counter([*names, *(line.name for line in earlier)])
    lines: list[Line] = []
    for text, (sides, is_worded), name in zip(texts, parsed, names, strict=True):
        usable = (line for line in (*earlier, *lines) if times[line.name] == 1 and line.name not in givens)
        defined = {line.name: line.stated.expr for line in usable if line.sums}
        clear = (side for side in sides[bool(name) :] if not ((has_e or times["e"]) and _LETTER_E.search(side.text)))
        exprs = ((side.text, as_written(side.text, side.expr)) for side in clear if side.expr is not None)
        found = tuple(filter(None, (as_sum(written, substitute(expr, defined)) for written, expr in exprs)))
        above, is_opened = lines[-1] if lines else Line("", "", ()), text.lstrip().startswith(("=", "≈"))
        is_its_result = bool(name and name == above.name and len(found) == 1 and not found[0].is_worked)
        start = above.sums[-1:] if (is_opened or is_its_result) and above.sums and above.stated.is_worked else ()
        found += _with_unit(sides[-1], start + found, {*times, *givens}) if sides and (start or found) else ()
        sums = _as_one_chain(as_meant(start + found)) if found else ()
        lines.append(Line(text, above.name if is_opened else name, sums, bool(start and found), is_worded))
    return lines


def _with_points(texts: Sequence[str]) -> Sequence[str]:
    """With decimal points, if the commas between digits can only be decimal ones."""
    whole = "\n".join(texts)
    if "," not in whole or re.search(r"\d\.\d|\[|max|min|binom|\d,\d+,\d", whole):
        return texts
    is_decimal = re.search(r"\b0,\d|\d,(?:\d\d?|\d{4,})\b", whole)
    return [re.sub(r"(?<=\d),(?=\d)", ".", text) for text in texts] if is_decimal else texts


def _with_start(text: str, above: Sequence[Side]) -> str:
    """`+ 4 = 120` goes on from the result above it, unless it is true as it stands, as `-3 + 5 = 2` is."""
    if len(above) < 2 or above[-1].expr is None or not _OPERATOR_FIRST.match(text):
        return text
    sides = parse_line(text)
    alone = [as_sum(side.text, side.expr) if side.expr else None for side in (sides[0], sides[-1])]
    if alone[0] and alone[1] and alone[0].is_worked:
        joined = parse_line(f"({above[-1].text}) {text}")[0]
        going_on = as_sum(joined.text, joined.expr) if joined.expr else None
        if not going_on or relative_gap(alone[0], alone[1]) <= relative_gap(going_on, alone[1]):
            return text
    return f"({above[-1].text}) {text}"


def _sides(text: str) -> tuple[tuple[Side, ...], bool]:
    """Without a label or a line's number; and whether leading words were dropped too."""
    bare = _LABEL.sub("", text)
    if (words := _WORDS.match(bare)) and words[0].split()[-1] not in _FUNCTION_WORDS:
        rest = parse_line(bare[words.end() :])
        if len(rest) > 1:
            return rest, not _name_of(rest)
    return parse_line(bare), False


def _with_unit(last: Side, sums: tuple[Sum, ...], names: Collection[str]) -> tuple[Sum, ...]:
    """A result such as `2,048 parameters`, unless it is so far from the side before that the unit may have changed."""
    if last.text == sums[-1].text or not (number := _WITH_UNIT.fullmatch(last.text)) or number[2] in names:
        return ()
    bare = parse_line(number[1])[0]
    result = as_sum(bare.text, as_written(bare.text, bare.expr)) if bare.expr else None
    return (result,) if result and sums[-1].numbers[0] and 0.5 < result.numbers[0] / sums[-1].numbers[0] < 2 else ()


def _as_one_chain(sums: tuple[Sum, ...]) -> tuple[Sum, ...]:
    """In `3*4 = 12 + 5 = 17` each side goes on from the last. That becomes `3*4 + 5 = 12 + 5 = 17`."""
    chain = list(sums[:1])
    for side in sums[1:]:
        for path, start in _beginnings(side):
            if relative_gap(chain[-1], start) < min(_GOES_ON, relative_gap(chain[-1], side)) and chain[-1].is_worked:
                wrapped = ((one, changed_at(side.expr, path, lambda _, one=one: one.expr)) for one in chain)
                chain = [as_sum(f"{one.text} {side.text}", expr) or one for one, expr in wrapped]
                break
        chain.append(side)
    return tuple(chain)


def _beginnings(side: Sum) -> Iterator[tuple[NodePath, Sum]]:
    """The number that a side starts with, if the side does more with it."""
    first, path = side.expr, NodePath()
    while is_call(first, "add", "sub", "mul", "div"):
        first, path = first.args[0], (*path, 0)
    if path and isinstance(first, Lit) and (start := as_sum(side.text, first)):
        yield path, start


def _name_of(sides: Sequence[Side]) -> str:
    if len(sides) < 2:
        return ""
    first = sides[0]
    return first.expr.name if isinstance(first.expr, Name) else first.text if first.text.isalpha() else ""
