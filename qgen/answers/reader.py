"""The one reader. It finds the value in an answer of any type, and never sees the key.

A type's parser takes only the bare value. The reader sets aside what surrounds it: working, a name and a remark.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from decimal import Decimal
from itertools import islice
from math import isclose

from msgspec import Struct
from msgspec.structs import replace

from qgen.answers.candidates import Candidate, Doubt, NotAnAnswer, UnknownWord, Unreadable, quoted
from qgen.answers.inputs import AnswerInput, Cells, Entered, Picked, QuestionTerms
from qgen.answers.limits import MAX_ANSWER_LENGTH, MAX_WRITTEN_LENGTH, check_length
from qgen.answers.reading import statement
from qgen.answers.reading.block_text import value_text
from qgen.answers.reading.grids import cell_readings
from qgen.answers.reading.names import check_name
from qgen.answers.reading.normalising import normalised, unquoted
from qgen.answers.reading.options import is_reason_for_option
from qgen.answers.reading.remarks import is_consequence, is_reason, objection
from qgen.answers.reading.word_lists import HEDGES, first_of
from qgen.maths.evaluate import evaluate
from qgen.maths.precision import exact_text
from qgen.maths.tree import names_in
from qgen.maths.values import MathError, Value, entries, is_numeric, shape_of

ValueParser = Callable[[str, AnswerInput], list[Candidate]]
_CHARACTERS_TO_REREAD = 1500
_NEGLIGIBLE = 0.05
_TWO_FIGURES = 0.05
"""The most that rounding to two figures changes a number by, as a share of it."""
_OTHER_SIDE = frozenset({Doubt("side")})
_BULLET = r"(?m)^ *(?:-|\d\d?\)) "


def understand(entered: Entered, asked: AnswerInput, parse: ValueParser) -> tuple[list[Candidate], tuple[str, ...]]:
    """What an answer may mean, the likeliest first, and its lines if any of them shows working.

    Raises `Unreadable` if no meaning is safe, and `NotAnAnswer` if it is plainly none.
    """
    if isinstance(entered, Picked):
        return [asked.candidate(entered)], ()
    if isinstance(entered, Cells):
        return cell_readings(entered, asked), entered.working
    check_length(entered, MAX_WRITTEN_LENGTH if asked.is_prose or "\n" in entered else MAX_ANSWER_LENGTH)
    if asked.is_verbatim and (found := parse(entered.strip(), asked)):
        return found, ()
    if "\n" in entered and re.match(_BULLET, entered.lstrip()):
        # Working with bullets or numbers, or a YAML list that was typed into a box.
        if "=" in entered and not asked.buttons:
            entered = re.sub(_BULLET, "", entered)
        elif entered.lstrip()[0] == "-" and re.search("\n *- ", entered):
            entered = value_text("", entered.splitlines())
    if asked.is_verbatim or not (whole := unquoted(statement.without_comments(normalised(entered)))):
        raise Unreadable("there is no answer here")
    stating, short = _Statement(asked, parse), [whole] if len(whole) <= MAX_ANSWER_LENGTH else []
    # Most answers are a bare number, array or letter.
    if short and "=" not in whole and (asked.axes is not None or len(whole) == 1) and (found := stating.bare(whole)):
        return found, ()
    failure = Unreadable(f"the answer is longer than {MAX_ANSWER_LENGTH:,} characters")
    may_work = asked.control not in ("many", "rows") and ("\n" in whole or "=" in whole)
    for stated in statement.last_statements(whole, asked) if may_work else short:
        try:
            is_worked = not asked.buttons and (stated != whole or "=" in whole or "≈" in whole)
            found = replace(stating, above=whole[: -len(stated)]).read(stated)
            shapes = (shape_of(one.value) for one in found)
            if stated != whole and asked.axes and all(len(shape) < asked.axes or shape == (1,) for shape in shapes):
                raise Unreadable("the last line is only a piece of the answer")
            return found, statement.working_lines(entered) if is_worked else ()
        except Unreadable as error:
            failure = error.kept()
    raise failure.kept()


class _Statement(Struct, frozen=True):
    asked: AnswerInput
    parse: ValueParser
    above: str = ""
    """The working that was set aside."""
    unparsed: set[str] = set()
    """The texts that are no value. Several ways of cutting an answer leave the same text."""

    def read(self, text: str) -> list[Candidate]:
        led = unquoted(statement.without_lead_in(text))
        # An option or a term may start like a lead-in.
        if found := (self.asked.control != "formula" and led != text and self.bare(text)) or self.bare(led):
            return found
        if self.asked.axes == 0 and " or " in led and (found := self._in_two_forms(led)):
            return found
        text = statement.with_working_as_side(led, self.asked)
        # An explanation may hold an equals sign, so it goes before the sides are split.
        explained = (start for start in statement.remark_starts(text) if self._explains(text[start:]))
        for start in islice(explained, 2):
            head, reason = text[:start].strip(), text[start:].strip(",;. -—()").partition(" ")[2]
            with suppress(Unreadable):
                found = self.bare(head) or self._before_remark(head)
                # In `A because it explodes`, the reason may be another option.
                if self.asked.control != "one" or self.bare(reason) in ([], found):
                    return found
        return self._before_remark(text)

    def bare(self, text: str) -> list[Candidate]:
        try:
            return self._parsed(text)
        except Unreadable:
            return []

    def _parsed(self, text: str) -> list[Candidate]:
        if text not in self.unparsed and (found := self.parse(text, self.asked)):
            return found
        self.unparsed.add(text)
        return []

    def _in_two_forms(self, text: str) -> list[Candidate]:
        """The readings of `p = 0.75 or 75%`, or the fraction's in `2/3 or 0.667`. Empty if these are two values."""
        first, _, second = text.rstrip(".").rpartition(" or ")
        with suppress(Unreadable):
            forms = self._equation(first), self._equation(second)
            exact, other = forms[::-1] if "/" in second else forms
            has_one_fraction = ("/" in first.rpartition("=")[2]) != ("/" in second)
            is_rounded = has_one_fraction and _agree(other[0].value, exact[0].value, 1)
            if isclose(exact[0].value, other[0].value, rel_tol=_TWO_FIGURES if is_rounded else 0):
                return exact
        return []

    def _before_remark(self, text: str) -> list[Candidate]:
        try:
            return self._equation(text)
        except Unreadable as error:
            failure = error.kept()
        # The words of the question may be those of another option.
        words_from = replace(self.asked, terms=QuestionTerms()) if self.asked.buttons else self.asked
        starts = [start for start in statement.remark_starts(text) if "=" not in text[start:]]
        # A long answer gets fewer tries, which bounds the time that it can take.
        for start in starts[::-1][: 2 + _CHARACTERS_TO_REREAD // (len(text) + 1)]:
            head, refused = text[:start].strip(), objection(text[start:], words_from)
            if refused and (self.asked.control == "formula" or not refused[-1].isalpha()):
                continue
            with suppress(Unreadable):
                found = self.bare(head) or self._equation(head)
                if not refused:
                    return found
                kind = Unreadable if first_of(HEDGES, refused) else UnknownWord
                failure = kind(f"{quoted(refused)} may change what the answer means")
        raise failure.kept()

    def _explains(self, remark: str) -> bool:
        if self.asked.buttons:  # What follows from one option may be another.
            return is_reason_for_option(remark, self.asked)
        return is_reason(remark) or is_consequence(remark)

    def _equation(self, text: str) -> list[Candidate]:
        asked = self.asked
        *earlier, last = [text] if asked.buttons else statement.stated_sides(text, asked, self.above)
        if not last:
            raise Unreadable("the answer stops before its value")
        before = self.bare(earlier[-1]) if earlier else []
        if before and not self.bare(last) and self._restates(last, before):
            return before
        if found := self._parsed(unquoted(last)):
            return self._after(earlier[-1], before, found, text) if before else found
        if asked.control != "formula" and not asked.buttons and statement.is_calculation(last):
            raise NotAnAnswer(f"{quoted(last)} is a calculation; give its value")
        raise Unreadable(f"{quoted(last)} cannot be read as {asked.form.partition(',')[0]}")

    def _after(self, side: str, before: list[Candidate], found: list[Candidate], text: str) -> list[Candidate]:
        """The readings of a last side, where the side before it is a value too."""
        if self.asked.control == "formula":
            usual, other = (before, found) if _is_rounded(before[0].value, found[0].shown) else (found, before)
            return [*usual, replace(other[0], departures=_OTHER_SIDE)]
        earlier, later = before[0].value, found[0].value
        if isinstance(later, float) and not later and abs(earlier) < _NEGLIGIBLE:
            return before  # In `3.7e-8 ≈ 0` the zero is a comment on the value.
        if is_numeric(later) and any(_agree(a.value, b.value) for a in before for b in found):
            # `11/36 ≈ 0.31` has given the value exactly before rounding it too far.
            is_finer = ("≈" in text or text.endswith("%")) and self.asked.precision and self.asked.axes is not None
            return [*found, replace(before[0], departures=_OTHER_SIDE)] if is_finer else found
        is_working = "/" in side or (shape_of(earlier) != shape_of(later) and self.asked.axes is not None)
        if is_working or not is_numeric(later) or (text.endswith("%") and _agree(100 * earlier, later)):
            return found
        raise Unreadable(f"the answer gives both {quoted(before[0].shown)} and {quoted(found[0].shown)}")

    def _restates(self, last: str, values: list[Candidate]) -> bool:
        """Whether the last side only names the value before it, or works it out: `33024 = 32768 + 256`."""
        is_name = re.fullmatch(r"-?[^\W\d][\w{}/∂]*|\((?:[^\W\d]\w*, ?)+[^\W\d]\w*\)", last)
        if first_of(HEDGES, last) or not (is_name or (is_numeric(values[0].value) and statement.is_calculation(last))):
            return False
        check_name(last, self.asked, self.above)
        if is_name:
            return True
        from qgen.answers.formulas.working_line import parse_line  # The grammar is slow to import.

        with suppress(MathError):
            expr = parse_line(last)[-1].expr
            if expr is not None and (names_in(expr) or any(_agree(one.value, evaluate(expr, {}), 1) for one in values)):
                return True
        raise Unreadable(f"{quoted(last)} does not come to {quoted(values[0].shown)}, which stands before it")


def _is_rounded(formula: Value, text: str) -> bool:
    """Whether the text is a decimal that the formula comes to, as in `1 - e^-3 = 0.950`."""
    with suppress(MathError, ValueError):
        return "." in text and formula is not None and _agree(float(text), evaluate(formula, {}), 1)
    return False


def _agree(one: Value, other: Value, rounded: int = 2) -> bool:
    """Whether they differ by less than a unit in the last place of the first `rounded` of the two."""

    def unit(number: Value) -> float:
        return float(10.0 ** min(0, int(Decimal(exact_text(number)).as_tuple().exponent)))

    pairs = zip(entries(one), entries(other), strict=False)
    with suppress(OverflowError, ValueError):  # An entry that is left out has no last place.
        return shape_of(one) == shape_of(other) and all(
            abs(pair[0] - pair[1]) < 0.999 * max(map(unit, pair[:rounded])) for pair in pairs
        )
    return False
