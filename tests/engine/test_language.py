import re
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from qgen.checking.claims import false_claims
from qgen.engine.draw.variants import VariantDrawer, work_sizes
from qgen.errors import QgenError
from qgen.maths.values import to_plain
from tests.support.templates import draw, load, mark

CHAIN = """
    index:
      t: 1..T
    given:
      T: integer(1, 4)
      c_0: integer(1, 9)
      x[t]: integer(2, 9)
    steps:
      c[t]:
        value: c[t-1] * 2 + x[t]
        ask: Give it.
        at: [1, T]
      g[T]: 1
      g[t]: 2 * g[t+1]
      late: sum(x[k], k, 2, T)
      all_c: each(c[t], t)
"""


def test_indices_run_either_way_and_sizes_follow_from_pinned_lists():
    values = draw(CHAIN, x="[3, 4, 5]", c_0="1").attempt.values
    assert [to_plain(values[name]) for name in ("T", "all_c", "g_1", "late")] == [3, [5, 14, 33], 4, 9]


def test_marks_do_not_change_when_two_asked_indices_coincide():
    one, three = (draw(CHAIN, T=length).question for length in "13")
    assert [[part.marks for part in question.parts] for question in (one, three)] == [[2], [1, 1]]


@pytest.mark.parametrize(
    ("pins", "cause"),
    [
        ({"T": "2", "x": "[1, 2, 3]"}, "makes T 3, but `T` makes it 2"),
        ({"xx": "1"}, "Did you mean 'x'"),
        ({"c_0": "abc"}, "made of numbers"),
        ({"c_0": "[1, 2]"}, "a vector of 2"),
        ({"T": "2", "x_3": "1"}, "no given `x_3`"),
    ],
)
def test_pinned_values_that_do_not_fit_are_refused(pins, cause):
    with pytest.raises(QgenError, match=cause):
        draw(CHAIN, **pins)


@pytest.mark.parametrize("typed", ["false", "False", "no", "0"])
def test_a_pinned_no_is_false(typed, solve):
    assert solve("params/stack", bidirectional=typed)["D"] == 1


def test_a_class_shares_sizes_and_draws_its_own_numbers():
    template = load(CHAIN)
    sizes = work_sizes(VariantDrawer(template).draw(Random(1)))
    drawer = VariantDrawer(template, shared=sizes)
    drawn = [drawer.draw(Random(seed)).attempt.values for seed in range(20)]
    assert {values["T"] for values in drawn} == {sizes["T"]}
    assert len({values["c_0"] for values in drawn}) > 3


def test_a_draw_does_not_depend_on_the_draws_before_it(library):
    warm = VariantDrawer(library.template("bptt/matrix"))
    for seed in range(12):
        assert warm.draw(Random(seed)).question == VariantDrawer(warm.template).draw(Random(seed)).question


def test_the_printed_numbers_are_the_ones_that_the_key_uses():
    text = """
        given:
          a: decimal(0.1, 0.9)
          b: a * 3
        text: << show(b, h) >>
        steps:
          h:
            value: tanh(a)
            handed: 2
          s:
            value: h + b
            ask: Give it.
    """
    question = draw(text, a="0.1").question
    assert question.text == "$b = 0.3$ and $h = 0.1$"
    assert question.parts[0].answer.key == pytest.approx(0.4, abs=1e-15)


def test_redrawing_keeps_a_structure_in_which_a_mistake_equals_the_key():
    text = """
        given:
          n: integer(1, 2)
          W: matrix(n, n, decimal(-0.9, 0.9))
          x: vector(n, integer(1, 2))
        steps:
          y:
            value: W @ x
            ask: Give it.
            mistakes:
              transposed:
                value: W.T @ x
    """
    drawer = VariantDrawer(load(text))
    drawn = [drawer.draw(Random(seed)).attempt.values for seed in range(200)]
    assert 70 < Counter(values["n"] for values in drawn)[1] < 130
    assert all(values["W"][0, 1] != values["W"][1, 0] for values in drawn if values["n"] == 2)


def test_a_draw_stays_clear_of_a_threshold_that_rounding_could_tip():
    text = """
        given:
          x: decimal(0.5480, 0.5560, 4)
        steps:
          above:
            value: where(tanh(x) > 0.5, 1, 0)
            ask: Give it.
    """
    drawer = VariantDrawer(load(text))
    drawn = [drawer.draw(Random(seed)).attempt.values["x"] for seed in range(60)]
    assert min(abs(x - 0.549306) for x in drawn) > 0.0006  # atanh(0.5), and half a unit over the slope 0.75


GRADIENT = """
    use: [_shared/rnn]
    given:
      T: 3
    steps:
      e[t]: W_hy.T @ (p[t] - y[t])
      delta[T]: e[T] * (1 - h[T]**2)
      delta[t]: (e[t] + W_hh.T @ delta[t+1]) * (1 - h[t]**2)
      dW:
        value: sum(outer(delta[t], h[t-1]), t, {first}, {last})
        is: grad(L, W_hh{held})
        ask: Give it.
"""


