"""An answer sheet: whose it is, and the text typed for each label."""

import re
from string import ascii_lowercase

from msgspec import Struct
from msgspec.structs import replace

from qgen.answers.candidates import Unreadable, quoted, shortened
from qgen.answers.inputs import Cells, Entered, Picked
from qgen.answers.limits import MAX_SHEET_BYTES, MAX_SHEET_LINES
from qgen.answers.reading.block_text import value_text
from qgen.answers.reading.brackets import between, left_open
from qgen.answers.reading.normalising import plain_characters
from qgen.answers.sheet.comments import typed_in_comments
from qgen.answers.sheet.flow import numbered_lines
from qgen.answers.sheet.lines import IDENTITIES, Block, Splitter, Stray
from qgen.errors import Place, QgenError
from qgen.text_decoding import decode_text

_LATER_LABEL = (
    r"(?:(?:[,;]| and| [|/]) *|(?<=[^-−+*/^=×·:(\[\s])[ \t]+|^(?=\d+[a-z]:))"
    r"[Qq]?(\d{1,3})?\(?([A-Za-z])(?(1)(?:\)(?= *[:=]))?|(?=[):]))"
    r" *([:=)]|(?<=\d[a-z])\.?(?= [-\[(.]*\d+\b))"
)
_DOCUMENT_STARTS = ("{\\rtf", "%PDF", "PK\x03\x04")
_NOT_TEXT = "This is not a plain text file. Save the answer sheet as plain text (UTF-8)."


class Handwriting(Struct, frozen=True, omit_defaults=True):
    """Where an answer stands on a scanned page."""

    page: str
    """The page's id among the results folder's scanned pages."""
    area: tuple[float, float, float, float] | None
    """Left, top, width and height in millimetres. None where the page could not be aligned."""
    is_guess: bool = False
    """The text is a machine's reading of the writing, which may earn full marks but never cost one."""
    elsewhere: tuple[str, ...] = ()
    """Where nothing was read in the box: the ids of the student's pages that have writing outside their boxes."""


class TypedAnswer(Struct, frozen=True, omit_defaults=True):
    text: str
    """As typed; empty if the part was left blank."""
    line: int
    problem: str = ""
    """Why a person must look at it, whatever the text says."""
    held: Picked | Cells | None = None
    """What a control held, which is read in place of the text."""
    handwriting: Handwriting | None = None

    @property
    def entered(self) -> Entered:
        """What to give `Answer.read`."""
        if isinstance(self.held, Cells) and "\n" in self.text:
            return replace(self.held, working=tuple(self.text.splitlines()))
        return self.held or self.text


class Sheet(Struct, frozen=True):
    file: str
    paper: str | None
    student: str | None
    paper_line: int | None
    entries: dict[str, TypedAnswer]
    """By label in lower case, as `1a`."""
    stray: tuple[Stray, ...] = ()


def decode_sheet(data: bytes, file: str) -> Sheet:
    """As `parse_sheet`, for a file's bytes."""
    _check_size(len(data), file)
    if (text := decode_text(data)) is None:
        raise QgenError(_NOT_TEXT, Place(file))
    return parse_sheet(text, file)


def parse_sheet(text: str, file: str) -> Sheet:
    """The identities and answers in a sheet. Raises `QgenError`, at `file`, if it is too large or is not text."""
    _check_size(len(text), file)
    if text.startswith(_DOCUMENT_STARTS) or 100 * text.count("\0") > len(text) + 100:
        raise QgenError(_NOT_TEXT, Place(file))
    lines = text.removeprefix("\ufeff").splitlines()
    if len(lines) > MAX_SHEET_LINES:
        raise QgenError(f"An answer sheet may have at most {MAX_SHEET_LINES:,} lines.", Place(file))
    split = Splitter(numbered_lines(lines))
    entries: dict[str, TypedAnswer] = {}
    read = [(block, _entry(block)) for block in split.blocks]
    answered = {block.label for block, entry in read if entry.text}
    for label, entry in (pair for block, whole in read for pair in _by_label(block, whole, answered)):
        entries[label] = _merged(entries[label], entry) if label in entries else entry
    paper_line = entries["paper"].line if "paper" in entries else None
    paper, student = (_identity(label, entries.pop(label, None), file) for label in IDENTITIES)
    blank = {label: entry.line for label, entry in entries.items() if not (entry.text or entry.problem)}
    stray = {*split.stray, *typed_in_comments(lines, blank, entries.keys() - blank)}
    return Sheet(file, paper, student, paper_line, entries, tuple(sorted(stray, key=lambda one: one.line)))


