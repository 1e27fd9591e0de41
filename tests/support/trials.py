"""Simulated attempts at drawn questions, counted for the tests and for the published figures."""

from collections import Counter
from random import Random

from qgen.answers.sheet.parsing import TypedAnswer
from qgen.authoring.library import Library
from qgen.engine.draw.papers import assemble
from qgen.engine.draw.variants import VariantDrawer
from qgen.grading.marking import mark_paper
from qgen.maths.tree import Call, Lit, Name
from qgen.maths.values import MathError, entries, is_numeric, map_entries, shape_of
from tests.support.hand_solver import HABITS, HandSolver

LIBRARY = Library()


def papers(template, count):
    drawer = VariantDrawer(LIBRARY.template(template))
    return [assemble([drawer.draw(Random(f"trial/{number}")).question]) for number in range(count)]


def marked(paper, typed, scheme="standard"):
    sheet = {label: TypedAnswer(text, 1) for label, text in typed.items()}
    return mark_paper(paper, sheet, LIBRARY.scheme(scheme)).parts


def is_computed(part):
    return part.answer.kind in ("integer", "number", "vector", "matrix")


def typed(part, value):
    return part.answer.rekeyed(value).typed()


def honest_attempts(paper, rng, habits=HABITS):
    """One attempt for each rounding habit, with some parts left blank. Yields the parts that lost marks."""
    for habit in habits:
        solver = HandSolver(paper.questions[0], habit, rng)
        worked = [part for part in paper.parts if is_computed(part) or part.answer.kind in ("choice", "select")]
        answers = {part.label: typed(part, solver.answer(part)) for part in worked}
        kept = {label: text for label, text in answers.items() if rng.random() < 0.7}
        yield [
            (habit, result) for result in marked(paper, kept, "strict") if result.verdict not in ("correct", "blank")
        ]


def injected_mistakes(paper, rng):
    """For each mistake, whether it is named at the first part that it changes, and the result there."""
    question = paper.questions[0]
    true = question.solve()
    for position, mistake in enumerate(question.graph.mistakes):
        solver, answers = HandSolver(question, rng.choice(HABITS), rng, mistake), {}
        for part in paper.parts:
            try:
                exact = question.graph.evaluate(true, mistake=position, targets=(part.step,))[part.step]
            except MathError:
                break
            value = exact if isinstance(exact, Lit | Name | Call) else solver.answer(part)
            answers[part.label] = typed(part, value)
            if _differs(part, exact, true[part.step]):
                result = next(result for result in marked(paper, answers) if result.label == part.label)
                twins = _with_same_value(question, true, part, exact)
                yield result.mistake in twins and result.verdict != "correct", mistake.name, result
                break


def _differs(part, value, key):
    if not (is_numeric(value) and is_numeric(key)):
        return not part.answer.accepts(value)
    value = key * 0 if shape_of(key) and not shape_of(value) and value == 0 else value
    pairs = zip(entries(value), entries(key), strict=False)
    return shape_of(value) != shape_of(key) or any(abs(a - b) > 1e-9 * max(abs(a), abs(b)) + 1e-15 for a, b in pairs)


def _with_same_value(question, true, part, value):
    """Where two mistakes give exactly one value, either name is right."""
    names = set()
    for position, mistake in enumerate(question.graph.mistakes):
        try:
            other = question.graph.evaluate(true, mistake=position, targets=(part.step,))[part.step]
        except MathError:
            continue
        same = not _differs(part, other, value) if is_numeric(value) else part.answer.rekeyed(value).accepts(other)
        names |= {mistake.name} if same else set()
    return names


def random_wrong_answers(paper, rng):
    """Counts answers drawn uniformly within key ± max(1, |key|), and those given a declared mistake's name."""
    declared = {mistake.name for mistake in paper.questions[0].graph.mistakes}
    counts = Counter()
    for part in filter(is_computed, paper.parts):
        value = map_entries(lambda key: _near(key, rng), part.answer.value())
        result = next(r for r in marked(paper, {part.label: typed(part, value)}) if r.label == part.label)
        if result.verdict != "correct":
            counts.update(wrong=1, named=result.mistake in declared)
    return counts


def _near(key, rng):
    reach = max(1, abs(key))
    return key + (rng.randint(-reach, reach) if isinstance(key, int) else rng.uniform(-reach, reach))


def filler_sheets(paper):
    """The results of sheets that hold one value throughout: bare, and in each part's own shape."""
    for filler in ("0", "1", "2", "0.5", "-1", "A", "B"):
        yield marked(paper, {part.label: filler for part in paper.parts})
        shaped = {
            part.label: str(map_entries(lambda _, text=filler: text, part.answer.value()).tolist()).replace("'", "")
            for part in paper.parts
            if shape_of(part.answer.value())
        }
        yield marked(paper, {part.label: shaped.get(part.label, filler) for part in paper.parts})
