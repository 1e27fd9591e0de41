"""Running the embedded Typst compiler, and reading the notes that the layout leaves for qgen."""

import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

import typst

from qgen.document.paper import Document
from qgen.errors import QgenError
from qgen.render.fonts import FontChoice
from qgen.render.pdf.batch import BatchSource, EngineRun, typesetting_error
from qgen.render.pdf.typst import typst_source

_PACKAGE = re.compile(r'\b(?:import|include)\s*\(?\s*"@')
_MAIN = '#eval(read("batch.typ"), mode: "markup")'
"""Evaluated text has no places in a file. So Typst sees that a paragraph is as in the last paper, and reuses it."""
_CACHE_AGE = 10
"""Typst keeps every result, in a cache that the process shares, until so many compilations have passed it by."""
_MOST_PARTS_TO_REUSE = 250
"""Typst keeps about 1 MB for each."""


def run_typst(
    documents: Sequence[Document], layouts: Path | None, folder: Path, fonts: FontChoice
) -> Iterator[EngineRun]:
    """A run for each document, in `folder`, which holds their pictures. Raises `QgenError` naming what failed.

    Typst costs next to nothing to start, and lays out a whole run again until its last page number is settled.
    """
    (main := folder / "main.typ").write_text(_MAIN, encoding="utf-8")
    compiler = typst.Compiler(main, root=folder, font_paths=fonts.book(), ignore_system_fonts=True)
    for document in documents:
        _age_cache(_CACHE_AGE + 1 if len(document.parts) > _MOST_PARTS_TO_REUSE else _CACHE_AGE // 2)
        yield _run(compiler, folder / "batch.typ", *typst_source(document, layouts, fonts))


def _age_cache(compilations: int) -> None:
    no_fonts = typst.Fonts(include_system_fonts=False, include_embedded_fonts=False)
    compiler = typst.Compiler(font_paths=no_fonts)
    for _ in range(compilations):
        compiler.compile(b"")


def _imports_a_package(source: str) -> bool:
    """Strings are emptied first, since a question's words may look like an import."""
    return '"@' in source and bool(_PACKAGE.search(re.sub(r'"(@?)(?:[^"\\\n]|\\.)*"', r'"\1"', source)))


def _run(compiler: typst.Compiler, file: Path, source: str, batch: BatchSource) -> EngineRun:
    if _imports_a_package(source):
        raise QgenError("A layout cannot import a Typst package, since that would download it.")
    file.write_text(source, encoding="utf-8")
    try:
        pdf = compiler.compile(format="pdf", pdf_tags=False)
        notes = json.loads(compiler.query("<qgen>", field="value"))
    except typst.TypstError as error:
        spot = batch.spots_by_line(source)[_faulty_line(compiler, file)]
        raise typesetting_error(spot, f"{error.message}.") from None
    assert isinstance(pdf, bytes)
    run, spot = EngineRun(pdf, [], []), batch.spots[0]
    for note in notes:
        match note:
            case {"spot": number}:
                spot = batch.spots[number]
            case {"pages": count}:
                run.page_counts.append(count)
            case "overflow":
                run.overflows.append(spot)
    return run


def _faulty_line(compiler: typst.Compiler, file: Path) -> int:
    """Typst names lines only when it compiles the file itself. 0 if it names none."""
    try:
        compiler.compile(file, format="pdf", pdf_tags=False)
    except typst.TypstError as error:
        return max(map(int, re.findall(r"batch\.typ:(\d+):", error.diagnostic)), default=0)
    return 0
