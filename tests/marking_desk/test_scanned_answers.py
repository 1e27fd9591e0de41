import base64
import io
import re
from pathlib import Path

import numpy as np
import pypdfium2
from PIL import Image

from tests.marking_desk.conftest import write_pages
from tests.support.marking_at_desk import Marker
from tests.support.small_class import graded, read, write


def picture(data):
    return np.asarray(Image.open(io.BytesIO(data)))


def test_a_confirmed_reading_is_followed_through_and_outlives_a_rescan(scanned_class, run):
    ann = Marker()
    assert ["data-confirmable" in row["html"] for row in ann.rows("Q1a")] == [True, True, False]
    ann.decide("Q1a", "s002", "confirm", status=422)
    ann.decide("Q1a", "s001", "confirm")
    ann.decide("Q1a", "s002", "read", "-1.25")
    assert [ann.score(student) for student in ("s001", "s002", "s003")] == [4, 5, None]
    write_pages("again.pdf", scanned_class.pages("s001", {"1a": "-1.750", "1b": "-13.500"}), seed=5)
    assert graded(run, "scans.pdf", "again.pdf", "--exam", "exam", "-o", "results")[0]["s001"] == 4
    ann.decide_page(ann.tasks("twice")[0], "keep", number="2")
    ann.keeper.finish()
    assert "As before" in ann.row("Q1a", "s001")["html"]


def test_marks_for_a_wrong_answer_confirm_its_reading_for_later_parts(scanned_class):
    ann = Marker()
    ann.decide("Q1a", "s001", "marks", "0.5")
    assert ann.score("s001") == 4.5


def test_one_decision_settles_a_students_empty_boxes_until_more_of_their_work_comes(with_empty_boxes, run):
    ann = Marker()
    assert (ann.score("s001"), ann.score("s002")) == (None, 3)
    ann.decide("Q1d", "s001", "blank", with_empty_boxes=True)
    assert ann.score("s001") == 3
    ann.undo()
    assert [len(ann.rows(part)) for part in ("Q1b", "Q1d")] == [1, 1]
    ann.decide("Q1b", "s001", "read", "-7.5")
    ann.decide("Q1d", "s001", "blank", with_empty_boxes=True)
    assert ann.score("s001") == 4
    write_pages("late.pdf", [with_empty_boxes.pages("s003")[0][400:-400, 200:-200]])
    run("grade", "scans.pdf", "late.pdf", "--exam", "exam", "-o", "results")
    ann = Marker()
    ann.decide_page(ann.tasks()[0], "extra", student="s001")
    ann.keeper.finish()
    assert (ann.score("s001"), ann.score("s002")) == (None, 3)


def test_a_reading_whose_picture_is_gone_cannot_be_confirmed(scanned_class):
    for path in Path("results/scanned-pages").glob("*.jpg"):
        path.unlink()
    Marker().decide("Q1a", "s001", "confirm", status=422)


def test_every_printed_name_and_id_is_covered_until_names_are_shown(scanned_class):
    ann = Marker()
    results = ann.keeper.results()
    alias, handout, found = results.alias_of("s001"), pypdfium2.PdfDocument("exam/handout/s001.pdf"), 0
    for page, printed in zip(results.graded[alias].script.submission.pages, handout, strict=True):
        hidden, shown = (picture(ann.client.get(f"/part/Q1a/{alias}/page/{page}.jpg?names={n}").data) for n in (0, 1))
        text = printed.get_textpage()
        for word in ("s001", "Lovelace"):
            for start, length in iter(text.search(word).get_next, None):
                left, bottom, _, top = (round(side * 5 * 25.4 / 72) for side in text.get_charbox(start))
                where = np.s_[len(hidden) - top - 2 : len(hidden) - bottom + 2, left : left + 8 * length]
                assert np.ptp(hidden[where]) < 20 < 60 < np.ptp(shown[where])
                found += 1
    assert found >= 5


def test_feedback_holds_the_students_own_handwriting(scanned_class):
    page = read("results/feedback/s001.html")
    inks = [
        picture(base64.b64decode(data)) for data in re.findall(r'class="ink" src="data:image/jpeg;base64,(.*?)"', page)
    ]
    assert len(inks) == 5
    assert all(ink.min() < 100 for ink in inks)
    assert not re.search(r'src="(?!data:)', page)


def test_a_page_is_assigned_and_read_and_can_be_taken_back(scanned_class):
    ann = Marker()
    stray, missing = ann.tasks()
    assert (missing.student, missing.numbers) == ("s004", [1])
    assert "no student s04" in ann.decide_page(stray, "assign", student="s04", number="1", status=422)
    assert "has pages 1 to" in ann.decide_page(stray, "assign", student="s004", number="99", status=422)
    ann.decide_page(stray, "assign", student="dee okafor", number="1")
    assert ann.tasks() == []
    ann.decide_page(stray, "discard", status=409)
    ann.keeper.finish()
    assert ann.score("s004") == 5
    ann.decide_page(ann.tasks("decided")[0], "reopen")
    assert "s004" in ann.keeper.finish().stored.held


def test_a_lost_page_waits_for_a_marker_who_can_see_the_extra_work(scanned_class):
    ann = Marker()
    stray, missing = ann.tasks()
    ann.decide_page(stray, "extra", student="s004")
    ann.decide_page(missing, "lost")
    alias = ann.keeper.finish().alias_of("s004")
    assert "Page 1 is lost" in ann.row("Q1a", "s004")["html"]
    assert ann.score("s004") is None
    assert stray.pages[0].id in ann.client.get(f"/part/Q1a/{alias}/script").text


def test_of_two_sheets_with_one_code_the_chosen_one_counts(scanned_class, run):
    write_pages("other.pdf", scanned_class.pages("s003", seed=3)[:1])
    run("grade", "scans.pdf", "other.pdf", "--exam", "exam", "-o", "results")
    ann = Marker()
    [rivals] = (task for task in ann.tasks() if task.kind == "rivals")
    ann.decide_page(rivals, "keep", number="2")
    ann.keeper.finish()
    assert ann.score("s003") == 5


def test_decisions_yaml_and_the_desk_never_disagree_on_a_page_in_silence(scanned_class, run):
    ann = Marker()
    ann.decide_page(stray := ann.tasks()[0], "discard")
    write("results/decisions.yaml", f"pages:\n  {stray.pages[0].id}: s004 page 1\n")
    assert any("decided otherwise in `qgen mark`" in problem for problem in graded(run, "results")[1])
    assert "decided otherwise" in ann.client.get("/").text
