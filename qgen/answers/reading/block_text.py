"""The lines under one label as one text. YAML's layout is undone, and none of its typing is applied."""

import re
from textwrap import dedent

from qgen.answers.candidates import Unreadable
from qgen.answers.limits import MAX_NESTING, MAX_WRITTEN_LENGTH, check_length

BLOCK_HEADER = r"([|>])(?:[-+]?[1-9]?|[1-9][-+])(?:\s+#.*)?"
QUOTED_TEXT = r"'(?:[^']|'')*+'" + r'|"(?:[^"\\]|\\.)*+"'

_COMMENT = r"(?:^|(?<=\s))#.*"
_QUOTED = rf"(?s)({QUOTED_TEXT})(?:\s++#[^\n]*+)*"
_ESCAPE = r'\\(?:[\\"/ _\n]|[xuU][0-9A-Fa-f]{2}|n(?!abla|eq?\b|u\b)|t(?![a-z]))'
_LIKE_A_VALUE = r"#\s*[-+−\[(.]*\d[^a-zA-Z]*"


def value_text(first: str, below: list[str]) -> str:
    """The answer made by what follows the label and the lines below it. Raises `Unreadable` if in doubt."""
    if not below and first[:1] not in "'\"|>" and "#" not in first:
        check_length(first, MAX_WRITTEN_LENGTH)
        return first
    check_length("".join([first, *map(str.strip, below)]), MAX_WRITTEN_LENGTH)
    if header := first.startswith(("|", ">")) and re.fullmatch(BLOCK_HEADER, first):
        block = dedent("\n".join(line.rstrip() for line in below)).strip("\n")
        return _folded(block) if header[1] == ">" else block
    whole = "\n".join(line.strip() for line in (first, *below)).strip()
    if (text := _unquoted(whole)) is not None:
        return text
    head = re.sub(_COMMENT, "", first).strip()
    lines = [kept.expandtabs(4) for line in below if (kept := re.sub(_COMMENT, "", line).rstrip())]
    if first and not head and not lines and re.fullmatch(_LIKE_A_VALUE, first):
        raise Unreadable("the answer stands after a #, which makes it a comment")
    if lines and _is_item(lines[0]) and (not head or _is_item(head)):
        if not head and len(lines) == 1 and re.fullmatch(r"\s*-\s+[.\d]\S*", lines[0]):
            raise Unreadable("the dash could be a minus sign or the start of a list")
        return _block_list([" " * indent(lines[0]) + head, *lines] if head else lines, depth=1)
    return "\n".join(line.strip() for line in (head, *lines)).strip()


def indent(line: str) -> int:
    """How many characters of white space the line starts with."""
    return len(line) - len(line.lstrip())


def _is_item(line: str) -> bool:
    return line.split(maxsplit=1)[:1] == ["-"]


def _folded(text: str) -> str:
    return re.sub(r"\n(\n*)", lambda breaks: breaks[1] or " ", text)


def _unquoted(text: str) -> str | None:
    found = text.startswith(("'", '"')) and re.fullmatch(_QUOTED, text)
    if not found:
        return None
    inner = found[1][1:-1]
    if text[0] == "'":
        return _folded(inner.replace("''", "'")).strip()
    # Any other backslash is LaTeX, and YAML would turn "\tanh" into a tab and "anh".
    if "\\" in inner and "\\" not in re.sub(_ESCAPE, "", inner):
        import yaml

        try:
            return str(yaml.load(found[1], yaml.CBaseLoader)).strip()
        except (yaml.YAMLError, UnicodeError):
            raise Unreadable("the quoted text holds an escape that is not valid") from None
    return _folded(inner).strip()


def _block_list(lines: list[str], depth: int) -> str:
    """A block list in brackets. Its first line starts with a dash."""
    if depth > MAX_NESTING:
        raise Unreadable(f"lists are nested more than {MAX_NESTING} deep")
    margin = indent(lines[0])
    groups: list[list[str]] = []
    for line in lines:
        if indent(line) <= margin and _is_item(line):
            groups.append([line.replace("-", " ", 1)])
        elif indent(line) > margin:
            groups[-1].append(line)
        else:
            raise Unreadable("one line of the list does not start with a dash and a space")
    items = [_item([line for line in group if line.strip()], depth) for group in groups]
    # Semicolons keep an item such as `0,5` or `0.1 0.2` in one piece.
    is_compound = any(re.search("[, ]", item) and not item.startswith("[") for item in items)
    return f"[{('; ' if is_compound else ', ').join(items)}]"


def _item(lines: list[str], depth: int) -> str:
    if lines and _is_item(lines[0]):
        return _block_list(lines, depth + 1)
    text = " ".join(line.strip() for line in lines)
    unquoted = _unquoted(text)
    return text if unquoted is None else unquoted