@pytest.mark.parametrize(
    ("first", "last", "held", "is_true"),
    [(1, "T", "", True), (1, "T - 1", "", False), (2, "T", ", h[1]", True), (1, "T", ", h[1]", False)],
)
def test_is_checks_a_gradient_against_the_graph(first, last, held, is_true):
    variant = draw(GRADIENT.format(first=first, last=last, held=held))
    assert [claim.step for claim in false_claims(variant.attempt)] == ([] if is_true else ["dW"])


MATRIX_FORMULA = """
    symbols:
      n: size
      W: matrix(n, n)
      h: vector(n)
      h_next: vector(n)
    steps:
      state: tanh(W @ h)
      J:
        value: {value}
        is: {claim}
        ask: Give it.
"""
TIED = "assuming(grad(state, h), h_next, state)"


@pytest.mark.parametrize(
    ("value", "claim", "is_true"),
    [
        ("diag(1 - h_next**2) @ W", TIED, True),
        ("W @ diag(1 - h_next**2)", TIED, False),
        ("W.T @ diag(1 - h_next**2)", TIED, False),
        ("diag(1 - h**2) @ W", TIED, False),
        ("diag(1 - h_next**2) @ W", "grad(state, h)", False),
        ("outer(h_next, h)", "grad(h_next @ (W @ h), W)", True),
        ("1 / h", "grad(sum(log(h)), h)", True),
        ("h", "grad(sum(relu(h)**2) / 2, h)", False),
    ],
)
def test_is_checks_a_matrix_formula_at_sample_values(value, claim, is_true):
    variant = draw(MATRIX_FORMULA.format(value=value, claim=claim))
    assert [claim.step for claim in false_claims(variant.attempt)] == ([] if is_true else ["J"])


@pytest.mark.parametrize("claim", [f"2 * {TIED}", "assuming(W, state, h)", "assuming(W, h_next, state, h)"])
def test_a_misplaced_assuming_is_explained(claim):
    with pytest.raises(QgenError, match="Write assuming"):
        list(false_claims(draw(MATRIX_FORMULA.format(value="W", claim=claim)).attempt))


EVERY_TYPE = """
    tables:
      gates:
        forget: {text: Forget gate, role: keep, year: 2000, holds: true, after: [], names: [f gate]}
        input: {text: Input gate, role: write, year: 1997, holds: true, after: [], names: [i gate]}
        cell: {text: Cell, role: store, year: 1996, holds: false, after: [forget, input], names: [memory]}
      roles: {keep: Keeps, write: Writes, store: Stores}
    given:
      one: row(gates)
    steps:
      s: {type: select, options: gates, value: gates.holds, shuffle: false, ask: Q}
      f: {type: true_false, options: gates, value: gates.holds, shuffle: false, ask: Q}
      m: {type: matching, items: gates, options: roles, value: gates.role, shuffle: false, ask: Q}
      by_year: {type: ordering, options: gates, value: gates.year, shuffle: false, ask: Q}
      by_need: {type: ordering, options: gates, value: gates.after, shuffle: false, ask: Q}
      c: {type: choice, options: gates, value: gates.year < 1997, shuffle: false, ask: Q}
      named: {type: text, value: one.text, accept: [one.names], ask: Q}
      plain: {type: text, value: soft max, ask: Q}
      w: {type: written, model: Because., rubric: [Says why], ask: Q}
"""


def test_every_worded_type_is_keyed_from_its_table():
    answers = "A, B", "T T F", "1A 2B 3C", "C B A", "B A C", "C", "memory", "Soft max", "It just is."
    results = mark(EVERY_TYPE, *answers, one="cell")
    assert [result.verdict for result in results] == ["correct"] * 8 + ["review"]


def test_the_examples_in_the_reference_draw():
    page = (Path(__file__).parents[2] / "docs" / "templates.md").read_text(encoding="utf-8")
    examples = re.findall(r"```yaml\n(.*?)```", page, re.S)
    assert len(examples) >= 4
    for example in examples:
        assert not list(false_claims(draw(example).attempt))


def test_subs_can_put_one_formula_into_another():
    text = """
        symbols: {h: size, d: size}
        steps:
          first: h * (d + h + 1)
          second:
            value: subs(first, d, 2 * h)
            ask: Q
    """
    assert mark(text, "3h^2 + h")[0].verdict == "correct"


def test_subs_leaves_the_other_symbols_in():
    text = "symbols: {h: size, d: size}\nsteps:\n  P: h * (d + 1)\n  Q:\n    value: subs(P, d, 4)\n    ask: Q"
    assert mark(text, "5h")[0].verdict == "correct"


def test_a_requirement_can_rule_out_rows_that_leave_a_step_with_no_value():
    text = """
        tables:
          pool: {a: {holds: true}, b: {holds: false}, c: {holds: false}, d: {holds: false}}
        given:
          shown: rows(pool, 2)
        require:
          - sum(shown.holds) == 1
        steps:
          pick: {type: choice, options: shown, value: shown.holds, ask: Q}
    """
    assert {draw(text, seed).attempt.values["pick"] for seed in range(12)} == {"a"}
