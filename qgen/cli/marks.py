"""One graded sheet, as tables for the terminal."""

import re

import click

from qgen.cli.table import Styled, TerminalTable
from qgen.cli.terminal import safe_line
from qgen.document.plain import plain_text
from qgen.engine.key.record import Paper, Part
from qgen.grading.overview import by_topic, shows_key
from qgen.grading.results import PartResult, SheetResult
from qgen.grading.shown_key import shown_key
from qgen.phrases import counted, sentence
from qgen.scores import marks_text, percent_text

_VERDICTS = {
    "correct": ("correct", "green"),
    "follow_through": ("follow-through", "cyan"),
    "partial": ("partly right", "yellow"),
    "wrong": ("wrong", "red"),
    "blank": ("blank", "dim"),
    "review": ("needs review", "magenta"),
}


def verdict_text(result: PartResult) -> str:
    """A part's verdict in words, such as `partly right`."""
    return _VERDICTS[result.verdict][0]


def out_of(score: float, marks: float) -> str:
    """A score and its most, as `1.5/2`."""
    return f"{marks_text(score)}/{marks_text(marks)}"


def print_sheet(paper: Paper, result: SheetResult, reveal: bool) -> None:
    """Prints the marks, the feedback and the totals. `reveal` shows the keys of blank and unread parts too."""
    click.secho(
        f"Paper {result.paper}{f', student {safe_line(result.student)}' if result.student else ''}\n",
        bold=True,
    )
    click.echo(_parts_table(paper, result, reveal))
    notes = TerminalTable("Part", "Feedback")
    for part, marked in zip(paper.parts, result.parts, strict=True):
        if note := f"{_note(part, marked)}\n{safe_line(marked.comment, 2000)}".strip():
            notes.add_row(marked.label, note)
    if notes.rows:
        click.echo(f"\n{notes}")
    topics = TerminalTable("Topic", "Marks", "Share", right=("Marks", "Share"))
    for topic, (score, total) in by_topic(paper, result).items():
        topics.add_row(safe_line(topic), out_of(score, total), percent_text(score / total) if total else "")
    click.echo(f"\n{topics}")
    if result.bonus:
        name, reason = "Bonus: +" if result.bonus > 0 else "Penalty: ", safe_line(result.bonus_reason, 400)
        click.echo(f"\n{name}{marks_text(result.bonus)}{f' ({reason})' if reason else ''}", nl=False)
    share = f" ({percent_text(result.score / result.total)})" if result.total else ""
    click.secho(f"\nTotal: {out_of(result.score, result.total)}{share}", bold=True)
    if spare := [part.label for part in result.parts if not part.counted and part.verdict != "blank"]:
        click.echo(f"Only the best answers of a section count, so these do not: {', '.join(spare)}.")
    if result.waiting:
        state = (
            f"Waiting, with {counted(float(marks_text(result.kept)), 'mark')} kept so far"
            if result.kept
            else "Not counted yet"
        )
        click.echo(f"{state}: {', '.join(result.waiting)}. See the feedback above.")
    if not all(shows_key(*pair, reveal) for pair in zip(paper.parts, result.parts, strict=True)):
        click.echo("The answers to blank and unread parts are kept back. Add --reveal to see them.")


def _parts_table(paper: Paper, result: SheetResult, reveal: bool) -> TerminalTable:
    rows = TerminalTable("Part", "Your answer", "Verdict", "Marks", "Right answer", right=("Marks",))
    for part, marked in zip(paper.parts, result.parts, strict=True):
        typed = safe_line("; ".join(filter(str.strip, marked.typed.splitlines())))
        if marked.read_as and _squeezed(marked.read_as) != _squeezed(marked.typed) and not part.answer.is_prose:
            typed += f"\nread as {safe_line(marked.read_as)}"
        key = "see the feedback" if part.answer.is_prose else safe_line(shown_key(part, marked), 400)
        rows.add_row(
            marked.label,
            typed,
            Styled(*_VERDICTS[marked.verdict]),
            out_of(marked.score, marked.marks),
            key if shows_key(part, marked, reveal) else "",
        )
    return rows


def _squeezed(text: str) -> str:
    """Without the spaces and trailing zeros that make no other reading."""
    return re.sub(r"(\.\d*?)0+\b", r"\1", "".join(text.split())).lower()


def _note(part: Part, marked: PartResult) -> str:
    if part.answer.is_prose and marked.verdict == "review":
        points = "".join(f"\n- {plain_text(point)}" for point in part.answer.rubric)
        return f"A person must mark this. A full answer makes these points:{points}"
    reason = safe_line(marked.reason, 400)
    is_bare = not (marked.mistake or marked.slip)
    sentences = [sentence(reason) if reason else marked.feedback and plain_text(marked.feedback)]
    if marked.verdict in ("wrong", "partial") and part.answer.axes == 0 and part.answer.accepted_range() and is_bare:
        sentences.append(f"Accepted: {part.answer.accepted_range()}.")
    lines = [" ".join(filter(None, sentences))]
    if marked.verdict != "correct" or any(line.verdict == "wrong" for line in marked.working or ()):
        lines += (f"{at}. {line.verdict}: {safe_line(line.text)}" for at, line in enumerate(marked.working or (), 1))
    return "\n".join(lines)
