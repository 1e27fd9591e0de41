"""The templates that a sitting practises: all of them, or all that a bank can draw."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from qgen.authoring.library import Library, as_known, is_path
from qgen.authoring.schema import BankSpec, EntrySpec
from qgen.authoring.scheme import Scheme
from qgen.authoring.template import topic_of
from qgen.authoring.yaml_nodes import Source
from qgen.engine.draw.cover import cover_of
from qgen.engine.draw.papers import Slot, choose_slots, scheme_of
from qgen.engine.draw.variants import VariantDrawer
from qgen.engine.key.record import Cover
from qgen.errors import QgenError, suggestion
from qgen.practice.answering.profiles import template_profile
from qgen.practice.store.stored_records import QuestionProfile
from qgen.workflows.generating.plan import bank_named

Warn = Callable[[QgenError], None]
"""Told of a template that is left out because it cannot be used."""


class TemplatePool(NamedTuple):
    library: Library
    bank: BankSpec | None
    topics: tuple[str, ...]
    scheme: Scheme
    scope: str
    """Tells this choice of bank and topics from others, so that each resumes its own open question."""
    slots: list[Slot]
    profiles: list[QuestionProfile]
    bank_cover: Cover | None
    skills_by_topic: dict[str, set[str]]
    """Of every template in the library, so that a topic's standing does not depend on what one sitting practises."""

    def cover(self, title: str) -> Cover:
        """For questions that are set apart from the bank's paper: its language and page size, and no more."""
        bank = self.bank_cover or Cover(title)
        return Cover(title, page_size=bank.page_size, language=bank.language)


def open_template_pool(bank_name: str | None, topics: Sequence[str], warn: Warn) -> TemplatePool:
    """The templates to practise. Raises `QgenError` for an unknown bank or topic.

    With no bank, a faulty template is only warned of.
    """
    library = Library.near(bank_name)
    if bank_name:
        bank = bank_named(library, bank_name)
        scheme = scheme_of(bank, library)
        slots = list(_bank_slots(bank, library))
    else:
        bank, scheme, slots = None, library.scheme("standard"), list(_every_slot(library, warn))
    known = {slot.drawer.template.topic for slot in slots}
    topics = [as_known(topic, known) for topic in topics]
    for topic in topics:
        if topic not in known:
            holder = "This bank has" if bank else "There is"
            raise QgenError(f"{holder} no topic `{topic}`.{suggestion(topic, known)}")
    slots = [slot for slot in slots if not topics or slot.drawer.template.topic in topics]
    name = str(Path(bank_name).resolve()) if bank_name and is_path(bank_name) else bank_name
    scope = "|".join([name or "", *sorted(set(topics))])
    profiles = [template_profile(slot.drawer.template) for slot in slots]
    cover = cover_of(bank) if bank else None
    return TemplatePool(library, bank, tuple(topics), scheme, scope, slots, profiles, cover, _skills_by_topic(library))


def _skills_by_topic(library: Library) -> dict[str, set[str]]:
    skills: defaultdict[str, set[str]] = defaultdict(set)
    for template in library.template_ids():
        with suppress(QgenError):  # a faulty template is never set
            header = library.header(template)
            skills[topic_of(template, header)].update([*map(str, header.skills)] or [template])
    return skills


def _every_slot(library: Library, warn: Warn) -> Iterator[Slot]:
    for name in library.template_ids():
        try:
            yield Slot(VariantDrawer(library.template(name)))
        except QgenError as error:
            warn(error)


def _bank_slots(bank: BankSpec, library: Library) -> Iterator[Slot]:
    choose_slots(bank, library, "")  # refuses what `qgen generate` would
    seen = set()
    for entry in [*bank.questions, *(entry for section in bank.sections for entry in section.questions)]:
        for name in _candidates(entry, library):
            alone = EntrySpec(place=entry.place, template=name, given=entry.given, marks=entry.marks)
            (slot,) = choose_slots(replace(bank, questions=[alone], sections=[]), library, "")
            if (identity := (slot.drawer.template.spec.place.file, *sorted(slot.pinned.items()))) not in seen:
                seen.add(identity)
                yield slot


def _candidates(entry: EntrySpec, library: Library) -> list[Source]:
    if entry.template:
        return [entry.template]
    if not (entry.topic or entry.tag or entry.difficulty):
        return entry.pool
    return [*map(Source, library.pool(entry.pool or library.template_ids(), entry.topic, entry.tag, entry.difficulty))]
