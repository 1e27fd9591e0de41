import math

import pytest

from qgen.answers.candidates import NotAnAnswer, Unreadable
from qgen.answers.types.integer import Integer
from qgen.answers.types.number import Number
from qgen.maths.precision import Precision


def number(key):
    return Number(key, 0.001, Precision())


def cases(table):
    return [(key, typed) for key, texts in table.items() for typed in texts.split(" | ")]


DECIMALS = {
    -0.4: "-0.4 | −0.400 | –0.4 | -.4 | -0,4 | -2/5 | -4e-1 | -0.4\u202c | '-0.4' | ≈ -0.4 | g = -0.4 | $-0.4$"
    " | - 0.4 | (-0.4) | [-0.4] | -(2/5) | 2/-5 | (-2)/5 | -\\frac{2}{5} | \\frac{-2}{5} | -⅖ | minus 0.4"
    " | －０．４ | -0·4 | -0{,}4 | -40% | ~-0.4 | dL/dh_1 = -0.4 | ∂L/∂h₁ = −0.4 | h_{t=2} = -0.4 | g≈-0.4"
    " | -0.4. | -0.4, | `-0.4` | **-0.4** | \\boxed{-0.4} | \\(-0.4\\) | answer: -0.4 | the gradient is -0.4"
    " | about -0.4 | approx. -0.4 | np.float64(-0.4) | tensor(-0.4000, grad_fn=<NegBackward0>) | “-0.4”"
    " | array([-0.4], dtype=float32) | -0.4? | = -0.4 | => -0.4 | -0.4 = g | -٠٫٤ | \\frac{dL}{dh} = -0.4",
    0.462: "0.462 # from my calculator | 0.462 (3 d.p.) | 0.462 to 3 decimal places | 0.462 (approx) | 0,462"
    " | 0.462 3dp | 0.462... | h = tanh(0.5) = 0.462 | tanh(0.5) ≈ 0.462 | 0.46212 ≈ 0.462"
    " | 0.4621 -> 0.462 | z = 0.5, so h = 0.462 | 0.462 because z = 0.5 | 0.462 (since z = 0.5) | +0.462"
    " | 0.462 with z = 0.5 | 0.462, rounded | 0.462 - rounded up | 0.462 (I think) | 0.462 // checked"
    " | 0.462 (not sure) | 0.462#ok | 46.2 % | 46,2% | h = tanh(0.5)\n= 0.462 | 0.462 (3 s.f.) | C~ = 0.462"
    " | \\approx 0.462 | 0.462 \\text{ in total} | 0.462 (from tanh(0.5)) | σ'(z) = 0.462 | max(0, 0.462) = 0.462",
    3.7e-8: "3.7e-8 | 3.70E-08 | 3.7 x 10^-8 | 3.7×10⁻⁸ | 3.7*10^(-8) | 3.7 \\times 10^{-8} | 0.000000037"
    " | 3,7e-8 | 3.7·10^-8 | 3.7 * 10**-8 | 3.7 e-8 | 3.7E−8 | 37e-9 | 3.7x10-8 | 0.000 000 037"
    " | 3.7 \\cdot 10^{-8} | 3,7 × 10⁻⁸ | 3.7X10^-8 | 0.425^20 = 3.7e-8 | 3.7 x 10^-8 (2 s.f.)"
    " | 3.7ᴇ-8 | 3.7*^-8 | 3.7D-08 | 3.7*1e-8 | 3.7×〖10〗^(-8) | 3.7 х 10^-8 | 3.7e-8 ≈ 0"
    " | <tf.Tensor: shape=(), dtype=float32, numpy=3.7e-08>",
    0.001: "10^-3 | 10⁻³ | 1/1000 | 1/1,000 | 1e-3 | 1.e-3 | .1% | 0.1 percent",
    2.25: "2 1/4 | 2,250 | 2¼ | 2 ¼ | 9/4 | 2\\frac{1}{4} | 225% | 2 and 1/4 | 9 / 4",
    -2.25: "-2 1/4 | −2¼",
    1.248: "1,248 | 1.248",
    1248.0: "1,248 | 1 248 | 1,248.0 | 1.248,0",
    1234567.5: "1,234,567.5 | 1.234.567,5 | 1 234 567,5 | 12,34,567.5",
    0.0: "0 | -0 | zero | 0.000 | -0.000 | 0,0",
}
COUNTS = {
    33024: "33024 | 33,024 | 33 024 | 33\u202f024 | 33_024 | 33'024 | 33.024 | 33024.0 | 33,024 parameters"
    " | 32768 + 256 = 33024 | 32,768 + 256 = 33,024 | 33024 = 32768 + 256 | 3.3024e4 | 33{,}024 | 33\\,024"
    " | 33024 trainable params in total | 32768 weights + 256 biases = 33024 | Total: 33,024. | 33024.00"
    " | There are 33024 parameters | 33024 (= 32768 + 256) | P = 4h(d+h+1) = 33024"
    " | 4 x 64 x 129 = 33024 parameters | 33024 (weights and biases)"
    " | 33,024 (4 x 8,256) | 33024params | P = 33024 = 32768 + 256",
    10: "010 | 10. | ten | 10 time-steps | 10.000 | 1e1 | 10 steps.",
    9007199254740993: "9007199254740993 | 9,007,199,254,740,993 | 9007199254740993.0",
}


