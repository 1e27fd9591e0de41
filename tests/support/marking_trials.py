"""Trials of the search for slips, counted for the tests and for the published figures."""

from collections import Counter
from itertools import count
from math import inf

from msgspec.structs import replace

from qgen.engine.graph import Graph
from qgen.grading.explaining.own_work import OwnWork, Route
from qgen.grading.explaining.steps_to_part import steps_to
from qgen.maths.values import MathError, entries, is_numeric, map_entries, shape_of
from qgen.simulation.workings import typed_working
from tests.support.hand_solver import HandSolver, each, round_by_hand
from tests.support.trials import is_computed, marked, typed

LOST = ("wrong", "partial")


def without_mistakes(paper):
    questions = (replace(q, graph=Graph(replace(q.graph.record, mistakes=()))) for q in paper.questions)
    return replace(paper, questions=tuple(questions))


def sheet_from(paper, overrides=None, mistake=None):
    """Each part as a student would answer it who makes one error and goes on with all their digits."""
    question, answers = paper.questions[0], {}
    true = question.solve()
    for part in paper.parts:
        try:
            value = question.graph.evaluate(true, overrides, mistake=mistake, targets=(part.step,))[part.step]
            if not part.answer.is_prose and shape_of(value) == shape_of(true[part.step]):
                answers[part.label] = typed(part, value)
        except (MathError, TypeError):
            pass
    return answers


def undeclared_mistakes(paper):
    """Each declared mistake is made on a paper that declares none. Yields its name, and the first numeric result
    that it changes: with the whole question answered, and with that part alone."""
    bare = without_mistakes(paper)
    computed = {part.label for part in paper.parts if is_computed(part)}
    for position, mistake in enumerate(paper.questions[0].graph.mistakes):
        answers = sheet_from(paper, mistake=position)
        first = next((r for r in marked(bare, answers) if r.verdict in LOST and r.label in computed), None)
        if first:
            alone = next(r for r in marked(bare, {first.label: answers[first.label]}) if r.label == first.label)
            yield mistake.name, first, alone


def carried_mistakes(paper):
    """Each declared mistake is made wherever it applies. Yields its name and the results, if any part shows it."""
    for position, mistake in enumerate(paper.questions[0].graph.mistakes):
        results = marked(paper, sheet_from(paper, mistake=position))
        if any(result.verdict in LOST for result in results):
            yield mistake.name, results


def _moved(key, rng, reach):
    if isinstance(key, int):
        return key + rng.choice([-1, 1]) * rng.randint(1, max(1, round(reach)))
    return key + rng.uniform(-reach, reach)


NEAR = {
    "within the key's size, or 1": lambda key, unit, rng: _moved(key, rng, max(1, abs(key))),
    "within 30%": lambda key, unit, rng: _moved(key, rng, 0.3 * abs(key)),
    "within 50 units of the last place": lambda key, unit, rng: _moved(key, rng, 50 * unit),
}


def stray_answers(paper, near, rng):
    """One part at a time gets a random wrong answer, and the rest are right. Yields that part's result."""
    right = sheet_from(paper)
    for at, part in enumerate(paper.parts):
        if is_computed(part):
            unit = part.answer.precision.unit if part.answer.precision else lambda _: 1
            value = map_entries(lambda key, unit=unit: near(key, unit(key), rng), part.answer.value())
            result = marked(paper, right | {part.label: typed(part, value)})[at]
            if result.verdict != "correct":
                yield result


