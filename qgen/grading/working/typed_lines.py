"""Lines of working as arithmetic on the student's own numbers. Nothing here knows the question's steps."""

import math
import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from qgen.answers.formulas.working_line import Side, parse_line
from qgen.grading.explaining.causes import NodePath, changed_at
from qgen.grading.working.equalities import as_meant
from qgen.grading.working.statements import sides_of, statements, with_start, without_units
from qgen.grading.working.sums import Sum, as_sum, as_written, relative_gap
from qgen.maths.tree import Expr, Lit, Name, is_call, substitute

MOST_LINES = 60
_WITH_UNIT = re.compile(r"(-?[\d.,]+) +([^\W\d]+)(?:[ /][^\W\d]+){0,3}")
_LETTER_E = re.compile(r"(?<![\w.])e(?!\w)")
_GOES_ON, _EQUAL = 0.1, 0.005


class Line(Struct, frozen=True):
    """One statement. A typed line may hold several."""

    position: int
    """Of the typed line."""
    text: str
    name: str
    """What the student calls its value; empty if they give it no name."""
    sums: tuple[Sum, ...]
    continues: bool = False
    """It goes on from the line above, as `= 8.9` does. Its first sum is then that line's last."""
    is_doubtful: bool = False
    """Words were dropped from it, which may have been part of its arithmetic: "half of", "plus", or a unit."""

    @property
    def source(self) -> Sum:
        return self.sums[0]

    @property
    def stated(self) -> Sum:
        return self.sums[-1]


class WorkingConventions(Struct, frozen=True):
    """What a question says of how its working is meant."""

    givens: Collection[str]
    has_e: bool
    """It calls something `e`, so the letter need not be Euler's number."""
    operations: Collection[str]


def typed_lines(texts: Sequence[str], earlier: Sequence[Line], usage: WorkingConventions) -> list[Line]:
    """A name stands for a number if exactly one line, here or `earlier`, defines it, and it is no given's."""
    typed, parsed = statements(texts), list[tuple[tuple[Side, ...], bool]]()
    for _, text in typed:
        whole = with_start(text, parsed[-1][0]) if parsed else text
        parsed.append(sides_of(whole) if len(parsed) < MOST_LINES else ((), False))
    names = [_name_of(sides) for sides, _ in parsed]
    times = Counter([*names, *(line.name for line in earlier)])
    givens, has_e = usage.givens, usage.has_e or "e" in times
    lines: list[Line] = []
    for (position, text), (sides, is_worded), name in zip(typed, parsed, names, strict=True):
        usable = (line for line in (*earlier, *lines) if times[line.name] == 1 and line.name not in givens)
        defined = {line.name: line.stated.expr for line in usable if line.sums}
        read = _sums(sides[bool(name) :], defined, has_e)
        is_doubtful = (is_worded and not name) or _has_a_gap(read)
        if read and not (read[0] and all(read[:-1])) and (bare := without_units(text, times)) != text:
            plain = _sums(sides_of(bare)[0][bool(name) :], defined, has_e)
            # The letters of `3RT` are no unit, where arithmetic follows.
            if plain and plain[0] and all(plain) and (plain[0].is_worked or not any(s and s.is_worked for s in read)):
                read, is_doubtful = plain, True
        found = tuple(filter(None, read))
        above, is_opened = lines[-1] if lines else Line(0, "", "", ()), text.lstrip().startswith(("=", "≈"))
        is_its_result = len(found) == 1 and not found[0].is_worked
        # `t = 2*7/5` may go on as `t = 14/5`, or the name may be used again for something else.
        is_same = bool(name and name == above.name and found and above.sums)
        may_go_on = is_opened or (is_same and (is_its_result or relative_gap(above.stated, found[0]) < _GOES_ON))
        start = above.sums[-1:] if may_go_on and above.sums and above.stated.is_worked else ()
        is_doubtful |= bool(start) and not is_opened and not is_its_result
        if (start or found) and read and not read[-1]:
            found += _with_unit(sides[-1], start + found, {*times, *givens})
        meant = as_meant(start + found, usage.operations) if found else ()
        if start and found and len(above.sums) == 1:  # only its result shows how the line above was meant
            lines[-1] = replace(above, sums=meant[:1])
        sums = _as_one_chain(meant)
        lines.append(Line(position, text, above.name if is_opened else name, sums, bool(start and found), is_doubtful))
    return lines


def _sums(sides: Sequence[Side], defined: Mapping[str, Expr], has_e: bool) -> list[Sum | None]:
    """None for each side that is not plain arithmetic, once the `defined` names are put in."""

    def one(side: Side) -> Sum | None:
        if side.expr is None or (has_e and _LETTER_E.search(side.text)):
            return None
        written = as_written(side.text, side.expr)
        return as_sum(side.text, substitute(written, defined) if defined else written)

    return [*map(one, sides)]


def _has_a_gap(read: list[Sum | None]) -> bool:
    """Whether a side between two sums is not understood, as in `90 + 26 = 116 plus 4 = 120`."""
    understood = [at for at, side in enumerate(read) if side]
    return bool(understood) and len(understood) <= understood[-1] - understood[0]


def _with_unit(last: Side, sums: tuple[Sum, ...], names: Collection[str]) -> tuple[Sum, ...]:
    """A result such as `2,048 parameters`, unless it is so far from the side before that the unit may have changed."""
    if last.text == sums[-1].text or not (number := _WITH_UNIT.fullmatch(last.text)) or number[2] in names:
        return ()
    bare = parse_line(number[1])[0]
    result = as_sum(bare.text, as_written(bare.text, bare.expr)) if bare.expr else None
    return (result,) if result and sums[-1].numbers[0] and 0.5 < result.numbers[0] / sums[-1].numbers[0] < 2 else ()


def _as_one_chain(sums: tuple[Sum, ...]) -> tuple[Sum, ...]:
    """In `3*4 = 12 + 5 = 17` each side goes on from the last. That becomes `3*4 + 5 = 12 + 5 = 17`."""
    starts = [_beginning(side) if before.is_worked else None for before, side in pairwise(sums)]
    links = [
        (relative_gap(before, start[1]) if start else math.inf, relative_gap(before, side))
        for (before, side), start in zip(pairwise(sums), starts, strict=True)
    ]
    # Whoever goes on like that once does so where a slip hides it, too.
    is_habit = any(going_on < min(_GOES_ON, equal) for going_on, equal in links)
    chain = list(sums[:1])
    for side, start, (going_on, equal) in zip(sums[1:], starts, links, strict=True):
        if start and is_habit and (going_on < min(_GOES_ON, equal) or equal > _EQUAL):
            wrapped = ((one, changed_at(side.expr, start[0], lambda _, one=one: one.expr)) for one in chain)
            chain = [as_sum(f"{one.text} {side.text}", expr) or one for one, expr in wrapped]
        chain.append(side)
    return tuple(chain)


def _beginning(side: Sum) -> tuple[NodePath, Sum] | None:
    """The number that a side starts with, if the side does more with it."""
    first, path = side.expr, NodePath()
    while is_call(first, "add", "sub", "mul", "div"):
        first, path = first.args[0], (*path, 0)
    start = as_sum(side.text, first) if path and isinstance(first, Lit) else None
    return (path, start) if start else None


def _name_of(sides: Sequence[Side]) -> str:
    if len(sides) < 2:
        return ""
    first = sides[0]
    return first.expr.name if isinstance(first.expr, Name) else first.text if first.text.isalpha() else ""
