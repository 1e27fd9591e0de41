"""`qgen explain`."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from qgen.cli.table import Styled, TerminalTable, screen_width
from qgen.cli.terminal import safe_line

if TYPE_CHECKING:
    from qgen.grading.appeals import Arithmetic
    from qgen.workflows.marking.explain_mark import Explanation

_LONGEST = 20_000
_HEADING_WIDTH = 14


@click.command("explain")
@click.argument("source", type=click.Path(path_type=Path))
@click.argument("part")
@click.option("--student", help="Whose answer, where SOURCE holds a class.")
@click.option("--exam", type=click.Path(path_type=Path), help="The exam's folder [the nearest with a key.json].")
def command(source: Path, part: str, student: str | None, exam: Path | None) -> None:
    """Show how one part got its mark, for an appeal.

    SOURCE is an answer sheet, or a results folder, whose markers' decisions are then shown too.

    \b
    Examples:
      qgen explain exam/answers.yaml 2b
      qgen explain results 2b --student s1024
    """

    from qgen.workflows.marking.explain_mark import explain

    found = explain(source, part, student, exam)
    script = found.script
    whose = f", student {script.id}" if script.student or script.submission.sheet.student else ""
    click.secho(safe_line(f"Part {found.part.label} of paper {script.paper.code}{whose}"), bold=True)
    click.echo(
        safe_line(f"{found.question.title} ({found.question.template}), in {script.submission.place}", 1000) + "\n"
    )
    rows = TerminalTable("", "")
    for heading, text in _facts(found, screen_width() - _HEADING_WIDTH):
        if text:
            rows.add_row(Styled(heading, "bold"), "\n".join(safe_line(line, _LONGEST) for line in text.splitlines()))
    click.echo(rows)


def _facts(found: "Explanation", width: int) -> Iterator[tuple[str, str | None]]:
    from qgen.cli.marks import out_of, verdict_text
    from qgen.document.plain import plain_text
    from qgen.grading.shown_key import shown_key
    from qgen.workflows.marking.review_entries import asked_text, rubric_text

    part, automatic, final = found.part, found.automatic, found.final
    entry, is_written = found.script.submission.sheet.entries.get(part.label), part.answer.is_prose
    yield "Asked", asked_text(part)
    yield "Typed", entry.text if entry and entry.text else "(nothing)"
    yield "Read as", None if is_written else automatic.read_as
    yield ("Model", plain_text(part.answer.typed())) if is_written else ("Key", shown_key(part, automatic))
    yield "Rubric", rubric_text(part)
    yield "Accepted", part.answer.accepted_range()
    if found.arithmetic:
        yield from _arithmetic(found.arithmetic, width)
    yield "Automatic", f"{verdict_text(automatic)}, {out_of(automatic.score, automatic.marks)}"
    yield "Because", automatic.reason or plain_text(automatic.feedback)
    for extra in found.extras:
        yield "Also right", f"{extra.answer or 'the mistake ' + extra.mistake} ({extra.place})"
    for ruling, stands in found.rulings:
        lapsed = "" if stands else "\nIt no longer stands: the answer or the key has changed since."
        yield "Decided", f"{ruling.summary} ({ruling.place}){lapsed}"
    yield "Dropped", "This part counts for nobody." if found.is_dropped else None
    waits = f": {final.reason}" if final.verdict == "review" and final.reason != automatic.reason else ""
    yield "Final", f"{verdict_text(final)}, {out_of(final.score, final.marks)}{waits}"


def _arithmetic(arithmetic: "Arithmetic", width: int) -> Iterator[tuple[str, str]]:
    from qgen.document.plain import plain_text, working_text

    starts = [f"their {label}, {shown}" for label, shown in arithmetic.own.items()]
    starts += [f"the true value of {label}" for label in arithmetic.true]
    starts += map(plain_text, arithmetic.causes)
    yield "Worked from", "\n".join(starts)
    yield "Working", "\n".join(working_text(step, width) for step in arithmetic.steps)
    verdict = "which is their answer" if arithmetic.is_their_answer else "which is not their answer"
    yield "Leads to", f"{arithmetic.leads_to}, {verdict}"
