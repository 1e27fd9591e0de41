"""A question and its worked solution, in the terminal."""

import textwrap
from collections.abc import Iterable, Iterator

import click

from qgen.cli.table import Styled, screen_width, styled, wrapped
from qgen.document import blocks
from qgen.document.plain import inlines_as_text, maths_as_text, working_text
from qgen.engine.key.record import Question
from qgen.engine.solution.documents import solved_view
from qgen.engine.solution.solved_parts import new_steps, solved_step
from qgen.phrases import counted


def print_solution(question: Question, results: Iterable[str] = ()) -> None:
    """Prints the question and its worked solution. `results` are steps to work as well, even if no part needs them."""
    view, width = solved_view(question, 1), screen_width()

    def show(content: blocks.Blocks, indent: int) -> None:
        for text, style in _lines(content, width - indent):
            click.echo("\n".join(" " * indent + styled(line, style) for line in wrapped(text, width - indent)))

    click.secho(f"{question.title} ({question.template})\n", bold=True)
    show(view.text, 0)
    for part in view.parts:
        click.secho(f"\n({part.letter}) [{counted(part.marks, 'mark')}]", bold=True)
        show(part.prompt, 2)
        for listed in (*part.items, *part.options):
            show((blocks.Paragraph((blocks.Text(f"{listed.label}. "), *listed.content)),), 4)
        show(part.solution, 4)
        if part.answer:
            click.secho(f"  Answer: {inlines_as_text(part.answer)}", bold=True, fg="green")
        show(part.remarks, 2)
    shown = {name for names in new_steps(question) for name in names}
    values = question.solve()
    if results := [name for name in results if name in question.graph.steps and name not in shown]:
        click.secho("\nNot asked, but worked from the same values", bold=True)
        for name in dict.fromkeys(needed for result in results for needed in question.graph.needs(result)):
            if name in question.graph.steps and name not in shown:
                show(solved_step(question, name, values).blocks(), 4)


def _lines(content: blocks.Blocks, width: int) -> Iterator[Styled]:
    for block in content:
        match block:
            case blocks.Paragraph(inlines) | blocks.Heading(inlines):
                yield Styled(inlines_as_text(inlines))
            case blocks.DisplayMath(latex):
                yield Styled(f"  {maths_as_text(latex)}")
            case blocks.MathRow(items):
                yield from (Styled(f"  {maths_as_text(item)}") for item in items)
            case blocks.Working():
                yield Styled(working_text(block, width), style="cyan")
            case blocks.CodeBlock(text):
                yield Styled(textwrap.indent(text.rstrip(), "  "))
            case blocks.ItemList(items, numbered):
                for number, item in enumerate(items, 1):
                    for position, line in enumerate(_lines(item, width - 3)):
                        bullet = "  " if position else f"{number}. " if numbered else "- "
                        yield line._replace(text=bullet + line.text)
            case blocks.Table(header, rows):
                yield from (Styled("  " + " | ".join(map(inlines_as_text, row))) for row in (header, *rows))
            case blocks.ImageRow(images):
                yield from (Styled(inlines_as_text((image,)), style="dim") for image in images)
            case blocks.Figure():
                from qgen.document.figures.catalogue import alt_text

                yield Styled(f"[Figure: {alt_text(block)}]", style="dim")
