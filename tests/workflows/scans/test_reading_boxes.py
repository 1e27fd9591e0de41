from random import Random

import cv2
import numpy as np
import pytest

import qgen
from qgen.render.pdf.page_marks import Area
from qgen.simulation.handwriting import SimulatedPen, plain_hand
from qgen.simulation.scanning import photographed, scanned
from qgen.workflows.intake.scans.alignment import _uncurled
from qgen.workflows.intake.scans.page_ink import PageInk
from qgen.workflows.intake.scans.written_numbers import _Writing
from qgen.workflows.marking.marks_file import open_marks
from qgen.workflows.simulated_scans import as_jpeg, write_scan
from tests.workflows.scans.conftest import SCALE


def verdicts(desk, tmp_path, pages):
    write_scan(map(as_jpeg, pages), tmp_path / "scan.pdf")
    (paper,) = qgen.grade(tmp_path / "scan.pdf", exam=desk.exam).papers
    assert paper.student == "001"
    return {part.label: part.verdict for part in paper.parts if part.verdict != "correct"}


def stained(page, rng):
    cv2.circle(page, (page.shape[1] // 2, 160), 130, (60,), cv2.FILLED)
    return scanned(page, 0.66, rng)


def torn(page, rng):
    cv2.fillPoly(page, [np.array([(0, 0), (380, 0), (0, 300)])], (0,))
    return scanned(page, 0.66, rng)


def streaked(page, rng):
    page = scanned(page, 0.66, rng)
    page[:, 1150:1152] = 80
    return page


def speckled(page, rng):
    page = scanned(page, 0.66, rng, is_black_and_white=True)
    page[np.random.default_rng(1).random(page.shape) < 0.004] = 0
    return page


def from_a_low_angle(page, rng):
    height, width = page.shape
    corners = np.float32([(0, 0), (width, 0), (width, height), (0, height)])
    seen = np.float32([(520, 330), (1700, 260), (2120, 2500), (90, 2420)])
    return cv2.warpPerspective(page, cv2.getPerspectiveTransform(corners, seen), (2200, 2700), borderValue=(70,))


SCANNERS = {
    "300 dpi": lambda page, rng: scanned(page, 1, rng),
    "150 dpi black and white": lambda page, rng: scanned(page, 0.49, rng, is_black_and_white=True),
    "sideways": lambda page, rng: np.rot90(scanned(page, 0.66, rng)),
    "upside down": lambda page, rng: page[::-1, ::-1],
    "top cut off": lambda page, rng: page[170:],
    **{scanner.__name__: scanner for scanner in (stained, torn, streaked, speckled, photographed, from_a_low_angle)},
}


@pytest.mark.parametrize("scanner", SCANNERS.values(), ids=SCANNERS)
def test_right_answers_settle_however_the_page_was_scanned(desk, tmp_path, scanner):
    rng = Random(1)
    assert verdicts(desk, tmp_path, [scanner(page, rng) for page in desk.pages("001")]) == {}


def crossed_out(pen, boxes):
    pen.cross_out(pen.write("-1.250", boxes[0]))


def sign_outside(pen, boxes):
    left, top, *_ = boxes[0]
    pen.write("-1.250", boxes[0])
    pen.draw([np.array([(left - 3.5, top + 5), (left - 1, top + 5)])])


def beside_the_box(pen, boxes):
    pen.write("-1.250", boxes[0]._replace(left=boxes[0].left - 70))


def blacked_out(pen, boxes):
    left, top, width, height = boxes[0]
    pen.draw([np.array([(left, y), (left + width, y)]) for y in np.arange(top, top + height, 0.1)])


def under_the_box(pen, boxes):
    pen.write("-1.250", boxes[0]._replace(top=boxes[0].top + boxes[0].height + 7))


def one_stroke_beside(pen, boxes):
    left, top, *_ = boxes[0]
    pen.draw([np.array([(left - 10, top + 3), (left - 10.5, top + 7)])])


MISPLACED = [sign_outside, beside_the_box, under_the_box, one_stroke_beside]


@pytest.mark.parametrize("answer", ["-1.350", "1.250", "-12.50", "x + 1", crossed_out, blacked_out, *MISPLACED])
def test_a_number_that_is_wrong_or_in_doubt_waits_for_a_person(desk, tmp_path, answer):
    assert verdicts(desk, tmp_path, desk.pages("001", {"1a": answer})) == {"1a": "review"}


def ticked(pen, bubbles):
    left, top, *_ = bubbles[1]
    pen.draw([np.array([(1, 2.5), (2.2, 4), (4.2, 0.8)]) + np.array([left, top])])


def corrected(pen, bubbles):
    for bubble in bubbles:
        pen.fill(bubble)
    left, top, *_ = bubbles[1]
    pen.draw([np.array(line) + np.array([left, top]) for line in ([(-1, -1), (6, 6)], [(-1, 6), (6, -1)])])


def test_a_bubble_that_is_crossed_out_is_left_out_of_the_reading_to_confirm(desk, tmp_path):
    write_scan(map(as_jpeg, desk.pages("001", {"1e": corrected})), tmp_path / "scan.pdf")
    qgen.grade(tmp_path / "scan.pdf", exam=desk.exam, output=tmp_path / "results")
    entry = open_marks(tmp_path / "results").students["001"].submission.sheet.entries["1e"]
    assert (entry.text, entry.problem) == ("A, C", "a bubble is crossed out")


def ring(pen, bubble, radius, rise=0):
    turn = np.linspace(0, 2 * np.pi, 40)
    pen.draw([radius * np.c_[np.cos(turn), np.sin(turn)] + (bubble.left + 2.5, bubble.top + 2.5 - rise)])


def letter_ringed(pen, bubbles):
    ring(pen, bubbles[1], 2, rise=5.5)


def last_ringed(pen, bubbles):
    pen.fill(bubbles[0])
    ring(pen, bubbles[2], 2.8)


def with_note(position):
    def fill(pen, bubbles):
        pen.fill(bubbles[position])
        pen.write("2", bubbles[-1]._replace(left=bubbles[-1].left + 14, top=bubbles[-1].top - 2, width=12, height=9))

    return fill


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"1a": "", "1c": [], "1d": ""}, {"1a": "blank", "1c": "blank", "1d": "blank"}),
        ({"1d": "C", "1e": "A"}, {"1d": "wrong", "1e": "partial"}),
        ({"1d": "AB", "1c": ["36"]}, {"1c": "review", "1d": "review"}),
        ({"1d": ticked, "1e": corrected}, {"1d": "review", "1e": "review"}),
        ({"1d": letter_ringed, "1e": last_ringed}, {"1d": "review", "1e": "review"}),
        ({"1d": with_note(0)}, {"1d": "review"}),
        ({"1d": with_note(1)}, {}),
    ],
)
def test_only_empty_boxes_and_clean_bubbles_lose_marks_by_themselves(desk, tmp_path, changes, expected):
    assert verdicts(desk, tmp_path, desk.pages("001", changes)) == expected


