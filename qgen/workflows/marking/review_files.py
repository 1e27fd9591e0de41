"""The files in which markers mark the answers that wait for review, one file to a question.

They are lines of `name: text` and not YAML, so that a comment may hold anything and a typo spoils one entry only.
qgen only ever adds entries at the end.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from msgspec.structs import replace

from qgen.answers.encoding import decode_text
from qgen.answers.options import letter
from qgen.document.plain import plain_text
from qgen.engine.record import Part, Question
from qgen.errors import Place
from qgen.grading.bank_order import in_bank_order
from qgen.grading.decisions import Ruling, basis
from qgen.grading.results import PartResult, Problem
from qgen.workflows.files import write_whole
from qgen.workflows.intake.archives import is_clutter
from qgen.workflows.marking.grade import Graded

MAX_BYTES = 200_000_000
_HEADING = re.compile(r"=+ *student (.+), part (\w+), version ([0-9a-f]{8}) *=+", re.I)
_FIELD = re.compile(r"(marks?|read[ _-]?as|comments?) *[:=：](.*)", re.I)
_FIELDS = {"m": "marks", "r": "read_as", "c": "comment"}
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_INTRODUCTION = """\
# Q{number}: answers that wait for a marker (format 1)
#
# Fill in each entry, save this file as plain text, and grade again. Leave the ==== lines as they are.
#   marks:    the marks that you give
#   read_as:  what the student meant, typed plainly. qgen marks it if you give no marks,
#             and follows it through to later parts.
#   comment:  for the student. Indent any further lines.
"""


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
    reviews.rulings = _agreed(reviews.rulings)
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


def _agreed(rulings: list[Ruling]) -> list[Ruling]:
    """Where two copies of an entry are filled in differently, neither counts."""
    first: dict[tuple[str, str, str], Ruling] = {}
    for ruling in rulings:
        earlier = first.setdefault(key := (ruling.student, ruling.label, ruling.basis), ruling)
        if not earlier.settles:
            first[key] = replace(ruling, comment=ruling.comment or earlier.comment)
        elif ruling.settles and (ruling.marks, ruling.read_as) != (earlier.marks, earlier.read_as):
            first[key] = replace(earlier, fault=f"{ruling.place} marks it differently; keep one")
    return list(first.values())


def add_entries(folder: Path, graded: Sequence[Graded]) -> None:
    """Adds each waiting answer that no file holds yet. Where a file cannot be added to, another is begun."""
    reviews = read_reviews(folder)  # afresh, as a marker may have saved while the class was being marked
    listed = {(ruling.student, ruling.label, ruling.basis) for ruling in reviews.rulings}
    new: dict[int, list[tuple[str, str]]] = defaultdict(list)
    for one in graded:
        waiting = {result.label: result for result in one.result.parts if result.verdict == "review"}
        for number, question in enumerate(in_bank_order(one.script.paper), 1) if waiting else ():
            for part in (part for part in question.parts if part.label in waiting):
                now = basis(part, one.script.submission.sheet.entries.get(part.label))
                if (one.script.id, part.label, now) not in listed:
                    new[number].append((part.label[-1], _entry(one, question, part, waiting[part.label], now)))
    for number, entries in new.items():
        names = (f"Q{number}.txt" if copy == 1 else f"Q{number}-{copy}.txt" for copy in count(1))
        path = next(path for name in names if (path := folder / name) in reviews.appendable or not path.exists())
        earlier = path.read_bytes() if path.exists() else _INTRODUCTION.format(number=number).encode()
        added = "".join(entry for _, entry in sorted(entries, key=lambda pair: pair[0])).encode(errors="replace")
        write_whole(path, earlier + (added.replace(b"\n", b"\r\n") if b"\r\n" in earlier else added))


def _entry(graded: Graded, question: Question, part: Part, result: PartResult, now: str) -> str:
    lines = [f"==== student {graded.script.id}, part {part.label}, version {now} ===="]
    for title, text in _facts(graded, question, part, result):
        for position, line in enumerate(text.splitlines() if text else ()):
            lines.append(f"# {'' if position else title + ':':<11}{_CONTROLS.sub(' ', line)}".rstrip())
    fields = ["marks: ", *([] if part.answer.kind == "written" else ["read_as: "]), "comment: "]
    return "\n\n" + "\n".join([*lines, *fields]) + "\n"


def asked_text(part: Part) -> str:
    items = [f"{number}. {item.text}" for number, item in enumerate(part.answer.items, 1)]
    options = [f"{letter(i)}. {option.text}" for i, option in enumerate(part.answer.options)]
    return "\n".join(map(plain_text, [part.ask, *items, *options]))


def _facts(graded: Graded, question: Question, part: Part, result: PartResult) -> Iterator[tuple[str, str]]:
    answer, is_written = part.answer, part.answer.kind == "written"
    yield "Question", "\n".join(filter(None, map(plain_text, question.text.split("\n\n"))))
    yield "Asked", asked_text(part)
    accepted = part.answer.accepted_range()
    key = plain_text(answer.typed()) if is_written else answer.typed()
    yield "Model" if is_written else "Key", f"{key}  (accepted: {accepted})" if accepted else key
    yield "Rubric", "\n".join(f"- {plain_text(point)}" for point in answer.rubric)
    yield "Typed", result.typed or "(nothing)"
    yield "Why", "" if is_written and result.read_as and not result.score else result.reason
    for ruling in graded.decided.rulings.get(part.label, ()):
        yield "Before", ruling.summary
    later = [p.label for p in question.parts if p is not part and part.step in question.graph.needs(p.step)]
    yield "Leads to", f"{', '.join(later)}. Give read_as, or no follow-through comes from this answer." * bool(later)
    yield "Out of", f"{part.marks:g}"
