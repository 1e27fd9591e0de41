"""The marks here are worked out from Moodle's question types, apart from the importer's own proof."""

import math
import re
from base64 import b64encode

import pytest
import yaml

from qgen.workflows.check_content import Subject, check
from tests.exchange.importing.exports import Imported, answer, dataset, html, moodle, picture, quiz, tags


def number(key, percent=100, tolerance=0, feedback=""):
    return answer(key, percent, feedback, tags(tolerance=tolerance))


def formula(text, percent=100, tolerance=0.01, kind=1, length=2, form=1, feedback=""):
    settings = tags(tolerance=tolerance, tolerancetype=kind, correctanswerlength=length, correctanswerformat=form)
    return answer(text, percent, feedback, settings)


def pair(item, option):
    return html("subquestion", item, tags(answer=tags(text=option)))


def image(name, kind):
    return f'<file name="{name}" path="/" encoding="base64">{b64encode(picture(kind)).decode()}</file>'


YES_NO = answer("yes", 100) + answer("no")
COLOURS = ("red", "green", "blue", "grey")
METRES = tags(unit=tags(multiplier=1, unit_name="m")) + tags(unit=tags(multiplier=100, unit_name="cm"))
SIDES = dataset(a=(1, 9, 1, 2.5, 7.1, 3.3), b=(2, 20, 0, 3, 4, 11))
QUESTIONS = [
    moodle("plain", "multichoice", "Which?", answer("tanh", 100), answer("relu", 0, "Unbounded."), shuffleanswers=1),
    moodle("shares", "multichoice", "Which?", *map(answer, COLOURS, (50, 100, -33.33333, 0)), defaultgrade=3),
    moodle("ticks", "multichoice", "Which?", *map(answer, COLOURS, (70, 30, -100, 0)), single="false"),
    moodle("truth", "truefalse", "It is.", answer("false", 100), answer("true", 0, "No, it is not.")),
    moodle("range", "numerical", "g?", number(9.81, 100, 0.05), number(10, 0, 0, "Too coarse."), number("*", 0)),
    moodle("count", "numerical", "How many?", number("12.000")),
    moodle("tiny", "numerical", "Charge?", number("1.6e-19", 100, "1e-21")),
    moodle("roots", "numerical", "A root?", number(2), number(-3, 100, 0.1)),
    moodle("units", "numerical", "Length?", number(1.5, 100, 0.1), units=METRES, unitgradingtype=0, showunits=0),
    moodle("words", "shortanswer", "CV?", answer("résumé", 100), answer(r"a\*b", 100), answer("*", 0, "Think.")),
    moodle("cased", "shortanswer", "Cobalt?", answer("Co", 100), answer("CO", 0, "That is a gas."), usecase=1),
    moodle("pairs", "matching", "Match.", *map(pair, ("cat", "dog", "ant", ""), ("fur", "fur", "shell", "wings"))),
    moodle(
        "gaps",
        "cloze",
        r"{2:SA:=Paris~=Lutetia#Old.} has {:NM:=2,5:0.1} and {1:MCV:a~=b\}~%50%c}, {3:MR:=p~=q~r} \(x^{2}\).",
    ),
    moodle("missing", "gapselect", "[[2]] and [[1]]", *(tags(selectoption=tags(text=c, group=1)) for c in COLOURS)),
    moodle("essay", "essay", "Discuss.", html("graderinfo", "<p>Gates add.</p>"), defaultgrade=5),
    moodle(
        "area",
        "calculated",
        r"Sides {a} and \(\frac{{b}}{2}\), or {={b}/2}.",
        formula("{a}*{b}/2"),
        formula("{a}*{b}", 0, feedback="Halve {b}."),
        SIDES,
    ),
    moodle("php", "calculatedsimple", "{a}, {b}", formula("-pow({a},2)+log({b})*pi()", 100, 0.05, 2), SIDES),
    moodle(
        "edited sets",
        "calculated",
        "Legs {a} and {b}.",
        formula("sqrt({a}*{a}+{b}*{b})", tolerance=0),
        dataset(a=(1, 20, 0, 3, 5, 8), b=(1, 20, 0, 4, 12, 15)),
    ),
    moodle("exact", "calculated", "{a}, {b}", formula("{a}/8-{b}", tolerance=0), SIDES),
    moodle("hidden", "calculated", "Square {a}.", formula("{b}"), dataset(a=(1, 9, 0, 2, 3), b=(1, 9, 0, 4, 9))),
    moodle("binary", "calculated", "{b}?", formula("decbin({b})", tolerance=0), dataset(b=(2, 20, 0, 5, 6))),
    moodle("options", "calculatedmulti", "{a}+{b}?", formula("{={a}+{b}}"), formula("{={a}-{b}}", 0), SIDES),
    moodle("near", "numerical", "g?", number(20, 100, 0.1), number(21, 0), number(20, 50, 2, "Close."), defaultgrade=2),
    moodle("near count", "numerical", "Sides?", number(8), number(8, 25, 1)),
    moodle("near word", "shortanswer", "Gas?", answer("ethene", 100), answer("ethane", 50, "Saturated.")),
    moodle("second", "calculated", "{a}, {b}", formula("{a}*{b}/2"), formula("{a}*{b}", 50), SIDES),
    moodle("either", "multichoice", "Which?", *map(answer, COLOURS, (0, 100, 100, 0))),
    moodle("set", "multichoiceset", "Which?", *map(answer, COLOURS, (100, 100, 0, 0))),
    moodle("square", "numerical", "Floor?", number(12.5, 100, 0.1), units=tags(unit=tags(unit_name="m2"))),
    moodle("quotes", "shortanswer", "Say?", answer(r""""it's" \n""", 100)),
    moodle("output", "multichoice", "Prints?", answer("1<br>2", 100), answer("1 2"), answer("12"), shuffleanswers=1),
    moodle(
        "points", "multichoice", "Which point?", *map(answer, ("<p>C</p>", "A", "B"), (100, 0, 0)), shuffleanswers=1
    ),
    moodle("lettered", "multichoice", "Which?", *map(answer, ("a) x", "b) y", "c) z"), (0, 0, 100)), shuffleanswers=1),
    moodle("both", "multichoice", "Which?", *map(answer, ("x", "y", "Both a and b"), (0, 0, 100)), shuffleanswers=1),
    moodle(
        "numerals", "multichoice", "Which?", *map(answer, ("x", "y", "i and ii"), (0, 0, 100)), answernumbering="iii"
    ),
    moodle("skeleton", "essay", "Finish\x0bit.", html("responsetemplate", "<pre>def f():\n  pass</pre>")),
    moodle(
        "styles",
        "multichoice",
        'Is <span style="text-decoration: underline;">no</span> x<span style="vertical-align: super">2</span> '
        '<span style="color: rgb(255, 0, 0);">red</span> or <span style="color: #333">grey</span>?',
        YES_NO,
    ),
    moodle(
        "languages",
        "multichoice",
        '<span lang="en" class="multilang">Is a</span><span class="multilang" lang="de">Ist ein</span> '
        "{mlang en}red{mlang}{mlang de}roter{mlang} {mlang en}dog big{mlang}{mlang de}Hund groß{mlang}?",
        YES_NO,
    ),
    moodle("wild", "shortanswer", "Which?", answer("*forget*gate*", 100), answer(r"f\*[t]? *", 100), answer("*", 0)),
    moodle("spaced", "shortanswer", "Which?", answer("keep *", 100)),
    moodle("dragged", "ddmatch", "Match.", pair("one", "&lt;b>1&lt;/b>"), pair("two", "2"), pair("", "3")),
    moodle("Paris is it", "shortanswer", "Capital?", answer("Paris", 100)),
    moodle(
        "pictures",
        "multichoice",
        '<img src="@@PLUGINFILE@@/a%20b.png?time=1" alt="A [plot]" width="90"> <img src="@@PLUGINFILE@@/c.gif">',
        YES_NO,
        html("generalfeedback", '<img src="https://example.invalid/x.png">'),
        files=image("a b.png", "PNG") + image("c.gif", "GIF"),
    ),
    moodle("programs", "multichoice", "Which?", answer("<pre>if x:\n  y()</pre>", 100), answer("no"), shuffleanswers=1),
]
REFUSED = {
    "none of its answers earns full": ("multichoice", "Q", answer("a", 50), answer("b")),
    "part marks for any number": ("numerical", "Q", number(5), number("*", 10)),
    "part of its right range": ("numerical", "Q", number(5, 50, 1), number(5, 100, 0.1)),
    "struck out": ("multichoice", 'a <span style="text-decoration: line-through">b</span>', YES_NO),
    "a line over them": ("multichoice", 'a <span style="text-decoration: overline">b</span>', YES_NO),
    "takes the marks from part": ("numerical", "Q", number(5, 0), number(5, 100, 1)),
    "any number": ("numerical", "Q", number("*")),
    "missing unit": ("numerical", "Q", number(1), tags(units=METRES, unitgradingtype=1, unitpenalty=0.1)),
    "wildcard `*gate*`": ("shortanswer", "Q", answer("*not*", 0), answer("*gate*", 100)),
    "wildcard `g*` earns part": ("shortanswer", "Q", answer("gate", 100), answer("g*", 50)),
    "any answer": ("shortanswer", "Q", answer("*", 100)),
    "costs marks": ("cloze", "{1:SA:=a~%-50%b}"),
    "the site gives `gate` 0 marks": ("shortanswer", "Q", answer("g*", 0), answer("gate", 100)),
    "geometric": ("calculated", "{a}{b}", formula("{a}", kind=3), SIDES),
    "cannot be read, at `^`": ("calculated", "{a}{b}", formula("{a}^2"), SIDES),
    "cannot be read, at `__import__`": ("calculated", "{a}", formula("__import__(1)"), SIDES),
    "the answer 0 earns": ("numerical", "Q", number(1, 100, 2)),
    "not closed": ("cloze", "{1:SA:=a"),
    "on the web": ("multichoice", '<img src="https://example.invalid/x.png">', YES_NO),
    "not in the export": ("multichoice", '<img src="../../secret.png">', YES_NO),
    "cannot set its maths": ("multichoice", r"\(\input{secret}\)", YES_NO),
    "a video": ("multichoice", "<video src='x'></video>", YES_NO),
    "does not fit the page": ("multichoice", rf"\[\frac{{{'x+' * 150}}}{{2}}\]", YES_NO),
    "asks nothing": ("description", "Read this."),
    "type `stack`": ("stack", "Q"),
}


