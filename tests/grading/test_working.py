from random import Random

import pytest

from tests.support import marking_trials, trials
from tests.support.templates import mark

R, W, F, U = "right", "wrong", "follows", "unchecked"

# a = 1.15, h = 0.818, y = 2.875
NEURON = """
    given: {w: 0.7, x: 0.5, u: 0.4, s: 2, k: 2.5}
    text: With $a = w x + u s$ and $h = \\tanh(a)$, take << show(w, x, u, s, k) >>.
    steps:
      a: w * x + u * s
      h: {value: tanh(a), ask: Q, marks: 2}
      y: {value: k * a, ask: Q}
"""


def checked(*lines, text=NEURON, rest=("",), scheme="standard"):
    result = mark(text, "\n".join(lines), *rest, scheme=scheme)[0]
    return result.score, [line.verdict for line in result.working]


@pytest.mark.parametrize(
    ("lines", "verdicts"),
    [
        (["a = 0.7*0.5 + 0.4*2 = 1.15", "h = tanh(1.15) = 0.818"], [R, R]),
        (["0.7 × 0.5 = 0.35", "0.4 × 2 = 0.8", "0.35 + 0.8 = 1.15", "tanh(1.15) ≈ 0.818"], [R, R, R, R]),
        (["net = 0.35 + 0.8 = 1.15", "out = tanh(net) = 0.818"], [R, R]),
        (["a = 0.7*0.5 = 0.35 + 0.8 = 1.15", "h = 0.818"], [R, R]),
        (["e^2.3 = 9.974", "h = (9.974 - 1)/(9.974 + 1) = 0.818"], [U, R]),
        (["first the sum", "a = w*x + u*s = 1.15", "h = 0.818"], [U, R, R]),
        (["a = 0.7*0.5 = 0.35", "h = tanh(0.35 + 0.8) = 0.817"], [R, R]),
    ],
)
def test_honest_working_is_never_faulted(lines, verdicts):
    assert checked(*lines) == (2, verdicts)


def test_a_right_answer_loses_nothing_to_its_working():
    assert checked("a = 0.7*0.5 + 0.4*2 = 1.51", "h = 0.818") == (2, [W, R])


@pytest.mark.parametrize(
    ("lines", "verdicts"),
    [
        (["a = 0.7*0.5 + 0.4*2 = 1.25", "h = tanh(1.25) = 0.848"], [W, F]),
        (["a = 0.7*0.5 + 0.4*2 = 1.25", "0.848"], [W, F]),
        (["0.7*0.5 = 0.45", "0.4*2 = 0.8", "0.45 + 0.8 = 1.25", "tanh(1.25) = 0.848"], [W, R, F, F]),
        (["z = 0.7*0.5 + 0.4*2 = 0.35 + 0.6 = 0.95", "tanh(z) = 0.740"], [W, F]),
        (["a = 0.7*0.5 + 0.4*2 = 1.15", "h = tanh(1.51) = 0.907"], [R, W]),
        (["a = 0.7*0.5 + 0.4*2 = 1.15", "h = tanh(-1.15) = -0.818"], [R, W]),
        (["a = 0.1*0.5 + 0.4*2 = 0.85", "h = tanh(0.85) = 0.691"], [W, F]),
        (["h = tanh(0.35 + 0.8) = 0.818", "0.881"], [R, W]),
        (["a = 2*(0.175 + 0.4) = 1.25", "h = tanh(1.25) = 0.848"], [W, F]),
    ],
)
def test_the_right_method_with_a_slip_in_arithmetic_or_copying_earns_half(lines, verdicts):
    assert checked(*lines) == (1, verdicts)
    assert checked(*lines, scheme="strict") == (0, verdicts)


