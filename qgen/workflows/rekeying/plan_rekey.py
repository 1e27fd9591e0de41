"""Works out the key that corrected templates, a bank's marks or another scheme give to an exam already sat."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from qgen.authoring.library import Library, is_built_in, is_path
from qgen.authoring.template import Template
from qgen.engine.draw.corrections import corrected
from qgen.engine.draw.papers import Slot
from qgen.engine.draw.recipes import slot_record
from qgen.engine.draw.variants import VariantDrawer
from qgen.engine.key.key_format import decode_key
from qgen.engine.key.record import Exam, FormerKey, Paper, Question, Recipe
from qgen.errors import QgenError, suggestion
from qgen.grading.decisions import basis
from qgen.maths.values import entries
from qgen.phrases import series
from qgen.workflows.exam_sources import check_course_is_found, exam_library, source, template_source
from qgen.workflows.key_history import refuse_key_that_lacks_students, solutions_are_stale
from qgen.workflows.key_warnings import key_warnings
from qgen.workflows.parallel import Progress, no_progress
from qgen.workflows.rekeying.new_marks import bank_slots, is_bank, own_bank_slots, remarked


class Rekeying(NamedTuple):
    """A change of key that is worked out, and not yet written."""

    key: Path
    stored: bytes
    old: Exam
    new: Exam
    library: Library
    has_stale_solutions: bool
    """The folder's solutions were set from another key than `old`, and must be set again in any case."""
    undoes: Path | None = None
    """The old key that is being brought back."""
    notes: tuple[str, ...] = ()
    """What could not be read again, and what looks wrong in the new key."""

    def changed_templates(self) -> dict[str, int]:
        """How many papers each one changes."""
        changed: dict[str, set[str]] = {}
        for before, after in zip(self.old.papers, self.new.papers, strict=True):
            for old, new in zip(before.questions, after.questions, strict=True):
                if replace(new, former=old.former) != old:
                    changed.setdefault(old.template, set()).add(before.code)
        return {template: len(papers) for template, papers in changed.items()}


def plan_rekey(
    key: Path, references: Sequence[str], grader: str | None, lower_no_mark: bool, progress: Progress = no_progress
) -> Rekeying:
    """`references` name templates or the bank. With none and no `grader`, all that the exam uses are read again.

    Nothing is written. Raises `QgenError` for an edit that changes what was asked.
    """
    stored = key.read_bytes()
    old, home = decode_key(stored, str(key)), key.parent.resolve()
    refuse_key_that_lacks_students(key, old)
    library, asked = exam_library(old, home, *references, grader), old.papers[0].questions
    if references or grader:
        bank = next((reference for reference in references if is_bank(reference, library)), None)
        named = (reference for reference in references if reference != bank)
        templates = {slot: template for reference in named for slot, template in _named(reference, library, asked)}
        slots, notes = bank_slots(old, bank, library) if bank else ({}, ())
    else:
        check_course_is_found(old, home, library)
        templates = {each.slot: library.template(template_source(each, old, home, library)) for each in asked}
        grader = source(old.scheme.name, home, library)
        slots, notes = own_bank_slots(old, home, library)
        if reworded := [slot for slot, template in templates.items() if _is_reworded_built_in(template, slot, old)]:
            names = series(list(dict.fromkeys(templates.pop(slot).id for slot in reworded)))
            notes += (f"Left as sat, because this version of qgen asks them differently: {names}.",)
    notes += tuple(key_warnings(map(VariantDrawer, templates.values())))
    scheme = library.scheme(grader) if grader else old.scheme
    papers, held = [], set()
    for paper in old.papers:
        questions = []
        for sat in paper.questions:
            template = templates.get(sat.slot)
            question = corrected(sat, template, old.language) if template else sat
            if template and not references and (kept := _with_uncorrected_as_sat(question, sat, template)):
                question = kept
                held.add(template.id)
            if lower_no_mark and (question.graph, question.parts, scheme) != (sat.graph, sat.parts, old.scheme):
                question = replace(question, former=(*sat.former, FormerKey(replace(sat, former=()), old.scheme)))
            if entry := slots.get(sat.slot):
                question = remarked(question, entry, old.recipe.slots[sat.slot] if old.recipe else None)
            questions.append(question)
        papers.append(replace(paper, questions=tuple(questions)))
        _check_marks(paper, papers[-1], lower_no_mark)
        progress(len(papers), len(old.papers))
    if held:
        notes += (
            f"{series(sorted(held))} would now have a wider range or another rubric, though no key is corrected. "
            "That stays as sat, so that markers' decisions stand. To take it, name the template.",
        )
    new = replace(old, scheme=scheme, papers=tuple(papers), recipe=_with_marks_of(old.recipe, slots))
    return Rekeying(key, stored, old, new, library, solutions_are_stale(key, old), notes=notes)


