"""Generates one paper, with its solutions, answer sheet and key."""

import os
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Literal, NamedTuple

from msgspec.structs import replace

from qgen.authoring.library import Library, is_path
from qgen.authoring.schema import BankSpec, EntrySpec
from qgen.authoring.scheme import Scheme
from qgen.authoring.yaml_nodes import Fields, Source, read_yaml
from qgen.document.paper import Document
from qgen.engine.documents import exam_document, solutions_document
from qgen.engine.key_format import encode_key
from qgen.engine.papers import Slot, choose_slots, cover_of, draw_paper, drill, scheme_of
from qgen.engine.record import Cover, Exam
from qgen.errors import Place, QgenError
from qgen.render.pdf import choose_engine, typeset
from qgen.workflows.files import staged, unused_folder, write_files
from qgen.workflows.generating.blank_sheet import answer_sheet
from qgen.workflows.keys import KEY_FILE

DEFAULT_BANK = "practice"
SHEET_FILE = "answers.yaml"
_EXAM_FILES = (KEY_FILE, SHEET_FILE, "handout", "print.pdf", "exam.pdf", "solutions.pdf")


@dataclass(frozen=True)
class Output:
    """Where and how an exam is written."""

    folder: Path | None = None
    format: Literal["pdf", "tex", "html"] = "pdf"
    engine: Literal["auto", "latex", "typst"] = "auto"
    page_size: Literal["a4", "letter"] | None = None

    def applied_to(self, cover: Cover) -> Cover:
        return replace(cover, page_size=self.page_size or cover.page_size)


class Plan(NamedTuple):
    """An exam with its questions chosen and no number drawn."""

    library: Library
    cover: Cover
    scheme: Scheme
    seed: str
    slots: list[Slot]


class Written(NamedTuple):
    folder: Path
    exam: Exam
    engine: str | None
    files: tuple[str, ...]


def plan_exam(bank_name: str | None, seed: str | None, topics: Sequence[str] = ()) -> Plan:
    library = Library.near(bank_name)
    bank = bank_named(library, bank_name or DEFAULT_BANK)
    if topics and not bank_name:
        bank = drill(bank, library, topics)
    seed = str(secrets.randbelow(10**9)) if seed is None else seed
    scheme = scheme_of(bank, library)
    return Plan(library, cover_of(bank), scheme, seed, choose_slots(bank, library, seed, topics))


def bank_named(library: Library, name: str) -> BankSpec:
    """A template stands for the bank that holds it alone."""
    if is_path(name):
        content = read_yaml(library.find("question_banks", name))
        is_template = isinstance(content, Fields) and "steps" in content
    else:
        is_template = name not in library.files("question_banks") and (
            "/" in name or name in library.files("templates")
        )
    if not is_template:
        return library.bank(name)
    place, template = Place(Path(name).name), library.template(name)
    entry = EntrySpec(place=place, template=Source(name))
    return BankSpec(place=place, title=template.spec.title, questions=[entry])


def new_folder(requested: Path | None) -> Path:
    if requested and (found := [name for name in _EXAM_FILES if os.path.lexists(requested / name)]):
        raise QgenError(
            f"This folder holds an exam already ({found[0]}). Name another, or leave out -o.",
            Place(str(requested)),
        )
    return requested or unused_folder("exam")


def generate_paper(plan: Plan, output: Output) -> Written:
    folder = new_folder(output.folder)
    paper = draw_paper(plan.slots, plan.seed)
    exam = Exam(output.applied_to(plan.cover), plan.scheme, plan.seed, (paper,))
    documents = {"exam": exam_document(exam, paper), "solutions": solutions_document(exam, paper)}
    engine = choose_engine(output.engine) if output.format == "pdf" else None
    files = rendered(documents, output, plan.library.layouts)
    files |= {SHEET_FILE: answer_sheet(exam, paper).encode(), KEY_FILE: encode_key(exam)}
    with staged(folder) as draft:
        write_files(draft, files)
    return Written(folder, exam, engine, tuple(files))


def rendered(documents: Mapping[str, Document], output: Output, layouts: Path | None) -> dict[str, bytes]:
    """Each document as a file under its name, with any figures that it needs beside it."""
    if output.format == "html":
        from qgen.render.html import document_html

        return {f"{name}.html": document_html(document, layouts).encode() for name, document in documents.items()}
    if output.format == "tex":
        from qgen.render.batch import figure_files
        from qgen.render.latex import latex_source

        sources = {f"{name}.tex": latex_source([document], layouts).encode() for name, document in documents.items()}
        return sources | {
            PurePosixPath(name).with_name(figure).as_posix(): content
            for name, document in documents.items()
            for figure, content in figure_files([document]).items()
        }
    pdfs = typeset(list(documents.values()), choose_engine(output.engine), layouts)
    return {f"{name}.pdf": result.pdf for name, result in zip(documents, pdfs, strict=True)}
