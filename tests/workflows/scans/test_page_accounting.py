import re
import subprocess
import sys
import zipfile
from pathlib import Path
from random import Random

import numpy as np
import pytest
from PIL import Image

import qgen
from qgen.render.pdf.page_marks import Area
from qgen.simulation.handwriting import SimulatedPen, plain_hand
from qgen.simulation.scanning import scanned
from qgen.workflows.intake.scans import batches, scan_intake
from qgen.workflows.simulated_scans import as_jpeg, write_scan
from tests.workflows.scans.conftest import SCALE, TEMPLATE, Desk


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def scan(name, pages, seed=0):
    rng = Random(seed)
    write_scan([as_jpeg(scanned(page, 0.66, rng)) for page in pages], Path(name))
    return name


def graded(desk, *paths):
    grades = qgen.grade(*paths, exam=desk.exam, output="results")
    return {paper.student: paper.score for paper in grades.papers}, " ".join(p.message for p in grades.problems)


def decide(text):
    Path("results/decisions.yaml").write_text(text, encoding="utf-8")


def without_codes(page):
    page = page.copy()
    page[60:260, 1100:1420] = page[-260:-60, -460:-220] = 90
    return page


def test_a_missing_page_holds_its_student_until_a_later_batch_brings_it(desk):
    first, *others = desk.pages("002")
    back = 215 + first[:, ::-1] // 8  # the front shows through
    scores, problems = graded(desk, scan("a.pdf", [*others, back, *desk.pages("001")[::-1]]))
    assert scores == {"001": 5}
    assert "Page 1 of 002's paper is missing" in problems
    assert re.search(r"002.*held", Path("results/gradebook.csv").read_text(encoding="utf-8"))
    Path("a.pdf").unlink()
    assert graded(desk, scan("late.pdf", [first])) == ({"001": 5, "002": 5}, "")
    Path("late.pdf").unlink()
    assert [paper.score for paper in qgen.grade("results").papers] == [5, 5]


def test_the_command_grades_a_scan_with_nothing_on_stderr(desk):
    scan("a.pdf", [*desk.pages("001"), *desk.pages("002")])
    command = [sys.executable, "-m", "qgen", "grade", "a.pdf", "--exam", desk.exam]
    assert subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stderr == ""


def test_the_parts_of_a_page_that_is_lost_wait_for_review(desk):
    page = desk.boxes("001", "1a")[0].page
    graded(desk, scan("a.pdf", [picture for n, picture in enumerate(desk.pages("001"), 1) if n != page]))
    decide(f"lost_pages:\n  '001': {page}\n")
    assert qgen.grade("results").papers[0].parts[0].verdict == "review"


def test_a_page_scanned_twice_counts_once_but_two_pages_with_one_code_are_held(desk):
    pages = desk.pages("001")
    assert graded(desk, scan("a.pdf", [*pages, *pages]))[0] == {"001": 5}
    scores, problems = graded(desk, scan("b.pdf", desk.pages("001", {"1a": "-1.350"})[:1]))
    assert scores == {}
    page = re.search(r"and (\S+) .b.pdf", problems)[1]
    decide(f"pages:\n  {page}: discard\n")
    assert graded(desk, "a.pdf", "b.pdf")[0] == {"001": 5}


def test_a_sheet_of_light_pencil_is_no_blank_back(desk):
    pages, rng = desk.pages("001"), Random(0)
    own_sheet = np.full_like(pages[0], 255)
    SimulatedPen(own_sheet, SCALE, plain_hand(rng), rng).write("-1.250", Area(60, 90, 60, 12))
    scores, problems = graded(desk, scan("a.pdf", [*pages, 180 + (own_sheet * (75 / 255)).astype(np.uint8)]))
    assert scores == {"001": 5}
    assert "This page has no code" in problems


