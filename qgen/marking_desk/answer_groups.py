"""Which answers to a part are marked together, and in what order they come."""

import re
from collections.abc import Iterable, Sequence

from qgen.grading.bank_order import parts_by_name
from qgen.grading.decisions import short_digest
from qgen.marking_desk.open_results import AnswerState, OpenResults, StudentAnswer
from qgen.workflows.intake.scans.scanned_sheets import WRITTEN_ELSEWHERE

VIEWS: dict[str, tuple[AnswerState, ...]] = {
    "waiting": ("disputed", "waiting"),
    "decided": ("decided",),
    "settled": ("settled",),
}
"""The states that each of a part's views shows."""


def queue(results: OpenResults, name: str, view: str) -> list[list[str]]:
    """The aliases in each group of a view. The order tells nothing of who the students are.

    Disputes come first, then readings that only need confirming, then the largest groups.
    """
    states = results.states[name]
    groups = grouped(results, name, (alias for alias, state in states.items() if state in VIEWS[view]))

    def order(group: list[StudentAnswer]) -> tuple[object, ...]:
        first, entry = group[0], group[0].entry
        doubts = (not entry.text, bool(entry.problem)) if entry and entry.handwriting else (True, True)
        return states[first.alias] != "disputed", doubts if view == "waiting" else first.result.score, -len(group)

    return [[answer.alias for answer in group] for group in sorted(groups, key=order)]


def grouped(results: OpenResults, name: str, aliases: Iterable[str]) -> list[list[StudentAnswer]]:
    """Typed answers that are the same, and have the same decisions and marks, form one group."""
    groups: dict[object, list[StudentAnswer]] = {}
    for alias in sorted(set(aliases)):
        answer = results.answer(alias, name)
        groups.setdefault(_likeness(answer, results.states[name][alias]), []).append(answer)
    return list(groups.values())


def _likeness(answer: StudentAnswer, state: AnswerState) -> object:
    """Text that could not be read is grouped whatever the key, as what it means does not depend on the key."""
    entry, result, rulings = answer.entry, answer.result, answer.graded.decided.rulings.get(answer.part.label, ())
    text = re.sub(r"[^\S\n]+", " ", entry.text).strip() if entry else ""
    is_own_case = state == "disputed" or (not text and (state != "settled"))
    if is_own_case or (entry and entry.handwriting):
        return answer.alias
    said = tuple(ruling.fingerprint for ruling in rulings if ruling.summary)
    if answer.part.answer.is_prose:
        return " ".join(text.casefold().split()), key_of(answer), state, result.score, said
    is_key_free = not text or (result.read_as is None and result.score == 0)
    return text, None if is_key_free else key_of(answer), state, result.verdict, result.score, result.reason, said


def empty_boxes(results: OpenResults, answer: StudentAnswer) -> list[StudentAnswer]:
    """The student's answers that one look through their pages settles, in order. Empty unless `answer` is one of them.

    They wait only because something is written away from their empty boxes.
    """

    def is_empty(one: StudentAnswer) -> bool:
        is_waiting = results.states[one.name][one.alias] == "waiting"
        return is_waiting and one.entry is not None and one.entry.problem == WRITTEN_ELSEWHERE

    names = parts_by_name(answer.graded.script.paper) if is_empty(answer) else ()
    return list(filter(is_empty, (results.answer(answer.alias, name) for name in names)))


def key_of(answer: StudentAnswer) -> tuple[object, ...]:
    """Equal for two students whose parts ask the same and have the same key, given the answers that they chose."""
    part, expected = answer.part, answer.part.answer
    options = tuple(option.text for option in (*expected.items, *expected.options))
    sources = answer.sources if expected.is_example else []
    chosen = tuple(result.read_as or result.typed for result in sources)
    return part.ask, part.marks, expected.typed(), expected.accepted_range(), expected.rubric, options, chosen


def may_share_marks(group: Sequence[StudentAnswer]) -> bool:
    """Whether one mark is fair to all: they have one key, or numbers were asked for and they typed none."""
    first = group[0]
    is_beside_the_key = first.part.answer.axes is not None and not re.search(r"\d", first.result.typed)
    return is_beside_the_key or len(set(map(key_of, group))) == 1


def version(results: OpenResults, group: Sequence[StudentAnswer]) -> str:
    """A digest of the answers and of all that is decided about them. A decision must quote the one that was shown."""
    facts = [
        (
            answer.subject,
            [change.id for change in results.journal.latest(answer.subject)],
            [(ruling.fingerprint, bool(ruling.fault)) for ruling in answer.rulings if ruling.summary],
        )
        for answer in sorted(group, key=lambda answer: answer.alias)
    ]
    return short_digest(ascii(facts).encode(), 16)
