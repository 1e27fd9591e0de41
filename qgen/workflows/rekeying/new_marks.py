"""Marks that a bank has changed since an exam was drawn from it."""

from collections import defaultdict
from pathlib import Path
from random import Random

from msgspec.structs import replace

from qgen.authoring.library import Library, is_path, is_template
from qgen.authoring.yaml_nodes import Fields, read_yaml
from qgen.engine.draw.bank_marks import with_marks
from qgen.engine.draw.papers import Slot, choose_slots
from qgen.engine.draw.recipes import slot_record
from qgen.engine.draw.variants import VariantDrawer
from qgen.engine.key.record import Exam, FormerKey, Question, SlotRecord
from qgen.engine.unroll.pins import Pins
from qgen.errors import QgenError
from qgen.phrases import series
from qgen.workflows.exam_sources import from_folder


def is_bank(reference: str, library: Library) -> bool:
    """Whether a name or a path means a bank, and not a template."""
    if not is_path(reference):
        return reference in library.files("question_banks")
    content = read_yaml(Path(reference)) if Path(reference).is_file() else None
    return isinstance(content, Fields) and not is_template(content)


def own_bank_slots(exam: Exam, home: Path, library: Library) -> tuple[dict[int, Slot], tuple[str, ...]]:
    """`bank_slots` for the bank that the key names. One that is gone or faulty gives a note, and stops nothing else."""
    bank = str(from_folder(home, exam.bank)) if is_path(exam.bank) else exam.bank
    try:
        if is_bank(bank, library):
            return bank_slots(exam, bank, library)
    except QgenError as error:
        return {}, (f"The bank's marks were not read again: {error}",)
    if bank == exam.papers[0].questions[0].template or Path(bank).is_file():  # the exam is one template alone
        return {}, ()
    return {}, ("The exam's bank was not found. To apply marks that have changed in it, name it after the exam.",)


def bank_slots(exam: Exam, bank: str, library: Library) -> tuple[dict[int, Slot], tuple[str, ...]]:
    """The bank's entries as they are now, by the exam's own slots, and a note of the questions that have none."""
    entries: dict[str, list[Slot]] = defaultdict(list)
    for slot in choose_slots(library.bank(bank), library, exam.seed):
        entries[slot.drawer.template.id].append(slot)
    asked = sorted(exam.papers[0].questions, key=lambda question: question.slot)
    found = {question.slot: entries[question.template].pop(0) for question in asked if entries[question.template]}
    gone = [question.template for question in asked if question.slot not in found]
    return found, (f"The bank no longer sets {series(gone)}, so those marks stay as they were.",) if gone else ()


def remarked(question: Question, slot: Slot, record: SlotRecord | None) -> Question:
    """The question with the marks that a late student's would get, if the bank's differ from those in `record`."""
    if record.marks == slot_record(slot, record.template).marks if record else slot.marks in (None, question.marks):
        return question
    template = slot.drawer.template
    drawn = VariantDrawer(template, Pins.as_drawn(template, question)).draw(Random(0), any_values=True)
    if len(drawn.question.parts) != len(question.parts):
        raise QgenError(
            "This template has other parts than the exam's, so its marks cannot be applied.", template.spec.place
        )
    marks = [part.marks for part in with_marks(drawn.question, slot.marks).parts]
    former = tuple(FormerKey(_with_part_marks(old.question, marks), old.scheme) for old in question.former)
    return replace(_with_part_marks(question, marks), former=former)


def _with_part_marks(question: Question, marks: list[float]) -> Question:
    parts = (replace(part, marks=share) for part, share in zip(question.parts, marks, strict=True))
    return replace(question, parts=tuple(parts))
