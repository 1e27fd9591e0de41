"""Exports variants of templates as one file for a learning site."""

import hashlib
import os
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from qgen.authoring.library import Library
from qgen.engine.draw.papers import Slot, draw_paper, with_same_work
from qgen.engine.draw.variants import VariantDrawer
from qgen.engine.key.record import Question
from qgen.errors import Place, QgenError, suggestion
from qgen.exchange import canvas, moodle
from qgen.exchange.fields import field_of
from qgen.exchange.pools import Pool, PoolExport, Quiz
from qgen.exchange.ranges import Inexpressible
from qgen.workflows.files import staged, unused_path
from qgen.workflows.generating.plan import plan_exam
from qgen.workflows.key_warnings import key_warnings
from qgen.workflows.parallel import Progress, in_parallel, no_progress

MAX_VARIANTS_IN_ALL = 20_000
_MOST_REPEATS = 60
"""How many draws in a row may repeat earlier ones before a template is taken to have no more."""
_SITES = {"moodle": moodle, "canvas": canvas}


class ExportRequest(NamedTuple):
    site: str
    sources: Sequence[str]
    """Banks and templates, by name or path."""
    topics: Sequence[str]
    variants: int
    seed: str


class LeftOut(NamedTuple):
    part: str
    reason: str
    variants: int
    """How many variants it is left out of."""


class ExportSummary(NamedTuple):
    """What became of one question."""

    number: int
    template: str
    variants: int
    marks: float
    exported: bool
    left_out: tuple[LeftOut, ...]
    warnings: tuple[str, ...]
    """What looks wrong in its key, and marks of its own that the site will not give."""


class _ExportJob(NamedTuple):
    request: ExportRequest
    quiz: Quiz
    number: int
    slot: Slot


def export(
    request: ExportRequest, path: Path | None, progress: Progress = no_progress
) -> tuple[Path, list[ExportSummary]]:
    """Writes a new file, and returns its path and what became of each question. Raises `QgenError` if none fits."""
    site = _SITES[request.site]
    path = path or unused_path(request.site, site.SUFFIX)
    if os.path.lexists(path):
        raise QgenError("This exists already. Name a new file, or leave out -o.", Place(str(path)))
    title, slots = _questions(request)
    if len(slots) * request.variants > MAX_VARIANTS_IN_ALL:
        raise QgenError(f"One file may hold {MAX_VARIANTS_IN_ALL:,} variants in all. Ask for fewer, or fewer topics.")
    described = repr((title, request.seed, request.variants, [(s.drawer.template.id, s.pinned) for s in slots]))
    quiz = Quiz(title, f"qgen{hashlib.sha256(described.encode()).hexdigest()[:16]}")
    jobs = [_ExportJob(request, quiz, number, slot) for number, slot in enumerate(slots, 1)]
    summaries: list[ExportSummary] = []

    def exports() -> Iterator[PoolExport]:
        for written, summary in results:
            summaries.append(summary)
            progress(len(summaries), len(jobs))
            yield written

    with staged(path.parent) as draft, closing(in_parallel(_export_question, jobs)) as results:
        with (draft / path.name).open("wb") as file:
            site.write(file, quiz, exports())
        if not any(summary.exported for summary in summaries):
            reasons = dict.fromkeys(part.reason for summary in summaries for part in summary.left_out)
            raise QgenError(f"No part can be exported to {request.site.title()}: {'; '.join(reasons)}.")
    return path, summaries


def _questions(request: ExportRequest) -> tuple[str, list[Slot]]:
    """With a title for them all."""
    if request.topics and not request.sources:
        library = Library.near()
        templates = map(library.template, library.pool(library.template_ids(), request.topics))
        slots = [Slot(VariantDrawer(template)) for template in templates]
        return f"Questions on {', '.join(request.topics)}", slots
    sources: Sequence[str | None] = request.sources or [None]
    plans = [plan_exam(source, request.seed) for source in sources]
    title = plans[0].cover.title + (", and more" if plans[1:] else "")
    slots = [slot for plan in plans for slot in plan.slots]
    topics = {slot.drawer.template.topic for slot in slots}
    for topic in request.topics:
        if topic not in topics:
            raise QgenError(f"None of these questions is on `{topic}`.{suggestion(topic, topics)}")
    return title, [slot for slot in slots if slot.drawer.template.topic in (request.topics or topics)]


def _export_question(job: _ExportJob) -> tuple[PoolExport, ExportSummary]:
    variants = distinct_variants(job.slot, f"{job.request.seed}/{job.number}", job.request.variants)
    written: PoolExport = _SITES[job.request.site].export_pool(job.quiz, Pool(job.number, variants))
    left_out = tuple(LeftOut(*omission, times) for omission, times in sorted(Counter(written.omissions).items()))
    template = job.slot.drawer.template.id
    warnings = (*key_warnings([job.slot.drawer]), *_unused_credits(job.request.site, template, variants))
    summary = ExportSummary(job.number, template, len(variants), written.marks, bool(written.xml), left_out, warnings)
    return written, summary


def _unused_credits(site: str, template: str, variants: Sequence[Question]) -> list[str]:
    steps = set()
    for part in (part for question in variants for part in question.parts):
        with suppress(Inexpressible):  # it is listed as left out
            if not _SITES[site].keeps_credit(field_of(part)):
                steps.add((part.step, "`part_credit`" if part.credited else "options' `credit`"))
    return [f"Warning: the site marks `{step}` of {template} without its {key}." for step, key in sorted(steps)]


def distinct_variants(slot: Slot, seed: str, wanted: int) -> tuple[Question, ...]:
    """Each is the same amount of work, as in a class. There are fewer than wanted if the template runs out."""
    slots = with_same_work([slot], seed)
    found: dict[Hashable, Question] = {}
    draws, repeats = count(), 0
    while len(found) < wanted and repeats < _MOST_REPEATS:
        (question,) = draw_paper(slots, seed, str(next(draws))).questions
        is_new = found.setdefault(question.content(), question) is question
        repeats = 0 if is_new else repeats + 1
    return tuple(found.values())
