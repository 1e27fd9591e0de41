from html import escape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qgen.authoring.typos import text_typos
from qgen.authoring.yaml_nodes import parse_yaml
from qgen.document.blocks import CodeBlock, Paragraph, Text
from qgen.document.markdown import misplaced_maths, parse_blocks
from qgen.engine.wording import fill
from qgen.exchange.importing.html_to_markdown import MarkdownWriter
from qgen.exchange.importing.site_questions import NotImportable, SiteQuestion, html_text
from qgen.exchange.importing.yaml_text import yaml_text

MARKUP = [
    *"*_`$#<>%{}[]()!|~&;:'\"\\-+=.1a ",
    "<<",
    ">>",
    "<%",
    "<#",
    "{{ show }}",
    "{% if",
    "](x.png)",
    "&amp;",
    "é",
    "---",
]
MARKUP += ["```", "\\frac", "<img src=x>", "1. ", "<http://a.b>", " #", ": "]
typed = st.lists(st.sampled_from(MARKUP), min_size=1, max_size=12).map("".join).filter(str.strip)


def markdown(html):
    return MarkdownWriter(SiteQuestion(), "q").markdown(html_text(html))


def printed(html):
    """Through YAML, Jinja and Markdown, as a template's text goes."""
    source = parse_yaml(yaml_text({"text": markdown(html)}), "t.yaml")["text"]
    source.require_whole()
    assert not [typo for typo in text_typos(source, ()) if typo.is_certain]
    filled = fill(source, {}.__getitem__)
    assert misplaced_maths(filled) == ""
    return parse_blocks(filled)


@settings(max_examples=300)
@given(typed)
def test_text_prints_as_it_was_typed(text):
    # As entities, which neither site takes for the delimiters of maths.
    html = escape(text).replace("\\", "&#92;").replace("$", "&#36;")
    assert printed(f"<p>{html}</p>") == (Paragraph((Text(" ".join(text.split())),)),)


@settings(max_examples=150)
@given(typed, typed)
def test_code_prints_as_it_was_typed(first, second):
    code = f"{first.strip()}\n    {second.strip()}"
    assert printed(f"<pre>{escape(code)}</pre>") == (CodeBlock(code),)


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        (r"\(a &lt; b\), $$c$$ and [tex]d[/tex] for $5 or $6", r"$a < b$, $c$ and $d$ for \$5 or \$6"),
        (r"\[x<br>+ <span>y</span> \lt 5%\]", r"$$x + y < 5\%$$"),
        (r"\(a << b\)", '$a << "<<" >> b$'),
        (r"<code>\(x\) $$y$$</code>", r"`\(x\) $$y$$`"),
        ("H<sub>2</sub>O, x<sub>i</sub><sup>th</sup>", r"H${}_{2}$O, x${}_{i} {}^{\text{th}}$"),
        ("<math><mfrac><mi>a</mi><msup><mi>b</mi><mn>2</mn></msup></mfrac></math>", r"$\frac{a}{{b}^{2}}$"),
        ("<b>Note: </b>it is <u>not</u><!-- key --><span style='display: none'>B</span>", "**Note**: it is *not*"),
        ("<span style='font-family:Symbol'>D</span>G of 5 <font face='symbol'><i>m</i></font>g", "ΔG of 5 *μ*g"),
        ("x <span style='font-family: &quot;Symbol&quot;, serif'>\uf0ae ³ π</span> y", "x → ≥ π y"),
        ("<span style='mso-bidi-font-family:Symbol'>m</span><span style='font-family:Wingdings'>à</span>", "m→"),
        ("a<b>(b)</b>c", "a(b)c"),
        ("one<br>two<p>&nbsp;</p><p>three</p>", "one\n\ntwo\n\nthree"),
        ("if x:<br>&nbsp; &nbsp; y", "if x:\n\n" + r"$\hspace{2em}$y"),
        ("<ol type='I'><li>one</li><li><p>two</p></li></ol>", "I. one\n\nII. two"),
        ("<ul><li>a<ul><li>b</li></ul></li></ul>", "- a\n  - b"),
        ("<a href='https://example.invalid'>this</a>", "this (https://example.invalid)"),
        (
            r"<table><tr><td rowspan=2>a|b</td><td>\(|x|\)</td></tr><tr><td><p>c</p></td></tr></table>",
            "| a\\|b | $\\vert x\\vert$ |\n| --- | --- |\n|  | c |",
        ),
    ],
)
def test_html_becomes_what_an_author_would_type(html, expected):
    assert markdown(html) == expected
    assert printed(html)


@pytest.mark.parametrize(
    "html",
    ["&#x100000;", "<div>" * 4000, "x" * 300_000, "<s>not</s> so", "<font face='Wingdings'>J</font>"],
    ids=range(5),
)
def test_what_cannot_be_printed_faithfully_is_refused(html):
    with pytest.raises(NotImportable):
        markdown(html)
