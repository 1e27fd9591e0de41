import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qgen.document import markdown
from qgen.document.blocks import (
    Code,
    CodeBlock,
    DisplayMath,
    Emphasis,
    Figure,
    Heading,
    ItemList,
    Math,
    MathRow,
    Paragraph,
    Strong,
    Table,
    Text,
)
from qgen.document.latex.subset import check_maths
from qgen.document.markdown import misplaced_maths, parse_blocks, parse_inlines
from qgen.errors import QgenError


def outcome(read, text):
    try:
        return read(text)
    except QgenError as error:
        return error.message


def words(text):
    return Paragraph((Text(text),))


@pytest.mark.parametrize(
    ("text", "blocks"),
    [
        ("", ()),
        ("one\ntwo\n\nthree", (words("one two"), words("three"))),
        ("# Title", (Heading((Text("Title"),)),)),
        ("So\n$$\nx\n$$\nholds.", (words("So"), DisplayMath("x"), words("holds."))),
        ("So\n$$\nx\n+ y\n$$\nholds.", (words("So"), DisplayMath("x + y"), words("holds."))),
        ("$$x$$ and $$y$$", (DisplayMath("x"), words("and"), DisplayMath("y"))),
        ("$$x$$.\n\nThen\n\n$$y$$", (DisplayMath("x"), words("."), words("Then"), DisplayMath("y"))),
        ("1. a\n2. b", (ItemList(((words("a"),), (words("b"),)), numbered=True),)),
        ("|a|\n|-|\n|$x$|", (Table(((Text("a"),),), (((Math("x"),),),)),)),
        ("```python\n$x$\n```", (CodeBlock("$x$"),)),
        ('```figure gru\n{"a": 1}\n```', (Figure("gru", '{"a": 1}'),)),
        ("```values\nx = 1\n\ny = 2\n```", (MathRow(("x = 1", "y = 2")),)),
        ("<b>a</b> [b](page.html) ![c](c.png)", (words("<b>a</b> b c"),)),
        (r"It costs \$5 or \$6.", (words("It costs $5 or $6."),)),
        (r"2$\times$3", (Paragraph((Text("2"), Math(r"\times"), Text("3"))),)),
    ],
)
def test_blocks(text, blocks):
    assert parse_blocks(text) == blocks


def test_inlines():
    assert parse_inlines("**a**_b_`c`$d*e*f$") == (
        Strong((Text("a"),)),
        Emphasis((Text("b"),)),
        Code("c"),
        Math("d*e*f"),
    )


@settings(max_examples=400)
@given(st.text("ab1  $$$``.-+:!()[]_*<&|\\#", max_size=10).map(str.strip))
def test_the_short_cut_for_plain_lines_agrees_with_the_parser(text):
    assert outcome(parse_blocks, text) == outcome(markdown._parsed, text)


@pytest.mark.parametrize(
    ("latex", "message"),
    [
        (r"\sigam", r"Did you mean '\sigma'"),
        (r"\input{notes}", r"\input is not a listed command"),
        (r"\text{\input{notes}}", "plain words"),
        (r"\begin{bmatrx}1\end{bmatrx}", "Did you mean 'bmatrix'"),
        (r"\begin{bmatrix}1\end{pmatrix}", r"\end{bmatrix} is missing"),
        ("^^5cinput", "one ^"),
        ("5%", r"Write \%"),
        (r"\text{#c}", r"Write \#"),
        ("x^{2", "} is missing"),
        ("x}", "closes nothing"),
        (r"\left( x", r"\right is missing"),
        (r"\left x \right)", "needs a bracket"),
        ("a & b", "inside an environment"),
        ("x\\", "not a listed command"),
        ("\tanh x", "double quotes"),
        ("\frac{1}{2}", "double quotes"),
        (r"\frac{1}", "needs something after it"),
        ("x_a_b", "two _"),
        (r"\begin{array}{c} 1 & 2 \end{array}", "room for 1"),
        (r"\begin{array}{c\input{notes}} 1 \end{array}", "l, c, r"),
        (r"\hspace{\input{notes}}", "needs a length"),
        (r"\color{\input{notes}}", "not a listed colour"),
        (r"\text{$\input{notes}$}", "not a listed command"),
        (r"a \middle| b", "between"),
        (r"\sqrt" * 99 + "x", "nests"),
        ("x^", "needs something after it"),
        ("{" * 99 + "}" * 99, "nests"),
    ],
)
def test_refused_maths(latex, message):
    with pytest.raises(QgenError) as caught:
        check_maths(latex)
    assert message in str(caught.value)


def test_the_parser_checks_all_maths():
    for text in (r"$\def$", r"$$\def$$", "```values\n\\def\n```", r"- **$\def$**"):
        with pytest.raises(QgenError, match="not a listed command"):
            parse_blocks(text)


def test_unicode_becomes_commands():
    assert check_maths("σx×2−x¹²").replace(" ", "|") == r"\sigma|x\times2-x^{12}"


def test_an_environment_is_a_display_without_dollar_signs():
    blocks = parse_blocks("So\n\\begin{align*}\na &= b_1 * c_1 \\\\\n- d &= e\n\\end{align*}\nholds.")
    assert blocks == (
        words("So"),
        DisplayMath(r"\begin{align*} a &= b_1 * c_1 \\ - d &= e \end{align*}"),
        words("holds."),
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Give $h_1 to 3 places.", "not closed"),
        ("Give $h_1 and $h_2$.", "not closed"),
        ("- Give $$x = 1$", "not closed"),
        ("It costs $5 or $6.", "dollar sign"),
        (r"Give \frac{a}{b}.", r"\frac stands outside maths"),
        (r"Give \(\alpha\).", r"\alpha stands outside maths"),
        (r"\begin{align*} a &= b", r"\begin stands outside maths"),
        (r"\begin{itemize} a \end{itemize}", r"\begin stands outside maths"),
    ],
)
def test_misplaced_maths_is_named(text, message):
    assert message in misplaced_maths(text)


@pytest.mark.parametrize(
    "text",
    [r"\$5 or $x$", "`$HOME` and `\\frac`", "```\n$ ls\n```", r"C:\data\runs", r"2$\times$3", r"$$\text{if $x$}$$"],
)
def test_well_placed_maths_passes(text):
    assert misplaced_maths(text) == ""


PIECES = [*"12 \n*-.)(|$`", "0.5", "= -", "\n\n", "\n|-|\n", "- ", "```\n", "&#", ";", "[a](", "x_", "    "]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_the_short_cut_for_other_numbers_agrees_with_the_parser(text):
    assert outcome(parse_blocks, f"*a* {text}") == outcome(markdown._parsed, f"*a* {text}")