@pytest.fixture(scope="module")
def imported(tmp_path_factory):
    source = tmp_path_factory.mktemp("moodle") / "bank.xml"
    source.write_text(quiz(*QUESTIONS, *(moodle(name, *rest) for name, rest in REFUSED.items())), encoding="utf-8")
    return Imported(source, source.with_name("course"))


@pytest.mark.parametrize(
    ("name", "scores"),
    [
        ("plain", {"tanh": 1, "relu": 0}),
        ("shares", {"A": 1.5, "B": 3, "C": -1, "D": 0}),
        ("ticks", {"A, B": 1, "A": 0.7, "B, D": 0.3, "A, B, D": 1, "A, C": 0, "none": 0}),
        ("truth", {"False": 1, "True": 0, "B": 1}),
        ("range", {"9.76": 1, "9.86": 1, "9.861": 0, "9.8": 1, "10": 0}),
        ("count", {"12": 1, "12.0": 1, "12.001": 0}),
        ("tiny", {"1.6e-19": 1, "1.605e-19": 1, "1.62e-19": 0, "0": 0}),
        ("roots", {"2": 1, "2.001": 0, "-2.9": 1, "-2.89": 0, "0": 0}),
        ("units", {"1.5": 1, "1.55 m": 1, "150 cm": None, "150": 0}),
        ("words", {"RÉSUMÉ": 1, "resume": 0, "résumés": 0, "a*b": 1, "axb": 0}),
        ("cased", {"Co": 1, "CO": 0, "co": 0}),
        ("pairs", {"fur, fur, shell": 1, "fur, fur, fur": 2 / 3, "wings, shell, shell": 1 / 3}),
        ("near", {"20.1": 2, "20.2": 1, "18": 1, "22": 1, "21": 0, "22.01": 0, "17.99": 0}),
        ("near count", {"8": 1, "7": 0.25, "8.5": 0.25, "10": 0}),
        ("near word", {"Ethene": 1, "ETHANE": 0.5, "ethyne": 0}),
        ("either", {"A": 0, "B": 1, "C": 1, "D": 0}),
        ("set", {"A, B": 1, "A": 0, "A, B, C": 0, "C": 0}),
        ("square", {"12.5": 1, "12.5 m²": 1, "12.5 m^2": 1}),
        ("quotes", {r""""it's" \n""": 1, "its": 0}),
        ("wild", {"The Forget gate!": 1, "forgetgate": 1, "gate forget": 0, "f*[t]? x": 1, "f*ta x": 0, "fx[t]? x": 0}),
        ("spaced", {"keep it": 1, "keep": 0, "keeps": 0}),
        ("essay", {"Gates add.": None}),
    ],
)
def test_answers_earn_what_moodle_gives(imported, name, scores):
    assert {typed: imported.score(name, typed) for typed in scores} == pytest.approx(scores)