@pytest.mark.parametrize(
    ("lines", "verdicts"),
    [
        (["a = 0.7*0.5 + 0.4 = 0.75", "h = tanh(0.75) = 0.635"], [W, F]),
        (["t = 0.7 + 0.5 + 0.4 + 2 = 3.6", "tanh(3.6) = 0.999"], [W, F]),
        (["a = 0.7*0.5 + 0.4*2 = 1.15", "h = 1/(1 + e^-1.15) = 0.760"], [R, W]),
        (["a = 1.25", "h = tanh(1.25) = 0.848"], [W, F]),
        (["a = w*x + u*s", "h = tanh(a) = 0.3"], [U, W]),
        (["a = 0.7 - 0.5 = 0.3", "h = tanh(0.3) = 0.291"], [W, F]),
        (["0.7*0.5 = 99", "h = 1.000"], [W, F]),
    ],
)
def test_a_wrong_or_unshown_method_earns_nothing(lines, verdicts):
    assert checked(*lines) == (0, verdicts)


def test_the_feedback_says_what_is_wrong_and_later_parts_follow_through():
    first, second = mark(NEURON, "a = 0.7*0.5 + 0.4*2 = 1.25\nh = tanh(1.25) = 0.848", "2.5*1.25 = 3.125")
    assert r"Line 1 is the first wrong line: $0.7 \times 0.5 + 0.4 \times 2$ is $1.15$, not $1.25$." in first.feedback
    assert (first.slip.step, first.slip.kind) == ("a", "arithmetic")
    assert (second.verdict, [line.verdict for line in second.working]) == ("follow_through", [F])


def test_arithmetic_that_the_paper_prints_shows_no_method():
    steps = "given: {n: 45, m: 13}\nsteps:\n  P: {value: n * m, ask: Q}\n"
    assert checked("45*13 = 595", text=steps, rest=()) == (0.5, [W])
    assert checked("45*13 = 595", text=steps + r"text: Find $<< n >> \times << m >>$.", rest=()) == (0, [W])


def test_a_result_may_carry_its_unit():
    text = "given: {n: 45, m: 13}\nsteps:\n  P: {value: n * m + 15, ask: Q}"
    assert checked("45*13 = 595 weights", "595 + 15 = 610", text=text, rest=()) == (0.5, [W, F])


@pytest.mark.parametrize(
    ("lines", "score", "verdicts"),
    [
        (["50+64+1 = 115 * 64 = 7360 * 4 = 29440"], 1, [R]),
        (["50+64+1 = 115 * 64 = 7260 * 4 = 29040"], 0.5, [W]),
        (["W: 64 x 50 = 3200", "U: 64 x 64 = 4069", "3200+4069+64 = 7333", "7333*4 = 29332"], 0.5, [U, W, F, F]),
        (["4*64*(50+64+1)", "= 256*115", "= 29540"], 0.5, [R, R, W]),
        (["P = 4h(d+h+1)", "= 256 × 115", "= 29540 parameters"], 0.5, [U, R, W]),
        (["115/25 = 4,6", "4,6/4 = 1,150", "1,150*25600 = 29440"], 1, [U, U, R]),
        (["6400/256 = 25% = 0.25", "7360/0.25 = 29440"], 1, [U, R]),
        (["e = 58880/2 = 29440"], 1, [R]),
        (["29440*6/2*3 = 29440"], 1, [R]),
        (["4h(d+h+1) = 12345"], 0, [W]),
    ],
)
def test_working_as_people_type_it(lines, score, verdicts):
    text = "given: {d: 50, h: 64}\nsteps:\n  P: {value: 4 * h * (d + h + 1), ask: Q}"
    assert checked(*lines, text=text, rest=()) == (score, verdicts)


def test_an_angle_in_the_working_may_be_in_degrees():
    text = "given: {v: 24.0, a: 35}\nsteps:\n  t: {value: 2 * v * sin(a * pi / 180) / 9.81, ask: Q, units: [s]}"
    assert checked("24 sin(35) = 13.766", "2*13.766/9.81 = 2.086 s", text=text, rest=())[0] == 0.5


def test_a_line_that_lands_on_a_given_by_chance_still_only_follows():
    text = "given: {w: 0.8, x: 5}\nsteps:\n  a: w * x\n  h: {value: tanh(a / 4), ask: Q}"
    assert checked("a = 0.8*5 = 4.4", "h = tanh(4.4/4) = 0.800", "0.800", text=text, rest=()) == (0.5, [W, F, F])


