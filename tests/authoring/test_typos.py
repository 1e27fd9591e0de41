"""What a new author types by mistake is refused or pointed out, and what looks like it but is sound passes."""

from random import Random

import pytest

from qgen.authoring.library import Library
from qgen.checking.proofs import findings
from qgen.engine.draw.variants import VariantDrawer
from qgen.errors import QgenError
from tests.support.templates import draw, load, verdicts

GIVEN = "given:\n  x: decimal(0.2, 0.9)\n  v: vector(2, integer(1, 5))\n  W: matrix(2, 2, integer(1, 5))\n"
OPTIONS = "steps:\n  a:\n    type: select\n    options: o\n    value: o.holds\n    ask: Pick.\ntables:\n  o:\n"


def step(value, *keys, given=GIVEN):
    return "".join([f"steps:\n  a:\n    value: {value}\n    ask: Give it.\n", *(f"    {key}\n" for key in keys), given])


def given(value):
    return step("f", given=f"given:\n  f: {value}\n")


def found_by_check(text):
    drawer = VariantDrawer(load(text))
    return findings(drawer, [drawer.draw(Random(seed)) for seed in range(20)], pinned=False)


@pytest.mark.parametrize(
    ("text", "line", "cure"),
    [
        (given("0.2-0.9"), 6, "decimal(0.2, 0.9)"),
        (given("1 - 5"), 6, "integer(1, 5)"),
        (given("-0.5-0.5"), 6, "decimal(-0.5, 0.5)"),
        (given("1..5"), 6, "integer(1, 5)"),
        (given("0.2 to 0.9"), 6, "decimal(0.2, 0.9)"),
        (given("vector(2, 1-5)"), 6, "integer(1, 5)"),
        (given("0,5"), 6, "Write 0.5"),
        (given("one_of(1,000, 2,000)"), 6, "Write 1000"),
        (given("one_of(1 -1)"), 6, "comma between"),
        (given("[0.5 -0.2, 1]"), 6, "comma between"),
        (given("90%"), 6, "write 0.9"),
        (step("x * 90% + 1"), 3, "write 0.9"),
        (step("x * 5 % - 1"), 3, "write 0.05"),
        (step("x * 1,5"), 3, "Write 1.5"),
        (step("x * (1,5)"), 3, "Write 1.5"),
        (step("x * [1 - x]"), 3, "round brackets"),
        (step("x**1/2"), 3, "**(1/2)"),
        (step("x**-1/2"), 3, "**(-1/2)"),
        (step("9 * x% + 1"), 3, "x / 100"),
        (given("0.5 +- 0.1"), 6, "decimal(0.4, 0.6)"),
        (given("decimal(0.2-0.9, 2)"), 6, "decimal(0.2, 0.9)"),
        (step("a + x", "mistakes: {m: x}"), 2, "`a` reads itself"),
        (step("x", "accept: [-2]"), 3, "`accept` does not apply"),
        (step("x", "reject: [2]"), 3, "under `mistakes`"),
        (step("x", "shuffle: false"), 3, "`shuffle` does not apply"),
        (step("x", "without: [tanh]"), 3, "`without` does not apply"),
        (step("x", "rubric: [Works]"), 3, "type: written"),
        (step("v", "units: [MB]"), 3, "`units` does not apply"),
        (step("2", "tolerance: 1"), 3, "A count is exact"),
        (step("2", "type: integer", "decimals: 2"), 3, "A count is exact"),
        (step("2", "marks: [1, 2]"), 2, "each index in `at`"),
        (step("2", "marks: 50%"), 5, "cannot be a percentage"),
        (step("2", given="  b:\n    value: 1\n    marks: 2\n"), 6, "no `ask`"),
        (step("2", "why: It costs $5."), 5, "not closed"),
        (step("x", "why: Take $x + << x >>."), 5, "not closed"),
        (step("2", r"why: Take \frac{1}{2}."), 5, "outside maths"),
        (step("2", "why: Count the # of units"), 5, "drops `# of units`"),
        (step("x", "why: Take {{ x }}."), 5, "Write << x >>"),
        (step("x", "why: Take $x = {{x}}$."), 5, "Write << x >>"),
        (step("x", "why: Take {% if x %}it{% endif %}."), 5, "<% if"),
        (OPTIONS + "    p: {holds: true, text: It grows, then saturates}\n", 9, "`It grows, then saturates`"),
        (OPTIONS + "    p: {text: P, holds: true}\n    q: {text: Q, holds: flase}\n", 10, "true or false"),
        (OPTIONS + "    p: {txt: P, holds: true}\n    q: {text: Q, holds: false}\n", 9, "Did you mean 'text'"),
        ("symbols: {p: real, q: real}\n" + step("expand((p + q + 1)**14)"), 4, "at most 400"),
        (OPTIONS + "    p: {text: P, holds: 1}\n    q: {text: Q, holds: 2}\n", 5, "whether each option holds"),
        ("ask: Which?\nright: This\n", 1, "needs `ask`, `right` and `wrong`"),
        ("ask: Which?\nright: This\nwrong: [That, This]\n", 3, "given twice"),
    ],
)
def test_a_typo_is_refused_with_its_line_and_cure(text, line, cure):
    with pytest.raises(QgenError) as caught:
        draw(text)
    assert (caught.value.place, cure in caught.value.message) == (("test.yaml", line), True), caught.value


