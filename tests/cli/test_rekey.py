import json
from pathlib import Path

import pytest

TEMPLATE = """
title: Area
tables:
  units: {m: Metres, m2: Square metres, m3: Cubic metres}
given:
  w: integer(3, 40)
  h: integer(41, 90)
text: A field is << w >> by << h >> metres.
steps:
  area:
    value: w + h
    ask: Give its area.
    marks: 2
  unit: {type: choice, options: units, value: m, ask: In what unit?}
"""
SOURCE = Path("templates/area.yaml")


def edit(old, new):
    SOURCE.write_text(SOURCE.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


def scores(run):
    papers = json.loads(run("grade", "sheets", "--exam", "exam", "--json").stdout)["papers"]
    return {paper["student"]: paper["score"] for paper in papers}


@pytest.fixture
def sat(run):
    """Student 001 is truly right, and 002 agrees with the wrong key."""
    SOURCE.parent.mkdir()
    SOURCE.write_text(TEMPLATE, encoding="utf-8")
    run("generate", "area", "--copies", 2, "--format", "tex", "-o", "exam")
    Path("sheets").mkdir()
    for student, paper in zip(
        ("001", "002"), json.loads(Path("exam/key.json").read_bytes())["exam"]["papers"], strict=True
    ):
        w, h = (int(paper["questions"][0]["given"][name]) for name in "wh")
        area, unit = (w * h, "Square metres") if student == "001" else (w + h, "Metres")
        text = f"paper: {paper['code']}\nstudent: {student}\n1a: {area}\n1b: {unit}\n"
        Path(f"sheets/{student}.yaml").write_text(text, encoding="utf-8")
    run("grade", "sheets", "--exam", "exam", "-o", "results")
    edit("w + h", "w * h")
    edit("value: m,", "value: m2,")
    return {path: path.read_bytes() for path in Path("exam").rglob("*.*")}


def changed(sat):
    return {path.as_posix() for path, data in sat.items() if path.read_bytes() != data}


def test_a_dry_run_lists_the_changes_and_writes_nothing(run, sat):
    output = run("rekey", "exam", "--dry-run").output
    assert ("0 → 3" in output, "3 → 0" in output, "the key was" in output) == (True, True, True)
    assert (changed(sat), scores(run)) == (set(), {"001": 0, "002": 3})


def test_the_new_key_marks_the_same_papers_and_the_old_one_is_kept(run, sat):
    assert run("rekey", "exam").exit_code == 0
    assert scores(run) == {"001": 3, "002": 0}
    assert Path("exam/old-keys/key-1.json").read_bytes() == sat[Path("exam/key.json")]
    assert {"exam/solutions/001.tex", "exam/key.json"} <= changed(sat)
    assert not [name for name in changed(sat) if "handout" in name]
    assert "Nothing was changed" in run("rekey", "exam").output


def test_a_promise_to_lower_no_mark_outlives_later_changes(run, sat):
    run("rekey", "exam", "--no-lower")
    run("rekey", "exam", "--grader", "strict")
    assert scores(run) == {"001": 3, "002": 3}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Give its area.", "Give its perimeter."),
        ("<< h >> metres", "<< h >> yards"),
        ("Cubic metres", "Litres"),
        ("marks: 2", "decimals: 1"),
        ("value: w * h", "value: w * h * 0.5"),
        ("  unit:", "  extra: {value: w, ask: And?}\n  unit:"),
    ],
)
def test_an_edit_to_what_was_asked_is_refused(run, sat, old, new):
    edit(old, new)
    result = run("rekey", "exam")
    assert (result.exit_code, "changes what was asked" in result.output, changed(sat)) == (1, True, set())
