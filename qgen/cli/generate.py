"""`qgen generate`."""

from pathlib import Path
from typing import Any

import click

from qgen.cli.terminal import qgen_command

_PURPOSES = {
    "exam": "the paper",
    "answers": "type your answers here",
    "solutions": "worked solutions",
    "key": "what grading needs; leave it as it is",
}


@click.command("generate")
@click.argument("bank", required=False)
@click.option("-o", "--output", "folder", type=click.Path(path_type=Path), help="The folder to write [a new one].")
@click.option("--seed", type=int, help="The same seed gives the same paper [random].")
@click.option("--topic", "topics", multiple=True, help="Only questions on this topic. May be repeated.")
@click.option("--engine", type=click.Choice(["auto", "latex", "typst"]), default="auto", help="What typesets PDFs.")
@click.option("--format", type=click.Choice(["pdf", "tex", "html"]), default="pdf", help="The documents' format.")
@click.option("--page-size", type=click.Choice(["a4", "letter"], case_sensitive=False), help="[the bank's, or a4]")
def command(bank: str | None, seed: int | None, topics: tuple[str, ...], **output: Any) -> None:
    """Write an exam paper, its solutions and an answer sheet.

    BANK is a bank's name or path, or a single template's. `qgen list` shows them.

    \b
    Examples:
      qgen generate
      qgen generate --topic bptt
      qgen generate midterm --seed 7 -o mock
    """
    from qgen.maths.precision import exact_text
    from qgen.workflows.generate import SHEET_FILE, Output, generate_paper, plan_exam

    plan = plan_exam(bank, None if seed is None else str(seed), topics)
    folder, exam, engine, files = generate_paper(plan, Output(**output))
    paper = exam.papers[0]
    typeset = f", typeset with {'pdflatex' if engine == 'latex' else 'Typst'}" if engine else ""
    count = f"{len(paper.questions)} question{'s' if paper.questions[1:] else ''}"
    click.echo(f"Paper {paper.code}: {count}, {exact_text(paper.marks)} marks (seed {exam.seed}{typeset})")
    width = max(len(str(folder / name)) for name in files)
    for stem, purpose in _PURPOSES.items():
        click.echo(f"  {folder / next(name for name in files if Path(name).stem == stem)!s:{width}}  {purpose}")
    click.echo(f"Fill in the answer sheet, then run:\n  {qgen_command('grade', folder / SHEET_FILE)}")
