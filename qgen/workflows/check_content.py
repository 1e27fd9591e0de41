"""Proves templates and banks over many draws."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Literal, NamedTuple

from qgen.authoring.library import BUILT_IN, COURSE_FILE, Library, course_folder, is_built_in, is_path, is_template
from qgen.authoring.scheme import Scheme
from qgen.authoring.yaml_nodes import Fields, read_yaml
from qgen.checking.finding import Finding
from qgen.checking.proofs import MAX_OPERATIONS, findings, operations
from qgen.document.output_choices import EngineRequest
from qgen.document.plain import plain_text
from qgen.engine.draw.cover import cover_of
from qgen.engine.draw.papers import Slot, assemble, choose_slots, draw_paper, labelled_as, scheme_of
from qgen.engine.draw.variants import Variant, VariantDrawer
from qgen.engine.key.record import Cover, Exam, Paper
from qgen.engine.solution.documents import exam_document, solutions_document
from qgen.errors import Place, QgenError, suggestion
from qgen.grading.explaining.likely_slips import undeclared_slips
from qgen.render.pdf.engine_choice import choose_engine, typeset_as_written
from qgen.workflows.files import from_here
from qgen.workflows.parallel import in_parallel

Kind = Literal["template", "bank", "scheme"]
_TYPESET_DRAWS = 3
_BANK_SEEDS = 8
_FOLDERS: Mapping[Literal["templates", "question_banks", "graders"], Kind] = {
    "templates": "template",
    "question_banks": "bank",
    "graders": "scheme",
}


class Subject(NamedTuple):
    kind: Kind
    reference: str
    draws: int
    typeset: bool
    list_slips: bool = False


class Report(NamedTuple):
    subject: Subject
    findings: list[Finding]
    variants: int | None = None
    marks: tuple[float, float] | None = None
    operations: tuple[float, float] | None = None
    minutes: tuple[float, float] | None = None
    slips: tuple[str, ...] = ()
    """Likely slips that no mistake declares, each as a plain sentence about the first draw."""

    @property
    def passed(self) -> bool:
        return not any(finding.is_error for finding in self.findings)


def subjects(references: Sequence[str]) -> list[tuple[Kind, str]]:
    """Ids, files, folders and topics. With none: the course in the working directory, or the built-in content."""
    library = Library.near()
    if not references:
        course = course_folder(Path.cwd()) or BUILT_IN
        return _everything(library) if course == BUILT_IN else _files_in(from_here(course))
    found: list[tuple[Kind, str]] = []
    for reference in references:
        if Path(reference).is_dir():
            found += _files_in(Path(reference))
        elif is_path(reference):
            found.append((_kind_of(Path(reference)), reference))
        else:
            known = _everything(library)
            named = [(kind, name) for kind, name in known if name == reference or name.startswith(f"{reference}/")]
            if not named:
                raise QgenError(f"There is nothing called `{reference}`.{suggestion(reference, [n for _, n in known])}")
            found += named
    return list(dict.fromkeys(found))


def _everything(library: Library) -> list[tuple[Kind, str]]:
    return [
        (kind, name)
        for folder, kind in _FOLDERS.items()
        for name in (library.template_ids() if kind == "template" else library.files(folder))
    ]


def _files_in(folder: Path) -> list[tuple[Kind, str]]:
    roots = [folder / name for name in _FOLDERS if (folder / name).is_dir()] or [folder]
    paths = [
        path
        for root in roots
        for path in sorted(root.rglob("*"))
        if is_path(path.name) and path != folder / COURSE_FILE
        if not any(part[0] in "_." for part in path.relative_to(root).parts)
    ]
    if not paths:
        raise QgenError("This folder holds no template, bank or marking scheme.", Place(str(folder)))
    return [(_kind_of(path), str(path)) for path in paths]


def _kind_of(path: Path) -> Kind:
    try:
        content = read_yaml(path)
    except QgenError:
        content = Fields()  # the check itself reports it
    keys = {key.lower() for key in content} if isinstance(content, Fields) else set()
    if keys & {"questions", "sections"}:
        return "bank"
    by_folder = (kind for parent in path.parents for folder, kind in _FOLDERS.items() if parent.name == folder)
    return "template" if is_template(content) else next(by_folder, "scheme" if "follow_through" in keys else "template")


def check_all(chosen: Sequence[Subject]) -> Iterator[Report]:
    """A report for each subject, in order, made on several processes."""
    return in_parallel(check, chosen)


def check(subject: Subject) -> Report:
    """The subject's faults and measures. A file that cannot be loaded is a finding, and raises nothing."""
    library = Library.near(subject.reference)
    try:
        if subject.kind == "scheme":
            library.scheme(subject.reference)
            return Report(subject, [])
        return (_check_bank if subject.kind == "bank" else _check_template)(subject, library)
    except QgenError as error:
        return Report(subject, [Finding(error.message, error.place or Place(subject.reference))])


