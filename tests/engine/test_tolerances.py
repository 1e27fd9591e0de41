from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from qgen.engine.draw.corrections import corrected
from qgen.engine.draw.papers import assemble
from qgen.errors import QgenError
from qgen.maths.values import entries, from_plain
from tests.support import trials
from tests.support.templates import draw, load, verdicts


def one_step(value, extra=""):
    return f"steps:\n  a:\n    value: {value}\n    ask: Give it.\n    {extra}\n"


@pytest.mark.parametrize(
    ("value", "extra", "right", "wrong"),
    [
        ("0.4", "", ["0.399", "0.401"], ["0.398", "0.4011"]),
        ("tanh(0.5)", "", ["0.461", "0.463"], ["0.460", "0.464"]),
        ("tanh(0.5)", "decimals: 1", ["0.4", "0.6"], ["0.3", "0.7"]),
        ("0.425**20", "figures: 2", ["3.6e-8", "3.8e-8"], ["0", "3.5e-8", "3.9e-8"]),
        ("128 * 258", "", ["33024"], ["33023", "33024.4"]),
        ("10 * tanh(0.5)", "", ["4.620", "4.622"], ["4.619", "4.623"]),
        ("exp((0.5108 + 0.9163 + 0.7340) / 3)", "decimals: 2", ["2.05", "2.06"], ["2.02", "2.04", "2.08"]),
        ("tanh(0.5)", "tolerance: 0.01", ["0.453", "0.472"], ["0.452", "0.473"]),
        ("200 * tanh(0.5)", "tolerance: 1%", ["91.5", "93.3"], ["91.4", "93.4"]),
        ("tanh(0.5)", "tolerance: 0", ["0.462", "0.4621"], ["0.461", "0.463"]),
        ("0.5**20", "", ["9.54e-7", "0.000000954"], ["0", "0.001", "9.6e-7"]),
        ("0.5**10", "", ["0.000977"], ["0", "0.002"]),
        ("0.5**20", "decimals: 3", ["0"], ["0.002"]),
        ("0.1 + 0.2 - 0.3", "", ["0", "0.001"], ["0.002"]),
    ],
)
def test_accepted_ranges(value, extra, right, wrong):
    results = [verdicts(one_step(value, extra), typed)[0] for typed in right + wrong]
    assert [result == "correct" for result in results] == [True] * len(right) + [False] * len(wrong)


def test_each_entry_allows_for_going_on_from_an_earlier_answer():
    # tanh(0.5) is 0.46212, and is written 0.462. Twenty times that is 9.240, where the key is 9.2423.
    text = one_step("tanh(0.5)") + "  b:\n    value: a * [1, 20]\n    ask: Give it.\n"
    results = [verdicts(text, "", typed)[1] for typed in ("[0.462, 9.240]", "[0.464, 9.242]", "[0.462, 9.236]")]
    assert [result == "correct" for result in results] == [True, False, False]


def test_an_answer_that_is_worked_again_inside_a_later_step_may_be_gone_on_from():
    text = one_step("tanh(0.5)", "decimals: 2") + "  b:\n    value: 3 * tanh(0.5)\n    ask: Give it.\n"
    assert verdicts(text, "", "1.380") == ["blank", "correct"]


@pytest.mark.parametrize(("value", "figures"), [("tanh(0.5)", 5), ("2.5 * 4096", 5), ("74074 / 60", 7)])
def test_a_question_with_a_long_answer_asks_for_more_figures_in_the_working(value, figures):
    assert draw(one_step(value)).question.working_figures == figures


def test_one_small_draw_is_not_asked_differently_from_the_rest():
    text = "given:\n  n: one_of(1, 2, 3, 4, 20)\n" + one_step("0.5**n")
    assert not any(draw(text, seed).question.parts[0].answer.precision.significant for seed in range(20))


def test_working_that_an_earlier_part_rounded_more_coarsely_is_allowed_for():
    text = one_step("tanh(0.5)", "decimals: 2") + "  b:\n    value: 2 * a\n    ask: Give it.\n"
    assert verdicts(text, "", "0.920") == ["blank", "correct"]


LEAVES = st.sampled_from(["u", "v", "w", "k", "0.25", "(1 / 3)"])
SCALARS = st.recursive(
    LEAVES,
    lambda inner: st.one_of(
        st.tuples(inner, st.sampled_from("+-*"), inner).map(lambda parts: f"({' '.join(parts)})"),
        st.tuples(st.sampled_from(["tanh", "sigmoid", "exp"]), inner).map(lambda parts: "{}({})".format(*parts)),
        st.tuples(inner, inner).map(lambda parts: "softmax([{}, {}]) @ [u, v]".format(*parts)),
        st.tuples(inner, st.integers(2, 9)).map(lambda parts: "({})**{}".format(*parts)),
        st.tuples(inner, st.sampled_from([7, 60, 0.03])).map(lambda parts: "(140 * {} / {})".format(*parts)),
        st.tuples(inner, inner).map(lambda parts: "({} / (1 + {}**2))".format(*parts)),
    ),
    max_leaves=6,
)


