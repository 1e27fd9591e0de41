"""`qgen grade`."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from qgen.cli.terminal import harmless, json_option, progress_bar
from qgen.errors import QgenError

if TYPE_CHECKING:
    from qgen.grading.results import Problem
    from qgen.workflows.marking.grade import Grading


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

    from qgen.grading.results import Problem
    from qgen.workflows.folders import holds_only_results

    try:
        if len(paths) == 1 and holds_only_results(paths[0]) and output in (None, paths[0]):
            from qgen.workflows.marking.results import graded_paths

            output, (key, sources) = paths[0], graded_paths(paths[0])
            exam, paths = exam or key, tuple(sources)
        gradings, errors = _graded(paths, exam, output)
    except QgenError as error:
        gradings, errors = [], [error]
    problems = [*map(Problem.of, errors), *(problem for grading in gradings for problem in grading.problems)]
    if as_json:
        _print_json(gradings, problems, reveal)
    else:
        _print_text(gradings, problems, reveal, output, ["grade", *paths, *(["--exam", str(exam)] if exam else [])])
    if record and gradings:
        from qgen.cli.practice import record_graded

        if any(map(_is_class, gradings)):
            raise QgenError("--record is for your own sheets, not a class's. Nothing was added to the history.")
        record_graded(gradings)
    if problems:
        raise click.exceptions.Exit(1)


def _graded(paths: Sequence[Path], exam: Path | None, output: Path | None) -> tuple[list["Grading"], list[QgenError]]:
    from qgen.workflows.intake.key_choice import batches
    from qgen.workflows.marking.decisions import Decisions
    from qgen.workflows.marking.grade import grade

    found, errors = batches(paths, exam)
    if output is None:
        with progress_bar("Marking") as progress:
            return [grade(batch, Decisions(), progress) for batch in found], errors
    if len(found) > 1:
        raise QgenError(f"A results folder is for one exam, but there are two keys: {found[0].key} and {found[1].key}.")
    from qgen.workflows.marking.results import grade_into, write_reports

    with progress_bar("Marking") as progress:
        gradings = [grade_into(output, batch, progress) for batch in found]
    for grading in (grading for grading in gradings if not grading.is_empty):
        with progress_bar("Writing feedback") as progress:
            write_reports(output, grading, progress)
    return gradings, errors


def _is_class(grading: "Grading") -> bool:
    return len(grading.graded) > 1 or (grading.is_whole_class and bool(grading.exam.students))


def _print_json(gradings: list["Grading"], problems: list["Problem"], reveal: bool) -> None:
    from qgen.cli.marks import sheet_data

    for grading in gradings:
        if grading.exam.students or _is_class(grading):
            click.echo(f"Key: {grading.key}", err=True)
    listed = [{"file": problem.file, "line": problem.line, "message": problem.message} for problem in problems]
    # Each paper is printed as it is ready, so that a large class is never held twice.
    click.echo(f'{{"key": {json.dumps(str(gradings[0].key) if len(gradings) == 1 else None)}, "papers": [', nl=False)
    graded = (one for grading in gradings for one in grading.graded)
    for position, (script, _, result) in enumerate(graded):
        data = sheet_data(script.submission.sheet.file, script.paper, result, reveal)
        click.echo(", " * bool(position) + json.dumps(data), nl=False, color=True)
    click.echo(f'], "problems": {json.dumps(listed)}}}')


def _print_text(
    gradings: list["Grading"], problems: list["Problem"], reveal: bool, output: Path | None, words: list[str | Path]
) -> None:
    from qgen.cli.marks import print_sheet

    for grading in gradings:
        if _is_class(grading):
            from qgen.cli.class_summary import print_summary

            print_summary(grading)
            continue
        if grading.exam.students:
            click.echo(f"Key: {grading.key}")
        for script, _, result in grading.graded:
            print_sheet(script.paper, result, reveal)
    for problem in problems:
        place = f"{harmless(str(problem.place), 1000)}: " if problem.file else ""
        click.echo(f"Error: {place}{harmless(problem.message, 2000)}", err=True)
    if len(gradings) == 1 and (output or _is_class(gradings[0])):
        from qgen.cli.class_summary import print_next_step

        print_next_step(gradings[0], output, words)
