"""Which way a text runs."""

import re
import unicodedata
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from qgen.document.blocks import (
    Block,
    CodeBlock,
    Emphasis,
    Heading,
    Inlines,
    ItemList,
    Paragraph,
    Strong,
    Table,
    Text,
    Working,
)

_DIRECTIONS = {"L": "ltr", "R": "rtl", "AL": "rtl"}
_Content = TypeVar("_Content", Inlines, Block)
_FROM_THE_LEFT, _END = "\u2066", "\u2069"
"""Unicode's isolates, between which a text runs from the left, and stands in its line as one word."""
_NUMBER = r"[-−+]?\d+(?:\.\d+)?(?:e[-−]?\d+)?"
_NUMBERS = rf"[\[(]+{_NUMBER}(?:[\])]*[,;] ?[\[(]*{_NUMBER})+[\])]+|(?<![\w.)\]])(?=[-−+]){_NUMBER}"


def direction_of(content: str | Inlines | Block) -> str:
    """`rtl` or `ltr`, by the script of most of the letters outside maths and code.

    The first letter would mislead, since a sentence in Hebrew or Arabic often starts with a term such as LSTM.
    A block of code or of working always runs from the left.
    """
    if isinstance(content, CodeBlock | Working) or msgspec.json.encode(content).isascii():
        return "ltr"
    text = content if isinstance(content, str) else _words(content)
    directions = [_DIRECTIONS.get(unicodedata.bidirectional(character)) for character in text]
    # Scripts that run leftwards write few vowels, so each of their letters counts double.
    leftwards, rightwards = 2 * directions.count("rtl"), directions.count("ltr")
    return "rtl" if leftwards > rightwards else "ltr"


def has_leftward_letters(content: object) -> bool:
    """Whether any text in blocks, a view or a whole document is in a script that runs from the right."""
    others = set(msgspec.json.encode(content).translate(None, bytes(range(128))).decode())
    return any(_DIRECTIONS.get(unicodedata.bidirectional(character)) == "rtl" for character in others)


def with_rightward_runs(content: _Content) -> _Content:
    """Content that runs from the right, with what must still run from the left set apart.

    That is a signed number, a vector, and an emphasis with no leftward letter. Otherwise -3 would be shown as 3-, and
    [1, 2] as [2, 1]. A list's items and a table's cells are left, since each has a direction of its own.
    """
    isolated: _Content = _isolated(content)
    return isolated


def has_rightward_numbers(content: Inlines) -> bool:
    """Whether it holds a signed number or a vector, which would be shown reversed among text from the right."""
    return bool(re.search(_NUMBERS, _words(content)))


def _isolated(content: Any) -> Any:
    match content:
        case Text():
            return Text(re.sub(_NUMBERS, rf"{_FROM_THE_LEFT}\g<0>{_END}", content.text))
        case Strong() | Emphasis() if not has_leftward_letters(content):
            return replace(content, content=(Text(_FROM_THE_LEFT), *content.content, Text(_END)))
        case Strong() | Emphasis() | Paragraph() | Heading():
            return replace(content, content=_isolated(content.content))
        case tuple():
            return tuple(map(_isolated, content))
    return content


def _words(content: object) -> str:
    match content:
        case Text():
            return content.text
        case tuple():
            return "".join(map(_words, content))
        case Strong() | Emphasis() | Paragraph() | Heading():
            return _words(content.content)
        case ItemList():
            return _words(content.items)
        case Table():
            return _words((content.header, content.rows))
    return ""
