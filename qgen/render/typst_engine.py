"""Running the embedded Typst compiler, and reading the notes that the layout leaves for qgen."""

import json
import re
from collections.abc import Sequence
from pathlib import Path

import typst

from qgen.document.paper import Document
from qgen.errors import QgenError
from qgen.render.batch import Run, failure
from qgen.render.typst import typst_batch

_PACKAGE = re.compile(r'\b(?:import|include)\s*\(?\s*"@')


def run_typst(documents: Sequence[Document], layouts: Path | None, folder: Path) -> Run:
    source, batch = typst_batch(documents, layouts)
    if _PACKAGE.search(re.sub(r'"(@?)(?:[^"\\\n]|\\.)*"', r'"\1"', source) if '"@' in source else ""):
        raise QgenError("A layout cannot import a Typst package, since that would download it.")
    main = folder / "batch.typ"
    main.write_text(source, encoding="utf-8")
    compiler = typst.Compiler(main, root=folder, ignore_system_fonts=True)
    try:
        pdf = compiler.compile(format="pdf", pdf_tags=False)
        notes = json.loads(compiler.query("<qgen>", field="value"))
    except typst.TypstError as error:
        spots = batch.spots_by_line(source)
        lines = [int(line) for line in re.findall(r"batch\.typ:(\d+):", error.diagnostic)]
        raise failure(spots[max(lines, default=0)], f"{error.message}.") from None
    assert isinstance(pdf, bytes)
    run, spot = Run(pdf, [], []), batch.spots[0]
    for note in notes:
        match note:
            case {"spot": number}:
                spot = batch.spots[number]
            case {"pages": count}:
                run.page_counts.append(count)
            case "overflow":
                run.overflows.append(spot)
    return run
