"""Slips that no template declares. Every typed answer was worked out apart from qgen."""

from collections import Counter
from math import cos, exp, log, log10, radians, sin, sqrt, tanh
from random import Random

import pytest

from qgen.grading.explaining.likely_slips import undeclared_slips
from tests.support import marking_trials, trials
from tests.support.templates import draw, mark, verdicts

OK, FT, NO = "correct", "follow_through", "wrong"

CELL = """
    given: {W: [[0.5, -0.3], [0.2, 0.8]], U: [[0.1, 0.7], [-0.4, 0.3]], x: [1, 2], h: [0.6, -0.5], b: [0.2, -0.1]}
    steps:
      new: {value: tanh(W @ x + U @ h + b), ask: Q}
"""
WX, UH, UTH, B = (-0.1, 1.8), (-0.29, -0.39), (0.26, 0.27), (0.2, -0.1)


def vector(function, *terms):
    return str([round(function(sum(entry)), 3) for entry in zip(*terms, strict=True)])


@pytest.mark.parametrize(
    ("typed", "kind", "words"),
    [
        (vector(tanh, WX, UTH, B), "transposed", "$U$ is transposed"),
        (vector(tanh, WX, UH), "left_out", "the term $b$ is left out"),
        (vector(tanh, WX, UH, (-0.2, 0.1)), "sign", "$b$"),
        (vector(lambda a: 1 / (1 + exp(-a)), WX, UH, B), "wrong_function", "the sigmoid is used for tanh"),
        (vector(float, WX, UH, B), "left_out", "is used in place of"),
        (vector(tanh, WX, (0.41, -0.09), B), "miscopied", "loses its minus sign"),
        (vector(tanh, WX, UTH), "left_out", "and $U$ is transposed"),
    ],
)
def test_a_slip_is_named_in_the_questions_notation(typed, kind, words):
    (result,) = mark(CELL, typed)
    assert (result.verdict, result.slip.kind) == (NO, kind)
    assert words in result.slip.say
    assert result.slip.say in result.feedback


def test_a_slip_shows_the_arithmetic_that_gives_the_students_number():
    text = "given: {m: 1250, v: 14}\nsteps:\n  E: {value: m * v**2 // 2, ask: Q}"
    assert mark(text, "245000")[0].slip.say.endswith(r"= \text{1,250} \times 14^{2} = \text{245,000}$.")


@pytest.mark.parametrize(
    ("given", "value", "typed", "kind"),
    [
        ("{F: 42.0, a: 0.7}", "F * cos(a)", 42 * cos(radians(0.7)), "wrong_function"),
        ("{c: 0.004}", "-log10(c)", -log(0.004), "wrong_function"),
        ("{p: 0.42, n: 37.0}", "n * p * (1 - p)", 37 * 0.42 * 0.42, "left_out"),
        ("{r: 0.42, s: 53.5}", "s * exp(r)", 53.5 * exp(0.24), "miscopied"),
        ("{a: 3.1, b: 4.7}", "sqrt(a**2 + b**2)", sqrt(3.1**2 + 4.7), "left_out"),
        ("{P: 2500.0, r: 0.04, n: 12}", "P * (1 + r)**n", 2500 * 1.04**11, "off_by_one"),
        ("{a: 7.3, b: 2.2, c: 5.9}", "a * (b + c)", 7.3 * 2.2 + 5.9, "brackets"),
        ("{a: 700.0, t: 0.4}", "a * sin(t)", 700 * round(sin(0.4), 2), "rounded_early"),
        ("{h: 4.2, k: 31.7}", "k * sqrt(h)", 31.7 * sqrt(2.4), "miscopied"),
        ("{v: 23.5}", "v**2 / (2 * 9.81)", 23.5**2 / 20, "rounded_early"),
        ("{x: [4.2, 15.1, 6.3, 7.7]}", "mean(x)", 33.3 / 3, "off_by_one"),
        ("{x: [4.2, 15.1, 6.3, 7.7]}", "sum(x**2)", 4.2**2 + 15.1**2 + 6.3**2, "left_out"),
        ("{z: 1.7}", "10**z", exp(1.7), "wrong_function"),
        ("{m: 3.3, v: 4.7}", "m * v**2", (3.3 * 4.7) ** 2, "brackets"),
        ("{a: 230, b: 64}", "a * b", 14270, "miscopied"),
    ],
)
def test_slips_are_found_in_other_fields(given, value, typed, kind):
    (result,) = mark(f"given: {given}\nsteps:\n  y: {{value: '{value}', ask: Q}}", str(round(typed, 3)))
    assert result.slip and result.slip.kind in (kind, "complement")


def test_a_number_that_could_match_by_luck_gets_no_diagnosis():
    (result,) = mark("given: {a: 3}\nsteps:\n  n: {value: a + 1, ask: Q}", "3")
    assert (result.verdict, result.slip) == (NO, None)
    assert "not the right answer" in result.feedback


