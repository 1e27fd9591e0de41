"""Parts with many right answers. The verdicts on networks come from plain Python loops."""

import math
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from qgen.authoring.library import Library
from qgen.checking.proofs import findings
from qgen.engine.draw.corrections import corrected
from qgen.engine.draw.papers import assemble
from qgen.engine.draw.variants import VariantDrawer
from qgen.engine.key.key_format import decode_key, encode_key
from qgen.engine.key.record import Cover, Exam
from qgen.engine.solution.solved_parts import solve
from qgen.errors import QgenError
from qgen.grading.shown_key import shown_key
from tests.support.templates import draw, load, mark, verdicts
from tests.support.trials import marked

PARITY = """
index:
  t: 1..4
steps:
  W:
    value: '[[1, 1, -0.5], [1, 1, -1.5]]'
    ask: Give W.
    accept_if:
      - {test: 'y[t] == sum(X[:, 1:t], axis=1) % 2', say: That is not the parity.}
  X: all_sequences([0, 1], 4)
  y_0: zeros(16)
  h[t]: where([X[:, t], y[t-1], ones(16)].T @ W.T > 0, 1, 0)
  y[t]: where(h[t][:, 1] - h[t][:, 2] > 0.5, 1, 0)
  z: {value: 'W @ [1, 1, 1]', ask: Give z.}
"""
UNIT = """
given:
  u: vector(3, integer(1, 9))
steps:
  v:
    value: '[u[2], -u[1], 0] / norm(u[1:2])'
    ask: Give a unit vector orthogonal to u.
    accept_if:
      - {test: u @ v == 0, say: It is not orthogonal.}
      - norm(v) == 1
"""
DESCENT = """
given:
  x: vector(2, integer(2, 9))
steps:
  g: {value: 2 * x, ask: Give the gradient.}
  d: {value: -g, ask: Give a descent direction., accept_if: g @ d < 0}
  slope: {value: g @ d, ask: Give the slope along it.}
"""


def one_number(value, condition, keys=""):
    return f"steps:\n  x: {{value: {value}, ask: Give x., accept_if: '{condition}', {keys}}}"


def tracks_parity(weights):
    for bits in product((0, 1), repeat=4):
        y = 0
        for t, bit in enumerate(bits, 1):
            first, second = (a * bit + b * y + c > 0 for a, b, c in weights)
            if (y := int(first and not second)) != sum(bits[:t]) % 2:
                return False
    return True


def test_weights_are_marked_as_running_the_network_would_mark_them():
    rng, paper, seen = Random(0), assemble([draw(PARITY).question]), set()
    paper = decode_key(encode_key(Exam(Cover("T"), Library().scheme("standard"), "", (paper,))), "key").papers[0]
    for _ in range(80):  # tenths, which often put a unit exactly on its threshold
        tenths = [[rng.randint(1, 4), rng.randint(1, 4), -rng.randint(*bias)] for bias in ((0, 2), (2, 5))]
        is_right = tracks_parity([[Fraction(n, 10) for n in row] for row in tenths])
        typed = {"1a": str([[n / 10 for n in row] for row in tenths]), "1b": str([sum(row) / 10 for row in tenths])}
        weights, later = marked(paper, typed, "standard")
        assert weights.verdict == ("correct" if is_right else "wrong"), tenths
        assert later.verdict == "correct" or not is_right
        seen.add(is_right)
    assert seen == {True, False}


def test_feedback_names_the_condition_and_an_input_that_shows_it():
    result, _ = mark(PARITY, "[[1, 1, -0.5], [1, 1, -2]]", "")
    assert result.feedback == "That is not the parity. It fails for $X = (1, 1, 0, 0)$, where yours gives $y_{2} = 1$."
    (result,) = mark(UNIT, "[2, -1, 0]", u="[1, 2, 3]")
    assert "orthogonal" not in result.feedback
    assert "= 1$" in result.feedback
    assert "= 2.236$" in result.feedback


