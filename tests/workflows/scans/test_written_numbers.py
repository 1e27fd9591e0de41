"""Single boxes, in a typeface that the simulated hands do not share."""

import cv2
import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from qgen.workflows.intake.scans import recogniser
from qgen.workflows.intake.scans.written_numbers import read_number, read_whole_numbers


def box(text, raised="", line=()):
    image = Image.new("L", (512, 96), 255)
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(56)
    pen.text((20, 72), text, 30, font, "ls")
    pen.text((24 + font.getlength(text), 44), raised, 30, ImageFont.load_default(36), "ls")
    picture = np.array(image)
    if len(line):
        cv2.polylines(picture, [np.int32(line)], False, (30,), 2, cv2.LINE_AA)
    return picture, (picture < 205).view(np.uint8)


@pytest.mark.parametrize(("written", "read"), [("9.5e-7", "9.5e-7"), ("33 024", "33024"), ("32", "32")])
def test_a_number_is_read_in_its_usual_forms(written, read):
    assert read_number(*box(written), 0) == (read, "")


def test_a_power_is_not_taken_for_two_digits():
    assert read_number(*box("3", raised="2"), 0).doubt


def test_a_wavering_line_through_a_number_is_a_crossing_out():
    across = np.arange(10, 160)
    assert "crossed out" in read_number(*box("2847", line=np.c_[across, 52 + 3 * np.sin(across / 14)]), 0).doubt


def test_whole_numbers_in_round_brackets_are_read_and_nothing_like_them():
    assert read_whole_numbers(*box("(72, 44)")) == ("(72, 44)", "")
    for picture in (box("(72, 44]"), box("(7.2, 44)"), box("(72, 44)", line=[(10, 52), (240, 54)])):
        assert read_whole_numbers(*picture).doubt


@pytest.mark.parametrize("rise", [0, 14, -14])
@pytest.mark.parametrize("number", ["0", "2", "3", "6", "8", "9", "63", "78", "99"])
def test_one_line_through_a_short_number_is_a_crossing_out(number, rise):
    assert read_number(*box(number), 0) == (number, "")
    line = [(15, 52 + rise), (25 + 32 * len(number), 52 - rise)]
    assert "crossed out" in read_number(*box(number, line=line), 0).doubt


@pytest.mark.parametrize(("as_six", "is_in_doubt"), [(0.1, False), (0.4, True)])
def test_a_digit_that_may_as_well_be_another_leaves_the_number_in_doubt(monkeypatch, as_six, is_in_doubt):
    characters = recogniser._model().characters
    strips = np.zeros((3, len(characters)), np.float32)
    for strip, character, chance in [(0, "2", 1), (1, "0", 1 - as_six), (1, "6", as_six), (2, "4", 1)]:
        strips[strip, characters.index(character)] = chance
    monkeypatch.setattr(recogniser, "_chances", lambda *_: strips)
    reading = read_number(*box("204"), 0)
    assert (reading.text, bool(reading.doubt)) == ("204", is_in_doubt)
