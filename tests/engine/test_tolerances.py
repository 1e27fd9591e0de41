from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from qgen.engine.papers import assemble
from qgen.errors import QgenError
from qgen.maths.values import entries, from_plain
from tests.support import trials
from tests.support.templates import draw, verdicts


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
        # Half a unit in tanh becomes five, and 4.6212 is met by 4.620.
        ("10 * tanh(0.5)", "", ["4.620", "4.626"], ["4.615", "4.627"]),
    ],
)
def test_accepted_ranges(value, extra, right, wrong):
    results = [verdicts(one_step(value, extra), typed)[0] for typed in right + wrong]
    assert results == ["correct"] * len(right) + ["wrong"] * len(wrong)


def test_each_entry_has_its_own_tolerance():
    tolerance = draw(one_step("tanh(0.5) * [1, 20]")).question.parts[0].answer.tolerance
    assert tolerance == pytest.approx([0.0011, 0.0101], abs=1e-4)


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
    assert not any(trials.honest_attempts(paper, Random(seed)))
    for part in paper.parts:
        units = entries(from_plain(part.answer.tolerance))[0] / part.answer.precision.unit(part.answer.key)
        assert 1 <= round(units, 6) <= 15