def unasked_slips(paper, rng):
    """An arbitrary error in one entry of each unasked step. Yields the step and the results, if any part shows it."""
    question = paper.questions[0]
    true, asked = question.solve(), {part.step for part in paper.parts}
    for step in question.graph.steps:
        if step not in asked and is_numeric(true[step]):
            unlucky, places = rng.randrange(len(entries(true[step]))), count()

            def slipped(entry, unlucky=unlucky, places=places):
                if next(places) != unlucky:
                    return entry
                if isinstance(entry, int):
                    return entry + rng.randint(1, max(2, abs(entry) // 5))
                return entry * rng.choice([rng.uniform(0.5, 0.85), rng.uniform(1.15, 1.5)])

            results = marked(paper, sheet_from(paper, {step: map_entries(slipped, true[step])}))
            if any(result.verdict in LOST for result in results):
                yield step, results


class _EarlyRounder(HandSolver):
    """Keeps no more digits in the working than the answer is asked to."""

    def answer(self, part):
        self.precision = part.answer.precision
        return super().answer(part)

    def kept(self, value):
        if self.precision is None or not is_numeric(value):
            return value
        digits, significant = self.precision.digits, self.precision.significant
        least = 0 if significant else 10 ** (1 - digits)  # nobody goes on from a number that has lost its figures
        return each(
            lambda x: x if type(x) is int or not least <= abs(x) < inf else round_by_hand(x, digits, significant), value
        )


def early_roundings(paper, rng):
    """The numeric parts are worked with too few digits, in several orders. Yields the results that lose marks."""
    for habit in ("each step", "every operation", "in any order"):
        solver = _EarlyRounder(paper.questions[0], habit, rng)
        answers = {part.label: typed(part, solver.answer(part)) for part in paper.parts if is_computed(part)}
        if lost := [result for result in marked(paper, answers) if result.verdict in LOST]:
            yield lost


def workings(paper, fault, rng):
    """Each numeric part is answered with simulated working. Yields the working and the part's result."""
    question = paper.questions[0]
    work = OwnWork(question, {}, set())
    for at, part in enumerate(paper.parts):
        earlier = {other.step: work.values[other.step] for other in paper.parts[:at] if is_computed(other)}
        to_part = steps_to(work, part.step, Route({}, earlier)) if is_computed(part) else None
        if working := to_part and typed_working(work, to_part, part.answer.precision, rng, fault):
            answers = {other.label: other.answer.typed() for other in paper.parts[:at] if is_computed(other)}
            yield working, marked(paper, answers | {part.label: "\n".join(working.lines)})[at]


def first_wrong_line(result):
    return next((at for at, line in enumerate(result.working or ()) if line.verdict == "wrong"), None)


def _first_then(first, rest):
    return lambda position, givens, rng: rest if position else first


STRATEGIES = {
    **{
        f"{first} first, then {rest}": _first_then(first, rest)
        for first, rest in [(0.007, 0.003), (0.02, 0.01), (0.05, 0.04), (0.01, 0.5), (100, 1), (1, 2), (0.98, 0.02)]
    },
    **{f"{number} throughout": _first_then(number, number) for number in (0, 1, 2, 0.5, 0.25, 0.1)},
    "counting up": lambda position, givens, rng: position + 1,
    "doubling": lambda position, givens, rng: 100 * 2**position,
    "halving": lambda position, givens, rng: 0.8 / 2**position,
    "ever smaller": lambda position, givens, rng: 0.03 / (position + 1),
    "small, at random": lambda position, givens, rng: rng.randint(1, 30) / 1000,
    "tenths, at random": lambda position, givens, rng: rng.randint(1, 9) / 10,
    "the first given": lambda position, givens, rng: givens[0],
    "the givens in turn": lambda position, givens, rng: givens[position % len(givens)],
    "givens, at random": lambda position, givens, rng: rng.choice(givens),
}


def gamed(paper, strategy, rng):
    """The numeric marks of a sheet filled in with no knowledge: `offered`, `earned`, and `hit` by being the key."""
    answers = {}
    for question in paper.questions:
        values = list(filter(is_numeric, question.givens().values()))
        for position, part in enumerate(filter(is_computed, question.parts)):
            key = part.answer.value()
            like = [value for value in values if shape_of(value) == shape_of(key)]
            value = strategy(position, like or [entry for value in values for entry in entries(value)] or [1], rng)
            value = value if shape_of(value) else map_entries(lambda _, value=value: value, key)
            answers[part.label] = str(value.tolist() if shape_of(value) else value)
        for part in question.parts:
            if part.answer.control == "one":
                answers[part.label] = typed(part, max(part.answer.options, key=lambda option: len(option.text)).key)
    counts = Counter()
    for part, result in zip(paper.parts, marked(paper, answers), strict=True):
        if is_computed(part):
            counts.update({"offered": part.marks, "hit" if result.verdict == "correct" else "earned": result.score})
    return counts
