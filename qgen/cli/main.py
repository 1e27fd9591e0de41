"""The `qgen` process: what is set before a command's imports, and at its exit."""

import atexit
import gc
import io
import os
import sys


def _leave_memory_to_the_system() -> None:
    """Spares Python freeing each object at exit: a frozen cycle holds all that the modules hold."""
    if "zxingcpp" in sys.modules:  # the reader of page codes reports whatever is not freed as a leak
        return
    held: list[object] = [dict(getattr(module, "__dict__", ())) for module in [*sys.modules.values()]]
    held.append(held)
    gc.freeze()


def main() -> None:
    """Runs the command named in `sys.argv`, and exits with its status."""
    # Every array here is tiny, and starting BLAS's threads would cost more than most commands' work.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Imports and keys make many objects and few cycles, so frequent collection only costs time.
    gc.set_threshold(200_000)
    atexit.register(_leave_memory_to_the_system)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    from qgen.cli.commands import qgen

    qgen(prog_name="qgen")
