"""From a bank to papers: which questions, in what order, under what code."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from pathlib import Path
from random import Random
from string import ascii_lowercase

from msgspec import structs

from qgen.authoring.library import Library
from qgen.authoring.schema import BankSpec, EntrySpec, SectionSpec
from qgen.authoring.scheme import Scheme
from qgen.authoring.template import Template
from qgen.authoring.yaml_nodes import Source
from qgen.engine.draw.bank_marks import BankMarks, with_marks
from qgen.engine.draw.cover import language_of
from qgen.engine.draw.variants import Variant, VariantDrawer, work_sizes
from qgen.engine.key.record import Paper, Question
from qgen.engine.unroll.random_givens import LeastShownFirst
from qgen.errors import QgenError, suggestion

MAX_QUESTIONS = 200
DRILL_LENGTH = 6
_CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTVWXYZ"
"""No 0, O, 1, I or L, which are misread for each other."""


@dataclass(frozen=True)
class Slot:
    """One question of a paper, before its numbers are drawn."""

    drawer: VariantDrawer
    pinned: Mapping[str, str] = field(default_factory=dict)
    marks: BankMarks = None
    section: str = ""
    shuffled: bool = False
    answer_any: int = 0


def choose_slots(bank: BankSpec, library: Library, seed: str, topics: Sequence[str] = ()) -> list[Slot]:
    """The bank's questions, on `topics` if any are given. Raises `QgenError` for a faulty bank or template.

    Pools are drawn from once, so every paper made from these slots has the same templates and total.
    """
    if bool(bank.questions) == bool(bank.sections):
        raise QgenError("A bank needs either `questions` or `sections`.", bank.place)
    library.pool(library.template_ids() if topics else (), topics)  # to catch a mistyped topic
    rng, beside = Random(f"{seed}/pools"), Path(bank.place.file).parent
    sections = bank.sections or [SectionSpec(place=bank.place, title=Source(""), questions=bank.questions)]
    entries = [(section, entry) for section in sections for entry in section.questions]
    if sum(entry.pick for _, entry in entries) > MAX_QUESTIONS:
        raise QgenError(f"A paper may have at most {MAX_QUESTIONS} questions.", bank.place)
    _check_sections(sections)
    used = [str(entry.template) for _, entry in entries if entry.template]
    slots, language = [], language_of(bank)
    for section, entry in entries:
        for template in _picked(entry, library, beside, used, rng):
            if not topics or template.topic.lower() in map(str.lower, topics):
                conventions = [(name, row) for name, row in bank.conventions.items() if name in template.conventions]
                pinned: dict[str, str] = dict([*conventions, *entry.given.items()])
                shuffled = bank.shuffle if section.shuffle is None else section.shuffle
                title, limit = str(section.title), section.answer_any or 0
                drawer = VariantDrawer(template, pinned, language=language)
                slots.append(Slot(drawer, pinned, entry.marks, title, shuffled, limit))
    _check_conventions(bank, library, slots)
    if not slots:
        raise QgenError(f"This bank has no question on {' or '.join(topics)}.", bank.place)
    return slots


def _check_sections(sections: Sequence[SectionSpec]) -> None:
    titles = [section.title for section in sections]
    for section in sections:
        if (section.answer_any or section.instructions) and titles.count(section.title) > 1:
            raise QgenError(f"Two sections have the title `{section.title}`. Rename one.", section.place)
        if (section.answer_any or 0) > (count := sum(entry.pick for entry in section.questions)):
            raise QgenError(f"`answer_any` is more than this section's {count} question(s).", section.place)


def _picked(entry: EntrySpec, library: Library, beside: Path, used: list[str], rng: Random) -> list[Template]:
    filters = entry.topic or entry.tag or entry.difficulty
    if bool(entry.template) == bool(filters or entry.pool):
        raise QgenError("A question needs a `template`, or else a `topic`, `tag`, `difficulty` or `pool`.", entry.place)
    if entry.template:
        return [library.template(entry.template, beside)] * entry.pick
    candidates: list[str] = [*entry.pool] or library.template_ids()
    if filters:
        candidates = library.pool(candidates, entry.topic, entry.tag, entry.difficulty)
    if not candidates:
        raise QgenError("No template fits this pool. `qgen list` shows what there is.", entry.place)
    chosen = []
    for _ in range(entry.pick):
        fewest = min(map(used.count, candidates))
        chosen.append(rng.choice([name for name in candidates if used.count(name) == fewest]))
        used.append(chosen[-1])
    return sorted((library.template(name, beside) for name in chosen), key=lambda template: template.spec.difficulty)


def _check_conventions(bank: BankSpec, library: Library, slots: list[Slot]) -> None:
    known = {name for slot in slots for name in slot.drawer.template.conventions}
    for name in bank.conventions.keys() - known:
        known |= {other for file in library.files("templates") for other in library.header(file).conventions}
        if name not in known:
            raise QgenError(f"No template has the convention `{name}`.{suggestion(name, known)}", name.place)


def with_same_work(slots: Sequence[Slot], seed: str) -> list[Slot]:
    """A class's slots, with the sizes that set the work drawn once, so that only the numbers differ by student."""

    def shared(position: int, slot: Slot) -> Slot:
        sizes = work_sizes(slot.drawer.draw(Random(f"{seed}/sizes/{position}")))
        return replace(slot, drawer=VariantDrawer(slot.drawer.template, slot.pinned, sizes, slot.drawer.language))

    return [shared(position, slot) for position, slot in enumerate(slots)]