LOSSES = """
    index: {t: 1..3}
    given: {p: [0.6, 0.25, 0.15]}
    steps:
      ell[t]: {value: '-log(p[t])', ask: Q, at: [1, 3]}
      total: {value: 'sum(ell[t], t)', ask: Q}
      average: {value: total / 3, ask: Q}
"""


@pytest.mark.parametrize("loss", [log, lambda p: -log10(p)])
def test_a_slip_at_every_step_costs_the_first_part_alone(loss):
    total = sum(map(loss, (0.6, 0.25, 0.15)))
    typed = [f"{number:.3f}" for number in (loss(0.6), loss(0.15), total, total / 3)]
    assert verdicts(LOSSES, *typed) == [NO, FT, FT, FT]
    assert [result.score for result in mark(LOSSES, *typed, scheme="strict")] == [0] * 4


def test_two_givens_taken_for_each_other_cost_one_part():
    text = """
        given: {p: 0.13, sens: 0.83, spec: 0.79}
        steps:
          pos: {value: p * sens + (1 - p) * (1 - spec), ask: Q, decimals: 4}
          ppv: {value: p * sens / pos, ask: Q}
    """
    assert verdicts(text, "0.2506", f"{0.13 * 0.79 / 0.2506:.3f}") == [NO, FT]


def test_a_slip_repeated_in_a_step_of_like_form_costs_one_part():
    text = """
        given: {K: 4.67, a: 0.17, b: 0.68, d: 0.05}
        steps:
          before: {value: K + log10(b / a), ask: Q}
          after: {value: K + log10((b - d) / (a + d)), ask: Q}
    """
    assert verdicts(text, f"{4.67 + log10(0.17 / 0.68):.3f}", f"{4.67 + log10(0.22 / 0.63):.3f}") == [NO, FT]


def test_any_miscopied_entry_of_a_given_costs_one_part():
    text = """
        given: {x: [4.2, 5.1, 6.3]}
        steps:
          total: {value: sum(x), ask: Q}
          size: {value: norm(x), ask: Q}
    """
    assert verdicts(text, "19.3", f"{sqrt(4.2**2 + 8.8**2 + 6.3**2):.3f}") == [NO, FT]


def test_a_near_miss_of_a_count_is_not_put_down_to_two_counts_off_by_one():
    text = "given: {g: 4, w: 201}\nsteps:\n  block: 7 * w\n  total: {value: g * block + 119, ask: Q}"
    assert mark(text, "5744")[0].slip is None


def test_a_1_is_put_down_to_no_slip():
    (result,) = mark("given: {d: 1, h: 640, k: 350}\nsteps:\n  n: {value: d * h * k, ask: Q}", "1")
    assert (result.slip, result.feedback) == (None, "This is not the right answer. See the worked solution of 1a.")


def test_two_different_slips_cost_two_parts():
    results = mark(LOSSES, f"{log(0.6):.3f}", f"{-log10(0.15):.3f}", "", "")[:2]
    assert [(result.verdict, result.slip.kind) for result in results] == [(NO, "sign"), (NO, "wrong_function")]


def test_a_gru_counted_with_four_blocks_loses_one_part():
    pins = {"cell": "gru", "convention": "textbook", "bidirectional": "false", "L": "2", "d": "50"}
    pins |= {"h": "[64, 32]", "v": "7"}
    paper = trials.assemble(
        [trials.VariantDrawer(trials.LIBRARY.template("params/stack"), pins).draw(Random(3)).question]
    )
    first, second = 4 * 64 * (50 + 64 + 1), 4 * 32 * (64 + 32 + 1)
    results = trials.marked(paper, {"1a": str(first), "1b": str(second), "1c": str(first + second + 7 * 33)})
    assert [result.verdict for result in results] == [NO, FT, FT]
    assert "is taken as $4$, not $3$" in results[0].feedback
    assert r"4 \times 64 (50 + 64 + 1)" in results[0].feedback


# R = 2.4
CIRCUIT = """
    given: {R_1: 4.0, R_2: 6.0, V: 9.0, C: 0.35}
    steps:
      R: R_1 * R_2 / (R_1 + R_2)
      I: {value: V / R, ask: Q}
      tau: {value: R * C, ask: Q}
"""


def test_any_wrong_value_of_an_unasked_step_costs_one_part():
    results = mark(CIRCUIT, f"{9 / 2.83:.3f}", f"{2.83 * 0.35:.3f}")
    assert [result.verdict for result in results] == [NO, FT]
    assert (results[0].slip.step, results[0].slip.kind) == ("R", "misworked")
    assert "$2.83$" in results[0].slip.say