def test_gaps_keep_their_weights_and_shares(imported):
    assert imported.score("gaps", "lutetia", "2.6", "B", "A, B") == 7
    assert imported.score("gaps", "Rome", "2.61", "C", "A, B, C") == 0.5 + 1.5
    assert imported.score("missing", "green", "blue") == 0.5


def test_a_calculated_question_draws_from_its_ranges(imported):
    assert "a: decimal(1, 9, 1)\n  b: integer(2, 20)" in imported.text("area")
    assert [imported.score("area", typed, a=4.0, b=5) for typed in ("10.1", "9.9", "10.11", "20")] == [1, 1, 0, 0]
    assert "Halve 5." in imported.draw("area", a=4.0, b=5).grade({"1a": "20"}).parts[0].feedback
    assert imported.draw("php", a=3.0, b=7).steps["answer"] == pytest.approx(-9 + math.log(7) * math.pi)
    assert [imported.score("exact", typed, a=2.5, b=5) for typed in ("-4.6875", "-4.688")] == [1, 0]
    assert imported.score("options", "7.5", a=2.5, b=5) == 1


def test_a_second_formula_earns_its_share(imported):
    assert [imported.score("second", typed, a=4.0, b=5) for typed in ("10", "20.2", "20.21")] == [1, 0.5, 0]


