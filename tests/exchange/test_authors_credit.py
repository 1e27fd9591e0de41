"""A template's `credit` and `part_credit`, on each site."""

import pytest

from qgen.exchange import canvas, moodle
from qgen.exchange.fields import field_of
from tests.exchange.sitting import MoodleSitting
from tests.support.templates import draw


def with_options(kind, value, *credits):
    rows = "".join(
        f"    {key}: {{text: Option {key}, credit: {credit}}}\n" for key, credit in zip("pqr", credits, strict=True)
    )
    step = f"type: {kind}\n    options: o\n    shuffle: false\n    value: '{value}'\n    ask: Say."
    return draw(f"tables:\n  o:\n{rows}steps:\n  a:\n    {step}").question


def statements(*credits):
    rows = "".join(f"    s{n}: {{text: Claim {n}., holds: true, credit: {one}}}\n" for n, one in enumerate(credits))
    step = "type: true_false\n    options: o\n    shuffle: false\n    value: o.holds\n    ask: Say.\n    marks: 2"
    return draw(f"tables:\n  o:\n{rows}steps:\n  a:\n    {step}").question


def with_part_credit(step, *entries):
    listed = "".join(f"      - {entry}\n" for entry in entries)
    return draw(f"steps:\n  a:\n    {step}\n    ask: Say.\n    part_credit:\n{listed}").question


NEAR = ("{value: 2 * a, credit: 25%, say: Halve it.}", "{value: a, tolerance: 10%, credit: 1/3}")
NUMBER = ("value: 1 / 8", *NEAR)


@pytest.mark.parametrize(
    ("question", "earned"),
    [
        (lambda: with_options("choice", '"p"', "0%", "50%", "-1/3"), [(0, 1), (1, 0.5), (2, -1 / 3)]),
        (
            lambda: with_options("select", '["p", "q"]', "70%", "30%", "-20%"),
            [([0, 1], 1), ([0], 0.7), ([1, 2], 0.1), ([2], 0), ([3], 0)],
        ),
        (lambda: with_part_credit(*NUMBER), [("0.125", 1), ("0.250", 0.25), ("0.1375", 1 / 3), ("0.138", 0)]),
        (lambda: with_part_credit("value: 5 * 8", *NEAR), [("40", 1), ("80", 0.25), ("36", 1 / 3), ("35", 0)]),
        (
            lambda: with_part_credit("type: text\n    value: '\"enzyme\"'", "{value: '\"protein\"', credit: 40%}"),
            [("Enzyme", 1), ("a protein", 0.4), ("sugar", 0)],
        ),
    ],
)
def test_moodle_gives_the_authors_shares(question, earned):
    sitting = MoodleSitting(question())
    assert [sitting.mark_one("a", 0, given)[0] for given, _ in earned] == pytest.approx([share for _, share in earned])
    assert moodle.keeps_credit(field_of(question().parts[0]))
    assert not canvas.keeps_credit(field_of(question().parts[0]))


def test_a_credited_answer_has_its_feedback():
    assert MoodleSitting(with_part_credit(*NUMBER)).mark_one("a", 0, "0.25") == (0.25, "Halve it.")


def test_rows_are_weighed_by_their_shares():
    sitting = MoodleSitting(statements("50%", "30%", "20%"))
    assert [gap.weight for gap in sitting.gaps("a")] == [5, 3, 2]
    assert sitting.cloze.category[-1].endswith("(2 marks)")


@pytest.mark.parametrize(
    ("question", "on_moodle", "on_canvas"),
    [
        (lambda: with_options("select", '["p", "q"]', "50%", "50%", "-50%"), True, True),
        (lambda: with_options("select", '["p", "q"]', "30%", "30%", "0%"), False, False),
        (lambda: with_options("select", '["p", "q"]', "50%", "50%", "10%"), False, False),
        (lambda: statements("33.33%", "1/3", "1/3"), True, True),
        (lambda: statements("100%", "0%"), False, False),
    ],
)
def test_shares_that_a_site_cannot_hold_are_known_and_the_key_still_earns_all(question, on_moodle, on_canvas):
    (part,) = question().parts
    assert [site.keeps_credit(field_of(part)) for site in (moodle, canvas)] == [on_moodle, on_canvas]
    assert MoodleSitting(question()).mark("a", part.answer) == 1