def test_answers_that_need_different_values_of_it_cost_both():
    assert verdicts(CIRCUIT, f"{9 / 2.83:.3f}", f"{2.61 * 0.35:.3f}") == [NO, NO]


def test_a_slip_is_found_on_top_of_a_declared_mistake():
    text = """
        given: {a: 310, b: 47, c: 590}
        steps:
          n: {value: 4 * a * b + c, ask: Q, mistakes: {three_blocks: {value: 3 * a * b + c, say: There are four.}}}
    """
    (result,) = mark(text, str(3 * 310 * 47))
    assert (result.mistake, result.slip.kind) == ("three_blocks", "left_out")


def test_slips_in_arrays_are_found_each_for_itself():
    text = """
        given: {X: [[1, 2, 4], [3, 7, 5], [2, 9, 6]], K: [[1, 2], [0, -1]]}
        steps:
          totals: {value: 'sum(X, axis=0)', ask: Q}
          convolved: {value: 'conv2d(X, K)', ask: Q}
          column: {value: 'X[:, 2] * 3', ask: Q}
    """
    results = mark(text, "[7, 15, 17]", "[[12, 17], [10, 17]]", "[3, 9, 6]")
    assert [result.slip.kind for result in results] == ["wrong_axis", "wrong_function", "off_by_one"]


def test_a_slip_is_found_in_a_formula():
    text = "symbols: {h: size, d: size}\nsteps:\n  n: {value: 4 * h * (d + h + 1), ask: Q}"
    assert "the term $1$ is left out" in mark(text, "4h(d+h)")[0].slip.say


def test_likely_slips_leave_out_what_is_declared():
    declared = CELL.replace("ask: Q}", "ask: Q, mistakes: {no_bias: {value: tanh(W @ x + U @ h)}}}")
    before, after = ([slip.say for slip in undeclared_slips(draw(text).question, 20)] for text in (CELL, declared))
    assert [say for say in before if say not in after] == [
        rf"The question gives \[{tanh(-0.39):.3f}, {tanh(1.41):.3f}] if the term $b$ is left out."
    ]


def test_a_chain_of_hundreds_of_steps_is_followed_through():
    text = """
        index: {t: 1..300}
        given: {s_0: 0.3}
        steps:
          s[t]: {value: 's[t-1] * 1.001 + 0.01', ask: Q, at: [1, 300]}
    """
    last = 0.777
    for _ in range(299):
        last = last * 1.001 + 0.01
    assert verdicts(text, "0.777", f"{last:.3f}") == [NO, FT]


def test_a_round_answer_that_a_mistake_gives_is_no_guess():
    text = """
        given: {w: 0.8, x: 5}
        steps:
          h: {value: tanh(w * x / 4), ask: Q, mistakes: {no_tanh: {value: w * x / 4, say: Apply tanh.}}}
          y: {value: 3 * h + x, ask: Q}
    """
    assert verdicts(text, "1.000", "8") == [NO, FT]
    assert verdicts(text, "-1", "2") == [NO, NO]


def test_one_guess_does_not_follow_from_another():
    text = "steps:\n  a: {value: tanh(0.9), ask: Q}\n  b: {value: a * 0.6, ask: Q}"
    assert [verdicts(text, *typed)[1] for typed in (("0.05", "0.03"), ("0.5", "0.3"), ("0.55", "0.33"))] == [NO, NO, FT]


@pytest.fixture(scope="module")
def papers():
    names = [name for name in trials.LIBRARY.files("templates") if not name.startswith("_")]
    return [trials.papers(name, 1)[0] for name in names[::3]]


def test_most_mistakes_are_explained_undeclared_and_few_stray_answers_are(papers):
    found = [bool(first.slip) for paper in papers for _, first, _ in marking_trials.undeclared_mistakes(paper)]
    rng, near = Random(0), marking_trials.NEAR["within the key's size, or 1"]
    stray = [bool(result.slip) for paper in papers * 2 for result in marking_trials.stray_answers(paper, near, rng)]
    # A third of the templates is a small sample, so these bounds are wider than the published figures.
    assert sum(found) / len(found) > 0.62
    assert sum(stray) / len(stray) < 0.04


@pytest.mark.parametrize("strategy", ["0.007 first, then 0.003", "small, at random", "the givens in turn"])
def test_knowing_nothing_earns_next_to_nothing(papers, strategy):
    rng = Random(0)
    marks = sum((marking_trials.gamed(paper, marking_trials.STRATEGIES[strategy], rng) for paper in papers), Counter())
    assert marks["earned"] / marks["offered"] <= 0.01


