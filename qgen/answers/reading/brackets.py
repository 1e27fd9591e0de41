"""Which parts of an answer stand inside brackets."""

import re
from collections.abc import Iterable
from functools import lru_cache

from qgen.answers.candidates import Unreadable, quoted
from qgen.answers.limits import MAX_NESTING

CLOSERS = {"(": ")", "[": "]", "{": "}"}
_BRACKETS = frozenset("()[]{}")


def outer_groups(text: str) -> list[tuple[int, int]]:
    """The start and end of each outermost pair of brackets. Raises `Unreadable` if they do not pair up."""
    groups, opened = [], list[int]()
    for at, char in [found for found in enumerate(text) if found[1] in _BRACKETS]:
        if char in CLOSERS:
            opened.append(at)
            if len(opened) > MAX_NESTING:
                raise Unreadable(f"brackets are nested more than {MAX_NESTING} deep")
            continue
        if not opened or CLOSERS[text[opened[-1]]] != char:
            raise Unreadable(f"the end of {quoted(text[: at + 1][-20:])} closes no bracket of its kind")
        start = opened.pop()
        if not opened:
            groups.append((start, at + 1))
    if opened:
        raise Unreadable(f"the bracket that starts {quoted(text[opened[-1] :])} is never closed")
    return groups


@lru_cache(maxsize=64)
def masked(text: str) -> str:
    """The text at the same length, with all inside brackets blanked to `_`, to search its top level."""
    if _BRACKETS.isdisjoint(text):
        return text
    # An interval such as (0, 1] pairs two kinds of bracket.
    paired = re.sub(r"[(\[]([^()\[\],;]+[,;][^()\[\]]+)[)\]]", lambda found: f"({found[1]})", text)
    for start, end in outer_groups(paired):
        text = text[: start + 1] + "_" * (end - start - 2) + text[end - 1 :]
    return text


def unbracketed(text: str) -> str:
    """The text without brackets that enclose all of it."""
    while text[:1] in CLOSERS and outer_groups(text) == [(0, len(text))]:
        text = text[1:-1].strip()
    return text


def between(text: str, spans: Iterable[tuple[int, int]]) -> list[str]:
    """The text before, between and after some spans of it, without the white space at each piece's ends."""
    edges = [0, *(edge for span in spans for edge in span), len(text)]
    return [text[start:end].strip() for start, end in zip(edges[::2], edges[1::2], strict=True)]


def left_open(text: str) -> int:
    """How many more brackets the text opens than it closes."""
    return 0 if _BRACKETS.isdisjoint(text) else sum(map(text.count, "([{")) - sum(map(text.count, ")]}"))