@pytest.mark.parametrize(
    ("text", "cure", "is_error"),
    [
        (given("decimal(0,5, 2)"), "Write 0.5", False),
        (given("one_of(0,5, 1,5)"), "Write 0.5", False),
        (given("one_of([1, 2])"), "square brackets", False),
        (step("W * v"), "write `@`", False),
        (step("v + transpose([v])"), "spread to a square", False),
        (step("W**-1"), "inv(W)", False),
        (step("W**2 @ v"), "matrix_power", False),
        (step("v @ v.T"), "outer(a, b)", False),
        (step("v.T * v"), "dot product", False),
        (step("x**3/2"), "**(3/2)", False),
        (given("0.9-0.2"), "decimal(0.2, 0.9)", False),
        (step("[x + 1]"), "one entry", False),
        (given("16/32/64"), "one_of(16, 32, 64)", False),
        (step("x", "units: MB, megabytes"), "[MB, megabytes]", False),
        (step("x", "why: Take 2*x*y."), "italics", False),
        (step("x").replace("Give it.", "Give it to two decimal places."), "`decimals: 2`", False),
        (step("1 / 2*x"), "(2 * x)", False),
        (step("x", given="given:\n  x: decimal(0.21, 0.99)\ntext: Take << x|fixed(1) >>.\n"), "printed rounded", False),
        (step("tanh(x)", given="  b:\n    value: 9 * a\n    tolerance: 0.001\n    ask: Q\n" + GIVEN), "narrow", True),
        (step("x", "tolerance: 100%"), "answer 0", True),
        (step("x", "tolerance: 60%"), "narrow the `tolerance`", True),
    ],
)
def test_check_points_out_what_may_be_meant(text, cure, is_error):
    assert (True, is_error) in [(cure in found.message, found.is_error) for found in found_by_check(text)]


@pytest.mark.parametrize(
    "text",
    [
        given("1 - 0.9"),
        given("integer(1,5)"),
        given("matrix(2,2, integer(1, 3))"),
        given("[[1,2], [3,4]]"),
        given("one_of(1,10,100)"),
        step("v[1] % 3 + 17%5 + W[1,2]"),
        step("W + v"),
        step("sum(W**2) + v.T @ v"),
        step("x", "decimals: 2", "why: Take *this* and $a*b*c$.").replace("Give it.", "Give it to 2 d.p."),
        step("W * W + outer(v, v)"),
        step("concat([1 - x], v)"),
        step("(3,4)", "type: shape"),
        step("x", r"why: Take $\frac{{x}}{2}$, \$5 and `{{ x }}`."),
        step("x", "why: |", r"  \begin{align*} a &= x \end{align*}"),
        step("tanh(x)", "tolerance: 2%"),
        step("y", given="  n: 2 * k\n  y: 1 / n\ngiven:\n  k: integer(0, 3)\nrequire: n > 0\n"),
    ],
)
def test_what_only_looks_like_a_typo_passes(text):
    assert found_by_check(text) == []


