"""Sets, intervals, sequences of words and lines of code, from a template to the mark."""

import pytest

from qgen.answers.registry import ANSWER_TYPES
from qgen.errors import QgenError
from tests.support.templates import draw, verdicts

TABLE = [
    (
        "type: set, value: '[2, -1.5]'",
        "{2, -1.5}¦-1.5, 2¦[-1.5, 2]¦2 and -1.5¦x = 2 or x = -1.5¦x=2 ∨ x=-1.5¦λ1 = -1.5, λ2 = 2¦λ ∈ {-3/2, 2}"
        "¦{-1,5; 2}¦\\{2, -1.5\\}",
        "2¦{2, 1.5}¦{2, -1.5, 0}¦{}¦{2, 2}¦-2, 1.5",
        "{2, -1.5¦{} = 2 × many¦a = 2, b = -1.5¦2, ?",
    ),
    ("type: set, value: '[3, -3]'", "±3¦{3, -3}¦x = ±3", "3¦{3, -3, 3}", ""),
    ("type: set, value: '[1, 2, 2]'", "{1, 2}¦2, 1, 2", "1, 1, 2", ""),
    (
        "type: interval, value: '[0, 1]', ends: '(]'",
        "(0, 1]¦(0,1]¦]0; 1]¦0 < x <= 1"
        "¦0<x≤1¦1 ≥ x > 0¦x > 0 and x <= 1¦x ∈ (0, 1]¦$0 < p \\le 1$¦The answer is (0, 1]"
        "¦(0, 1].¦(0, 1] (I think)¦range: (0, 1]¦a = 2*3\n(0, 1]",
        "[0, 1]¦(0, 1)¦[0, 1)¦0 <= x <= 1¦(0, 2]¦x > 0¦(1, 0]",
        "0 to 1¦0 - 1¦x > 0 or x <= 1¦0 < x, y <= 1¦(0, 1¦0 < 2x <= 1",
    ),
    (
        "type: interval, value: '[47.1, 52.9]', decimals: 1, ends: any",
        "(47.1, 52.9)¦[47.1, 52.9]¦47.1 < μ < 52.9¦47.1 to 52.9¦47.1 – 52.9¦between 47.1 and 52.9¦50 ± 2.9",
        "(47.1, 59.2)¦50 ± 1.9¦x > 47.1",
        "47.1¦50 ± 2.9 or so",
    ),
    (
        "type: interval, value: '[0, inf]'",
        "[0, inf)¦[0, ∞)¦x >= 0¦{x ∈ ℝ | x ≥ 0}¦[0, +∞[¦0 ≤ x < ∞",
        "(0, inf)¦x <= 0¦[0, 1000]¦R",
        "",
    ),
    (
        "type: interval, value: '[-1/3, 1/3]', ends: '()'",
        "(-0.333, 0.333)¦|w| < 1/3¦(-0,333; 0,333)",
        "(-0.3, 0.3)",
        "|w| > 1",
    ),
    ("type: interval, value: '[-inf, 0.5]', ends: '()'", "x < 0.5¦(-inf, 1/2)", "x <= 0.5", ""),
    (
        """value: '["it", "is", "red", "<eos>"]'""",
        "it is red <eos>¦It is red EOS¦it, is, red, <eos>¦['it', 'is', 'red', '<eos>']¦it → is → red → <eos>",
        "it is red¦is it red <eos>¦it is is red <eos>",
        "I say it is red <eos>",
    ),
    (
        "type: code, value: 'loss.backward(retain_graph=True, inputs=w)', accept: ['loss.backward()']",
        "loss.backward( inputs = w,retain_graph=True )"
        "¦`loss.backward()`¦loss.backward()  # gradients¦(loss).backward()",
        "optimizer.step()¦Loss.backward()¦__import__('os').getcwd()",
        "loss.backward¦loss.backward(¦call backward on it",
    ),
    ("type: code, value: 'for x, y in loader:'", "for (x, y) in loader :", "for x in loader:", "for y, x in loader:"),
    ("type: code, value: 'h = out[:, -1]', reject: ['h = out[-1]']", "h=out[:,−1]", "h = out[-1]", "h = out[:, -1, :]"),
]


def template(step):
    return f"steps:\n  s: {{ask: Find it., {step}}}"


@pytest.mark.parametrize(("step", "right", "wrong", "unclear"), TABLE, ids=[row[0][:40] for row in TABLE])
def test_verdicts(step, right, wrong, unclear):
    labelled = {"correct": right, "wrong": wrong, "review": unclear}
    wanted = {typed: verdict for verdict, texts in labelled.items() for typed in texts.split("¦") if typed}
    assert {typed: verdicts(template(step), typed, scheme="strict")[0] for typed in wanted} == wanted


@pytest.mark.parametrize(
    ("step", "cure"),
    [
        ("type: set, value: '3'", "list of numbers"),
        ("type: interval, value: '[2, 1]'", "lower first"),
        ("type: sequence, value: '[1, 2]'", "list of words"),
        ("type: code, value: 'x = = 1'", "not a line of Python"),
        ("value: '[1, inf]'", "infinite"),
    ],
)
def test_a_value_that_does_not_fit_is_refused(step, cure):
    with pytest.raises(QgenError, match=cure):
        draw(template(step))


def test_a_later_step_follows_a_set_in_the_keys_order():
    text = "steps:\n  roots: {ask: Find them., type: set, value: '[5, 2]'}\n"
    text += "  gap: {ask: Next., value: '7*roots[1] - roots[2]'}"
    assert verdicts(text, "{3, 6}", "39") == ["wrong", "follow_through"]


def test_the_registry_names_each_type_by_its_tag():
    assert {"integer", "vector", "matrix", "set", "interval", "sequence", "code"} <= ANSWER_TYPES.keys()
    assert "Answer" not in ANSWER_TYPES


@pytest.mark.parametrize("step", ["type: set, value: '[0.5, 2.5]'", "type: interval, value: '[0.5, 2.5]'"])
def test_each_number_of_a_key_has_a_tolerance_that_can_be_widened(step):
    answer = draw(template(step)).question.parts[0].answer
    near = answer.read("[0.52, 2.5]").value
    assert len(answer.tolerances()) == 2
    assert (answer.accepts(near), answer.with_tolerance([0.03, 0]).accepts(near)) == (False, True)
