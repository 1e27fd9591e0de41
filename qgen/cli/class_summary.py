"""A graded class in a few lines, and what to do next."""

from collections.abc import Sequence
from pathlib import Path
from statistics import mean, median

import click

from qgen.cli.terminal import harmless, qgen_command
from qgen.grading.results import SheetResult, tidy_marks
from qgen.phrases import counted
from qgen.workflows.folders import holds_only_results
from qgen.workflows.marking.grade import Grading

_MOST_NAMED = 8


def _some(names: Sequence[str]) -> str:
    more = f" and {len(names) - _MOST_NAMED:,} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(map(harmless, names[:_MOST_NAMED])) + more


def _in_review(waiting: Sequence[SheetResult]) -> str:
    answers, kept = sum(len(result.waiting) for result in waiting), tidy_marks(sum(result.kept for result in waiting))
    state = f"with {counted(kept, 'mark')} kept so far" if kept else "not counted yet"
    return f"{counted(answers, 'answer')} on {counted(len(waiting), 'sheet')}, {state}"


def print_summary(grading: Grading) -> None:
    graded, students = grading.graded, grading.exam.students
    waiting = [one.result for one in graded if one.result.waiting]
    lines = {
        "Exam": harmless(grading.exam.cover.title),
        "Key": str(grading.key),
        "Marked": f"{len(graded):,} of {counted(len(students), 'student')}"
        if students
        else counted(len(graded), "sheet"),
    }
    if scores := [one.result.score for one in graded]:
        spread = f"mean {mean(scores):.1f}, median {median(scores):.1f}, from {min(scores):g} to {max(scores):g}"
        lines["So far" if waiting else "Scores"] = f"{spread}, out of {max(one.result.total for one in graded):g}"
    if waiting:
        lines["Review"] = _in_review(waiting)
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
    is_waiting = any(one.result.waiting for one in grading.graded)
    steps = [f"mark the answers in {output / 'review'}"] if is_waiting else []
    steps += [f"mend the problems or settle them in {output / 'decisions.yaml'}"] if grading.problems else []
    if steps:
        again = ("grade", output) if holds_only_results(output) else (*words, "-o", output)
        click.echo(f"Next, {', and '.join(steps)}. Then: {qgen_command(*again)}")
    else:
        click.echo("Nothing waits for review, so canvas.csv or moodle.csv is ready to import.")
