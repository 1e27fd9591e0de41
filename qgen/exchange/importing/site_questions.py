"""A question as Moodle or Canvas holds it. Each reader fills these in, and says by them what its site would mark."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from decimal import Decimal
from fractions import Fraction
from html import escape, unescape
from typing import NamedTuple

from qgen.errors import QgenError

FIRST_SLOT = 0x100000
STAND_INS = "[\U000f0000-\U0010ffff]"
"""Private characters, one of which holds the place of each blank, drawn value, formula or image in a text."""

ASKS_NOTHING = "it asks nothing. If other questions rest on its text, copy that into them"


class NotImportable(QgenError):
    """Why a question is left out, or a piece of its feedback. The message goes on from "because"."""


class SiteText(NamedTuple):
    html: str = ""
    find_file: Callable[[str], bytes | None] = lambda address: None
    """The content of the file that an address in the HTML names, if the export holds it."""

    def changed(self, change: Callable[[str], str]) -> "SiteText":
        return self._replace(html=change(self.html))


NO_TEXT = SiteText()


def html_text(html: str, find_file: Callable[[str], bytes | None] = NO_TEXT.find_file) -> SiteText:
    """HTML from an export. Raises `NotImportable` if any of it could pass for a stand-in."""
    if re.search(STAND_INS, unescape(html)):
        raise NotImportable("it holds a private-use character, which no font prints")
    return SiteText(html.strip(), find_file)


def literal_text(text: str) -> SiteText:
    """Plain text from an export, whose line breaks count."""
    return html_text(escape(text.strip(), quote=False).replace("\n", "<br>"))


class SiteOption(NamedTuple):
    text: SiteText
    credit: Fraction
    """The share of the marks for choosing it."""
    feedback: SiteText = NO_TEXT


class SiteChoice(NamedTuple):
    """One option earns its credit. Several earn the sum of theirs, kept from 0 to 1."""

    options: list[SiteOption]
    shuffle: bool
    takes_several: bool = False
    is_all_or_nothing: bool = False
    """Whether only exactly the options with a credit earn anything."""


class SitePair(NamedTuple):
    text: SiteText
    option: int
    feedback: SiteText = NO_TEXT


class SiteMatching(NamedTuple):
    """Each right pair earns an equal share, and a wrong one costs nothing."""

    pairs: list[SitePair]
    options: list[SiteText]
    shuffle: bool = True


class SitePhrase(NamedTuple):
    pieces: tuple[str, ...]
    """Any text may stand between two pieces, so a phrase with no wildcard has one."""
    credit: Fraction
    feedback: SiteText = NO_TEXT


class SiteWords(NamedTuple):
    """The first phrase that matches gives its credit."""

    phrases: list[SitePhrase]
    is_cased: bool = False


class SiteRange(NamedTuple):
    low: Decimal
    high: Decimal
    key: Decimal | None
    """The answer that the site shows, if it has one."""
    credit: Fraction = Fraction(1)
    feedback: SiteText = NO_TEXT
    excluded: Decimal | None = None
    """An end that does not belong to it."""

    def covers(self, number: Decimal) -> bool:
        return self.low <= number <= self.high and number != self.excluded


class SiteUnit(NamedTuple):
    name: str
    multiplier: Decimal
    """How many of it make one of the unit that the key is in."""


class SiteNumber(NamedTuple):
    """The first range that covers the number gives its credit."""

    ranges: list[SiteRange]
    units: tuple[SiteUnit, ...] = ()


class SiteFormula(NamedTuple):
    """An operation of `site_formulas` on others, or with no operands a number or a name."""

    head: str
    operands: tuple["SiteFormula", ...] | None = None


class SiteCalculation(NamedTuple):
    """A number within the tolerance of the formula's value is right."""

    formula: SiteFormula | None
    """None where the site marks by stored answers that no readable formula gives."""
    tolerance: Decimal
    is_relative: bool
    digits: int
    is_significant: bool = False
    rounds_key: bool = False
    """Whether the tolerance is measured from the value rounded to `digits` decimals."""
    feedback: SiteText = NO_TEXT
    mistakes: tuple[tuple[SiteFormula, SiteText], ...] = ()
    credited: tuple[tuple["SiteCalculation", Fraction], ...] = ()
    """Further formulas in the order that they are tried, each with its share of the marks."""
    units: tuple[SiteUnit, ...] = ()


class SiteEssay(NamedTuple):
    for_markers: SiteText = NO_TEXT


SiteResponse = SiteChoice | SiteMatching | SiteWords | SiteNumber | SiteCalculation | SiteEssay


class SitePart(NamedTuple):
    response: SiteResponse
    marks: Fraction


class SiteVariable(NamedTuple):
    name: str
    least: Decimal
    most: Decimal
    decimals: int


@dataclass
class SiteDataset:
    """A calculated question's values, under names that a template can use."""

    variables: list[SiteVariable]
    sets: list[dict[str, Decimal]]
    """The values that the site deals out. Canvas stores each set's `answer` too."""
    shown: dict[str, SiteFormula] = field(default_factory=dict)
    """What the texts print besides the variables."""
    working: dict[str, SiteFormula] = field(default_factory=dict)
    """What the answer's formula goes on from, in order."""


@dataclass
class SiteQuestion:
    text: SiteText = NO_TEXT
    parts: list[SitePart] = field(default_factory=list)
    feedback: list[tuple[str, SiteText]] = field(default_factory=list)
    """Each after a label, which is empty for the general feedback."""
    tags: list[str] = field(default_factory=list)
    dataset: SiteDataset | None = None
    slots: list[int | str] = field(default_factory=list)
    """What each stand-in in the texts stands for: a blank's number, or the name of a value."""
    remarks: list[str] = field(default_factory=list)
    """What the reader had to leave out, each as a sentence."""

    def stand_in(self, slot: int | str) -> str:
        if slot not in self.slots:
            self.slots.append(slot)
        return chr(FIRST_SLOT + self.slots.index(slot))

    @property
    def blanks(self) -> int:
        return sum(isinstance(slot, int) for slot in self.slots)

    def with_marks(self, total: Fraction) -> "SiteQuestion":
        """The question with its parts' marks in the same proportions, and this total."""
        old = sum(part.marks for part in self.parts)
        shares = [part.marks / old if old else Fraction(1, len(self.parts)) for part in self.parts]
        return replace(self, parts=[p._replace(marks=total * s) for p, s in zip(self.parts, shares, strict=True)])


@dataclass(eq=False)
class SiteItem:
    """One entry of an export, which is read only when its turn comes."""

    name: str
    kind: str
    """The site's name for its type."""
    read: Callable[[], SiteQuestion]
    """Raises `NotImportable`."""


class SiteGroup(NamedTuple):
    """Questions of which a quiz deals `pick`. A question on its own is a group of one."""

    items: list[SiteItem]
    pick: int = 1
    marks: Fraction | None = None
    """For each question, in place of its own."""


class SiteSection(NamedTuple):
    """A Moodle category, or a Canvas quiz or question bank."""

    title: str
    groups: list[SiteGroup]


def matching_of(rows: list[tuple[SiteText, SiteText, SiteText]], spare: list[SiteText]) -> SiteMatching:
    """A matching made of rows of item, option and feedback, and spare options. Options of one text are merged."""
    options = {option.html: option for option in (*(row[1] for row in rows), *spare) if option.html}
    if not rows or not all(option.html for _, option, _ in rows):
        raise NotImportable("an item has nothing to match")
    pairs = [SitePair(text, [*options].index(option.html), feedback) for text, option, feedback in rows]
    return SiteMatching(pairs, [*options.values()])