def test_a_picture_with_no_code_waits_among_the_pages_and_is_reported_once(desk, run):
    Image.fromarray(desk.pages("002")[0][400:-400, 200:-200]).save("own.png")
    output = run("grade", scan("a.pdf", desk.pages("001")), "own.png", "--exam", desk.exam, "-o", "results").output
    assert "placed, 1 waiting" in output
    assert output.count("own.png") == 1


@pytest.fixture(scope="module")
def compact(desk):
    folder = desk.exam.with_name("compact")
    qgen.generate(desk.exam.with_name("sums.yaml"), output=folder, copies=2, engine="typst", layout="compact")
    return Desk(folder)


@pytest.mark.parametrize(("page", "top"), [(1, 200), (3, 22), (4, 90)], ids=["questions", "answer sheet", "extra work"])
def test_an_empty_box_of_a_compact_paper_waits_if_its_answer_may_be_elsewhere(compact, page, top):
    pages, rng = compact.pages("001", {"1c": ""}), Random(0)
    SimulatedPen(pages[page - 1], SCALE, plain_hand(rng), rng).write("36", Area(120, top, 60, 12))
    papers = qgen.grade(scan("a.pdf", [*pages, *compact.pages("002", {"1c": ""})]), exam=compact.exam).papers
    assert [paper.parts[2].verdict for paper in papers] == ["review", "blank"]


def test_a_name_on_the_answer_sheets_line_holds_nothing_up(compact):
    pages, rng = compact.pages("001", {"1c": ""}), Random(0)
    SimulatedPen(pages[2], SCALE, plain_hand(rng), rng).write("1815-1852", Area(40, 32, 60, 8))
    assert qgen.grade(scan("a.pdf", pages), exam=compact.exam).papers[0].parts[2].verdict == "blank"


def test_empty_boxes_wait_until_a_loose_sheet_has_an_owner(desk):
    pages, rng = [*desk.pages("001", {"1a": ""}), *desk.pages("002", {"1a": ""})], Random(0)
    own_sheet = np.full_like(pages[0], 255)
    SimulatedPen(own_sheet, SCALE, plain_hand(rng), rng).write("-1.250", Area(60, 90, 60, 12))
    page = re.search(r"discard page (\S+)", graded(desk, scan("a.pdf", [*pages, own_sheet]))[1])[1]
    for ruling, verdicts in [
        ("", ["review", "review"]),
        (f"pages:\n  {page}: '002'\n", ["blank", "review"]),
        (f"pages:\n  {page}: discard\n", ["blank", "blank"]),
    ]:
        decide(ruling)
        assert [paper.parts[0].verdict for paper in qgen.grade("results").papers] == verdicts


@pytest.mark.parametrize(("has_note", "verdict"), [(False, "partial"), (True, "review")])
def test_an_empty_row_of_bubbles_is_an_empty_box(has_note, verdict):
    Path("facts.yaml").write_text(TEMPLATE.replace("type: select", "type: true_false"), encoding="utf-8")
    qgen.generate("facts.yaml", output="exam", copies=1, engine="typst")
    desk, rng = Desk(Path("exam")), Random(0)
    pages = desk.pages("001", {"1e": lambda pen, bubbles: pen.fill(bubbles[0])})
    if has_note:
        SimulatedPen(pages[0], SCALE, plain_hand(rng), rng).write("2", Area(40, 130, 12, 9))
    assert qgen.grade(scan("a.pdf", pages), exam="exam").papers[0].parts[-1].verdict == verdict


def test_a_page_with_no_readable_code_is_read_once_a_person_assigns_it(desk):
    first, *others = desk.pages("001", {"1d": "C"})
    scores, problems = graded(desk, scan("a.pdf", [without_codes(first)[::-1, ::-1], *others, *desk.pages("002")]))
    assert scores == {"002": 5}
    page = re.search(r"discard page (\S+)", problems)[1]
    decide(f"pages:\n  {page}: 001 page 9\n")
    with pytest.raises(qgen.QgenError, match="has pages 1 to"):
        graded(desk, "a.pdf")
    decide(f"pages:\n  {page}: 001 page 1\n")
    Path("a.pdf").unlink()
    assert [paper.score for paper in qgen.grade("results").papers] == [4, 5]