def test_a_later_part_follows_from_the_students_answer_and_not_from_the_example():
    own = "[[2, 2, -1], [2, 2, -3]]"
    assert verdicts(PARITY, own, "[3, 1]", scheme="strict") == ["correct", "correct"]
    _, later = mark(PARITY, own, "[1.5, 0.5]")
    assert (later.score, later.expected, [*later.follows]) == (0, "[3.000, 1.000]", ["1a"])
    assert verdicts(PARITY, "[[2, 3, -1], [2, 2, -0.5]]", "[4, 3.5]") == ["wrong", "follow_through"]


@pytest.mark.parametrize("scheme", ["standard", "strict"])
def test_a_condition_follows_through_from_a_wrong_earlier_answer(scheme):
    followed = "follow_through" if scheme == "standard" else "wrong"
    assert verdicts(DESCENT, "[6, -11]", "[-1, 3]", "-39", x="[3, 5]", scheme=scheme)[1:] == [followed] * 2
    assert verdicts(DESCENT, "[6, 10]", "[0.5, -2.25]", "-19.5", x="[3, 5]", scheme=scheme) == ["correct"] * 3
    assert verdicts(DESCENT, "[6, 10]", "[-1, 3]", "", x="[3, 5]", scheme=scheme)[1] == "wrong"


def test_rounding_any_right_answer_costs_nothing():
    rng = Random(1)
    for _ in range(25):
        u, w = ([rng.randint(1, 9) for _ in range(3)], [rng.gauss(0, 1) for _ in range(3)])
        cross = [u[i - 2] * w[i - 1] - u[i - 1] * w[i - 2] for i in range(3)]
        v = [round(entry / math.hypot(*cross), 3) for entry in cross]
        assert verdicts(UNIT, str(v), u=str(u)) == ["correct"]
        assert verdicts(UNIT, str([v[0] + 0.02, *v[1:]]), u=str(u)) == ["wrong"]


@pytest.mark.parametrize(
    ("template", "right", "wrong"),
    [
        (one_number(3, "x > 2"), ["2.5", "2.001", "1e6", "7/3"], ["2", "1.999", "-3"]),
        (one_number(3, "x >= 7/3"), ["2.333", "7/3"], ["2.332", "2.33"]),
        (one_number(2, "x**2 == 4 or x**2 == 2"), ["-2", "1.414", "-1.414"], ["1.41", "0"]),
        (one_number(2, "abs(x**2 - 3) < 1e-9 or x == 2"), ["1.732"], ["1.73"]),
        (one_number(2, "fits") + "\n  fits: x**2 == 2 or x == 2", ["1.414"], ["1.41"]),
        (one_number(3, "log(x) > 1"), ["4"], ["-4", "0"]),
        (one_number(2, "7 // x == 2 or 7 // x == 3", "type: integer"), ["3", "2.0"], ["2.5", "4", "0"]),
        (one_number("'[2, 6]'", "prod(x) == 12", "type: shape"), ["(3, 4)", "2x2x3"], ["(3, 3)"]),
        (one_number("'[2, 6]'", "prod(x) == 12", "decimals: 0"), ["[3, 4]"], ["[1.5, 8]", "[2, 2, 3]", "[12, ?]"]),
        (one_number("'[2, 6]'", "mean(x) == 4", "type: set"), ["{1, 4, 7}", "5, 3"], ["{1, 2}"]),
        (one_number("'[2, -1]'", "x @ [1, 2] == 0 and norm(x) > 0"), ["[-4, 2]"], ["[0.001, 0]", "[0, 0]"]),
        (one_number("""'["a", "b"]'""", 'count(x, "a") == count(x, "b")'), ["b a a b"], ["a a b"]),
    ],
)
def test_right_and_wrong_answers(template, right, wrong):
    found = {typed: verdicts(template, typed)[0] for typed in right + wrong}
    assert found == dict.fromkeys(right, "correct") | dict.fromkeys(wrong, "wrong")


def test_parts_that_must_work_together_are_judged_together():
    template = """
    steps:
      X: all_sequences([0, 1], 2)
      works: (X @ w + b > 0) == (sum(X, axis=1) == 2)
      w: {value: '[2, 2]', ask: Give weights for AND., accept_if: works}
      b: {value: -3, ask: Give the bias., accept_if: works}
    """
    assert verdicts(template, "[5, 6]", "-10") == ["correct", "correct"]
    assert verdicts(template, "[2, 2.5]", "-1") == ["correct", "wrong"]
    assert verdicts(template, "[5, 6]", "-1") == ["wrong", "wrong"]