@pytest.mark.parametrize(
    ("strokes", "digit"),
    [
        ([[(0, 45), (50, 0), (50, 100)]], "1"),
        ([[(0, 20), (45, 0), (35, 100)]], "1"),
        ([[(0, 3), (55, 0), (25, 100)]], "7"),
        ([[(20, 15), (55, 0), (45, 100)], [(0, 55), (75, 50)]], "7"),
    ],
)
def test_a_one_with_an_upstroke_is_told_from_a_seven(strokes, digit):
    picture = np.full((120, 100), 255, np.uint8)
    cv2.polylines(picture, [np.array(stroke) + 10 for stroke in strokes], False, (0,), 5)
    assert _Writing(picture, (picture < 128).view(np.uint8)).with_its_ones("7") == digit


def written_at(left=None, top=None, down=0):
    """Leaves the box empty, and writes its answer elsewhere on the page."""
    return lambda pen, boxes: pen.write("-1.250", Area(left or boxes[0].left, top or boxes[0].top + down, 12, 9))


@pytest.mark.parametrize(
    "answer",
    [written_at(40, down=35), written_at(30, down=90), written_at(100, 276), written_at(195), written_at(3, down=20)],
)
def test_an_empty_box_waits_wherever_beside_or_below_it_something_is_written(desk, tmp_path, answer):
    assert verdicts(desk, tmp_path, desk.pages("001", {"1a": answer})) == {"1a": "review"}


def test_the_picture_of_an_empty_box_reaches_the_writing(desk, tmp_path):
    write_scan(map(as_jpeg, desk.pages("001", {"1a": written_at(30, down=-12)})), tmp_path / "scan.pdf")
    qgen.grade(tmp_path / "scan.pdf", exam=desk.exam, output=tmp_path / "results")
    entry = open_marks(tmp_path / "results").students["001"].submission.sheet.entries["1a"]
    left, top, *_ = entry.handwriting.area
    assert left < 33
    assert top < desk.boxes("001", "1a")[0].box.top - 5


@pytest.mark.parametrize(
    ("empty", "page", "place"),
    [
        ("1b", 1, Area(40, 130, 12, 9)),  # the room of an earlier part
        ("1a", 2, Area(40, 270, 12, 9)),
        ("1d", 1, Area(3, 200, 12, 9)),
        ("1d", 1, Area(130, 18, 12, 7)),  # above the title
    ],
)
def test_an_empty_box_waits_for_writing_anywhere_on_the_paper(desk, tmp_path, empty, page, place):
    pages, rng = desk.pages("001", {empty: ""}), Random(0)
    SimulatedPen(pages[page - 1], SCALE, plain_hand(rng), rng).write("7", place)
    assert verdicts(desk, tmp_path, [scanned(page, 0.66, rng) for page in pages]) == {empty: "review"}


@pytest.mark.parametrize("scanner", SCANNERS.values(), ids=SCANNERS)
def test_a_name_a_staple_and_punched_holes_leave_an_empty_box_blank(desk, tmp_path, scanner):
    rng, pages = Random(1), desk.pages("001", {"1b": "", "1d": ""})
    SimulatedPen(pages[0], SCALE, plain_hand(rng), rng).write("1815-1852", Area(40, 44, 60, 9))
    for page in pages:
        cv2.line(page, (15 * SCALE, 21 * SCALE), (21 * SCALE, 15 * SCALE), (60,), 6)
        for down in (108, 188):
            cv2.circle(page, (12 * SCALE, down * SCALE), 3 * SCALE, (0,), cv2.FILLED)
    assert verdicts(desk, tmp_path, [scanner(page, rng) for page in pages]) == {"1b": "blank", "1d": "blank"}


def test_writing_that_fills_many_cells_does_not_bend_a_flat_page():
    rng, clean = Random(0), np.full((2376, 1680), 255, np.uint8)
    cells = [Area(22 + 26 * column, 40 + 18 * row, 24, 10) for row in range(13) for column in range(6)]
    for left, top, width, height in cells:
        cv2.rectangle(clean, (8 * left, 8 * top), (8 * (left + width), 8 * (top + height)), (0,), 1)
    pen = SimulatedPen(written := clean.copy(), 8, plain_hand(rng), rng)
    for cell in (cell for cell in cells if cell.left < 60):
        pen.write(f"{rng.random():.3f}", cell)
    assert all(map(PageInk(_uncurled(written, clean), clean).shows_outline, cells))
