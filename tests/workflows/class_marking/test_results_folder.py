import json
import os
import re
import shutil
from pathlib import Path

import pytest

import qgen
from qgen.workflows.files import draft_in
from qgen.workflows.marking import result_pages
from tests.support.small_class import IDS, graded, read, snapshot, table, write

INTO = ("--exam", "exam", "-o", "results")


@pytest.fixture
def marked(run, sitters):
    """Three students are graded from `all.zip`, and the fourth has a sheet in `late`."""
    for sitter in sitters[:3]:
        sitter.hand_in()
    sitters[3].hand_in("late/s104.yaml")
    shutil.make_archive("all", "zip", "sheets")
    graded(run, "all.zip", *INTO)
    return snapshot()


@pytest.mark.parametrize("paths", [("late", *INTO), ("all.zip", "late", *INTO), ("results",)])
@pytest.mark.parametrize("is_replaced", [False, True])
def test_no_student_is_lost_when_a_path_moves(run, marked, paths, is_replaced):
    Path("all.zip").rename("first.zip")
    if is_replaced:
        shutil.make_archive("all", "zip", "late")
    [problem] = graded(run, *paths)[1]
    assert "3 students in this folder would be lost" in problem and snapshot() == marked
    assert graded(run, "first.zip", "late", *INTO) == (dict.fromkeys(IDS, 7), [])


def test_an_unreadable_file_does_not_stand_in_for_a_sheet_that_has_moved(run, marked):
    Path("all.zip").unlink()
    Path("sheets/s102.yaml").rename("elsewhere.yaml")
    write("sheets/s102.docx", "")
    assert "(s102)" in graded(run, "sheets", *INTO)[1][0] and snapshot() == marked


def test_a_student_is_taken_out_only_on_purpose(run, marked):
    Path("sheets/s102.yaml").unlink()
    assert "(s102)" in graded(run, "sheets", *INTO)[1][0]
    write("results/decisions.yaml", "absent: [s102, s104]")
    write("results/feedback/notes.html", "Mine")
    assert graded(run, "sheets", *INTO) == ({"007": 7, "s103": 7}, [])
    assert sorted(page.name for page in Path("results/feedback").iterdir()) == ["007.html", "notes.html", "s103.html"]


@pytest.mark.parametrize("name", ["gradebook.csv", "moodle.csv", "marks.json", "s103.html", "report.html"])
def test_a_file_that_is_open_elsewhere_is_named_and_nothing_changes(run, marked, sitters, monkeypatch, name):
    def unless_open(source, target, replace=os.replace):
        if name in (Path(source).name, Path(target).name):
            raise PermissionError(13, "Access is denied", str(source))
        replace(source, target)

    sitters[3].hand_in("late/s104.yaml", essay="It helps.")
    monkeypatch.setattr(os, "replace", unless_open)
    [problem] = graded(run, "all.zip", "late", *INTO)[1]
    assert name in problem and "Excel" in problem and "draft" not in problem
    assert snapshot() == marked


def test_a_kill_at_any_moment_leaves_no_old_file_beside_a_new_one(run, marked, sitters, monkeypatch):
    def totals():
        files = [Path("results", name) for name in ("marks.json", "gradebook.csv", "moodle.csv", "report.html")]
        return {path.name: path.read_bytes() for path in files if path.exists()}

    def watched(source, target, replace=os.replace):
        replace(source, target)
        moments.append(totals())

    before, moments = totals(), []
    write("results/decisions.yaml", "drop: [Q1a]\n")
    monkeypatch.setattr(os, "replace", watched)
    graded(run, "results")
    after = totals()
    assert before["gradebook.csv"] != after["gradebook.csv"] and before["marks.json"] != after["marks.json"]
    for files in moments:
        assert "marks.json" in files and (files.items() <= before.items() or files.items() <= after.items())


def test_an_interrupted_grading_changes_nothing(run, marked, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(result_pages, "report_html", interrupt)
    assert run("grade", "all.zip", "late", *INTO).exit_code == 1
    assert snapshot() == marked


def test_stale_drafts_are_cleared_and_live_ones_are_not(run, marked):
    write("results/.qgen-draft-0badf00d/007.html", "")
    write("results/.qgen-draft-1badf00d/in-use", "")
    with draft_in(Path("results")) as live:
        write(live / "page.html", "")
        graded(run, "results")
        assert list(Path("results").glob(".qgen-draft-*")) == [live.parent] and (live / "page.html").exists()


def test_automatic_marks_that_change_are_listed_with_the_reason(run, marked, sitters):
    stored = json.loads(read("results/marks.json"))
    part = next(p for p in stored["students"]["s102"]["result"]["parts"] if p["label"] == sitters[1].label["q"])
    part |= {"verdict": "wrong", "score": 0}
    del stored["qgen"]
    write("results/marks.json", json.dumps(stored))
    write("results/decisions.yaml", f"overrides:\n- {{student: s103, part: {sitters[2].label['q']}, marks: 1}}")
    shown = " ".join(run("grade", "results").output.split())
    assert (
        "changed for 1 student" in shown
        and "s102 5 → 7" in shown
        and "qgen was upgraded; was wrong, is now correct" in shown
    )
    assert "changed for" not in run("grade", "results").output


def test_changed_marks_reach_a_script_and_stay_on_file(marked, sitters):
    label = sitters[1].label["q"]
    for score in (0, 1):
        stored = json.loads(read("results/marks.json"))
        next(p for p in stored["students"]["s102"]["result"]["parts"] if p["label"] == label)["score"] = score
        write("results/marks.json", json.dumps(stored))
        grades = qgen.grade("results")
        assert [(one.student, one.label, one.before, one.after) for one in grades.changes] == [
            ("s102", label, score, 2)
        ]
        assert f"{score} → 2" in grades._repr_html_()
    assert qgen.grade("results").changes == ()
    assert re.findall(rf"s102, {label}, .*: (\d) → 2", read("results/changed-marks.txt")) == ["0", "1"]


def test_the_import_steps_name_the_column_to_match(run, marked):
    shown = run("grade", "results").output
    assert 'Map from and to "ID number"' in shown and "out of 100" in shown and "leave out 1 student" in shown
    assert [row["Quiz (%)"] for row in table("results/moodle.csv")] == ["70"] * 3


@pytest.mark.parametrize("path", ["subs/s1/answers.yaml", "subs/s1", "subs/s1/work/answers.yaml"])
@pytest.mark.parametrize("has_class", [True, False])
def test_a_class_sheets_key_is_never_taken_from_beside_it(run, sitters, path, has_class):
    key = json.loads(read("exam/key.json"))
    key["exam"]["students"] = key["exam"]["students"] if has_class else []
    write("subs/s1/key.json", json.dumps(key))
    sitters[0].hand_in("subs/s1/answers.yaml").hand_in("subs/s1/work/answers.yaml")
    if has_class:
        write("subs/s1/solutions.pdf", "")
    scores, problems = graded(run, path)
    assert not scores and "not trusted" in problems[0]
