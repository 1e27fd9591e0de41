"""Reads the files in which markers mark the answers that wait for review, one file to a question.

They are lines of `name: text` and not YAML, so that a comment may hold anything and a typo spoils one entry only.
qgen only ever adds entries at the end.
"""

import re
from dataclasses import dataclass, field
from pathlib import Path

from msgspec.structs import replace

from qgen.errors import Place
from qgen.grading.decisions import Ruling
from qgen.grading.results import Problem
from qgen.text_decoding import decode_text
from qgen.workflows.intake.archives import is_clutter

MAX_BYTES = 200_000_000
_HEADING = re.compile(r"=+ *student (.+), part (\w+), version ([0-9a-f]{8}) *=+", re.I)
_FIELD = re.compile(r"(marks?|points?|read[ _-]?as|comments?) *[:=：](.*)", re.I)
_FIELDS = {"m": "marks", "p": "points", "r": "read_as", "c": "comment"}


@dataclass
class Reviews:
    rulings: list[Ruling] = field(default_factory=list)
    """One for each entry, filled in or not."""
    appendable: set[Path] = field(default_factory=set)
    """The files that are in UTF-8 and have no typo."""
    problems: list[Problem] = field(default_factory=list)


def read_reviews(folder: Path) -> Reviews:
    """Every file in the folder, so that markers may split a file or send back copies."""
    reviews = Reviews()
    for path in sorted(folder.rglob("*")):
        if not path.is_file() or any(map(is_clutter, path.relative_to(folder).parts)):
            continue
        data = path.read_bytes() if path.stat().st_size <= MAX_BYTES else None
        text = (decode_text(data) if data is not None else None) or ""
        if data != b"" and (text.startswith(("{\\rtf", "%PDF", "PK\x03\x04")) or "====" not in text):
            message = "No entry can be read in this file. Save it as plain text, or move it out of this folder."
            reviews.problems.append(Problem(str(path), message))
            continue
        rulings, problems = _parse(text.removeprefix("\ufeff"), str(path))
        reviews.rulings += rulings
        reviews.problems += problems
        if data and not problems and data.endswith(text.encode(errors="replace")):
            reviews.appendable.add(path)
    return reviews


def _parse(text: str, file: str) -> tuple[list[Ruling], list[Problem]]:
    entries: list[tuple[Ruling, dict[str, str]]] = []
    problems = []
    fields: dict[str, str] | None = None
    name = ""
    is_lost = False
    for number, line in enumerate(text.splitlines(), 1):
        content, typo = line.strip(), ""
        is_indented = line[:1].isspace()
        if not content or (content[0] == "#" and not (is_indented and name == "comment")):
            continue
        found = _FIELD.match(content)
        if heading := _HEADING.fullmatch(content):
            fields, name, is_lost = {}, "", False
            entries.append((Ruling(heading[1], heading[2].lower(), Place(file, number), heading[3].lower()), fields))
        elif content.startswith("==") or (fields is None and found and not is_lost):
            fields, is_lost = None, True
            typo = "The ==== line of this entry is damaged or missing. Undo that change, or delete the entry."
        elif fields is None:
            continue
        elif found and not fields.get(_FIELDS[found[1][0].lower()]):
            name = _FIELDS[found[1][0].lower()]
            # With its own ==== line deleted, the next entry would pass for more of this one.
            typo = f"`{name}:` stands twice in this entry." if name in fields else ""
            fields[name] = found[2].strip()
        elif name and not (found and not is_indented) and (is_indented or (not fields[name] and ":" not in content)):
            fields[name] = f"{fields[name]}\n{content}".strip()
        elif found:
            typo = f"`{found[1]}:` stands twice in this entry."
        else:
            typo = "Start this line with `marks:`, `read_as:` or `comment:`, or indent it to carry on the line above."
        if typo:
            problems.append(Problem(file, f"{typo} The file is left as it is.", number))
            if fields is not None:
                fields["typo"] = "yes"
    rulings = [
        ruling
        if "typo" in fields
        else replace(ruling, **fields | {"marks": fields.get("marks", "").split("#")[0].strip()})
        for ruling, fields in entries
    ]
    return rulings, problems