def test_a_vector_may_be_worked_entry_by_entry():
    text = "given: {W: [[0.5, -0.3], [0.2, 0.8]], x: [1, 2]}\nsteps:\n  h: {value: tanh(W @ x), ask: Q, marks: 4}"
    lines = ["0.5*1 - 0.3*2 = 0.1", "0.2*1 + 0.8*2 = 1.6", "h = tanh([0.1, 1.6]) = [0.100, 0.922]"]
    assert checked(*lines, text=text, rest=()) == (2, [W, W, F])


def test_planted_faults_are_found_and_honest_lines_are_not_faulted():
    names = [name for name in trials.LIBRARY.files("templates") if not name.startswith("_")]
    papers, rng = [trials.papers(name, 1)[0] for name in names[::4]], Random(0)
    honest = [result for paper in papers for _, result in marking_trials.workings(paper, None, rng)]
    assert {marking_trials.first_wrong_line(result) for result in honest} == {None}
    found = [
        marking_trials.first_wrong_line(result) == typed.faulty_line
        for fault in ("arithmetic", "miscopied", "method")
        for paper in papers
        for typed, result in marking_trials.workings(paper, fault, rng)
        if result.verdict != "correct"
    ]
    assert sum(found) / len(found) >= 0.95


CHARGE = """
    given: {p: 2.2, q: 6.8, C: 0.47, V: 12, t: 0.9}
    steps:
      R: p * q / (p + q)
      tau: {value: R * C, ask: Q, marks: 2}
      v: {value: V * (1 - exp(-t / tau)), ask: Q, marks: 2}
"""


@pytest.mark.parametrize(
    ("tau", "lines", "score", "verdicts"),
    [
        ("0.781", ["v = 12(1 - e^(-0.9/0.781))", "= 12(1 - 0.3159)", "= 12 * 0.6841", "= 8.902"], 1, [R, R, R, W]),
        ("0.781", ["v = 12(1 - e^(-0.9/0.781))", "= 12(1 - 0.4159)", "= 12 * 0.5841", "= 7.009"], 1, [R, W, F, F]),
        ("0.781", ["v = 12(1 - e^(-0.9/0.781))", "v = 8.902"], 1, [R, W]),
        ("0.781", ["v = 12 e^(-0.9/0.781)", "= 12 * 0.31589", "= 3.791"], 0, [W, F, F]),
        ("0.781", ["0.9*0.781 = 0.7029", "exp(-0.7029) = 0.49515", "12*(1-0.49515) = 6.058"], 0, [W, F, F]),
        ("0.781", ["the exponent 0.9/0.781 = 1.2524", "12*(1 - exp(-1.2524)) = 8.570"], 1, [W, F]),
        ("0.781", ["half of 20+4 = 12", "12*(1 - exp(-0.9/0.781)) = 8.902"], 1, [U, W]),
        ("0.790", ["0.9/0.790 = 1.1392", "1 - exp(-1.1392) = 0.67992", "12*0.67992 = 8.159"], 2, [F, F, F]),
    ],
)
def test_lines_may_go_on_from_the_line_above_or_start_with_words(tau, lines, score, verdicts):
    result = mark(CHARGE, tau, "\n".join(lines))[1]
    assert (result.score, [line.verdict for line in result.working]) == (score, verdicts)


def test_a_piece_of_a_step_that_is_taken_for_the_whole_is_the_wrong_line():
    assert checked("total = 2.2+6.8 = 9", "9 × 0.47 = 4.23", text=CHARGE) == (0, [W, F])
    assert checked("total = 2.2+6.8 = 9", "14.96/9 + 0.47 = 2.132", text=CHARGE) == (0, [R, W])


def test_a_line_that_comes_to_the_true_value_from_a_wrong_one_only_follows():
    text = "given: {w: 1.3, x: 4.1}\nsteps:\n  a: w * x\n  h: tanh(a)\n  y: {value: a + h, ask: Q}"
    lines = ["1.3*4.1 = 5.83", "tanh(5.83) = 0.99998", "5.83 + 0.99998 = 6.830"]
    assert checked(*lines, text=text, rest=()) == (0.5, [W, F, F])


