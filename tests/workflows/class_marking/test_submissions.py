import io
import json
import shutil
import zipfile
from pathlib import Path

import pytest

from qgen.errors import QgenError
from qgen.workflows.intake import archives, gathering
from qgen.workflows.marking import grade_submissions
from tests.support.small_class import IDS, Sitter, generate, graded, read, table, write

EVERYONE = dict.fromkeys(IDS, 7)
EXAM = ("--exam", "exam")


def zipped(files):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return stream.getvalue()


def without(*students):
    return {student: 7 for student in IDS if student not in students}


def test_a_folder_is_searched_throughout_for_every_suffix(run, sitters):
    for sitter, name in zip(sitters, ["a/b/007.YML", "s102.txt", "s103.yaml.txt", "answers.yaml"], strict=True):
        sitter.hand_in(f"sheets/{name}")
    write("sheets/.DS_Store", "x")
    result = run("grade", "sheets", *EXAM, "--json")
    assert Path(json.loads(result.stdout)["key"]) == Path("exam/key.json")
    assert "key.json" in result.stderr
    assert graded(run, "sheets", *EXAM) == (EVERYONE, [])


def test_a_canvas_zip(run, sitters):
    ada, bao, cy, dee = sitters
    files = {
        "lovelaceada_501_9001_007.yaml": ada.sheet(),
        "lovelaceada_501_9002_working.pdf": "%PDF",
        "nguyenbao_LATE_502_9003_answers-1.yaml": bao.sheet().encode("utf-16"),
        "cy_503_9004_s103.zip": zipped({"work/s103.yaml": cy.sheet(), "__MACOSX/work/._s103.yaml": "\0"}),
        "okafordee_504_9005_s104.docx": "PK",
    }
    Path("s102 submissions.zip").write_bytes(zipped(files))
    scores, problems = graded(run, "s102 submissions.zip", *EXAM)
    assert scores == without(dee.id)
    assert len(problems) == 2
    assert "s104.docx" in problems[0] and "not an answer sheet" in problems[0] and "s104" in problems[1]


@pytest.mark.parametrize(
    "name",
    [
        "okafordee_504_9005_007.yaml",
        "Dee Okafor_77_assignsubmission_file/007.yaml",
        "Dee Okafor_77_assignsubmission_file_007.yaml",
        "s104/answers.yaml",
        "quiz_S104 (1).yaml",
    ],
)
def test_a_sheet_under_another_students_name_is_not_marked(run, sitters, name):
    Path("all.zip").write_bytes(zipped({name: sitters[0].sheet(), "x.yaml": sitters[1].sheet()}))
    scores, problems = graded(run, "all.zip", *EXAM)
    assert scores == {"s102": 7}
    assert "007" in problems[0] and "named for s104" in problems[0]


def test_another_students_paper_is_not_marked_until_the_instructor_says(run, handed_in):
    ada, bao, *_ = handed_in
    write("sheets/007.yaml", bao.sheet(p=0).replace("s102", "007"))
    scores, problems = graded(run, "sheets", *EXAM, "-o", "results")
    assert scores == without(ada.id)
    assert bao.paper.code in problems[0] and "s102" in problems[0]
    assert table("results/gradebook.csv")[0]["Status"] == "held"
    write("results/decisions.yaml", "counts:\n  007: 007.yaml\n")
    assert graded(run, "results") == (EVERYONE | {"007": 6}, [])


def test_duplicates_wait_for_a_choice_unless_they_agree(run, handed_in):
    ada, bao, *_ = handed_in
    write("sheets/007 (1).yaml", ada.sheet() + "# again\n")
    bao.hand_in("sheets/late/s102.yaml", colour="")
    scores, problems = graded(run, "sheets", *EXAM, "-o", "results")
    assert scores == without(bao.id)
    assert "2 different submissions from s102" in problems[0]
    write("results/decisions.yaml", "counts:\n  s102: s102.yaml\n")
    scores, problems = graded(run, "results")
    assert scores == without(bao.id) and "Several" in problems[0]
    write("results/decisions.yaml", "counts:\n  s102: late\\s102.yaml\n")
    assert graded(run, "results") == (EVERYONE | {"s102": 3}, [])


def test_bad_files_stop_nobody_else(run, handed_in):
    Path("sheets/007.yaml").write_bytes(b"%PDF-1.7")
    write("sheets/s102.yaml", "paper: ZZZZ-ZZZZ\nstudent: s102\n1a: 1\n")
    write("sheets/stranger.yaml", handed_in[2].sheet().replace("s103", "x9"))
    write("sheets/broken.zip", "not a zip")
    scores, problems = graded(run, "sheets", *EXAM)
    assert scores == without("007", "s102")
    for words in ("plain text", "no such paper", "no student x9", "damaged", "yet for 007", "yet for s102"):
        assert sum(words in problem for problem in problems) == 1


def test_students_are_missing_from_a_class_but_not_from_one_sheet(run, sitters):
    sitters[0].hand_in()
    assert graded(run, "sheets/007.yaml", *EXAM) == ({"007": 7}, [])
    assert [problem.count("Missing") for problem in graded(run, "sheets", *EXAM)[1]] == [1, 1, 1]
    write("results/decisions.yaml", "absent: [s102, S103]\n")
    assert len(graded(run, "sheets", *EXAM, "-o", "results")[1]) == 1
    rows = [(row["Total"], row["Status"]) for row in table("results/gradebook.csv")]
    assert rows == [("7", "marked"), ("", "absent"), ("", "absent"), ("", "missing")]


