"""`qgen rekey`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from qgen.cli.terminal import progress_bar, qgen_command
from qgen.phrases import counted
from qgen.scores import marks_text

if TYPE_CHECKING:
    from qgen.grading.changes import MarkChange


@click.command("rekey")
@click.argument("exam", type=click.Path(path_type=Path))
@click.argument("templates", nargs=-1, metavar="[TEMPLATE or BANK]...")
@click.option("--grader", help="Mark by this scheme from now on.")
@click.option(
    "--results",
    "work",
    multiple=True,
    type=click.Path(exists=True, path_type=Path),
    help="The results folder, or the submissions, to compare marks on [a results folder nearby].",
)
@click.option("--no-lower", is_flag=True, help="Lower no mark: each part earns the better of the old and new keys.")
@click.option("--undo", is_flag=True, help="Go back to the key before the last rekey. Late students are kept.")
@click.option("--dry-run", is_flag=True, help="List the changes, and write nothing.")
def command(
    exam: Path,
    templates: tuple[str, ...],
    grader: str | None,
    work: tuple[Path, ...],
    no_lower: bool,
    undo: bool,
    dry_run: bool,
) -> None:
    """Correct the key, marks or marking scheme of an exam already sat.

    The drawn values stay, and the old key is kept. With nothing named and no --grader, the exam's templates, its
    bank's marks and its scheme are all read again. An edit that changes what was asked is refused.

    \b
    Examples:
      qgen rekey exam --dry-run
      qgen rekey exam basics/neuron --no-lower
      qgen rekey exam --grader strict
      qgen rekey exam --undo
    """
    from qgen.workflows.folders import key_in
    from qgen.workflows.rekeying.apply_rekey import apply_rekey, lapsing_decisions, mark_changes, marked_work
    from qgen.workflows.rekeying.plan_rekey import plan_rekey
    from qgen.workflows.rekeying.undo import plan_undo

    if undo and (templates or grader or no_lower):
        raise click.UsageError(
            "--undo takes back the whole last rekey, so it takes no template, --grader or --no-lower."
        )
    with progress_bar("Solving again") as progress:
        key = key_in(exam)
        rekeying = plan_undo(key) if undo else plan_rekey(key, templates, grader, no_lower, progress)
    if rekeying.has_stale_solutions:
        click.echo("The solutions and markers' keys disagree with key.json, as after an old key is copied over it.")
    elif rekeying.new == rekeying.old and not undo:
        click.echo("\n".join(["The key agrees with all that was read again. Nothing was changed.", *rekeying.notes]))
        return
    for template, papers in rekeying.changed_templates().items():
        click.echo(f"{template} changes on {counted(papers, 'paper')}.")
    if (before := rekeying.old.papers[0].marks) != (after := rekeying.new.papers[0].marks):
        click.echo(f"The paper was out of {marks_text(before)}, and is now out of {marks_text(after)}.")
    for note in rekeying.notes:
        click.echo(note)
    if rekeying.new.scheme != rekeying.old.scheme:
        click.echo(f"The marking scheme becomes {rekeying.new.scheme.name}: {rekeying.new.scheme.statement()}")
    if marked := list(work) or marked_work(rekeying.key):
        _print_changes(list(mark_changes(rekeying, marked)), marked)
        if lapsing := lapsing_decisions(rekeying, marked):
            where = ", ".join(f"{count} in {label}" for label, count in lapsing.items())
            click.echo(f"Markers' decisions and comments lapse where the key, range or marks change: {where}.")
    else:
        click.echo("No marks were found to compare. Name the results or the submissions with --results.")
    if dry_run:
        click.echo("This was a dry run. Nothing was changed.")
        return
    with progress_bar("Setting the solutions again") as progress:
        kept = apply_rekey(rekeying, progress)
    done = "Went back to the earlier key" if undo else "Wrote the new key"
    click.echo(f"{done}. The one that it replaces is kept as {kept}." if kept else "Set the solutions again.")
    if marked:
        click.echo(f"To bring the marks up to date:\n  {qgen_command('grade', *marked, '--exam', exam)}")


def _print_changes(changed: list["MarkChange"], marked: list[Path]) -> None:
    from qgen.cli.class_summary import changes_table

    if changed:
        click.echo(f"\n{changes_table(changed)}\n")
    up = sum(change.after > change.before for change in changed)
    down = sum(change.after < change.before for change in changed)
    click.echo(f"In {', '.join(map(str, marked))}: of the totals, {up} go up and {down} go down.")
