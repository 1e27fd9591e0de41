"""Running pdflatex, fenced in, and reading its log."""

import os
import re
import shutil
import subprocess
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from qgen.document.paper import Document
from qgen.errors import Place, QgenError
from qgen.render.layout import own_lines
from qgen.render.pdf.batch import BatchPlace, EngineRun, typesetting_error

_NEEDED_FILES = ("amsmath.sty", "amssymb.sty", "graphicx.sty", "color.sty", "t1lmtt.fd", "lmr10.pfb")
_SECONDS_TO_START = 60
_SECONDS_PER_QUESTION = 0.5
_SETTINGS = {
    # A template cannot name a file, since only listed commands are printed. These settings also keep a layout from
    # absolute paths, parent folders and hidden files, where the TeX installation heeds them.
    **dict.fromkeys(["MIKTEX_CORE_ALLOWUNSAFEINPUTFILES", "MIKTEX_CORE_ALLOWUNSAFEOUTPUTFILES"], "false"),
    "openin_any": "p",
    "openout_any": "p",
    "TEXMFOUTPUT": "",
    "max_print_line": "10000",
    # A document's pages wait in memory until their number is known.
    "extra_mem_bot": "20000000",
    "extra_mem_top": "20000000",
    **dict.fromkeys(["MKTEXPK", "MKTEXTFM", "MKTEXMF"], "0"),
}
_TOO_LONG = (
    "a formula or number is too long for the page. Use fewer terms or digits, or give the step `working: result`."
)
_OVERFLOW = re.compile(r"^(?:Overfull \\[hv]box .* at lines? |qgen: overflow at line )(\d+)", re.MULTILINE)
_GLOBAL = re.compile(r"\\(?:global|[gx]def|g@addto@macro)|\\[a-z]+_g(?:set|put|incr|add)")
_ALLOCATION = re.compile(r"\\new(?:counter|length|savebox|theorem)")
"""Harmless in the preamble. Within a paper it is global, and fails the second time."""


def latex_problem() -> str:
    """Why LaTeX cannot be used on this machine, or nothing if it can."""
    return _problem(shutil.which("pdflatex"), shutil.which("kpsewhich"))


@cache
def _problem(pdflatex: str | None, kpsewhich: str | None) -> str:
    if not (pdflatex and kpsewhich):
        return "pdflatex is not installed"
    try:
        found = subprocess.run([kpsewhich, *_NEEDED_FILES], capture_output=True, timeout=_SECONDS_TO_START).stdout
    except (OSError, subprocess.TimeoutExpired):
        return "the TeX installation does not answer"
    missing = [name for name in _NEEDED_FILES if name.encode() not in found]
    return f"the TeX installation lacks {', '.join(missing)}" if missing else ""


def global_assignment(layouts: Path | None) -> Place | None:
    """Where the course's layouts first set something that would outlast its paper in a run of several."""
    for place, line in own_lines(layouts, "tex"):
        if _GLOBAL.search(line) or (_ALLOCATION.search(line) and Path(place.file).name != "macros.tex"):
            return place
    return None


def run_latex(documents: Sequence[Document], layouts: Path | None, folder: Path) -> EngineRun:
    """Typesets the documents in `folder`, which holds their pictures. Raises `QgenError` naming what failed."""
    from qgen.render.pdf.latex import latex_batch

    source, batch = latex_batch(documents, layouts)
    (folder / "batch.tex").write_text(source, encoding="utf-8")
    (folder / "batch.aux").unlink(missing_ok=True)  # an earlier run's would be read back
    seconds = _SECONDS_TO_START + _SECONDS_PER_QUESTION * sum(len(each.questions) for each in documents)
    try:
        finished = subprocess.run(
            ["pdflatex", "-no-shell-escape", "-interaction=batchmode", "-halt-on-error", "batch.tex"],
            cwd=folder,
            env=os.environ | _SETTINGS,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=seconds,
        )
    except subprocess.TimeoutExpired:
        raise QgenError(f"pdflatex did not finish in {seconds:.0f} seconds. Check any layout of your own.") from None
    except OSError as error:
        raise QgenError(f"Cannot run pdflatex ({error.strerror}). Try --engine typst.") from None
    log_file, pdf_file = folder / "batch.log", folder / "batch.pdf"
    log = (log_file.read_bytes() if log_file.exists() else finished.stderr).decode("utf-8", "replace")
    pdf = pdf_file.read_bytes() if pdf_file.exists() else b""
    if finished.returncode or b"%%EOF" not in pdf[-32:]:
        raise _explained(log, batch.spots_by_line(source))
    lines = [int(line) for line in _OVERFLOW.findall(log)]
    spots = batch.spots_by_line(source) if lines else []
    page_counts = [int(count) for count in re.findall(r"^qgen: pages (\d+)", log, re.MULTILINE)]
    return EngineRun(pdf, page_counts, [spots[min(line, len(spots) - 1)] for line in lines])


def _explained(log: str, spots: list[BatchPlace]) -> QgenError:
    cause = re.search(r"^! ?(?:LaTeX Error: )?(.*?)\.?\s*$", log, re.MULTILINE)
    if not cause:
        return QgenError("pdflatex made no PDF and gave no reason. Try --engine typst.")
    line = re.search(r"^l\.(\d+) (.*)", log[cause.end() :], re.MULTILINE)
    if not line:
        return typesetting_error(spots[0], f"{cause[1]}.")
    spot = spots[min(int(line[1]), len(spots) - 1)]
    return typesetting_error(
        spot, _TOO_LONG if cause[1] == "Dimension too large" else f"{cause[1]}, near `{line[2].strip()}`."
    )