@pytest.mark.parametrize("lead", ["", "we get "])
def test_trying_every_operation_shows_no_method(lead):
    text = "given: {w: 45, l: 13}\nsteps:\n  N: {value: w * l, ask: Q}"
    assert checked(*(f"{lead}45{sign}13 = 77" for sign in "+*-"), text=text, rest=())[0] == 0


# The fence is 120 long.
FENCE = "given: {l: 45, w: 13, g: 4}\nsteps:\n  P: {value: 2 * (l + w) + g, ask: Q, marks: 2}"
# K = 16.428, U = 37.6704, E = 54.10
ENERGY = """
    given: {m: 2.4, v: 3.7, h: 1.6}
    steps:
      K: m * v**2 / 2
      U: m * 9.81 * h
      E: {value: K + U, ask: Q, marks: 2, decimals: 2, units: [J]}
"""


@pytest.mark.parametrize(
    ("lines", "score", "verdicts"),
    [
        (["2(45+13) = 116", "+4 = 120"], 2, [R, R]),
        (["2(45+13) = 118", "+4 = 122"], 1, [W, F]),
        (["45+13 = 58", "x2 = 126", "+ 4 = 130"], 1, [R, W, F]),
        (["2(45+13) = 116", "-4 = 112"], 0, [R, W]),
        (["45+13 = 58", "-4 + 124 = 120"], 2, [R, R]),
        (["x1 = 2*45 = 90", "x2 = 26", "P = 120"], 2, [U, U, R]),
        (["90+26 = 116; 116+4 = 120"], 2, [R]),
        (["90+26 = 116 plus 4 = 120"], 2, [R]),
        (["2*45 = 90, 2*13 = 26", "90+26+4 = 121"], 1, [U, W]),
        (["45+13 = 58 -> 58*2 = 116 -> 116+4 = 121"], 1, [W]),
        (["2*45 = 90 and 2*13 = 36 so P = 90+36+4 = 130"], 1, [W]),
        (["long sides 2*45 = 80", "short sides 26", "total 110"], 1, [W, U, F]),
    ],
)
def test_lines_may_go_on_from_the_last_or_hold_several_sums(lines, score, verdicts):
    assert checked(*lines, text=FENCE, rest=()) == (score, verdicts)


@pytest.mark.parametrize(
    ("lines", "says"),
    [
        (["K = 0.5 × 2.4 kg × (3.7 m/s)^2 = 16.43 J", "U = 2.4 kg × 9.81 m/s^2 × 1.6 m = 36.67 J", "53.10 J"], "36.67"),
        (["K = 16.428", "U = 2.4*9.18*1.6 = 35.251", "E = 51.68"], "$9.81$ is miscopied as $9.18$"),
        (["K = 16.428", "U = 2.4*9.8*1.6 = 37.632", "E = 54.06"], "$9.81$ is miscopied as $9.8$"),
    ],
)
def test_working_may_hold_units_and_constants(lines, says):
    (result,) = mark(ENERGY, "\n".join(lines))
    assert (result.score, [line.verdict for line in result.working]) == (1, [R, W, F])
    assert says in result.feedback


def test_a_change_of_units_is_no_false_sum():
    lines = ["K = 0.5 × 2400 g × (3.7 m/s)^2 = 16.43 J", "U = 2.4 × 9.81 × 160 cm = 37.67 J", "E = 54.10 J"]
    assert checked(*lines, text=ENERGY, rest=()) == (2, [U, U, R])


def test_a_long_whole_number_among_decimals_may_be_rounded():
    text = "given: {T: 288.15}\nsteps:\n  c: {value: sqrt(3 * 8.314 * T / 0.028), ask: Q, figures: 3}"
    assert checked("sqrt(3*8.314*288.15/0.028) = sqrt(7187/0.028) = 507", text=text, rest=()) == (1, [R])