@pytest.mark.parametrize(("first", "second"), [("true", "no"), ("yes", "no"), ("Yes", "False")])
def test_yes_and_no_say_which_options_hold(first, second):
    text = OPTIONS + f"    p: {{text: P, holds: {first}}}\n    q: {{text: Q, holds: {second}}}\n"
    assert draw(text).question.parts[0].answer.value() == ("p",)


CELLS = "tables:\n  cells:\n    gru: {name: GRU, blocks: 3}\n    lstm: {name: LSTM, blocks: 4}\n"
SERIES = "index:\n  t: 1..2\ngiven:\n  u[t]: integer(1, 9)\n"


@pytest.mark.parametrize(
    ("text", "hidden"),
    [
        (step("x * v") + "text: Take << show(v) >>.", "x"),
        (step("x") + "text: |\n  Take {x} <# << x >> #>.", "x"),
        (step("x", "why: It is << x >>.") + "text: Take x.", "x"),
        (step("x") + "text: Take <% if False %><< x >><% endif %>.", "x"),
        (step("x") + "text: It is <% if x > 0.15 %>large<% else %>small<% endif %>.", "x"),
        (step("x", given="given:\n  x: one_of(-2, 2)\n") + "text: Its size is << x|abs >>.", "x"),
        (step("sum(v)") + "text: It has << v|length >> entries.", r"v\[1\]"),
        (step("p[2]", given="given:\n  p: shuffled([1, 2, 3])\n") + "text: It starts with << p[1] >>.", "p"),
        (step("sum(u)", given=SERIES) + "text: Take << u[1] >>.", "u_2"),
        (step("sum(u)", given=SERIES) + "text: Take << show(u[2]) >>.", "u_1"),
        (step("cell.blocks", given=CELLS + "given:\n  cell: row(cells)\n") + "text: A cell.", "cell"),
        (step("1 if big else 2", given="given:\n  big: one_of(True, False)\n") + "text: A layer.", "big"),
        (step("y", given="given:\n  x: integer(1, 9)\n  y: x + integer(1, 9)\n") + "text: Take << x >>.", "y"),
    ],
)
def test_a_key_that_rests_on_a_value_never_shown_is_refused(text, hidden):
    with pytest.raises(QgenError, match=f"drawn value `{hidden}`, which the paper never shows"):
        draw(text)


@pytest.mark.parametrize(
    "text",
    [
        step("h", given="  P: h * (h + 3)\ngiven:\n  h: integer(2, 9)\n") + "text: It has << P >> parameters.",
        step("y", given="given:\n  x: integer(1, 9)\n  y: 2 * x\n") + "text: Take << x >>.",
        step("2 * sum(v)") + "text: It adds up to << v|sum >>.",
        step("sign(x - 0.55)") + "text: It is <% if x > 0.55 %>large<% else %>small<% endif %>.",
        step("shape(W)", "type: shape") + "text: A square matrix of side 2.",
        step("n", given="given:\n  n: integer(2, 4)\n  v: vector(n, 1)\n") + "text: Take << show(v) >>.",
        step("y", given="given:\n  x: integer(1, 3)\n  y: integer(1, 3)\nrequire: x + y == 4\n") + "text: << x >>",
        step("sum(u)", given=SERIES) + "text: <% for t in range(1, 3) %><< u[t] >> <% endfor %>",
    ],
)
def test_a_value_that_the_paper_lets_one_recover_may_be_hidden(text):
    assert draw(text).question.parts


PLAIN = "title: T\nask: Which?\nright: {}\nwrong:\n  - None of the above\n  - Two\n  - {{text: 0.50, why: Too low.}}\n"