def _is_reworded_built_in(template: Template, slot: int, exam: Exam) -> bool:
    """Such a template cannot be restored by its user, and must not stop the correction of the others."""
    if not is_built_in(template):
        return False
    try:
        for question in exam.questions_in(slot):
            corrected(question, template, exam.language)
    except QgenError:
        return True
    return False


def _with_marks_of(recipe: Recipe | None, in_bank: Mapping[int, Slot]) -> Recipe | None:
    """So that a late student's paper has the new marks too."""
    if recipe is None:
        return None
    slots = (
        replace(slot, marks=slot_record(in_bank[at], slot.template).marks) if at in in_bank else slot
        for at, slot in enumerate(recipe.slots)
    )
    return replace(recipe, slots=tuple(slots))


def _check_marks(old: Paper, new: Paper, lower_no_mark: bool) -> None:
    if lower_no_mark and any(now.marks < was.marks for was, now in zip(old.parts, new.parts, strict=True)):
        raise QgenError("The bank now gives a part fewer marks, which lowers scores. Leave out --no-lower.")
    choices = {(question.section, question.marks) for question in new.questions if question.answer_any}
    if len(choices) > len({section for section, _ in choices}):
        raise QgenError("The questions of a section with `answer_any` must keep equal marks.")


def _named(reference: str, library: Library, asked: Sequence[Question]) -> list[tuple[int, Template]]:
    """With the slots that it fills. A corrected copy in another file is known by its title."""
    template = library.template(reference)
    by_id = [question for question in asked if question.template == template.id]
    by_title = [each for each in by_id or asked if each.title == template.title and is_path(reference)]
    found = by_title or by_id
    if len({question.template for question in found}) != 1:
        names = [question.template for question in asked]
        raise QgenError(f"The exam has no question from `{reference}`.{suggestion(reference, names)}")
    return [(question.slot, template) for question in found]


def _with_uncorrected_as_sat(fresh: Question, sat: Question, template: Template) -> Question | None:
    """Without the changes that an upgrade of qgen makes unasked, and that would lapse rulings. None if there are none.

    They are a wider range round the same key where the author sets no `tolerance`, and a built-in's model answer.
    """
    stated = [key.partition("[")[0] for key, step in template.steps.items() if step.tolerance]
    parts = []
    for new, old in zip(fresh.parts, sat.parts, strict=True):
        if new.answer.is_prose:
            is_unasked = is_built_in(template)
        else:
            is_stated = any(re.fullmatch(rf"{name}(_\d+)*", new.step) for name in stated)
            has_range = all(part.answer.accepted_range() for part in (new, old))
            is_unasked = has_range and not is_stated and entries(new.answer.value()) == entries(old.answer.value())
        parts.append(replace(new, answer=old.answer) if is_unasked and basis(new, None) != basis(old, None) else new)
    return replace(fresh, parts=tuple(parts)) if tuple(parts) != fresh.parts else None