def test_a_confirmed_reading_is_followed_through_and_survives_a_rescan(desk):
    pages = desk.pages("001", {"1a": "-1.350", "1b": "-8.700"})  # 12 times -1.35, plus 7.5
    assert graded(desk, scan("a.pdf", pages))[0] == {"001": 3}
    review = Path("results/review/Q1.txt")
    review.write_text(review.read_text(encoding="utf-8").replace("read_as: \n", "read_as: -1.35\n", 1), "utf-8")
    graded(desk, scan("again.pdf", pages, seed=1))
    assert [part.verdict for part in qgen.grade("results").papers[0].parts[:2]] == ["wrong", "follow_through"]


def test_an_interrupted_reading_goes_on_and_no_page_is_read_twice(desk, monkeypatch):
    pages, read = desk.pages("001"), []
    scan("a.pdf", pages)
    monkeypatch.setattr(batches, "in_parallel", lambda work, jobs: (read.extend(j.pages) or work(j) for j in jobs))
    monkeypatch.setattr(batches, "_PAGES_PER_JOB", 1)

    def interrupt(done, total):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        qgen.grade("a.pdf", exam=desk.exam, output="results", progress=interrupt)
    with Path("results/scanned-pages/pages.jsonl").open("ab") as index:
        index.write(b'{"format":1,"id":"cut sh')
    assert graded(desk, "a.pdf")[0] == graded(desk, "a.pdf")[0] == {"001": 5}
    assert [page.number for page in read] == list(range(1, len(pages) + 1))


def test_images_in_a_zip_are_graded_beside_a_typed_sheet(desk):
    Path("in").mkdir()
    first, *others = map(Image.fromarray, desk.pages("001"))
    first.convert("RGBA").save("first.PNG")
    others[0].save("others.tiff", save_all=True, append_images=others[1:])
    with zipfile.ZipFile("in/photos.zip", "w") as archive:
        archive.write("first.PNG", "day 1/first.PNG")
        archive.write("others.tiff")
    sheet = (desk.exam / "handout" / "002.yaml").read_text(encoding="utf-8")
    Path("in/002.yaml").write_text(re.sub(r"(?m)^1a:.*", "1a: -1.25", sheet), encoding="utf-8")
    assert graded(desk, "in") == ({"001": 5, "002": 1}, "")


def test_a_file_that_is_no_scan_of_the_exam_still_holds_a_blank_sheet(desk):
    Path("in").mkdir()
    Path("in/002.yaml").write_bytes((desk.exam / "handout" / "002.yaml").read_bytes())
    Image.fromarray(desk.pages("002")[0][400:-400, 200:-200]).save("in/002.png")
    Path("in/broken.pdf").write_bytes(b"%PDF-1.4 and no more")
    scores, problems = graded(desk, "in", scan("a.pdf", desk.pages("001")))
    assert scores == {"001": 5}
    assert "mostly blank" in problems
    assert "damaged" in problems


def test_another_exams_page_goes_to_nobody(desk):
    qgen.generate("params/stack", output="other", copies=1, engine="typst")
    scores, problems = graded(desk, "other/handout/001.pdf")
    assert scores == {}
    assert "another exam" in problems


def test_without_its_libraries_the_command_says_what_to_install(desk, run, monkeypatch):
    monkeypatch.setattr(scan_intake, "_LIBRARIES", ("no_such_library",))
    result = run("grade", desk.exam / "print.pdf", "--exam", desk.exam)
    assert (result.exit_code, 'pip install ".[scan]"' in result.output) == (1, True)


def test_a_simulated_perfect_class_loses_no_mark(desk, run):
    run("simulate", desk.exam, "-o", "trial", "--scans", "--accuracy", 1, "--seed", 1)
    assert graded(desk, "trial/scans.pdf") == ({"001": 5, "002": 5}, "")