def test_an_option_that_is_a_letter_stands_under_it():
    text = "steps:\n  group:\n    ask: Which group?\n    value: '\"B\"'\n    options: [O, AB, B, A]\n    type: choice"
    orders = {tuple(draw(text, seed).question.parts[0].answer.input().options) for seed in range(12)}
    assert orders == {("A", "B", "O", "AB"), ("A", "B", "AB", "O")}


def test_a_plain_choice_takes_seven_lines_and_none_of_the_above_stays_last():
    answers = [
        VariantDrawer(load(PLAIN.format("One"))).draw(Random(seed)).question.parts[0].answer for seed in range(30)
    ]
    assert {answer.options[-1].text for answer in answers} == {"None of the above"}
    assert {answer.options[0].text for answer in answers} == {"One", "Two", "0.50"}
    assert {answer.options["ABCD".index(answer.typed())].text for answer in answers} == {"One"}


def test_several_right_options_make_a_selection():
    text = PLAIN.format("[One, Uno]")
    answer = draw(text).question.parts[0].answer
    letters = [letter for letter, option in zip("ABCDE", answer.options, strict=True) if option.text in ("One", "Uno")]
    assert verdicts(text, ", ".join(letters)) == ["correct"]


def test_a_course_has_its_own_macros(tmp_path):
    (tmp_path / "templates").mkdir()
    (tmp_path / "macros.tex").write_text(r"\newcommand{\half}[1]{\frac{#1}{2}}")
    (tmp_path / "templates/t.yaml").write_text(step("1", given="title: T\ntext: Take $\\half{<< 1 + 1 >>}$.\n"))
    assert VariantDrawer(Library([tmp_path]).template("t")).draw(Random(0)).question.text == r"Take $\frac{2}{2}$."


@pytest.mark.parametrize(
    "text",
    [
        step("x") + "text: Take x. <!-- x is << x >> -->",
        step("x") + "text: |\n  Take << x >>.\n\n  <!--\n  The answer is the same.\n  -->",
        OPTIONS + "    p: {text: Up <!-- right -->, holds: true}\n    q: {text: Down, holds: false}",
    ],
)
def test_an_html_comment_is_refused_since_it_would_be_printed(text):
    with pytest.raises(QgenError, match="Students would see this HTML comment"):
        draw(text)


@pytest.mark.parametrize("written", ["`<!-- a -->`", r"\<!-- a -->", "<# a <!-- b --> #>"])
def test_a_comment_may_be_shown_as_code_or_kept_private(written):
    assert not found_by_check(step("x") + f"text: |\n  Take << x >>. {written}")


@pytest.mark.parametrize(
    "written", ["[this](<< x >>)", r"$\phantom{<< x >>}$", "\n\n  | p |\n  |---|\n  | 1 | << x >> |"]
)
def test_check_finds_a_value_that_stands_only_where_nothing_is_printed(written):
    (found,) = found_by_check(step("x") + f"text: |\n  Take {written}")
    assert "`x`, which the paper never shows" in found.message


def test_pinning_a_value_does_not_excuse_hiding_it():
    with pytest.raises(QgenError, match="`x`, which the paper never shows"):
        draw(step("x") + "text: Take x.", x="0.5")


def test_a_range_cannot_be_pinned():
    with pytest.raises(QgenError, match="not a range"):
        draw(step("x"), x="0.2-0.9")


WRITTEN = (
    "steps:\n  a:\n    type: written\n    ask: Why?\n    model: Because.\n    rubric:\n      - {text: P, marks: 2}\n"
)


def test_a_written_part_is_worth_its_rubric_points():
    assert draw(WRITTEN + "      - {text: Q, marks: 0.5}\n").question.marks == 2.5


@pytest.mark.parametrize(("more", "cure"), [("      - Q\n", "every point"), ("    marks: 3\n", "add up to 2")])
def test_rubric_marks_must_agree(more, cure):
    with pytest.raises(QgenError, match=cure):
        draw(WRITTEN + more)
