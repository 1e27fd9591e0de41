"""The `qgen` command. Each subcommand is imported only when it runs, so that all of them start quickly."""

import importlib
from typing import Any

import click

from qgen import __version__
from qgen.errors import OptionError, QgenError, suggestion

_MODULES = {
    "generate": "generate",
    "grade": "grade",
    "mark": "mark",
    "practice": "practice",
    "solve": "solve",
    "list": "listing",
    "new": "new",
    "preview": "preview",
    "check": "check",
    "simulate": "simulate",
    "explain": "explain",
    "rekey": "rekey",
    "export": "export",
    "import": "import_questions",
}
"""Each command's module under `qgen.cli`, which calls it `command`. Help lists them in this order."""


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            if ctx.resilient_parsing:
                return None
            raise click.UsageError(f"There is no command `{cmd_name}`.{suggestion(cmd_name, _MODULES)}", ctx)
        command: click.Command = importlib.import_module(f"qgen.cli.{_MODULES[cmd_name]}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except OptionError as error:
            raise click.UsageError(str(error)) from None
        except QgenError as error:
            raise click.ClickException(str(error)) from None
        except BrokenPipeError:
            raise
        except OSError as error:
            raise click.ClickException(f"{error.filename or 'qgen'}: {error.strerror or error}.") from None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(__version__, prog_name="qgen", message="%(prog)s %(version)s")
def qgen() -> None:
    """Generate practice exams on RNNs, GRUs and LSTMs, and mark them like a careful teacher.

    \b
    Examples:
      qgen generate                    a practice paper, its solutions and an answer sheet
      qgen grade exam/answers.yaml     mark the sheet once it is filled in
      qgen solve bptt/scalar           a worked solution
    """
