"""A sheet written as JSON or flow YAML, laid out with one label to a line.

It is cut at its keys and never parsed, so each answer stays as typed and a bad one spoils no other.
"""

import re
from collections.abc import Iterator

from qgen.answers.reading.block_text import QUOTED_TEXT

_KEY = r"""["']?(?P<key>\w[\w ().-]{0,30}+)["']? {0,9}:"""
_LABEL = r"""["']?(?:q?\d{1,3}[a-z]{1,2}|paper|student)["']? {0,9}:"""
_GAP = r"(?:[\s,]|(?<!\S)#[^\n]*+)*+"
_GROUP = r"answers|q?\d{1,3}"
_START = rf"(?im)^[^\S\n]*+(?:(?P<flow>(?:(?:{_GROUP}): *+)?\{{{_GAP}{_KEY})|(?=\W{{0,3}}q?\d){_LABEL})"
_NEXT_KEY = rf"(?:{_GAP}[{{}}])*+{_GAP}(?:{_KEY} *+)?"
_QUOTED_VALUE = rf"(?s)\s*+(?:{QUOTED_TEXT})(?= *+(?:[,}}\n]|$))"
_EDGE = rf"(?i)(?P<comment>(?<!\S)#[^\n]*+)|[,\n]{_GAP}(?:(?P<label>(?={_LABEL}))|(?={_KEY}))?|[()\[\]{{}}]"


def numbered_lines(lines: list[str]) -> Iterator[tuple[int, str]]:
    """Each line with its number. From where braces open around the answers, each key starts a line of its own."""
    text = "\n".join(lines)
    has_braces = any("{" in line.partition("#")[0] for line in lines if "{" in line)
    start = has_braces and re.search(_START, text)
    if not start or not start["flow"]:
        yield from enumerate(lines, 1)
        return
    at = start.start()
    number = text.count("\n", 0, at) + 1
    yield from enumerate(lines[: number - 1], 1)
    while at < len(text):
        found = re.compile(_NEXT_KEY).match(text, at)
        assert found
        number += found[0].count("\n")
        key, at = found["key"], found.end()
        end = at if key and re.fullmatch(_GROUP, key, re.I) and text.startswith("{", at) else _value_end(text, at)
        value = text[at:end].rstrip(" \n,")
        first, *below = ("" if value == "null" else value).split("\n")
        yield number, f"{key}: {first}" if key else first
        yield from enumerate((f" {line}" for line in below), number + 1)
        number += text.count("\n", at, end)
        at = end


def _value_end(text: str, start: int) -> int:
    """A value runs to the next key or closing brace outside its brackets, or to the next label wherever it is."""
    if quoted := re.compile(_QUOTED_VALUE).match(text, start):
        return quoted.end()
    depth = 0
    for edge in re.compile(_EDGE).finditer(text, start):
        if edge["label"] is not None or (depth <= 0 and (edge["key"] or edge[0] == "}")):
            return edge.start()
        depth += (edge[0] in "([{") - (edge[0] in ")]}")
    return len(text)
