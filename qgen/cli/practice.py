"""`qgen practice`, and the parts of `generate` and `grade` that use its history."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from qgen.cli.terminal import harmless
from qgen.errors import QgenError
from qgen.phrases import counted

if TYPE_CHECKING:
    from qgen.practice.journal import Journal
    from qgen.workflows.generating.plan import Plan
    from qgen.workflows.marking.grade import Grading


@click.command("practice")
@click.argument("bank", required=False)
@click.option("--topic", "topics", multiple=True, help="Only questions on this topic. May be repeated.")
@click.option("--port", type=click.IntRange(0, 65535), default=0, metavar="N", help="The port to use [a free one].")
@click.option("--no-browser", is_flag=True, help="Print the address, and do not open it.")
@click.option("--export", type=click.Path(path_type=Path), metavar="FILE", help="Write the history to a JSON file.")
@click.option("--reset", is_flag=True, help="Delete the history, after asking.")
@click.option("--yes", is_flag=True, help="With --reset: do not ask.")
def command(
    bank: str | None, topics: tuple[str, ...], port: int, no_browser: bool, export: Path | None, reset: bool, yes: bool
) -> None:
    """Practise in the browser, with instant marking and questions that adapt to you.

    BANK is a bank or one template; with none, every template is practised. The history is kept in your data folder,
    or in the folder that the environment variable QGEN_DATA names.

    \b
    Examples:
      qgen practice
      qgen practice --topic bptt
      qgen practice --export history.json
    """
    if (export or reset) and (bank or topics):
        raise click.UsageError("--export and --reset act on the whole history, so they take no bank or topic.")
    with _journal() as journal:
        if export:
            _export(journal, export)
        if reset:
            _reset(journal, yes)
        if not (export or reset):
            _serve(journal, bank, topics, port, no_browser)


def plan_weak_paper(bank: str | None, seed: str | None, topics: Sequence[str]) -> "Plan":
    from datetime import date

    from qgen.practice.catalogue import open_catalogue
    from qgen.practice.plans import weak_plan
    from qgen.workflows.generating.plan import short_seed

    with _journal() as journal:
        catalogue = open_catalogue(bank, topics, _warn)
        return weak_plan(catalogue, journal.learner(), date.today(), seed or short_seed())


def record_graded(gradings: Sequence["Grading"]) -> None:
    from qgen.authoring.library import Library
    from qgen.practice.transfer import record_sheet

    with _journal() as journal:
        library = Library.near()
        sheets = ((grading.exam, one.script.paper, one.result) for grading in gradings for one in grading.graded)
        added = sum(record_sheet(journal, *sheet, library) for sheet in sheets)
    message = f"Added {counted(added, 'answer')} to your practice history."
    click.echo(message if added else "No answer here is new to your practice history.", err=True)


@contextmanager
def _journal() -> Iterator["Journal"]:
    from qgen.practice.database import history_file
    from qgen.practice.history import History
    from qgen.practice.journal import Journal

    with closing(History(history_file())) as history:
        yield Journal(history)


def _warn(error: QgenError) -> None:
    click.echo(f"Warning: a template is left out. {harmless(str(error), 1000)}", err=True)


def _serve(journal: "Journal", bank: str | None, topics: Sequence[str], port: int, no_browser: bool) -> None:
    import threading
    import webbrowser
    from random import Random

    from qgen.practice.catalogue import open_catalogue
    from qgen.practice.server import open_server
    from qgen.practice.tutor import Tutor

    tutor = Tutor(open_catalogue(bank, topics, _warn), journal, Random(), _warn)
    server, address = open_server(tutor, port)
    click.echo(f"Practise at {address}\nYour history is saved as you go, in {journal.history.path}")
    click.echo("Press Ctrl+C to stop.")
    if not no_browser:  # some browsers do not return until they are closed
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    server.run()


def _export(journal: "Journal", file: Path) -> None:
    from qgen.practice.transfer import exported
    from qgen.workflows.files import refuse_to_replace, write_whole

    refuse_to_replace(file)
    write_whole(file, exported(journal.history))
    click.echo(f"Wrote {_attempts(journal)} to {file}")


def _reset(journal: "Journal", confirmed: bool) -> None:
    attempts = _attempts(journal)
    if not confirmed:
        click.confirm(f"Delete your practice history ({attempts}) for good?", abort=True)
    journal.reset()
    click.echo(f"Deleted {attempts}.")


def _attempts(journal: "Journal") -> str:
    return counted(journal.history.attempt_count(), "attempt")