def test_a_part_waits_while_the_answer_that_it_is_marked_from_is_unread():
    assert verdicts(PARITY, "[[2, 2, -1], [2, 2, smudge]]", "[3, 1]") == ["review", "review"]


def test_the_key_shown_is_the_one_that_the_students_answer_leads_to():
    parts = draw(PARITY).question.parts
    shown = [*map(shown_key, parts, mark(PARITY, "[[2, 2, -1], [2, 2, -3]]", "[9, 8]"))]
    assert shown[0].endswith("for example")
    assert shown[1] == "[3.000, 1.000]"


def test_a_selection_can_have_conditions():
    template = """
    tables:
      layers: {a: {size: 2}, b: {size: 3}, c: {size: 5}}
    steps:
      kept:
        type: select
        options: layers
        shuffle: false
        value: layers.size == 5
        ask: Choose layers whose sizes add up to 5.
        accept_if: count(kept, layers) @ layers.size == 5
    """
    assert [verdicts(template, typed)[0] for typed in ("A, B", "C", "A, C")] == ["correct", "correct", "wrong"]


@pytest.mark.parametrize(
    ("template", "message"),
    [
        (one_number(1, "x > 2"), "own `value` fails `x > 2`"),
        (one_number(3, "x + 2"), "must be true or false"),
        (one_number(3, "3 > 2"), "does not read `x`"),
        (one_number(3, "z > 2"), "Unknown name `z`"),
        (one_number(3, "x > 2", "tolerance: 1"), "cannot have `tolerance`"),
        (one_number("tanh", "x > 2", "type: text"), "does not apply"),
        (one_number(3, "x > 2") + "\n  y: {value: 2 * x, ask: Double << x >>.}", "each student chooses"),
        (one_number(3, "x > 2") + "\n  y: {value: 2 * x, handed: 1}", "cannot be handed out"),
        ("text: Hi.\ngiven:\n  a: integer(2, 9)\n" + one_number(10, "x > a and (x != 10 or a > 0)"), "never shows"),
    ],
)
def test_faulty_conditions_are_refused(template, message):
    with pytest.raises(QgenError, match=message):
        draw(template)


@pytest.mark.parametrize(
    ("template", "idle"),
    [
        (one_number("'[2, -1]'", "x @ [1, 2] == 0"), "0 in every entry"),
        (one_number(2, "x > 0"), ": 1."),
        ("given:\n  a: integer(2, 9)\n" + one_number("2 * a", "x % a == 0 and x > 0"), "a copy of `a`"),
        (UNIT, None),
    ],
)
def test_check_finds_an_idle_answer_that_passes(template, idle):
    drawer = VariantDrawer(load(template))
    messages = [one.message for one in findings(drawer, [drawer.draw(Random(n)) for n in range(3)], pinned=False)]
    assert any(idle in message for message in messages) if idle else not messages


def test_the_key_is_given_as_an_example_and_whole_numbers_bind_nobody():
    question = assemble([draw(DESCENT, x="[3, 5]").question]).questions[0]
    assert [part.answer.has_one_answer for part in question.parts] == [True, False, False]
    assert ["whole" in part.answer.form() for part in question.parts] == [True, False, False]
    assert [part.answer.accepted_range() for part in question.parts] == [None] * 3
    _, direction, slope = (solved.answer for solved in solve(question, question.solve()))
    assert "any other answer" in direction
    assert "another answer to (b)" in slope


def test_a_corrected_condition_marks_a_paper_that_was_sat():
    sat = assemble([draw(one_number(3, "x > 2")).question]).questions[0]
    paper = assemble([corrected(sat, load(one_number(3, "abs(x) > 2")))])
    assert [marked(one, {"1a": "-5"}, "standard")[0].verdict for one in (assemble([sat]), paper)] == [
        "wrong",
        "correct",
    ]