def test_a_matrix_transposed_at_every_step_is_called_that_and_charged_once():
    text = """
        index: {t: 1..3}
        given:
          W_x: '[[0.5, -0.3], [0.2, 0.8]]'
          W_h: '[[0.1, 0.7], [-0.6, 0.4]]'
          h_0: '[0.3, -0.5]'
          x[t]: '[1, t - 2]'
        steps:
          h[t]: {value: 'tanh(W_x @ x[t] + W_h @ h[t-1])', ask: Q, at: [1, 3]}
    """
    states = [(0.3, -0.5)]
    for second in (-1, 0, 1):
        a, b = states[-1]
        states.append((tanh(0.5 - 0.3 * second + 0.1 * a - 0.6 * b), tanh(0.2 + 0.8 * second + 0.7 * a + 0.4 * b)))
    first, last = mark(text, *(vector(float, states[t]) for t in (1, 3)))
    assert (first.slip.kind, last.verdict) == ("transposed", "follow_through")
    assert "$W_{h}$ is transposed" in first.feedback


def test_fractions_for_counts_earn_no_follow_through():
    text = """
        given: {W: 32, k: 5, c: 3, f: 16}
        steps:
          O: {value: W - k + 1, ask: Q}
          P: {value: (k * k * c + 1) * f, ask: Q}
          M: {value: O * O * k * k * c * f, ask: Q}
    """
    assert [result.score for result in mark(text, "0.8", "0.4", "0.2")] == [0, 0, 0]


@pytest.mark.parametrize(
    ("first", "second", "typed"),
    [
        ("sum(x) / 4", "std(x, ddof=1)", ["26", f"{sqrt((12**2 + 4**2 + 7**2 + 1) / 3):.3f}"]),
        ("mean(x)", "var(x)", ["26", f"{(12**2 + 4**2 + 7**2 + 1) / 4:.3f}"]),
        ("det(A)", "inv(A)", ["6", str([[round(n / 6, 3) for n in row] for row in ([5, -7], [2, 4])])]),
    ],
)
def test_a_function_follows_from_the_answer_that_it_is_worked_from_by_hand(first, second, typed):
    steps = f"steps:\n  p: {{value: '{first}', ask: Q}}\n  q: {{value: '{second}', ask: Q}}"
    assert verdicts("given: {x: [14, 22, 19, 27], A: [[4, 7], [-2, 5]]}\n" + steps, *typed) == [NO, FT]


KETTLE = """
    given: {m: 0.75, c: 4186}
    steps:
      Q: {value: m * c * 67 / 1000, ask: Q, decimals: 1}
      S: {value: m * c * log(358 / 291), ask: Q, decimals: 1}
"""


@pytest.mark.parametrize(
    ("c", "score", "words"),
    [(4168, 0, "miscopied as"), (4200, 0.5, r"taken as $\text{4,200}$"), (4186000, 0, "is taken as")],
)
def test_a_given_that_two_parts_show_to_be_misread_is_named_and_costs_one(c, score, words):
    first, second = mark(KETTLE, f"{0.75 * c * 67 / 1000:.1f}", f"{0.75 * c * log(358 / 291):.1f}")
    assert (first.score, second.verdict) == (score, FT)
    assert words in first.feedback


def test_a_constant_in_quite_another_unit_costs_one_part():
    text = """
        given: {R: 8.314, T: 320.15}
        steps:
          P: {value: 0.3113 * R * T / 3.6, ask: Q, decimals: 1}
          u: {value: sqrt(3 * R * T / 0.044), ask: Q, decimals: 1}
    """
    typed = f"{0.3113 * 0.0821 * 320.15 / 3.6:.1f}", f"{sqrt(3 * 0.0821 * 320.15 / 0.044):.1f}"
    assert verdicts(text, *typed) == [NO, FT]


def test_an_answer_of_few_figures_near_0_is_not_explained_by_a_near_miss():
    (result,) = mark("given: {C: 220, V: 9.061}\nsteps:\n  E: {value: C * V**2 / 2000, ask: Q, decimals: 2}", "0.03")
    assert result.slip is None  # without C it is 0.04


def test_an_angle_is_not_converted_twice():
    text = "given: {v: 23.5, a: 38}\nsteps:\n  y: {value: 2.95 * v * cos(radians(a)), ask: Q, decimals: 1}"
    assert "is left out" in mark(text, f"{2.95 * 23.5:.1f}")[0].slip.say
    assert "taken for radians" in mark(text, f"{2.95 * 23.5 * cos(38):.1f}")[0].slip.say


def test_a_choice_is_not_blamed_on_a_mistake_that_its_number_does_not_show():
    text = """
        given: {s: 1800}
        steps:
          m: {value: s / 60, ask: Q, mistakes: {in_seconds: {value: s, say: Divide by 60.}}}
          long: {type: choice, options: [Long, Short], value: 'where(m > 45, "Long", "Short")', ask: Q}
    """
    assert mark(text, "30", "Long")[1].mistake is None
    assert verdicts(text, "1800", "Long") == [NO, FT]
