"""A class's slots as the key stores them, and back, so that any process can draw one more paper like the rest."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from msgspec.structs import replace

from qgen.authoring.tables import Row, Rows
from qgen.authoring.template import Template
from qgen.authoring.yaml_nodes import located
from qgen.engine.draw.papers import Slot
from qgen.engine.draw.variants import VariantDrawer
from qgen.engine.key.record import Paper, Question, SlotRecord
from qgen.engine.unroll.pins import Pins
from qgen.engine.unroll.random_givens import stored
from qgen.errors import QgenError
from qgen.languages.language import Language
from qgen.maths.values import Value, from_plain, to_plain


def slot_record(slot: Slot, reference: str) -> SlotRecord:
    """The slot as the key stores it. `reference` is its template's id or path."""
    marks = slot.marks
    assert not isinstance(marks, tuple)  # only a restored slot has its parts' marks
    return SlotRecord(
        template=reference,
        pinned={str(name): str(text) for name, text in slot.pinned.items()},
        sizes={str(name): _plain_size(value, slot.drawer.template) for name, value in slot.drawer.shared.items()},
        marks={str(step): share for step, share in marks.items()} if isinstance(marks, Mapping) else marks,
        section=slot.section,
        shuffled=slot.shuffled,
        answer_any=slot.answer_any,
        language=slot.drawer.language,
    )


def restored_slot(record: SlotRecord, template: Template) -> Slot:
    """The slot that `slot_record` stored. Raises `QgenError` if the template has lost a table or row of it."""
    sizes = {name: _size(plain, template) for name, plain in record.sizes.items()}
    marks = (
        {located(step, template.spec.place): share for step, share in record.marks.items()}
        if isinstance(record.marks, dict)
        else record.marks
    )
    drawer = VariantDrawer(template, record.pinned, sizes, record.language)
    return Slot(drawer, record.pinned, record.part_marks or marks, record.section, record.shuffled, record.answer_any)


def with_printed_marks(slots: Sequence[SlotRecord], paper: Paper) -> tuple[SlotRecord, ...]:
    """The slots, set to give each part the marks that it has on one of the class's papers."""
    printed = {question.slot: tuple(part.marks for part in question.parts) for question in paper.questions}
    return tuple(replace(slot, part_marks=printed.get(at, ())) for at, slot in enumerate(slots))


def _plain_size(value: Value, template: Template) -> Any:
    if not isinstance(value, Row | Rows):
        return to_plain(value)
    first = value if isinstance(value, Row) else value.rows[0]
    table = next(name for name, rows in template.tables.items() if any(row is first for row in rows.rows))
    return {"table": str(table), "keys": to_plain(stored(value))}


def _size(plain: Any, template: Template) -> Value:
    if not isinstance(plain, dict):
        return from_plain(plain)
    if (table := template.tables.get(plain["table"])) is None:
        raise QgenError(f"The class's papers use the table `{plain['table']}`, which is gone.", template.spec.place)
    keys = plain["keys"]
    return table.row(keys) if isinstance(keys, str) else Rows(tuple(map(table.row, keys)))


def sets_same_work(template: Template, sat: Question, language: Language) -> bool:
    """Whether the template, given a sat question's values, has the same steps and parts. Its wording may differ."""
    try:
        fresh = VariantDrawer(template, Pins.as_drawn(template, sat), language=language).draw(
            Random(0), any_values=True
        )
    except QgenError:  # such as a row that is gone
        return False
    return _work(fresh.question) == _work(sat)


def _work(question: Question) -> object:
    return question.graph.steps, [(part.step, part.answer.form()) for part in question.parts]