def test_an_absent_student_with_a_sheet_is_marked_and_reported(run, handed_in):
    write("results/decisions.yaml", "absent:\n  - S103\n")
    scores, [problem] = graded(run, "sheets", *EXAM, "-o", "results")
    assert scores == EVERYONE
    assert "decisions.yaml:2: s103 is listed as absent" in problem and "s103.yaml" in problem


def test_handouts_and_results_are_not_submissions(run, sitters):
    assert "no filled-in answer sheet" in graded(run, "exam")[1][0]
    for sitter in sitters[1:]:
        sitter.hand_in(f"exam/in/{sitter.id}.yaml")
    sitters[0].hand_in("exam/handout/007.yaml", essay="Because.")
    assert graded(run, "exam", "-o", "exam/results") == (EVERYONE, [])
    assert graded(run, "exam") == (EVERYONE, [])


def test_a_key_among_the_submissions_is_never_used(run, handed_in):
    forged = read("exam/key.json").replace('"marks":4', '"marks":40')
    write("sheets/key.json", forged)
    scores, problems = graded(run, "sheets")
    assert not scores and "--exam" in problems[0]
    assert graded(run, "sheets", *EXAM)[0] == EVERYONE
    shutil.move("sheets", "exam/sheets")
    for path in ("exam/sheets", "exam/sheets/007.yaml"):
        scores, problems = graded(run, path)
        assert not scores and "another key" in problems[0]
    Path("exam/sheets/key.json").unlink()
    write("exam/sheets/007/key.json", forged)
    assert graded(run, "exam/sheets") == (EVERYONE, [])


def test_files_that_look_like_results_decide_nothing(run, handed_in):
    write("sheets/decided-on.json", "{}")
    write("sheets/decisions.yaml", "bonus:\n  007: 3\n")
    assert graded(run, "sheets", *EXAM)[0] == EVERYONE


def test_a_zip_bomb_costs_only_its_sender(run, sitters, monkeypatch):
    monkeypatch.setattr(archives, "MAX_INNER_BYTES", 100_000)
    nest = zipped({"s104.yaml": sitters[3].sheet()})
    for _ in range(4):
        nest = zipped({"in.zip": nest})
    files = {
        "007.yaml": "#" * 3_000_000,
        "s102.zip": zipped({f"{number}.yaml": "#" * 60_000 for number in range(50)}),
        "s103.yaml": sitters[2].sheet(),
        "s104.zip": nest,
    }
    Path("all.zip").write_bytes(zipped(files))
    scores, problems = graded(run, "all.zip", *EXAM)
    assert scores == {"s103": 7}
    assert all(any(words in problem for problem in problems) for words in ("at most 1,000,000", "past the", "3 deep"))


def test_a_shared_paper_is_told_apart_by_student_or_file_name(run, tmp_path):
    generate(tmp_path, "--copies", 3, "--versions", 1)
    Sitter("001").hand_in()
    Sitter(None).hand_in("sheets/002.yaml", colour="")
    Sitter(None).hand_in("sheets/answers.yaml")
    scores, problems = graded(run, "sheets", *EXAM)
    assert scores == {"001": 7, "002": 3}
    assert "does not say whose" in problems[0] and "003" in problems[1]


def test_single_papers_each_find_their_own_key(run, tmp_path):
    generate(tmp_path)
    run("generate", "product.yaml", "-o", "other", "--format", "tex")
    assert "Total: 0/10" in run("grade", "exam").output
    Sitter(None).hand_in("exam/answers.yaml")
    scores, problems = graded(run, "exam", "other/answers.yaml")
    assert (list(scores.values()), problems) == ([7, 0], [])


def test_nameless_sheets_on_one_paper_are_kept_apart(run, tmp_path):
    generate(tmp_path)
    Sitter(None).hand_in("ann/answers.yaml").hand_in("bob/answers.yaml").hand_in("bob/answers.txt", p="")
    assert graded(run, "ann", "bob", *EXAM, "-o", "results")[1] == []
    assert sorted(row["Total"] for row in table("results/gradebook.csv")) == ["6", "7", "7"]
    assert len(list(Path("results/feedback").iterdir())) == 3


def test_workers_that_are_spawned_give_the_same_marks(run, handed_in, monkeypatch, spawned_workers):
    monkeypatch.setattr(grade_submissions, "_SHEETS_PER_JOB", 2)
    monkeypatch.setattr(gathering, "_SHEETS_PER_JOB", 2)
    handed_in[3].hand_in(p=1000, q=2000 + handed_in[3].a)
    assert graded(run, "sheets", *EXAM) == (EVERYONE | {"s104": 6}, [])


def test_the_json_is_whole_even_if_marking_stops(run, handed_in, monkeypatch):
    def killed(*_):
        raise QgenError("A worker process was killed.")

    monkeypatch.setattr(grade_submissions, "mark_all_decided", killed)
    scores, problems = graded(run, "sheets", *EXAM)
    assert not scores and "was killed" in problems[0]


def test_a_planted_key_is_not_trusted_for_the_solutions_beside_it(run, handed_in):
    write("sheets/key.json", Path("exam/key.json").read_text(encoding="utf-8"))
    write("sheets/solutions.pdf", "My working.")
    scores, problems = graded(run, "sheets")
    assert not scores and "not trusted" in problems[0]
