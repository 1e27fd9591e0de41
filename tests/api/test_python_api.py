import doctest
import json
import subprocess
import sys
from pathlib import Path

import msgspec
import numpy as np
import pytest

import qgen

SCALAR = {"w_xh": 0.8, "w_hh": 0.5, "w_hy": 1, "h_0": 0, "x": [1, 2], "y": [0.3, 0.7]}


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_examples_in_the_docs_hold():
    failed, tried = doctest.testfile(str(Path(__file__).parents[2] / "docs" / "python.md"), module_relative=False)
    assert (failed, tried > 8) == (0, True)


def test_importing_qgen_loads_no_library():
    code = "import sys; before = set(sys.modules); import qgen; print(*set(sys.modules) - before)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert {name.split(".")[0] for name in loaded} - sys.stdlib_module_names == {"qgen"}


def test_every_public_name_loads_and_no_other():
    assert [getattr(qgen, name).__name__ for name in qgen.__all__] == qgen.__all__
    with pytest.raises(AttributeError):
        _ = qgen.drew


def test_a_draw_is_the_one_that_solve_prints(run):
    printed = json.loads(run("solve", "params/stack", "cell=gru", "--seed", 1, "--json").stdout)
    question = qgen.draw("params/stack", seed=1, cell="gru")
    assert (question.given, question.steps) == (printed["given"], printed["steps"])


def test_arrays_and_tuples_pin_givens_with_every_digit():
    question = qgen.draw("bptt/scalar", **SCALAR | {"x": np.array([1, 2]), "y": (np.float64(0.3125), 0.7)})
    assert (question.given["x"], question.given["y"]) == ([1, 2], [0.3125, 0.7])
    assert question.steps["h_1"] == pytest.approx(np.tanh(0.8))


def test_values_are_graded_like_typed_text():
    question = qgen.draw("bptt/matrix", seed=2)
    marks = question.grade({part.step: np.array(question.steps[part.step]) for part in question.parts})
    assert {part.verdict for part in marks.parts} == {"correct"}
    assert marks.score == marks.total == sum(part.marks for part in question.parts)


def test_a_blank_part_keeps_its_answer_back_unless_revealed():
    question = qgen.draw("params/stack", seed=1)
    assert question.grade({"1a": None}).parts[0].answer is None
    assert question.grade({}, reveal=True).parts[0].answer == question.parts[0].answer


def test_an_answer_for_no_part_or_a_second_one_is_refused():
    question = qgen.draw("params/stack", seed=1)
    with pytest.raises(qgen.QgenError, match="no part `2a`"):
        question.grade({"2a": 5})
    with pytest.raises(qgen.QgenError, match="twice"):
        question.grade({"1a": 5, question.parts[0].step: 6})


def test_grade_returns_what_the_command_prints(run):
    qgen.generate("quiz", output=Path("paper"), format="tex", seed=3)
    run("simulate", "paper", "-o", "sheets", "--seed", 1, "--accuracy", 0.5)
    printed = json.loads(run("grade", "sheets/answers.yaml", "--exam", "paper", "--json").stdout)
    grades = qgen.grade("sheets/answers.yaml", exam="paper")
    assert json.loads(msgspec.json.encode(grades.papers)) == printed["papers"]
    assert 0 < grades.papers[0].score < grades.papers[0].total


def test_a_class_is_written_extended_and_graded(run):
    exam = qgen.generate("params/stack", output="exam", copies=2, format="html")
    late = qgen.generate(output="exam", copies=1, add=True)
    assert (exam.students, late.students, late.class_size) == (("001", "002"), ("003",), 3)
    run("simulate", "exam", "-o", "sheets", "--accuracy", 1)
    next(Path("sheets").glob("003*")).unlink()
    grades = qgen.grade("sheets", exam="exam", output="results")
    assert [(paper.student, paper.score) for paper in grades.papers] == [("001", exam.marks), ("002", exam.marks)]
    assert ["003" in problem.message for problem in grades.problems] == [True]
    assert "003" in grades._repr_html_()
    assert Path("results/gradebook.csv").exists()


@pytest.mark.parametrize(
    "options",
    [{"format": "docx"}, {"engine": "xetex"}, {"copies": 0}, {"copies": 2.0}, {"versions": 2}, {"layout": "tight"}],
)
def test_options_that_cannot_be_used_write_nothing(options):
    with pytest.raises(qgen.QgenError, match=next(iter(options))):
        qgen.generate("quiz", **options)
    assert not list(Path().iterdir())


def test_a_question_drawn_at_random_can_be_drawn_again():
    question = qgen.draw("bptt/matrix")
    assert qgen.draw("bptt/matrix", seed=question.seed).given == question.given


def test_a_solution_prints_as_text():
    key = f"{np.tanh(0.8):.3f}"
    assert f"tanh(0.8) ≈ {key}\nAnswer: {key}" in str(qgen.draw("bptt/scalar", **SCALAR).solution)


def test_a_scheme_may_be_a_path():
    question, scheme = qgen.draw("params/stack", seed=1), Path(qgen.__file__).parents[1] / "graders" / "strict.yaml"
    assert question.grade({"1a": question.parts[0].answer}, scheme=scheme).score == question.parts[0].marks


def test_grading_nothing_raises():
    with pytest.raises(qgen.QgenError, match="no such file"):
        qgen.grade("missing.yaml")


def test_a_notebook_shows_the_question_without_its_key_and_typed_text_as_text():
    question = qgen.draw("bptt/scalar", **SCALAR)
    key = f"{np.tanh(0.8):.3f}"
    assert key not in question._repr_html_() + repr(question)
    assert key in question.solution._repr_html_()
    assert "<script>" not in question.grade({"1a": "<script>x</script>"})._repr_html_()