def _span(values: Sequence[float]) -> tuple[float, float]:
    return min(values), max(values)


def _drawn(drawer: VariantDrawer, draws: int) -> list[Variant]:
    return [drawer.draw(Random(f"check/{number}")) for number in range(draws)]


def _check_template(subject: Subject, library: Library) -> Report:
    template = library.template(subject.reference)
    drawer = VariantDrawer(template)
    variants = _drawn(drawer, subject.draws)
    found, work = findings(drawer, variants, pinned=False), [operations(variant) for variant in variants]
    if max(work) > MAX_OPERATIONS:
        message = f"It takes up to {max(work)} operations by hand. Hand out some values with `handed`."
        found.append(Finding(message, template.spec.place, is_error=False))
    if subject.typeset:
        # The first draws stand for the usual; the one with the most work and the one with most text, for the worst.
        longest = max(variants, key=lambda variant: len(str(variant.question.content())))
        chosen = [*variants[:_TYPESET_DRAWS], variants[work.index(max(work))], longest]
        paper = assemble([variant.question for variant in chosen])
        found += overflows(Cover(template.title), library.scheme("standard"), paper, library, template.spec.place)
    questions = [variant.question for variant in variants]
    marks, minutes = [question.marks for question in questions], [question.minutes for question in questions]
    distinct = len({question.content() for question in questions})
    likely = undeclared_slips(labelled_as(questions[0], 1)) if subject.list_slips else []
    slips = tuple(plain_text(slip.say) for slip in likely)
    return Report(subject, found, distinct, _span(marks), _span(work), _span(minutes), slips)


def _check_bank(subject: Subject, library: Library) -> Report:
    bank = library.bank(subject.reference)
    scheme = scheme_of(bank, library)
    papers = []
    drawers: dict[tuple[str, str], Slot] = {}
    for seed in map(str, range(_BANK_SEEDS)):
        slots = choose_slots(bank, library, seed)
        papers.append(draw_paper(slots, seed))
        drawers |= {(slot.drawer.template.spec.place.file, str(slot.pinned)): slot for slot in slots}
    found = []
    for slot in drawers.values():
        # Built-in templates are proved already, but not with this bank's pinned values.
        if slot.pinned or not is_built_in(slot.drawer.template):
            found += findings(slot.drawer, _drawn(slot.drawer, subject.draws), pinned=bool(slot.pinned))
    if subject.typeset:
        found += overflows(cover_of(bank), scheme, papers[0], library, bank.place)
    marks = [paper.marks for paper in papers]
    minutes = [sum(question.minutes for question in paper.questions) for paper in papers]
    distinct = len({paper.code for paper in papers})
    return Report(subject, found, distinct, _span(marks), minutes=_span(minutes))


def overflows(cover: Cover, scheme: Scheme, paper: Paper, library: Library, place: Place) -> list[Finding]:
    """What does not fit the page, on each engine at hand. Raises `QgenError` if the paper cannot be typeset."""
    exam = Exam(cover, scheme, "", (paper,))
    documents = [exam_document(exam, paper), solutions_document(exam, paper)]
    engines: tuple[EngineRequest, ...] = ("auto", "typst") if choose_engine("auto") == "latex" else ("typst",)
    return [
        Finding(f"With {choose_engine(engine)}, this does not fit the page: {overflow}", place)
        for engine in engines
        for result in typeset_as_written(documents, engine, library.layouts, library.fonts)
        for overflow in result.overflows
    ]