@pytest.mark.parametrize(("key", "typed"), cases(DECIMALS))
def test_decimals_are_read(key, typed):
    assert number(key).read(typed).value == pytest.approx(key, rel=1e-12, abs=0)


@pytest.mark.parametrize(("key", "typed"), cases(COUNTS))
def test_counts_are_read_exactly(key, typed):
    value = Integer(key).read(typed).value
    assert (value, type(value)) == (key, int)


CALCULATIONS = (
    "tanh(0.8) | 33024 + 1 | 0.425^20 | 4*128*(50+128+1) | -0.4*5 | 9^9^9^9 | 2^10 | sqrt(2) | 1/(1+e^-2) | √2"
    " | h = tanh(0.8) | 0.5/2 | 4 x 128 | σ(0.3) | 2(3+4) | 10² - 1 | 2² | \\tanh(0.8) | 1/2/3 | ln(2)"
)
UNCLEAR = (
    "nan | .nan | inf | -0.4 or 0.4 | 1:30 | (((((((((((((( | __import__('os').getcwd() | 33k | 33 k | 2 pi | 2 e"
    " | 1.2 million | 0.4 (or 0.5) | 0.4 (0.5) | x = 0.4 or x = 0.5 | a = 0.3, b = 0.4 | 0.4, 0.5 | 0.4 0.5 | 1/0"
    " | not 0.4 | h is not 0.4 | < 0.4 | h != 0.4 | h >= 0.4 | ±0.4 | 0.4 ± 0.1 | 0.4 negative | 0.4 squared | 5!"
    " | 1e999 | 1e999999999999 | 10^10000 | 3.7e^-8 | 1.2.3 | 1,23,4 | --0.4 | 0.4 = -0.4 | h = | ? | 132 MB"
    " | 0.4 z = 0.5 | 0.4 then again z is 0.5 | 3 in millions | 0.4 to 0.5 | 3·7 | 0.4) | 4h"
    " | 2 and a half | at least 3 | *anchor | 0.4 (maybe 0.5) | 1 2/1 | 0.4 is wrong | 0.4 = 0.5 - 0.1 or 0.3"
    " | 33,024 (4 x 8,250) | 0.462 (tanh(0.5)) | 33 (in thousands) | 1,2 Millionen | 33 тыс | 85 Prozent | [2] 0.4"
    " | 0,9 = 0,4 | first 0.9, second: 0.4 | 0.4 nats | 33024 per layer | 33024 (no peepholes)"
)