def test_what_the_wording_rests_on_is_kept(imported):
    assert "ask: Is *no* x${}^{2}$ **red** or grey?" in imported.text("styles")
    assert "ask: Is a red dog big?" in imported.text("languages")
    assert "only the first" in imported.by_name["languages"].remarks[0]
    assert all(words in imported.text("skeleton") for words in ("Finish it.", "def f():"))
    assert "option_1: '**1**'" in imported.text("dragged")
    assert "option_2: (ii) y" in imported.text("numerals")
    assert re.search(r"Option A\*\*\s+1\n\s+2\n", imported.text("output"))
    for name in ("both", "points", "lettered"):
        assert {imported.score(name, "C", seed=seed) for seed in range(8)} == {1}


def test_versions_of_an_r_exams_exercise_are_one_pool(tmp_path):
    names = ("R1 Q1 : home_mean", "R2 Q1 : home_mean", "R1 Q2 : home_mode")
    (source := tmp_path / "r.xml").write_text(quiz(*(moodle(name, "numerical", "Mean?", number(4)) for name in names)))
    imported = Imported(source, tmp_path / "course")
    assert yaml.safe_load(imported.summary.banks[0].read_text())["questions"] == [
        {"pool": ["r/r1_q1_home_mean", "r/r2_q1_home_mean"], "pick": 1},
        "r/r1_q2_home_mode",
    ]


def test_sets_that_the_ranges_would_not_give_are_kept(imported):
    assert {imported.draw("edited sets", seed).steps["answer"] for seed in range(20)} == {5, 13, 17}
    assert all(each.steps["answer"] == each.given["a"] ** 2 for each in (imported.draw("hidden", n) for n in range(9)))
    assert {imported.draw("binary", seed).steps["answer"] for seed in range(20)} == {101, 110}


def test_a_plain_choice_is_written_in_the_short_form(imported):
    assert imported.text("plain") == (
        "# plain\ntitle: Question\ntopic: bank\nask: Which?\nright: tanh\nwrong:\n  - text: relu\n    why: Unbounded.\n"
    )


def test_feedback_comes_along(imported):
    for name, typed, said in (
        ("range", "10", "Too coarse."),
        ("cased", "CO", "a gas."),
        ("truth", "A", "it is not."),
        ("near", "19", "Close. That answer earns 50%"),
    ):
        assert said in imported.draw(name).grade({"1a": typed}).parts[0].feedback
    assert "note: 'If wrong: Think.'" in imported.text("words")
    assert "model: Gates add." in imported.text("essay")


def test_a_name_that_tells_the_answer_is_not_printed(imported):
    assert imported.draw("Paris is it").title == "Question"


def test_images_stand_beside_the_template_and_lost_feedback_is_reported(imported):
    assert r"![A \[plot\]](pictures_1.png){width=90px} ![](pictures_2.png)" in imported.text("pictures")
    assert imported.path("pictures").with_name("pictures_1.png").read_bytes() == picture()
    assert "on the web" in imported.by_name["pictures"].remarks[0]


def test_a_program_as_an_option_keeps_its_lines(imported):
    assert "if x:\n  y()" in imported.draw("programs")._repr_html_()
    assert imported.score("programs", "A") == 1


@pytest.mark.parametrize("reason", REFUSED)
def test_what_would_differ_is_left_out_with_its_reason(imported, reason):
    assert imported.by_name[reason].template is None
    assert reason in imported.by_name[reason].reason


def test_the_bank_holds_the_rest_and_passes_check(imported):
    [bank] = imported.summary.banks
    assert bank.read_text(encoding="utf-8").count("- bank/") == len(QUESTIONS)
    report = check(Subject("bank", str(bank), draws=20, typeset=False))
    assert [finding.message for finding in report.findings if finding.is_error] == []