def draw_paper(slots: Sequence[Slot], seed: str, owner: str = "", times_shown: Counter[str] | None = None) -> Paper:
    """One paper, the same for the same arguments. `owner` is a student's id or a version's number.

    With `times_shown`, by row key, each question takes the statements shown least, in that count and on this paper.
    """
    drawn = []
    for position, slot in enumerate(slots):
        drawn.append(draw_in_slot(slot, position, seed, owner, times_shown).question)
        if times_shown is not None:
            times_shown = times_shown + Counter(statements_of(drawn[-1]))
    return arranged_paper(slots, drawn, seed, owner)


def statements_of(question: Question) -> tuple[str, ...]:
    """The row key of each item and option that it prints, once."""
    return tuple({row.key: 0 for part in question.parts for row in (*part.answer.items, *part.answer.options)})


def draw_in_slot(slot: Slot, position: int, seed: str, owner: str, times_shown: Counter[str] | None = None) -> Variant:
    """The question that `draw_paper` draws for the slot at this position, before it is numbered."""
    own_seed = f"{seed}/{owner}/{position}"
    variant = slot.drawer.draw(Random(own_seed) if times_shown is None else LeastShownFirst(times_shown, own_seed))
    question = with_marks(variant.question, slot.marks)
    placed = structs.replace(question, section=slot.section, slot=position, answer_any=slot.answer_any)
    return variant._replace(question=placed)


def arranged_paper(slots: Sequence[Slot], drawn: Sequence[Question], seed: str, owner: str) -> Paper:
    """The paper of the questions drawn for each slot, with its sections shuffled where the bank asks."""
    questions: list[Question] = []
    for (title, is_shuffled), members in groupby(drawn, lambda one: (one.section, slots[one.slot].shuffled)):
        section = list(members)
        if is_shuffled:
            Random(f"{seed}/{owner}/order/{section[0].slot}").shuffle(section)
        if section[-1].answer_any and len({question.marks for question in section}) > 1:
            raise QgenError(f"`{title}` has `answer_any`, so give each of its questions the same `marks`.")
        questions += section
    return assemble(questions, owner)


def assemble(questions: Sequence[Question], owner: str = "") -> Paper:
    """A paper with its parts labelled. Its code is a digest of what it prints, and tells nothing of the seed."""
    labelled = tuple(labelled_as(question, number) for number, question in enumerate(questions, 1))
    digest = hashlib.sha256("\0".join([owner, *_printed(labelled)]).encode()).digest()
    letters = "".join(_CODE_LETTERS[byte % len(_CODE_LETTERS)] for byte in digest[:8])
    return Paper(f"{letters[:4]}-{letters[4:]}", labelled)


def labelled_as(question: Question, number: int) -> Question:
    """The question with its parts labelled `3a`, `3b` and so on, for the number 3."""
    pairs = zip(question.parts, ascii_lowercase, strict=False)
    return structs.replace(
        question, parts=tuple(structs.replace(part, label=f"{number}{letter}") for part, letter in pairs)
    )


def _printed(questions: Sequence[Question]) -> Iterator[str]:
    for question in questions:
        yield question.text
        for part in question.parts:
            yield part.ask
            yield from (option.text for option in (*part.answer.items, *part.answer.options))


def scheme_of(bank: BankSpec, library: Library) -> Scheme:
    """The bank's marking scheme. Raises `QgenError` if it is missing or faulty."""
    return library.scheme(bank.grader or "standard", Path(bank.place.file).parent)


def drill(bank: BankSpec, library: Library, topics: Sequence[str]) -> BankSpec:
    """A short paper on some topics alone, under a bank's cover and marking scheme."""
    available = len(library.pool(library.template_ids(), topics))
    entry = EntrySpec(place=bank.place, topic=[*map(Source, topics)], pick=min(DRILL_LENGTH, max(available, 3)))
    title = Source(f"Practice paper: {', '.join(topics)}")
    return replace(bank, title=title, duration=None, questions=[entry], sections=[])