@settings(max_examples=150)
@given(SCALARS, SCALARS, st.sampled_from(["decimals: 2", "decimals: 3", "figures: 3"]), st.integers(0, 99))
def test_honest_rounding_loses_no_mark_on_any_graph(first, second, precision, seed):
    text = f"""
        given:
          u: decimal(-0.99, 0.99)
          v: decimal(-1.9, 1.9)
          w: decimal(0.101, 0.999)
          k: integer(2, 3)
        steps:
          a:
            value: u * {first}
            ask: Give it.
            {precision}
          b:
            value: tanh(a) * {second} + a
            ask: Give it.
            {precision}
    """
    try:
        paper = assemble([draw(text, seed).question])
    except QgenError:
        assume(False)
    assume(all(part.answer.key or not part.answer.precision.significant for part in paper.parts))  # 0 has no figures
    assert not any(trials.honest_attempts(paper, Random(seed)))
    for part in paper.parts:
        units = entries(from_plain(part.answer.tolerance))[0] / part.answer.precision.unit(part.answer.key)
        assert 1 <= round(units, 6) <= 15


@pytest.mark.parametrize("value", ["0.1 + 0.2 - 0.3", "0 * 0.5"])
def test_with_figures_a_key_of_0_is_0_and_no_small_number(value):
    text = one_step(value, "figures: 2")
    assert draw(text).question.parts[0].answer.key == 0
    assert [verdicts(text, typed)[0] for typed in ("0", "3.7e-8", "0.01")] == ["correct", "wrong", "wrong"]


def test_a_key_that_rounds_up_to_a_power_of_ten_keeps_its_figures():
    assert draw(one_step("0.9996", "figures: 3")).question.parts[0].answer.typed() == "1.00"


@pytest.mark.parametrize(
    ("value", "right", "wrong"),
    [("softmax([-9, -8])", "[0.269, 0.731]", "[0.5, 0.5]"), ("log10(0.425**12)", "-4.459", "-3")],
)
def test_fixed_numbers_that_rounding_would_wipe_out_do_not_make_any_answer_right(value, right, wrong):
    assert [verdicts(one_step(value), typed)[0] for typed in (right, wrong)] == ["correct", "wrong"]


def test_no_draw_lets_rounding_carry_a_value_over_the_knee_of_relu():
    # 9 tanh(0.1) is 0.8970, just below the knee. By hand it is 9 x 0.100, and the answer is 3 units out.
    text = "given:\n  w: one_of(0.1, 0.8)\n" + one_step("relu(9 * tanh(w) - 0.8971) + 1")
    assert {draw(text, seed).question.given["w"] for seed in range(8)} == {"0.8"}


@pytest.mark.parametrize(
    ("value", "key"),
    [
        ("7**400 // 3", 7**400 // 3),
        ("7**400 % 1000", 7**400 % 1000),
        ("where(7**400 > 2, 1, 3)", 1),
        ("max(7**400, 2)", 7**400),
        ("2 * [7**400, 1]", [2 * 7**400, 2]),
    ],
    ids=range(5),
)
def test_whole_numbers_beyond_any_float_stay_exact(value, key):
    text = one_step(value, "mistakes: {half: {value: 0.5}, third: {value: 7**400 / 3}}")
    assert draw(text).question.parts[0].answer.key == key


def test_a_number_beyond_any_float_cannot_be_asked_to_figures():
    with pytest.raises(QgenError, match="too large for decimals or figures"):
        draw(one_step("7**400", "figures: 3"))


def test_a_product_may_be_worked_in_any_order():
    # 23 x 149 / 60 = 57.117. With 1 / 60 = 0.016667 it is 57.118, and with 149 / 60 = 2.4833 it is 57.116.
    results = [verdicts(one_step("23 * 149 / 60", "decimals: 2"), typed)[0] for typed in ("57.12", "57.04")]
    assert results == ["correct", "partial"]  # the second rounds as it goes, which earns only the method


@pytest.mark.parametrize(("value", "right"), [("tanh(0.5)", "0.470"), ("tanh(0.6)", "0.545")])
def test_a_corrected_key_keeps_the_tolerance_that_was_sat(value, right):
    sat = draw(one_step("tanh(0.5)", "tolerance: 0.009")).question
    answer = corrected(sat, load(one_step(value))).parts[0].answer
    assert answer.accepts(float(right)) and not answer.accepts(float(right) + 0.003)


def test_a_small_key_that_was_sat_in_decimals_is_corrected_in_decimals():
    sat = draw(one_step("0.5**20", "decimals: 3")).question
    assert not corrected(sat, load(one_step("0.5**21"))).parts[0].answer.precision.significant


@pytest.mark.parametrize("keys", ["decimals: 2", "figures: 2", "tolerance: 2%"])
def test_an_interval_may_have_an_infinite_end(keys):
    text = one_step("'[tanh(0.5), inf]'", f"type: interval\n    {keys}\n    mistakes: {{m: '[0.2, inf]'}}")
    assert [verdicts(text, typed)[0] == "correct" for typed in ("[0.46, inf)", "[0.5, inf)")] == [True, False]
