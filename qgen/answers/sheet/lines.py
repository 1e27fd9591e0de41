"""Which label each line of a sheet belongs to.

A YAML parser would let one bad answer spoil the rest, so the sheet is cut at its labels first.
"""

import re
from collections.abc import Iterable

from msgspec import Struct, field

from qgen.answers.reading.block_text import BLOCK_HEADER, indent
from qgen.answers.reading.brackets import left_open
from qgen.answers.reading.normalising import plain_characters

_USUAL = re.compile(r"([1-9][0-9]{0,2}[a-z]|paper|student):(.*)")
_QUESTION = r"(?:(?:q|question|part)[. ]{0,2})?"
_BULLET = r"(?:[-*·>] {1,8})?"
_LABEL = (
    rf"(?i){_BULLET}[\"'*(]{{0,2}}{_QUESTION}(\d{{1,3}}) ?[-._]? ?\(?(a?[a-z])(\)?)[\"'*]{{0,2}}"
    r"(\.? *:(?:\*\*(?= ))?| *[=;]|\.(?=\s|$)|(?=\s|$))"
)
_HEADING = rf"(?i)[\"']?{_QUESTION}(\d{{1,3}})[\"']?[:.]? *(?:#.*)?"
_PART = r"(?i)\(?([a-z])(?:\)? *:|\))"
_IDENTITY = rf"(?i){_BULLET}[\"']?(paper|student)(?:[ _-]?(?:id|code|number|no\.?))?[\"']? *[:=\t]"
_HARMLESS = (
    r"(?i)(?:(?:student |full |first |last |sur)?name|date|e-?mail|course|class|group|title|id|answers)\s*:.*"
    r"|-{2,}|\.{3}|[=_*~]{3,}|`{3}\w*|%YAML.*|[{}]"
)
_KEY = r"[\w][\w ]{0,30}:(?:\s|$)"
_PROSE = r"(?:\b[^\W\d]{2,}\W+){3}"
_CYRILLIC_LOOK_ALIKES = str.maketrans("асеАСЕ", "aceACE")
IDENTITIES = ("paper", "student")


class Stray(Struct, frozen=True):
    """A line that belongs to no label, and may be an answer."""

    line: int
    text: str


class Block(Struct):
    """A label and the lines of its answer."""

    label: str
    line: int
    margin: int
    first: str
    sign: str = ":"
    """What follows the label."""
    below: list[str] = field(default_factory=list)
    open_brackets: int = 0
    is_blank: bool = True

    def note(self, text: str) -> None:
        """Keeps count of the brackets in one more line."""
        text = text.partition("#")[0]
        self.open_brackets += left_open(text)
        self.is_blank = self.is_blank and not text


class Splitter:
    def __init__(self, lines: Iterable[tuple[int, str]]) -> None:
        self.blocks: list[Block] = []
        self.stray: list[Stray] = []
        self._labels: set[str] = set()
        self._current: Block | None = None
        self._question: str | None = None
        self._in_block_text = self._after_comment = self._after_gap = False
        for number, line in lines:
            self._take(number, line)

    def _take(self, number: int, line: str) -> None:
        current, text = self._current, line.strip()
        if current and self._in_block_text and (not text or indent(line) > current.margin):
            current.below.append(line)
        elif not text:
            self._after_gap = True
        elif text[0] == "#":
            self._after_comment = self._after_comment or not current or indent(line) <= current.margin
            self._in_block_text = False
        elif usual := _USUAL.match(line):
            self._open(Block(usual[1], number, 0, usual[2].strip()))
        elif plain_characters(text).strip()[:1] not in ("", "#"):
            self._take_unusual(number, line)

    def _take_unusual(self, number: int, line: str) -> None:
        text, margin, current = line.strip(), indent(line), self._current
        head = re.match("[^:：]{0,24}[:：]", text)
        plain = plain_characters(head[0]).lstrip() + text[head.end() :] if head else text
        is_inside = current is not None and margin > current.margin
        if found := self._label(plain, is_inside):
            self._open(Block(found[0], number, margin, plain[found[1] :].strip(), plain[found[1] - 1]))
        elif not is_inside and (heading := re.fullmatch(_HEADING, plain)) and not plain.rstrip(".").isdigit():
            self._question, self._current = str(int(heading[1])), None
        elif not is_inside and re.fullmatch(_HARMLESS, plain):
            self._current = None
        elif current and self._continues(current, text, is_inside):
            current.below += ["", line] if self._after_gap else [line]
            current.note(text)
            self._after_gap = False
        elif not self._labels.issubset(IDENTITIES) or not plain[:2].isalpha() or "=" in plain:
            self.stray.append(Stray(number, text))
            self._current = None

    def _label(self, text: str, is_inside: bool) -> tuple[str, int] | None:
        """The label that starts a line, and where it ends."""
        if identity := re.match(_IDENTITY, text):
            label = identity[1].lower()
            return None if is_inside and label in self._labels else (label, identity.end())
        if self._question and not is_inside and (part := re.match(_PART, text)):
            return self._question + part[1].lower(), part.end()
        found = re.match(_LABEL, text.translate(_CYRILLIC_LOOK_ALIKES))
        if not found:
            return None
        question, part_letter = str(int(found[1])), found[2].lower()
        label = question + part_letter
        if ":" in found[4]:
            return label, found.end()
        # Without a colon, `4h = 512` or `1B 2A` may as well be a line of the answer above.
        is_due = part_letter == "a" or question + chr(ord(part_letter[-1]) - 1) in self._labels
        if self._current and self._current.label not in IDENTITIES and not self._after_comment:
            is_bare = not (found[3] or found[4])
            if is_inside or (is_bare and (label in self._labels or found[2].isupper())):
                return None
        return (label, found.end()) if is_due or found[3] else None

    def _continues(self, block: Block, text: str, is_inside: bool) -> bool:
        if block.label in IDENTITIES:
            return block.is_blank and is_inside
        if self._after_comment:
            is_list = text.startswith("- ") and (block.is_blank or bool(block.below))
            return is_list or (is_inside and (block.is_blank or block.open_brackets > 0 or not block.first))
        if is_inside:
            return True
        if re.match(_KEY, text):
            return not block.first and (text[0].isdigit() or block.is_blank)
        if block.is_blank or block.open_brackets > 0:
            return True
        if self._after_gap:
            return False
        return not block.first or not text[0].isalpha() or bool(re.search(_PROSE, block.first[:200]))

    def _open(self, block: Block) -> None:
        block.note(block.first)
        self.blocks.append(block)
        self._labels.add(block.label)
        self._current = block
        self._in_block_text = block.first.startswith(("|", ">")) and bool(re.fullmatch(BLOCK_HEADER, block.first))
        block.is_blank = block.is_blank or self._in_block_text
        self._after_comment = self._after_gap = False
