"""A graded class in a few lines, and what to do next."""

from collections.abc import Sequence
from pathlib import Path

import click

from qgen.cli.terminal import harmless, qgen_command
from qgen.workflows.folders import holds_only_results
from qgen.workflows.marking.grade import Grading

_MOST_NAMED = 8


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _some(names: Sequence[str]) -> str:
    more = f" and {len(names) - _MOST_NAMED:,} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(map(harmless, names[:_MOST_NAMED])) + more


def _waiting(grading: Grading) -> list[int]:
    """For each sheet that waits for review, how many of its answers do."""
    counts = (sum(part.verdict == "review" for part in one.result.parts) for one in grading.graded)
    return [count for count in counts if count]


def print_summary(grading: Grading) -> None:
    from statistics import mean, median

    graded, students, waiting = grading.graded, grading.exam.students, _waiting(grading)
    lines = {
        "Exam": harmless(grading.exam.cover.title),
        "Key": str(grading.key),
        "Marked": f"{len(graded):,} of {_counted(len(students), 'student')}"
        if students
        else _counted(len(graded), "sheet"),
    }
    if scores := [one.result.score for one in graded]:
        spread = f"mean {mean(scores):.1f}, median {median(scores):.1f}, from {min(scores):g} to {max(scores):g}"
        lines["So far" if waiting else "Scores"] = f"{spread}, out of {max(one.result.total for one in graded):g}"
    if waiting:
        lines["Review"] = f"{_counted(sum(waiting), 'answer')} on {_counted(len(waiting), 'sheet')}, not counted yet"
    if blank := [one.script.id for one in graded if one.script.submission.is_blank]:
        lines["Blank"] = f"no answer at all from {_some(blank)}"
    if unread := grading.register.unread:
        lines["Not read"] = f"beside sheets that count: {_some(unread)}"
    for title, text in lines.items():
        click.echo(f"{click.style(f'{title:<9}', bold=True)}{text}")


def print_next_step(grading: Grading, output: Path | None, words: Sequence[str | Path]) -> None:
    """`words` are the arguments that grade the same submissions again."""
    if grading.is_empty:
        return
    if output is None:
        click.echo(f"\nFor the gradebook, feedback and answers to review: {qgen_command(*words, '-o', 'results')}")
        return
    click.echo(f"\nWrote {output / 'gradebook.csv'}, with canvas.csv, moodle.csv, report.html and feedback/ beside it.")
    steps = [f"mark the answers in {output / 'review'}"] if _waiting(grading) else []
    steps += [f"mend the problems or settle them in {output / 'decisions.yaml'}"] if grading.problems else []
    if steps:
        again = ("grade", output) if holds_only_results(output) else (*words, "-o", output)
        click.echo(f"Next, {', and '.join(steps)}. Then: {qgen_command(*again)}")
    else:
        click.echo("Nothing waits for review, so canvas.csv or moodle.csv is ready to import.")
