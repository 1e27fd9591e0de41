"""`qgen solve`."""

import click

from qgen.cli.terminal import json_option, print_json


def pinned_values(words: tuple[str, ...]) -> dict[str, str]:
    """The values of `NAME=VALUE` words, by name. A list that the shell split at its spaces is joined again."""
    pinned: dict[str, str] = {}
    for word in words:
        name, equals, value = word.partition("=")
        last = next(reversed(pinned), None)
        if last and pinned[last].count("[") > pinned[last].count("]"):
            pinned[last] += f" {word}"
        elif not (equals and name and value) or name in pinned:
            raise click.BadParameter(f"Write each value once, as NAME=VALUE, not `{word}`.", param_hint="VALUES")
        else:
            pinned[name] = value
    return pinned


@click.command("solve", context_settings={"ignore_unknown_options": True})
@click.argument("template")
@click.argument("values", nargs=-1, metavar="[NAME=VALUE]...")
@click.option("--seed", type=int, help="The same seed draws the same values [random].")
@json_option
def command(template: str, values: tuple[str, ...], seed: int | None, as_json: bool) -> None:
    """Print a worked solution, for drawn numbers or your own.

    TEMPLATE is an id or a path. Values that you do not give are drawn, and sizes follow from those you give.

    \b
    Examples:
      qgen solve bptt/matrix --seed 3
      qgen solve bptt/scalar w_xh=0.8 w_hh=0.5 w_hy=1 h_0=0 "x=[1,2]" "y=[0.3,0.7]"
      qgen solve params/stack cell=gru d=100 h=256 v=10 bidirectional=false convention=textbook
    """
    from qgen.workflows.solve_template import solve_template

    variant = solve_template(template, pinned_values(values), None if seed is None else str(seed))
    if as_json:
        from qgen.api.drawing import DrawnQuestion

        question = DrawnQuestion(variant, template)
        parts = [part._asdict() for part in question.parts]
        print_json({"template": question.template, "given": question.given, "steps": question.steps, "parts": parts})
    else:
        from qgen.cli.solution import print_solution

        print_solution(variant.question, variant.attempt.structure.claims)
