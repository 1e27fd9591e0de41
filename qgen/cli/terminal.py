"""Output that all commands share. Users' text is never read as markup or as terminal control."""

import json
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache, partial
from pathlib import Path
from typing import Any

import click

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, and nothing else.")


def print_json(data: Any) -> None:
    """Prints the data as one line of JSON."""
    click.echo(json.dumps(data))


@contextmanager
def progress_bar(description: str) -> Iterator[Callable[[int, int], None]]:
    """A bar on standard error, if that is a terminal, from the first report of progress until the last."""
    with ExitStack() as shown:

        @cache
        def update() -> Callable[..., None]:
            from rich.console import Console
            from rich.progress import Progress

            # With no refresh thread, worker processes can be started safely while the bar is up.
            bar = Progress(console=Console(stderr=True), transient=True, auto_refresh=False, redirect_stdout=False)
            shown.enter_context(bar)
            return partial(bar.update, bar.add_task(description), refresh=True)

        def report(done: int, total: int) -> None:
            if done < total and sys.stderr.isatty():
                update()(completed=done, total=total)
            else:
                shown.close()
                update.cache_clear()

        yield report


def safe_line(text: str, limit: int = 200) -> str:
    """A user's text as one line of at most `limit` characters, with no control or direction characters."""
    if not (shown := text[: limit + 1]).isprintable():  # the pattern is slow to compile
        shown = re.sub(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]+", " ", shown)
    return shown if len(text) <= limit else f"{shown[: limit - 1]}…"


def command_line(*words: str | Path) -> str:
    """A command to type, quoted for this system's shell."""
    import shlex
    import subprocess

    texts = [str(word) for word in words]
    return subprocess.list2cmdline(texts) if os.name == "nt" else shlex.join(texts)


def qgen_command(*words: str | Path) -> str:
    """A qgen command to type next, with qgen called as the user called it, since it may not be on their path."""
    import shutil  # it loads three compression libraries

    called = Path(sys.argv[0])
    if called.name == "cli.py":
        return command_line("python", sys.argv[0], *words)
    if shutil.which("qgen"):
        return command_line("qgen", *words)
    if called.stem == "qgen":
        return command_line(called.relative_to(Path.cwd()) if called.is_relative_to(Path.cwd()) else called, *words)
    return command_line(sys.executable, "-m", "qgen", *words)