@pytest.mark.parametrize(
    ("value", "line"),
    [
        ("(19.6 - 15) / 2.293", "19.6 - 15 / 2.293 = 2.006"),
        ("47 * 33 / (47 + 33)", "47 x 33 / 47 + 33 = 19.388"),
        ("sqrt(105.2 / 4)", "sqrt 105.2/4 = 5.128"),
        ("12 * (1 - exp(-0.6 / 0.4))", "12(1 - e^-0.6/0.4) = 9.322"),
    ],
)
def test_a_bar_or_a_root_sign_may_be_typed_without_brackets(value, line):
    assert checked(line, text=f"steps:\n  y: {{value: {value}, ask: Q}}", rest=()) == (1, [R])


@pytest.mark.parametrize(
    ("value", "lines", "says"),
    [
        ("23.5 * cos(radians(38)) * 3", ["23.5 cos 38° = 17.52", "17.52*3 = 52.560"], "is $18.52$, not $17.52$"),
        ("23.5 * sin(radians(38))", ["23.5 x sin 38°", "= 23.5 x 0.61566", "= 14.968"], "is $14.468$, not"),
        ("5 - log10(1.8)", ["log 1.8 = 0.355", "5 - 0.355 = 4.645"], "is $0.2553$, not $0.355$"),
        ("3 * 8.3 * 320 / 44", ["3RT = 3 x 8.3 x 320 = 7698", "7698/44 = 174.955"], "is $7968"),
        ("24 * (7 * 7 * 3 + 1)", ["7x7x3 = 137 + 1 = 138 x 24 = 3312"], r"$7 \times 7 \times 3$ is $147$, not $137$"),
        ("24 * 147 + 24", ["24 filters so 24*147 = 3428", "3428 + 24 = 3452"], r"$24 \times 147$ is"),
        ("439.58 * 48 - 18500", ["439.58 x 48 = 21,199.84", "21,199.84 - 18,500 = 2699.84"], "not $21199.84$"),
        ("2 * 14.47 / 9.81", ["y = 2 × 14.47 / 9.81", "y = 29.94 / 9.81", "y = 3.052"], "is $28.94$, not $29.94$"),
        ("210 / (0.82 * 1.85)", ["210/0.82 = 265.098", "265098/1850 = 143.296"], "is $256.098$, not"),
        ("0.92 * 700 + 13", ["92% of 700 = 654", "654 + 13 = 667"], "is $644$, not $654$"),
    ],
)
def test_the_false_sum_is_quoted_and_the_method_earns_half(value, lines, says):
    (result,) = mark(f"steps:\n  y: {{value: {value}, ask: Q}}", "\n".join(lines))
    assert result.score == 0.5
    assert says in result.feedback


@pytest.mark.parametrize(
    "line", ["5.4/12 = 0.45%", "5.4%/12 = 0.45% = 0.0045", "9/2000*100 = 0.45%", "200 + 10% = 220"]
)
def test_a_percentage_may_be_a_share_or_a_number(line):
    text = "steps:\n  y: {value: 5.4 / 1200 * 700, ask: Q}"
    assert W not in checked(line, "0.0045*700 = 3.15", text=text, rest=())[1]


def test_a_name_may_be_used_again_for_another_value():
    lines = ["side = 2*45", "side = 2*13 = 36", "90 + 36 + 4 = 130"]
    assert checked(*lines, text=FENCE, rest=()) == (1, [U, W, F])


def test_subtracting_a_wrong_negative_result_is_no_slip_of_the_pen():
    text = "given: {a: 0.25, b: 0.42}\nsteps:\n  pH: {value: 4.745 + log10(b / a), ask: Q}"
    lines = ["0.25/0.42 = 0.595", "log(0.595) = -0.225", "4.745 - 0.225 = 4.520"]
    assert checked(*lines, text=text, rest=()) == (0, [W, F, F])


def test_no_slip_is_claimed_for_an_answer_that_false_arithmetic_gave():
    text = "given: {F: 24, k: 7, c: 3}\nsteps:\n  P: {value: F * (k * k * c + 1), ask: Q}"
    (result,) = mark(text, "7*7 = 48\n48*24 = 1152")
    assert (result.score, result.slip) == (0, None)
