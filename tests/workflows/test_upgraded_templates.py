"""An upgrade may reword a built-in template that a stored exam used. Its instructor cannot restore that."""

import json
import shutil
from pathlib import Path

import pytest

from qgen.authoring import library

QUIZ = """
title: Gates
tables:
  gates:
    old_a: {text: the first old gate, size: 2}
    old_b: {text: the second old gate, size: 3}
given:
  gate: row(gates)
  n: integer(11, 99)
text: Take << gate.text >>, of size << gate.size >>, and << n >> inputs.
steps:
  count: {value: gate.size * n, ask: Count its weights.}
"""
OWN = "title: Own\ngiven:\n  w: integer(3, 90)\ntext: Take << w >>.\nsteps:\n  a: {value: w + 2, ask: Double it.}\n"


def papers():
    return json.loads(Path("exam/key.json").read_bytes())["exam"]["papers"]


@pytest.fixture
def upgraded(run, tmp_path_factory, monkeypatch):
    built_in = tmp_path_factory.mktemp("built_in")
    shutil.copytree(library.BUILT_IN / "graders", built_in / "graders")
    monkeypatch.setattr(library, "BUILT_IN", built_in)
    for folder in (built_in / "templates", Path("templates"), Path("question_banks")):
        folder.mkdir()
    (built_in / "templates/gates.yaml").write_text(QUIZ, encoding="utf-8")
    Path("templates/own.yaml").write_text(OWN, encoding="utf-8")
    Path("question_banks/b.yaml").write_text("title: B\nquestions: [gates, own]\n", encoding="utf-8")
    assert run("generate", "b", "--copies", 2, "--format", "tex", "-o", "exam").exit_code == 0
    (built_in / "templates/gates.yaml").write_text(QUIZ.replace("old", "new"), encoding="utf-8")
    return papers()


def test_rekey_corrects_the_rest_and_leaves_that_question_as_it_was_sat(run, upgraded):
    Path("templates/own.yaml").write_text(OWN.replace("w + 2", "w * 2"), encoding="utf-8")
    done = run("rekey", "exam")
    assert (done.exit_code, "own changes on 2 papers" in done.output, "differently: gates" in done.output) == (0, 1, 1)
    assert [paper["questions"][0]["given"] for paper in papers()] == [p["questions"][0]["given"] for p in upgraded]


def test_a_late_student_gets_that_question_as_a_classmate_had_it(run, upgraded):
    done = run("generate", "--add", "--copies", 1, "-o", "exam")
    assert (done.exit_code, "repeat a classmate's question" in done.output) == (0, True)
    assert papers()[2]["questions"][0]["given"] in [paper["questions"][0]["given"] for paper in upgraded]
    assert "old gate" in Path("exam/handout/003.tex").read_text(encoding="utf-8")


SAT = """
title: Ratio
given:
  n: integer(11, 99)
text: Take << n >>.
steps:
  third: {value: n / 7 + 0.0001, decimals: 3, ask: Divide it by 7.}
  reason: {type: written, model: It is smaller., rubric: [Says that it is smaller], ask: Explain.}
"""


@pytest.fixture
def decided(run, tmp_path_factory, monkeypatch):
    """A marker has decided both parts. The key's range is narrower than today's, and the rubric has been reworded."""
    built_in = tmp_path_factory.mktemp("built_in")
    shutil.copytree(library.BUILT_IN / "graders", built_in / "graders")
    monkeypatch.setattr(library, "BUILT_IN", built_in)
    (template := built_in / "templates/ratio.yaml").parent.mkdir()
    template.write_text(SAT.replace("ask: Divide", "tolerance: 0.0005, ask: Divide"), encoding="utf-8")
    assert run("generate", "ratio", "--copies", 1, "--format", "tex", "-o", "exam").exit_code == 0
    Path("a.yaml").write_text(f"paper: {papers()[0]['code']}\nstudent: '001'\n1a: 0.5\n1b: Less.\n", encoding="utf-8")
    run("grade", "a.yaml", "--exam", "exam", "-o", "results")
    overrides = "overrides:\n- {student: '001', part: 1a, marks: 0.5}\n- {student: '001', part: 1b, marks: 1}\n"
    Path("results/decisions.yaml").write_text(overrides, encoding="utf-8")
    assert marks(run) == [0.5, 1]
    template.write_text(SAT.replace("Says that", "Notes that"), encoding="utf-8")
    return template


def marks(run):
    return [part["score"] for part in json.loads(run("grade", "results", "--json").stdout)["papers"][0]["parts"]]


def test_a_bare_rekey_lapses_no_decision_where_nothing_was_corrected(run, decided):
    output = run("rekey", "exam").output
    assert ("To take it, name the template" in output, "lapse where" in output, marks(run)) == (True, False, [0.5, 1])


def test_naming_the_template_takes_its_range_and_rubric_and_counts_what_lapses(run, decided):
    assert "1 in 1a, 1 in 1b" in run("rekey", "exam", "ratio").output
    assert marks(run) == [0, 0]


@pytest.mark.parametrize(("old", "new"), [("ask: Divide", "tolerance: 0.01, ask: Divide"), ("0.0001", "0.0002")])
def test_a_bare_rekey_takes_a_stated_tolerance_and_the_least_correction(run, decided, old, new):
    decided.write_text(SAT.replace(old, new), encoding="utf-8")
    assert "marks change: 1 in 1a." in run("rekey", "exam").output
