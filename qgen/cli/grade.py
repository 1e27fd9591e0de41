"""`qgen grade`."""

from pathlib import Path

import click

from qgen.cli.terminal import harmless, json_option, print_json
from qgen.errors import Place, QgenError


@click.command("grade")
@click.argument("paths", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--exam", type=click.Path(path_type=Path), help="The exam's folder [the nearest with a key.json].")
@click.option("--reveal", is_flag=True, help="Show the answers to blank parts too.")
@json_option
def command(paths: tuple[Path, ...], exam: Path | None, reveal: bool, as_json: bool) -> None:
    """Mark answer sheets.

    \b
    Examples:
      qgen grade exam/answers.yaml
      qgen grade answers.yaml --exam exam --reveal
    """
    from qgen.cli.marks import print_sheet, sheet_data
    from qgen.workflows.grade import Grader, as_problem, read_sheet
    from qgen.workflows.keys import key_above, key_in, open_key

    graded, problems = [], []
    for path in paths:
        try:
            sheet = read_sheet(path)
            key = key_in(exam) if exam else key_above(path.parent)
            graded.append(Grader(open_key(key), key).grade(sheet))
            problems += graded[-1].problems
        except QgenError as error:
            problems.append(as_problem(error))
    if as_json:
        papers = [sheet_data(file, paper, result, reveal) for file, paper, result, _ in graded]
        print_json(
            {
                "papers": papers,
                "problems": [{"file": p.file, "line": p.line, "message": p.message} for p in problems],
            }
        )
    else:
        for _, paper, result, _ in graded:
            print_sheet(paper, result, reveal)
        for problem in problems:
            click.echo(f"Error: {Place(problem.file, problem.line)}: {harmless(problem.message, 1000)}", err=True)
    if problems:
        raise click.exceptions.Exit(1)
