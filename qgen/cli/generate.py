"""`qgen generate`."""

from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

import click

from qgen.cli.terminal import progress_bar, qgen_command, safe_line
from qgen.document.output_choices import EngineRequest, OutputFormat, PageSize, PaperLayout
from qgen.phrases import counted
from qgen.scores import marks_text

if TYPE_CHECKING:
    from qgen.api.exam_writing import GeneratedExam

_PAPER_FILES = {
    "exam": "the paper",
    "answers": "type your answers here",
    "solutions": "worked solutions",
    "key": "what grading needs; leave it as it is",
}
_CLASS_FILES = {
    "handout": "for each student: their paper, a page to type into, and an answer sheet",
    "print": "every paper, to print on both sides",
    "spare-sheets": "sheets for extra work; print it once",
    "solutions": "secret: each student's worked solutions",
    "markers": "secret: each paper's key, and a workbook to type answers or marks into",
    "boxes": "where each answer box is, for grading scans",
    "key": "secret: what grading needs; keep a copy",
}
_MOST_NAMED = 8


@click.command("generate")
@click.argument("bank", required=False)
@click.option("-o", "--output", type=click.Path(path_type=Path), help="The folder to write [a new one].")
@click.option("--seed", type=int, help="The same seed gives the same paper [random; for a class, secret].")
@click.option("--topic", multiple=True, help="Only questions on this topic. May be repeated.")
@click.option("--weak", is_flag=True, help="Questions on your weak spots, from the history of `qgen practice`.")
@click.option("--roster", type=click.Path(path_type=Path), help="A class list (CSV or xlsx): a paper for each student.")
@click.option("--copies", type=int, metavar="N", help="A class of N, with the ids 001, 002...")
@click.option("--versions", type=int, metavar="N", help="Share N papers among the class.")
@click.option("--add", is_flag=True, help="Add late students to the class in the folder that -o names.")
@click.option("--engine", type=click.Choice(get_args(EngineRequest)), default="auto", help="What typesets PDFs.")
@click.option("--format", type=click.Choice(get_args(OutputFormat)), default="pdf", help="The documents' format.")
@click.option("--page-size", type=click.Choice(get_args(PageSize), case_sensitive=False), help="[the bank's, or a4]")
@click.option(
    "--layout",
    type=click.Choice(get_args(PaperLayout)),
    help="Questions close together, or room to work [the bank's; or compact, and booklet for a class].",
)
def command(**options: Any) -> None:
    """Write an exam paper, or one for each student, with solutions and answer sheets.

    BANK is a bank's name or path, or a single template's. `qgen list` shows them.

    \b
    Examples:
      qgen generate
      qgen generate --topic bptt
      qgen generate midterm --seed 7 -o mock
      qgen generate midterm --roster class.csv -o midterm
      qgen generate --add --roster late.csv -o midterm
    """
    from qgen.api.exam_writing import generate

    with progress_bar("Writing papers") as progress:
        exam = generate(**options, progress=progress)
    if options["add"]:
        _report_late(exam)
    elif exam.students:
        _report_class(exam)
    else:
        _report_paper(exam, options["weak"])
    for notice in exam.notices:
        click.echo(safe_line(notice, 2000), err=True)


def _size(exam: "GeneratedExam") -> str:
    return f"{counted(exam.questions, 'question')}, {counted(float(marks_text(exam.marks)), 'mark')}"


def _typeset_with(exam: "GeneratedExam") -> str:
    return {"latex": ", typeset with pdflatex", "typst": ", typeset with Typst"}.get(exam.engine or "", "")


def _list_files(exam: "GeneratedExam", purposes: dict[str, str]) -> None:
    present = {str(path): use for stem, use in purposes.items() for path in exam.files if path.stem == stem}
    for path, use in present.items():
        click.echo(f"  {path:{max(map(len, present))}}  {use}")


def _report_paper(exam: "GeneratedExam", is_recorded: bool) -> None:
    from qgen.workflows.folders import SHEET_FILE

    click.echo(f"Paper {exam.papers[0]}: {_size(exam)} (seed {exam.seed}{_typeset_with(exam)})")
    _list_files(exam, _PAPER_FILES)
    command = qgen_command("grade", *["--record"] * is_recorded, exam.folder / SHEET_FILE)
    click.echo(f"Fill in the answer sheet, then run:\n  {command}")


def _report_class(exam: "GeneratedExam") -> None:
    click.echo(
        f"{counted(len(exam.papers), 'paper')} for {counted(len(exam.students), 'student')} ({_named(exam)}): "
        f"{_size(exam)}{_typeset_with(exam)}"
    )
    _list_files(exam, _CLASS_FILES)
    click.echo(f"When the answers are in, run:\n  {qgen_command('grade', 'SUBMISSIONS', '--exam', exam.folder)}")


def _report_late(exam: "GeneratedExam") -> None:
    if not exam.students:
        click.echo("Everyone on this roster has a paper already. Nothing was changed.")
        return
    click.echo(
        f"Added {counted(len(exam.students), 'student')} ({_named(exam)}), "
        f"which makes {exam.class_size:,}. The other papers are as they were."
    )
    _list_files(exam, _CLASS_FILES)


def _named(exam: "GeneratedExam") -> str:
    ids = [safe_line(student, 40) for student in exam.students]
    return ", ".join(ids if len(ids) <= _MOST_NAMED else [*ids[:2], "...", ids[-1]])
