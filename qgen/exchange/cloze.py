"""The gaps of a Moodle cloze question: `{weight:TYPE:=right~%0%wrong#feedback}`."""

import math
import re
from collections.abc import Sequence
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from html import escape
from typing import NamedTuple

from qgen.document.images.image_store import image_digests, with_alt_texts
from qgen.document.plain import plain_text
from qgen.exchange.fields import ExportedOption, Field, Menus, NumberBox, OneOf, Ticks, Typed, is_same_share
from qgen.exchange.ranges import Inexpressible, Range, accepted, as_written, decimal_text, shown_key, unit_power
from qgen.exchange.site_html import SitePrinter

_MOST_PLACES = 10
"""Moodle accepts anything within 1e-14 of a range, so smaller numbers are asked in a smaller unit."""
_MOST_WEIGHT = 99_999
"""What the column for a question's mark can hold."""
_NUMBER_WIDTH = 14
_TEXT_WIDTH = 40


class ClozeGap(NamedTuple):
    kind: str
    alternatives: tuple[str, ...]
    unit: str = ""
    """HTML that follows the box."""
    share: float | None = None
    """Of its part's marks. None for an equal one."""

    def written(self, weight: int) -> str:
        return f"{{{weight}:{self.kind}:{'~'.join(self.alternatives)}}}{self.unit}"


def outside_gaps(html: str) -> str:
    """The HTML with whatever Moodle would take for a gap, or for a gap's placeholder, escaped."""
    return re.sub(r"\{(?=\d*:|#)", "&#123;", html)


def whole_weights(shares: Sequence[Fraction]) -> list[int]:
    """The least whole numbers in the same proportions, which are the marks themselves where those are whole."""
    scale = Fraction(math.lcm(*(share.denominator for share in shares)))
    scale = min(scale, (_MOST_WEIGHT - len(shares)) / sum(shares, Fraction()))
    return [math.ceil(share * scale) for share in shares]


def number_gap(entry: NumberBox, printer: SitePrinter) -> ClozeGap:
    """A gap that accepts the entry's range and names its mistakes. Raises `Inexpressible` if Moodle would blur it."""
    power = unit_power(entry.target, _MOST_PLACES)
    ranges = [accepted(entry.target, power, _MOST_PLACES)]
    # Moodle shows the first right alternative as the answer, and the range is not centred on the rounded key.
    key = Range(shown_key(entry.target, power), Decimal(0))
    alternatives = [f"={_range_text(span)}" for span in dict.fromkeys([key, *ranges])]
    # The first match counts, so nothing that follows can take from the key's range.
    for target, one in entry.credited:
        alternatives.append(
            f"{_percent(one.credit)}{_range_text(as_written(target, power))}{_pop_up(one.say, printer)}"
        )
    for target, say in entry.mistakes:
        with suppress(Inexpressible):
            mistaken = accepted(target, power, _MOST_PLACES)
            if not any(earlier.covers(mistaken.centre) for earlier in ranges):
                ranges.append(mistaken)
                alternatives.append(f"%0%{_range_text(mistaken)}{_pop_up(say, printer)}")
    unit = printer.maths(rf"{{}} \times 10^{{{power}}}") if power else ""
    return ClozeGap("NUMERICAL", (*alternatives, _widener(_NUMBER_WIDTH)), unit)


def typed_gap(field: Typed, printer: SitePrinter) -> ClozeGap:
    """A gap that accepts each spelling. Raises `Inexpressible` if Moodle cannot match one of them."""
    if not all(map(_can_be_typed, field.spellings)):
        raise Inexpressible("Moodle cannot match an answer that holds ~ or ends in a backslash")
    right = [f"={_pattern(text)}" for text in field.spellings]
    wrong = [f"%0%{_pattern(text)}{_pop_up(say, printer)}" for text, say in field.mistakes if _can_be_typed(text)]
    partly = (
        f"{_percent(one.credit)}{_pattern(text)}{_pop_up(one.say, printer)}"
        for texts, one in field.credited
        for text in filter(_can_be_typed, texts)
    )
    return ClozeGap("SHORTANSWER", (*right, *partly, *wrong, _widener(_TEXT_WIDTH)))


