"""Marks follow the work, in the built-in templates and wherever a built-in bank shares out a total."""

from itertools import permutations
from random import Random

import pytest

from qgen.engine.draw.bank_marks import with_marks
from qgen.engine.draw.papers import choose_slots
from qgen.engine.draw.variants import VariantDrawer
from tests.support.templates import draw
from tests.support.trials import LIBRARY, is_computed


def lines_by_part(question):
    done = set()
    for part in question.parts:
        new = set(question.graph.needs(part.step)) & question.graph.steps.keys() - done
        done |= new
        if is_computed(part):
            yield part, len(new)


def underpaid(question):
    """The parts of five or more lines that carry no more than a part of one line."""
    pairs = permutations(lines_by_part(question), 2)
    return [
        (long.step, short.step) for (long, m), (short, n) in pairs if m >= 5 and n == 1 and long.marks <= short.marks
    ]


@pytest.mark.parametrize("bank", ["final", "midterm", "practice", "quiz"])
def test_a_long_part_carries_more_than_a_short_one_and_marks_are_round(bank):
    slots = {
        (slot.drawer.template.id, slot.marks): slot
        for seed in range(25)
        for slot in choose_slots(LIBRARY.bank(bank), LIBRARY, str(seed))
    }
    questions = [with_marks(slot.drawer.draw(Random(0)).question, slot.marks) for slot in slots.values()]
    assert [(question.template, found) for question in questions if (found := underpaid(question))] == []
    assert [(q.template, q.marks) for q in questions if any(part.marks % 0.25 for part in q.parts)] == []


def parts(*marks):
    steps = "".join(f"  s{n}:\n    value: {n}\n    ask: Give it.\n    marks: {m}\n" for n, m in enumerate(marks))
    return draw(f"steps:\n{steps}").question


@pytest.mark.parametrize(
    ("weights", "total", "shares"),
    [
        ((1, 1, 1), 1, [1 / 3] * 3),
        ((1, 1, 1), 2, [2 / 3] * 3),
        ((1, 1, 2), 6, [1.5, 1.5, 3]),
        ((1, 2), 5, [1.5, 3.5]),
        ((1, 1), 1.35, [0.675, 0.675]),
        ((0, 1), 3, [0, 3]),
    ],
)
def test_a_total_is_shared_in_proportion_and_adds_up(weights, total, shares):
    question = with_marks(parts(*weights), total)
    assert ([part.marks for part in question.parts], question.marks) == (pytest.approx(shares, abs=1e-12), total)


def test_three_thirds_make_one_mark():
    assert parts("1/3", "1/3", "1/3").marks == 1


def test_each_asked_index_may_have_its_own_marks():
    question = VariantDrawer(LIBRARY.template("bptt/two_layer")).draw(Random(0)).question
    assert [part.marks for part in question.parts] == [1.5, 2, 1, 2, 1.5]
