"""`qgen grade`."""

import json
import sys
from functools import partial
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

import click

from qgen.cli.terminal import json_option, progress_bar, safe_line
from qgen.errors import QgenError
from qgen.phrases import counted

if TYPE_CHECKING:
    from qgen.workflows.marking.grade_paths import GradedPaths
    from qgen.workflows.marking.grade_submissions import Grading


@click.command("grade")
@click.argument("paths", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--exam", type=click.Path(path_type=Path), help="The exam's folder [the nearest with a key.json].")
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    help="A folder for the gradebook, feedback and answers to review.",
)
@click.option("--reveal", is_flag=True, help="Show the answers to blank parts too.")
@click.option("--check-only", is_flag=True, help="Say whether sheets can be read. It needs no key.")
@click.option("--record", is_flag=True, help="Add your own sheet to the history of `qgen practice`.")
@json_option
def command(
    paths: tuple[Path, ...],
    exam: Path | None,
    output: Path | None,
    reveal: bool,
    check_only: bool,
    record: bool,
    as_json: bool,
) -> None:
    """Mark answer sheets: files, folders, a zip from Canvas or Moodle, or a spreadsheet.

    \b
    Examples:
      qgen grade exam/answers.yaml
      qgen grade submissions.zip --exam exam -o results
      qgen grade results               again, once markers have done their part
    """
    if check_only:
        from qgen.cli.check_sheet import run_check_only

        if output or record:
            raise click.UsageError(f"--check-only marks nothing, so it takes no {'-o' if output else '--record'}.")
        raise click.exceptions.Exit(0 if run_check_only(paths, as_json) else 1)

    from qgen.workflows.marking.grade_paths import grade_paths

    with progress_bar("Marking") as progress, progress_bar("Writing feedback") as page_progress:
        graded = grade_paths(paths, exam, output, progress, page_progress, leave_unmarked=as_json and not record)
    if as_json:
        _print_json(graded, reveal)
    else:
        _print_text(graded, reveal, ["grade", *paths, *(["--exam", str(exam)] if exam else [])])
    if record and graded.gradings:
        _record(graded)
    if graded.problems:
        raise click.exceptions.Exit(1)


def _is_class(grading: "Grading") -> bool:
    return len(grading.graded) > 1 or (grading.is_whole_class and bool(grading.exam.students))


def _print_json(graded: "GradedPaths", reveal: bool) -> None:
    from msgspec import to_builtins

    from qgen.api.sheet_grading import paper_json
    from qgen.workflows.marking.grade_submissions import marked_texts
    from qgen.workflows.parallel import no_progress

    for grading in graded.gradings:
        click.echo(f"Key: {grading.key}", err=True)
        if grading.changes:
            from qgen.cli.class_summary import print_changes

            print_changes(grading, err=True)
    click.echo(f'{{"key": {json.dumps(graded.key and str(graded.key))}, "papers": [', nl=False)
    with progress_bar("Marking") as progress:
        shown = no_progress if sys.stdout.isatty() else progress  # the bar would break into the text
        texts = (marked_texts(grading, partial(paper_json, reveal=reveal), shown) for grading in graded.gradings)
        try:
            for position, text in enumerate(chain.from_iterable(texts)):
                click.echo(", " * bool(position) + text, nl=False, color=True)
        except QgenError as error:  # the JSON is still closed, with the cause among its problems
            graded.errors.append(error)
    click.echo(f'], "problems": {json.dumps(to_builtins(graded.problems))}}}')


def _print_text(graded: "GradedPaths", reveal: bool, words: list[str | Path]) -> None:
    from qgen.cli.marks import print_sheet

    for grading in graded.gradings:
        if _is_class(grading):
            from qgen.cli.class_summary import print_summary

            print_summary(grading)
            continue
        click.echo(f"Key: {grading.key}")
        for script, _, result in grading.graded:
            print_sheet(script.paper, result, reveal)
    for problem in graded.problems:
        place = f"{safe_line(str(problem.place), 1000)}: " if problem.file else ""
        click.echo(f"Error: {place}{safe_line(problem.message, 2000)}", err=True)
    if len(graded.gradings) == 1 and (graded.output or _is_class(graded.gradings[0])):
        from qgen.cli.class_summary import print_next_step

        print_next_step(graded.gradings[0], graded.output, words)


def _record(graded: "GradedPaths") -> None:
    from qgen.practice.jobs import record_gradings

    added = record_gradings(graded.gradings)
    message = f"Added {counted(added, 'answer')} to your practice history."
    click.echo(message if added else "No answer here is new to your practice history.", err=True)