@pytest.mark.parametrize("typed", CALCULATIONS.split(" | "))
def test_restating_the_task_is_not_an_answer(typed):
    with pytest.raises(NotAnAnswer):
        number(0.4).read(typed)


@pytest.mark.parametrize("typed", UNCLEAR.split(" | "))
def test_unclear_text_goes_to_review(typed):
    with pytest.raises(Unreadable) as caught:
        number(0.4).read(typed)
    assert not isinstance(caught.value, NotAnAnswer)


@pytest.mark.parametrize(
    ("answer", "typed"), [(number(500.0), "1,248"), (Integer(128000), "128.000"), (number(85.0), "85%")]
)
def test_what_the_scale_cannot_settle_goes_to_review(answer, typed):
    with pytest.raises(Unreadable, match="could be"):
        answer.read(typed)


def test_an_open_bracket_is_pointed_at():
    with pytest.raises(Unreadable, match=r"starts '\(0.4' is never closed"):
        number(0.4).read("h = (0.4")


@pytest.mark.parametrize(
    ("answer", "typed", "slip"),
    [
        (number(-0.4), "0.4", "sign"),
        (number(0.46212), "46.2", "power_of_ten"),
        (number(0.46212), "0.46", "too_few_decimals"),
        (number(0.46212), "0.47", None),
        (Number(3.7e-8, 1e-9, Precision(2, True)), "3.7e-7", "power_of_ten"),
        (Number(3.7e-8, 1e-9, Precision(2, True)), "0", None),
        (number(0.0004), "0.7", None),
        (Integer(33024), "330240", "power_of_ten"),
        (Integer(9007199254740993), "9007199254740992", None),
    ],
)
def test_slips(answer, typed, slip):
    comparison = answer.compare(answer.read(typed))
    assert not comparison.right
    assert (comparison.slip and comparison.slip.name) == slip


def test_the_edge_is_included_and_no_more():
    for thousandths in range(-2000, 2000):
        answer = number(thousandths / 1000)
        assert answer.accepts((thousandths + 1) / 1000)
        assert answer.accepts((thousandths - 1) / 1000)
        assert not answer.accepts((thousandths + 1.01) / 1000)


def test_accepted_range_lists_only_accepted_numbers():
    assert Number(0.46212, 0.0015, Precision()).accepted_range() == "0.461 to 0.463"


def test_rekeying_scales_only_significant_figures():
    assert number(0.4).rekeyed(400).tolerance == 0.001
    figures = Number(3.7e-8, 1e-9, Precision(2, True))
    assert figures.rekeyed(0.52).tolerance == pytest.approx(0.01)
    assert not figures.rekeyed(0).accepts(1e-9)


def test_a_count_that_is_not_whole_matches_its_roundings():
    third = Integer(10).rekeyed(100 / 3)
    assert [third.accepts(value) for value in (33, 33.3, 33.333, 33.1, 34)] == [
        True,
        True,
        True,
        False,
        False,
    ]


@pytest.mark.parametrize("value", [math.nan, math.inf, 10**400, 1j])
def test_a_key_that_is_no_float_accepts_nothing(value):
    answer = Number(3.7e-8, 1e-9, Precision(2, True)).rekeyed(value)
    assert not answer.accepts(value)
    assert not answer.accepts(0.0)


@pytest.mark.parametrize(
    "typed",
    ["5.15 MB", "5.15MB", "5.15 megabytes (2 d.p.)", "size = 5.15 MB", "MB 5.15", "5.15 (MB)", r"5.15\,\text{MB}"],
)
def test_the_unit_asked_for_may_be_typed(typed):
    assert Number(5.15, 0.01, Precision(2), ("MB", "megabytes")).rekeyed(6.0).read(typed).value == 5.15


@pytest.mark.parametrize("typed", ["5 MiB", "5 kB", "5 bits", "5 (in kB)", "5 B or 6 B", "5 B 6 B"])
def test_another_unit_is_not_taken_for_it(typed):
    with pytest.raises(Unreadable):
        Integer(5, ("B",)).read(typed)
