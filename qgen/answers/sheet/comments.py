"""What a sheet's comment lines say above each label: the part's question, its lists and what to type."""

import re
from collections.abc import Iterator, Mapping, Sequence

from qgen.answers.sheet.lines import Stray

# qgen ends a part's question with its marks, indents its lists, and then says in one sentence what to type.
_QUESTION = (
    r"(?s)(?P<ask>.*)\[\d[\d.,]*(?: |\n# )[^\W\d]+\](?P<beside_marks>[^\n]{0,300}+)\n(?P<lists>(?:#   [^\n]*\n)*+)"
)
_PROMPT = _QUESTION + r"# \S+ (?P<form>(?:\.\.\.|\n#     |[^.\n])*)\.(?P<beside_form>[^\n]*)(?P<below>.*)"
_TYPED_OVER = _QUESTION + r"# *(?P<typed>\S[^\n]*)\Z"
_MOST_CHARACTERS = 10_000


def prompt_above(lines: Sequence[str], line: int) -> re.Match[str] | None:
    """The `ask`, `lists` and `form` in the comments above a line, counted from 1. None if they are not as printed."""
    return re.match(_PROMPT, _comments_above(lines, line))


def _comments_above(lines: Sequence[str], line: int) -> str:
    start = line - 1
    while start and lines[start - 1].lstrip()[:1] in ("", "#"):
        start -= 1
    return "\n".join(map(str.strip, lines[start : line - 1]))[-_MOST_CHARACTERS:]


def typed_in_comments(lines: Sequence[str], blank: Mapping[str, int], answered: set[str]) -> Iterator[Stray]:
    """What may answer a part that has none. `blank` gives the line of each label that has nothing after it."""
    for line in blank.values():
        if prompt := prompt_above(lines, line):
            form = line - 1 - prompt["below"].count("\n")
            typed = {form - prompt["lists"].count("\n") - 1: prompt["beside_marks"], form: prompt["beside_form"]}
            added = enumerate(map(str.strip, lines[form : line + 1]), form + 1)
            typed |= {number: own[1:] for number, own in added if re.match(r"#(?!:)(?:.*\d| *\S{1,3}$)", own)}
            yield from (Stray(number, text.strip()) for number, text in typed.items() if text.strip(" ."))
        elif over := re.match(_TYPED_OVER, _comments_above(lines, line)):
            yield Stray(line - 1, over["typed"])
    for number, text in enumerate(lines, 1):
        if (
            text.lstrip("# \t")[:1].isdigit()
            and "#" in text
            and (found := re.match(r"\s*#+ ?(\d+[a-z]):\s*\S", text))
            and found[1] not in answered
        ):
            yield Stray(number, text.strip().lstrip("#").strip())
