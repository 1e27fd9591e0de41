from random import Random

import pytest

from qgen.engine.draw.variants import VariantDrawer
from qgen.errors import QgenError
from tests.support.templates import draw, load

ASK = "steps:\n  a:\n    value: 1\n    ask: Give it.\n"
INDEXED = "index:\n  t: 1..3\n"
DRAWN = "given:\n  x: decimal(0.1, 0.9)\ntext: << show(x) >>\n" + ASK.replace("1", "tanh(x)")
BOMB = "tables:\n  t:\n    a0: &a0 [x, x]\n" + "".join(f"    a{i + 1}: &a{i + 1} [*a{i}, *a{i}]\n" for i in range(28))


@pytest.mark.parametrize(
    ("text", "line", "cure"),
    [
        (ASK + "    mark: 2", 5, "Did you mean 'marks'"),
        (ASK + "    ask: Again.", 5, "given twice, first on line 4"),
        (ASK + "    marks: two", 5, "must be a number"),
        (ASK + "    type: vektor", 5, "Did you mean 'vector'"),
        (ASK + '    why: "$\\tanh$"', 5, "single quotes"),
        (ASK + '    why: "$\\sigma$"', 5, "single quotes"),
        (ASK + "    why: See gate #2 above.", 5, "drops `#2 above.`"),
        (ASK + "    why: Note: this", 5, "single quotes"),
        (ASK + "\twhy: x", 5, "spaces, not tabs"),
        (ASK + "  b: {value: max(1, 2)}", 5, "splits a value at each comma"),
        (ASK + "  b: sigmiod(a)", 5, "Did you mean 'sigmoid'"),
        (ASK + "  beta: 1\n  b: 1 if True else betta", 6, "Did you mean 'beta'"),
        (ASK + "  b: c\n  c: b", 5, "circle"),
        (ASK + "  b: 1 if a > 0 else 2", 5, "use where"),
        (ASK + "  b: integer(1, 2)", 5, "belongs under `given`"),
        (ASK + "  b: [1, 2] @ [1, 2]", 5, "single quotes"),
        (ASK + "  b: 1 / (a - 1)", 5, "divides by zero"),
        (ASK + "given:\n  a: 2", 2, "already defined at test.yaml:6"),
        (ASK + "given:\n  x: integer(1, 3)\nrequire:\n  - x > 5", 8, "No draw of test meets the requirement `x > 5`"),
        (ASK + "use: [_shared/cell]", 5, "Did you mean '_shared/cells'"),
        (ASK + "use: [../secret.yaml]", 5, "never paths"),
        (ASK + "text: << b >>", 5, "unknown name `b`"),
        (ASK + "text: $\\input{secret}$", 5, "input"),
        (ASK + "  b: tanh(1)\ntext: << b >>", 6, "handed"),
        (INDEXED + ASK + "  h[t]: h[t-1]", 7, "out of range"),
        (INDEXED + "steps:\n  h[t]:\n    value: t\n    ask: Give it.", 4, "needs `at`"),
        ("index:\n  t: 1..10**9\n" + ASK + "  h[t]: t", 7, "at most 5,000"),
        (DRAWN + "  b:\n    value: 9999 * a\n    ask: Give it.", 9, "15 units"),
        ("steps:\n  a: 1", 1, "No step is asked"),
        (BOMB + ASK, 18, "200,000 values"),
    ],
)
def test_an_error_names_the_line_and_the_cure(text, line, cure):
    with pytest.raises(QgenError) as caught:
        draw(text)
    assert (caught.value.place, cure in caught.value.message) == (("test.yaml", line), True), caught.value


@pytest.mark.parametrize(
    "attack",
    [
        "<< W.tofile('stolen') >>",
        "<< ''.__class__ >>",
        "<< show.__globals__ >>",
        "<< 'a'.center(10**9) >>",
        "<< 'a' * 10**9 >>",
        "<< '%999999999d' % 1 >>",
        "<< 9**(9**9) >>",
        "<< lipsum(10**6) >>",
        "<< W|attr('tofile') >>",
        "<% include 'secret' %>",
        "<% for a in range(10**6) %><% endfor %>",
    ],
)
def test_text_runs_no_code(attack, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(QgenError):
        draw(f"given:\n  W: matrix(2, 2, 1)\n{ASK}text: |\n  {attack}")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("pasted", ["```yaml\ntitle: T\ntext: T\n" + ASK + "```", ASK.replace(" ", "\xa0")])
def test_pasted_text_loads(pasted):
    assert draw(pasted).question.parts[0].answer.key == 1


def test_ids_and_topics_ignore_letter_case(library):
    assert (library.scheme("STANDARD").name, library.template("Params/Stack").id) == ("standard", "params/stack")
    assert "bptt/matrix" in library.pool(library.template_ids(), ["BPTT"])


@pytest.mark.parametrize(
    "text",
    [
        ASK.replace("1", "sum(matrix_power(ones(90, 90), 1000))"),
        ASK.replace("1", "sum(sum(sum(i * j * k, i, 1, 999), j, 1, 999), k, 1, 999)"),
        "given:\n  k: one_of(1, 1, 1, 1000)\n" + ASK.replace("1", "sum(matrix_power(ones(20, 20), k))"),
    ],
)
def test_a_draw_that_takes_too_much_work_is_refused(text):
    drawer = VariantDrawer(load(text))
    with pytest.raises(QgenError, match="more work than one question may"):
        for seed in range(30):
            drawer.draw(Random(seed))
