"""Gives each document to an engine that can print it as written, or refuses it with the font that it needs."""

import unicodedata
from collections import defaultdict
from collections.abc import Sequence, Set
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from qgen.document.output_choices import Engine, EngineRequest
from qgen.document.paper import Document
from qgen.errors import QgenError
from qgen.render.characters import beyond_ascii, beyond_latex, is_surely_for_latex
from qgen.render.fonts import BUILT_IN_FONTS, FontChoice, choose_fonts, font_for
from qgen.render.layout import has_own_layout
from qgen.render.pdf.latex_engine import latex_problem
from qgen.render.pdf.typesetter import Typeset, typeset


class _Assignment(NamedTuple):
    document: Document
    engine: Engine
    fonts: FontChoice = BUILT_IN_FONTS
    notes: tuple[str, ...] = ()


def choose_engine(requested: EngineRequest) -> Engine:
    """The engine for text that both can set. Raises QgenError if LaTeX is asked for and is not installed."""
    if requested == "typst":
        return requested
    problem = latex_problem()
    if problem and requested == "latex":
        raise QgenError(
            f"Cannot use LaTeX: {problem}. Install TeX Live (on Debian, texlive-latex-base and lmodern), "
            "or use --engine typst, which needs nothing else."
        )
    return "typst" if problem else "latex"


def typeset_as_written(
    documents: Sequence[Document], requested: EngineRequest, layouts: Path | None, font_folder: Path | None
) -> list[Typeset]:
    """Each document's PDF, with notes on a name that was transliterated or an engine that failed.

    Under `auto`, Typst sets what LaTeX has no font for, and everything if pdflatex is broken.
    Raises QgenError for any text but a student's name that no font has.
    """
    engine = choose_engine(requested)
    assigned = [_assigned(each, engine, requested == "auto", layouts, font_folder) for each in documents]
    try:
        return _typeset_all(assigned, layouts)
    except QgenError as error:
        for_latex = [each.document for each in assigned if each.engine == "latex"]
        if requested != "auto" or not for_latex or not _is_latex_broken(for_latex, error, layouts):
            raise
        reason = error.message.replace(" Try --engine typst.", "")
    notes = (f"pdflatex failed, so Typst set the PDFs. {reason}", *_unused_layouts(layouts))
    assigned = [_for_typst(each, font_folder, notes) for each in documents]
    return _typeset_all(assigned, layouts)


def as_written_in_latex(document: Document) -> tuple[Document, tuple[str, ...]]:
    """The document with a name that LaTeX can print, and a note if that is transliterated.

    Raises QgenError if LaTeX has no font for other text.
    """
    if lacking := beyond_latex(_text(_unnamed(document))):
        raise QgenError(
            f"LaTeX has no font for {_first_use(document, lacking)}. Make a PDF with --engine auto or --engine typst."
        )
    lacking = beyond_latex(document.student_name)
    return _transliterated(document, lacking, "LaTeX has no font for it. Try --engine typst")


def _assigned(
    document: Document, engine: Engine, may_switch: bool, layouts: Path | None, font_folder: Path | None
) -> _Assignment:
    if engine == "typst":
        return _for_typst(document, font_folder)
    if is_surely_for_latex(msgspec.json.encode(document)) or not beyond_latex(_text(document)):
        return _Assignment(document, "latex")
    unused = _unused_layouts(layouts)
    # For a name alone, one student's paper must not lose the course's layout.
    if may_switch and (not unused or beyond_latex(_text(_unnamed(document)))):
        return _for_typst(document, font_folder, unused)
    document, notes = as_written_in_latex(document)
    return _Assignment(document, "latex", notes=notes)


def _for_typst(document: Document, font_folder: Path | None, notes: tuple[str, ...] = ()) -> _Assignment:
    fonts, lacking = choose_fonts(beyond_ascii(_text(document)), font_folder)
    if lacking:
        in_questions = lacking.intersection(_text(_unnamed(document)))
        cure = f"Put one, such as {font_for(min(in_questions or lacking))}, in the course's fonts/ folder or install it"
        if in_questions:
            raise QgenError(f"No font has {_first_use(document, in_questions)}. {cure}.")
        document, note = _transliterated(document, lacking, f"no font has it. {cure}")
        notes += note
    return _Assignment(document, "typst", fonts, notes)


def _typeset_all(assigned: list[_Assignment], layouts: Path | None) -> list[Typeset]:
    runs: defaultdict[tuple[Engine, FontChoice], list[int]] = defaultdict(list)
    for place, each in enumerate(assigned):
        runs[each.engine, each.fonts].append(place)
    results: dict[int, Typeset] = {}
    for (engine, fonts), places in runs.items():
        pdfs = typeset([assigned[place].document for place in places], engine, layouts, fonts)
        for place, pdf in zip(places, pdfs, strict=True):
            results[place] = pdf._replace(notes=assigned[place].notes + pdf.notes)
    return [results[place] for place in range(len(assigned))]


def _is_latex_broken(documents: list[Document], error: QgenError, layouts: Path | None) -> bool:
    """False if the fault lies in a layout of the course's, which its author must mend."""
    if error.place:
        return False
    if not has_own_layout(layouts, "tex"):
        return True
    try:
        typeset(documents, "latex")
    except QgenError:
        return True
    return False


def _unused_layouts(layouts: Path | None) -> tuple[str, ...]:
    """A note on the course's LaTeX layouts that have no counterpart for Typst."""
    names = (
        sorted(path.name for path in layouts.glob("*.tex") if not path.with_suffix(".typ").exists()) if layouts else []
    )
    return (f"Typst cannot use the course's {', '.join(names)}. Add the same as .typ in layouts/.",) if names else ()


def _text(content: object) -> str:
    """Every string in a document or a part of one, or nothing if it is all ASCII."""
    encoded = msgspec.json.encode(content)
    return "" if encoded.isascii() else unicodedata.normalize("NFC", encoded.decode())


def _unnamed(document: Document) -> Document:
    return replace(document, student_name="")


def _first_use(document: Document, lacking: Set[str]) -> str:
    """A few of the characters, and where they stand."""
    places = [(f"question {each.number} ({each.source})", _text(each)) for each in document.questions]
    places.append((f"the student's id {document.student_id}", _text(document.student_id)))
    places.append(("the title, the instructions or the fixed words", _text(_unnamed(document))))
    place, found = next(
        (place, found)
        for place, text in places
        if (found := sorted(filter(text.__contains__, lacking), key=text.index))
    )
    return f"'{''.join(found[:8])}' (U+{ord(found[0]):04X}) in {place}"


def _transliterated(document: Document, lacking: Set[str], why: str) -> tuple[Document, tuple[str, ...]]:
    """The document with each word of the student's name that holds one of the characters in ASCII, and a note."""
    if not lacking:
        return document, ()
    from anyascii import anyascii

    words = unicodedata.normalize("NFC", document.student_name).split(" ")
    name = " ".join(word if set(word).isdisjoint(lacking) else anyascii(word) or "?" for word in words)
    return replace(document, student_name=name), (f"{document.student_name} is printed as {name}: {why}.",)