def choice_gap(field: OneOf, printer: SitePrinter) -> ClozeGap:
    """A column of radio buttons, each with its option's feedback."""
    credits = ["=" if offer.right else _percent(offer.share or 0) for offer in field.offers]
    return ClozeGap("MULTICHOICE_V", _offered(field, credits, printer))


def ticks_gap(field: Ticks, printer: SitePrinter) -> ClozeGap:
    """Tick boxes with the author's shares, if Moodle can hold them. Otherwise each wrong tick cancels a right one."""
    *options, none = field.offers
    cost = math.ceil(100 / sum(offer.right for offer in field.offers))
    credits = ["=" if offer.right else f"%-{cost}%" for offer in options]
    if options[0].share is not None and keeps_credit(field):
        credits = [_percent(offer.share or 0) for offer in options]
    return ClozeGap("MULTIRESPONSE", _offered(field, [*credits, "=" if none.right else "%-100%"], printer))


def menu_gap(field: Menus, row: int) -> ClozeGap:
    """The drop-down list of one row, counting from 0."""
    letters = tuple(f"{'=' if letter == field.rows[row][1] else '%0%'}{letter}" for letter in field.letters)
    return ClozeGap("MULTICHOICE", letters, share=field.shares[row] if field.shares and keeps_credit(field) else None)


def keeps_credit(field: Field) -> bool:
    """Whether gaps give the part marks that the author set. Moodle scales what ticks and rows earn to a sum of 1."""
    match field:
        case Typed():
            return all(texts and all(map(_can_be_typed, texts)) for texts, _ in field.credited)
        case Ticks() if field.offers[0].share is not None:
            earning = sum(max(0, offer.share or 0) for offer in field.offers)
            of_key = sum(offer.share or 0 for offer in field.offers if offer.right)
            return is_same_share(earning, of_key) and is_same_share(of_key, not field.offers[-1].right)
        case Menus() if field.shares:
            return min(field.shares) > 0 and is_same_share(sum(field.shares), 1)
    return True


def offers_above_gap(field: OneOf | Ticks) -> list[ExportedOption]:
    """The options, if any has an image. Moodle imports no files for a gap, which then holds only their letters."""
    has_image = any(image_digests(offer.text) for offer in field.offers)
    return [offer for offer in field.offers if has_image and offer.label]


def _offered(field: OneOf | Ticks, credits: list[str], printer: SitePrinter) -> tuple[str, ...]:
    above = offers_above_gap(field)
    return tuple(
        credit
        + _shown(offer.label if offer in above else printer.offer(offer))
        + (f"#{_shown(printer.line(with_alt_texts(offer.feedback)))}" if offer.feedback else "")
        for credit, offer in zip(credits, field.offers, strict=True)
    )


def _percent(share: float) -> str:
    return f"%{decimal_text(round(Decimal(100 * share), 5))}%"


def _widener(width: int) -> str:
    """A box is as wide as its longest answer, right or wrong. This wrong one hides the right one's length."""
    return f"%0%{'9' * width}"


def _range_text(span: Range) -> str:
    return f"{_short(span.centre)}:{_short(span.margin)}"


def _short(number: Decimal) -> str:
    text = decimal_text(number)
    return text if len(text) <= _NUMBER_WIDTH else min(text, f"{number.normalize():e}", key=len)


def _pop_up(markdown: str, printer: SitePrinter) -> str:
    """A box's feedback is made after MathJax has run, so its maths is set as plain text."""
    return f"#{_shown(printer.text(plain_text(markdown)))}" if markdown else ""


def _can_be_typed(text: str) -> bool:
    return bool(text) and "~" not in text and not text.endswith("\\")


def _pattern(text: str) -> str:
    return _escaped(text.replace("*", r"\*"))


def _shown(html: str) -> str:
    """Moodle has no escape for ~ or a final backslash, so they are left for the browser to decode."""
    return _escaped(re.sub(r"~|\\\Z", lambda found: f"&#{ord(found[0])};", html))


def _escaped(text: str) -> str:
    """Moodle decodes entities once, and then drops the backslash before each } and #."""
    return re.sub("[}#]", r"\\\g<0>", escape(text, quote=False))
