"""Finds the declared mistake behind a wrong answer, on true values or on the student's own."""

from collections.abc import Collection, Iterator
from itertools import islice

from qgen.engine.record import Part
from qgen.grading.follow_through import Match, best_match
from qgen.grading.own_work import OwnWork, Route

_MAX_ROUTES = 8


def diagnose(work: OwnWork, part: Part, already_made: Collection[int]) -> Match | None:
    """A mistake that the student has made before is tried first; then they go as written."""
    mistakes = [position for position in range(len(work.graph.mistakes)) if work.graph.affects(position, part.step)]
    mistakes.sort(key=lambda position: position not in already_made)
    return best_match(work, part, _candidates(work, part, mistakes)) if mistakes else None


def _candidates(work: OwnWork, part: Part, mistakes: list[int]) -> Iterator[Match]:
    for route in _routes(work, part.step):
        unmistaken = work.value(part.step, route)
        without = part.answer if unmistaken is None or not route.own else part.answer.rekeyed(unmistaken)
        for position in mistakes:
            mistaken = route._replace(mistake=position)
            value = work.value(part.step, mistaken)
            # A mistake is named only in a part where it shows.
            if value is not None and not without.accepts(value):
                yield Match(mistaken, value)


def _routes(work: OwnWork, step: str) -> Iterator[Route]:
    yield Route({})
    # A mistake may read a step that the true working does not, so every answer that is not downstream counts.
    own = {other: value for other, value in work.answers.items() if step not in work.graph.needs(other)}
    if any(map(work.is_wrong, own)):
        yield Route(own)
        yield from islice(work.routes(step), 1, _MAX_ROUTES)