def _by_label(block: Block, entry: TypedAnswer, answered: set[str]) -> list[tuple[str, TypedAnswer]]:
    """The answers on a line such as `1a = 0.94, 1b = 0.147`. If the later label is in doubt, both are held."""
    found, label, text = [], block.label, entry.text
    is_one_line = text == block.first and label not in IDENTITIES and not entry.problem
    for later in re.finditer(_LATER_LABEL, text) if is_one_line and re.search(r"\d[A-Za-z]|[A-Za-z][):]", text) else ():
        question = int(label.rstrip(ascii_lowercase))
        number, next_letter = int(later[1] or question), chr(ord(label[-1]) + 1)
        name = f"{number}{later[2].lower()}"
        is_next = number == question + 1 or (number == question and name > label)
        if later[3] in ("", "."):  # With no sign after it, `2x` is more likely a product.
            is_next = name == label[:-1] + next_letter or (is_next and name[-1] == "a" and block.sign != ":")
        is_sure = later[1] and later[3] in (":", block.sign)
        if is_sure and later[0][0] in ",;" and later[0].endswith((name + block.sign, f"{name} {block.sign}")):
            is_next = is_next or (number == question and name not in answered)  # `1b = 7.5, 1a = 2.5`
        # `1B: ...` may be a matching, `(b)` an option, and `w: 0.5, b: 0.1` a vector.
        is_listed = (later[2].isupper() and (later[3] != ":" or not later[1])) or (
            not later[1] and not re.match(r" *[-\d.]", text[later.end() :])
        )
        if not later[1] and later[3] == ":":
            is_next = is_next and name[-1] == next_letter and not re.search(r"[:=]", text[: later.start()])
        is_listed = is_listed or left_open(text[: later.start()]) > 0
        if is_next and not is_listed and (name not in answered or (is_sure and later[3] == ":")):
            found.append((label := name, later, is_sure))
    if not found:
        return [(label, replace(entry, text=text.strip()))]
    labels = [block.label, *(name for name, _, _ in found)]
    if not all(is_sure for _, _, is_sure in found):
        return [(label, TypedAnswer(text, entry.line, "this line may answer several parts")) for label in labels]
    pieces = between(text, (later.span() for _, later, _ in found))
    return [(label, replace(entry, text=piece)) for label, piece in zip(labels, pieces, strict=True)]


def _check_size(size: int, file: str) -> None:
    if size > MAX_SHEET_BYTES:
        raise QgenError(f"An answer sheet may hold at most {MAX_SHEET_BYTES:,} bytes.", Place(file))


def _entry(block: Block) -> TypedAnswer:
    try:
        text = value_text(block.first, block.below)
    except Unreadable as error:
        return TypedAnswer(shortened(" ".join([block.first, *block.below])), block.line, error.reason)
    return TypedAnswer(text if text.isascii() or plain_characters(text).strip() else "", block.line)


def _merged(earlier: TypedAnswer, later: TypedAnswer) -> TypedAnswer:
    """One entry for a label that is given twice."""
    if not earlier.text:
        return later
    if not later.text or earlier.problem or earlier.text.split() == later.text.split():
        return earlier
    both = " and ".join(f"{quoted(entry.text)} on line {entry.line}" for entry in (earlier, later))
    return replace(earlier, problem=f"given twice: {both}")


def _identity(label: str, entry: TypedAnswer | None, file: str) -> str | None:
    if entry and entry.problem:
        raise QgenError(f"The {label} is unclear ({entry.problem}).", Place(file, entry.line))
    # A word processor curls the quotes that the sheet puts round an id.
    text = entry.text if entry else ""
    return (text[1:-1].strip() if text[1:] and {text[0], text[-1]} <= set("‘’‚“”„«»‹›'\"") else text) or None
