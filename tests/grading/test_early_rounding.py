"""Students who round their working to the answer's precision, though the paper asks for more."""

from math import exp

import pytest

from tests.support.templates import mark

# r = 0.032143, a = 1.5107, b = 2.1536
RATES = """
    given: {n: 0.9, d: 28.0, p: 47.0, q: 67.0}
    steps:
      r: n / d
      a: {value: p * r, ask: Q}
      b: {value: q * r, ask: Q}
"""


def test_it_is_named_and_costs_half_of_the_first_part_alone():
    first, second = mark(RATES, f"{47 * 0.032:.3f}", f"{67 * 0.032:.3f}")
    assert (first.verdict, first.score, first.slip.kind) == ("partial", 0.5, "rounded_early")
    assert "$r$ is rounded to 3 decimal places" in first.feedback
    assert "Keep 5 significant figures" in first.feedback
    assert (second.verdict, second.score) == ("follow_through", 1)


def test_strict_gives_nothing_for_it():
    assert [result.score for result in mark(RATES, "1.504", "2.144", scheme="strict")] == [0, 0]


def test_two_roundings_are_one_habit():
    text = "given: {x: 3.4, y: 2.9}\nsteps:\n  a: {value: 31 * exp(-x), ask: Q}\n  b: {value: 57 * exp(-y), ask: Q}"
    results = mark(text, f"{31 * round(exp(-3.4), 3):.3f}", f"{57 * round(exp(-2.9), 3) + 0.003:.3f}")
    assert [result.score for result in results] == [0.5, 1]


@pytest.mark.parametrize(
    ("step", "typed"),
    [
        ("{value: 8.7 * x / 1.3, ask: Q}", "6.020"),  # 0.9/1.3 is 0.692; the key is 6.023
        ("{value: x**25, ask: Q, figures: 3}", "0.0722"),  # multiplied out; the key is 0.0718
    ],
)
def test_in_another_order_it_is_suggested_but_not_claimed(step, typed):
    (result,) = mark(f"given: {{x: 0.9}}\nsteps:\n  y: {step}", typed)
    assert (result.score, result.slip) == (0.5, None)
    assert "as it can be if the working is rounded to 3" in result.feedback


def test_a_near_miss_that_rounding_cannot_give_earns_nothing():
    text = "given: {p: 0.485}\nsteps:\n  L: -log(p)\n  y: {value: exp(L), ask: Q, decimals: 2}"
    assert mark(text, "2.02")[0].score == 0


def test_a_near_miss_that_rests_on_a_formula_is_marked_without_being_reworked_by_hand():
    text = "symbols: {x: real}\nsteps:\n  f: sigmoid(x) + x**3\n  y: {value: 'subs(f, x, 0.7)', ask: Q}"
    assert mark(text, "1.031")[0].verdict == "wrong"  # the key is 1.011


def test_a_last_digit_of_0_is_not_a_digit_too_few():
    text = "given: {x: 0.8}\nsteps:\n  y: {value: tanh(x), ask: Q}"
    assert [mark(text, typed)[0].score for typed in ("0.66", "0.660")] == [0.5, 0]


def test_working_that_shows_it_is_not_faulted_for_its_method():
    (result, _) = mark(RATES, "r = 0.9/28 = 0.032\n47*0.032 = 1.504", "")
    assert (result.score, result.slip.kind) == (0.5, "rounded_early")
    assert "wrong line" not in result.feedback


@pytest.mark.parametrize(
    ("steps", "typed"),
    [
        # Three decimals, where two are asked: the key is 29.57.
        ("r: 1 / 17 - 1 / 40\n  y: {value: 1 / r, ask: Q, decimals: 2}", f"{1 / 0.034:.2f}"),
        # A small number keeps two figures, and the others two decimals: the key is 1347.95.
        (
            "r: 0.065 / 12\n  g: exp(0.9)\n  y: {value: 101176 * r * g, ask: Q, decimals: 2}",
            f"{101176 * 0.0054 * 2.46:.2f}",
        ),
        # A power multiplied out: 0.25, 0.13, 0.065, 0.033, 0.017, 0.0085 and so on. The key is 6.1e-5.
        ("y: {value: 0.5**14, ask: Q, figures: 2}", "7.0e-5"),
        # Another pair of factors first: the key is 30.127.
        ("y: {value: 4100 * 0.41 * 1.07533 / 60, ask: Q}", f"{4100 * 0.41 * 0.018:.3f}"),
    ],
)
def test_other_usual_ways_to_round_earn_half_too(steps, typed):
    (result,) = mark(f"steps:\n  {steps}", typed)
    assert result.score == 0.5
    assert "round" in result.feedback
