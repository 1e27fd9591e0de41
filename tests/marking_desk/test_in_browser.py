"""The desk in Chromium. Every test but the last uses the keyboard alone."""

import threading

import pytest

from qgen.marking_desk.web.desk_launch import desk_server
from tests.support.browsing import fits
from tests.support.marking_at_desk import Marker

LONG_ENOUGH_TO_LOOK_MS = 300


class Tab:
    def __init__(self, context, address, faults):
        self.page = page = context.new_page()
        page.set_default_timeout(15_000)
        page.on("pageerror", faults.append)
        page.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
        # Until the next page arrives, the one that a link is leaving looks finished.
        page.add_init_script('addEventListener("beforeunload", () => (window.isLeft = true))')
        page.goto(address)
        self.look()

    def look(self):
        self.page.wait_for_timeout(50)
        self.page.wait_for_function(
            """() => document.readyState === "complete" && !window.isLeft && !document.querySelector("[aria-busy=true]")
                && [...document.images].every((one) => one.complete || !one.checkVisibility())"""
        )
        # The page counts from when a picture is decoded, which on a busy machine is well after it has loaded.
        self.page.evaluate(
            "Promise.allSettled([...document.images].filter((one) => one.checkVisibility()).map((one) => one.decode()))"
        )
        self.page.wait_for_timeout(LONG_ENOUGH_TO_LOOK_MS)

    def press(self, *keys):
        """A key in quotes is text to type."""
        for key in keys:
            self.page.keyboard.type(key[1:-1]) if key[0] == "'" else self.page.keyboard.press(key)
            self.look()

    @property
    def said(self):
        return self.page.inner_text("#said")


@pytest.fixture
def open_tab(browser):
    """Gives a new tab at a path, and a marker who reads the same folder."""
    context, faults, servers = browser.new_context(viewport={"width": 1280, "height": 720}), [], []

    def opened(path):
        if not servers:
            servers.append(desk_server(Marker().keeper, 0))
            threading.Thread(target=servers[0].run, daemon=True).start()
        return Tab(context, servers[0].address + path, faults), Marker()

    yield opened
    context.close()
    servers[0].stop()
    assert not faults


def test_a_typed_exam_is_marked_from_start_to_end(typed, open_tab):
    tab, results = open_tab("")
    assert tab.page.inner_text("h1") == "4 answers left to mark"
    tab.press("Enter", "e", "Enter")
    assert "The reading must be" in tab.said
    tab.press("Control+a", "'100'", "Enter")
    assert "follow-through, 2 / 2" in tab.said
    tab.press("Enter", "1", "c", "'Add an example'", "Tab", "'+0.5'", "Enter", "j", "3")
    assert [results.score(student) for student in ("007", "s102", "s103", "s104")] == [9, 9, 7.5, 6]
    tab.press("Shift+Digit3", "Tab", "'+1'", "Enter")
    assert (results.score("007"), results.score("s103")) == (9.5, 8)
    tab.press("u", "u")
    assert (results.score("007"), results.score("s103")) == (9, None)
    tab.press("m", "'2,5'", "Enter", "Enter")
    assert results.score("s103") == 9.5
    assert tab.page.inner_text("h1") == "Nothing waits for a marker"


def test_one_key_confirms_the_readings_in_sight_and_leaves_the_empty_box(scanned_class, open_tab):
    tab, results = open_tab("part/Q1a")
    assert tab.page.locator(".answer-row img").count() == 3
    assert "Lovelace" not in tab.page.content()
    tab.press("Enter")
    assert [results.score(student) for student in ("s001", "s002", "s003")] == [4, None, 4]
    tab.press("Space")
    assert tab.page.locator("#script figure:visible img").evaluate("(one) => one.naturalWidth") == 1050
    tab.press("x", "Space", "y")
    assert results.score("s002") is None
    tab.press("n", "e", "'-1.25'", "Enter")
    assert "Bao Nguyen" in tab.page.inner_text("#rows")
    assert results.score("s002") == 5


def test_empty_boxes_are_blank_only_once_all_the_students_writing_has_been_in_sight(with_empty_boxes, open_tab):
    tab, results = open_tab("part/Q1d")
    tab.page.set_viewport_size({"width": 1280, "height": 500})
    tab.press("Space")
    assert "1b, 1d" in tab.page.inner_text("#script header")
    assert tab.page.locator("#script figure:visible").count() == 1
    tab.press("Enter")  # the page is taller than the window
    assert results.score("s001") is None
    tab.press("Enter")
    assert results.score("s001") == 3


def test_a_double_or_held_key_confirms_nothing_unseen(scanned_class, open_tab):
    tab, results = open_tab("part/Q1a")
    tab.page.set_viewport_size({"width": 1280, "height": 300})
    tab.look()
    assert tab.page.locator(".answer-row").count() == 1
    tab.page.evaluate(
        """() => { for (const key of ["Enter", "Enter", "x"])
            document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true})) }"""
    )
    tab.look()
    tab.page.locator(".answer-row").dispatch_event("keydown", {"key": "Enter", "repeat": True})
    tab.look()
    assert len(results.keeper.results().journal.actions) == 1
    assert len(results.rows("Q1a")) == 2


def test_a_picture_that_does_not_load_is_not_confirmed(scanned_class, open_tab):
    tab, results = open_tab("")
    tab.page.route("**/box/*", lambda route: route.abort())
    tab.press("Enter", "Enter")
    assert "Nothing was decided" in tab.said
    assert len(results.rows("Q1a")) == 3


def test_a_second_tab_is_shown_what_the_first_decided(typed, open_tab):
    (first, results), (second, _) = open_tab("part/Q2a"), open_tab("part/Q2a")
    first.press("f")
    second.press("x")
    assert "changed elsewhere" in second.said
    assert "3 / 3" in second.page.inner_text(".answer-row[aria-current]")
    second.press("u")
    assert results.score("007") == 10


def test_a_stray_page_is_assigned(scanned_class, open_tab):
    tab, results = open_tab("")
    tab.press("p")
    picture, frame = (tab.page.locator(part).bounding_box() for part in (".scans img", ".scans"))
    assert picture["y"] + picture["height"] <= frame["y"] + frame["height"]
    tab.press("a", "'s004'", "Enter", "'1'", "Enter")
    assert tab.page.inner_text(".empty h2") == "Every page is accounted for"
    tab.press("u", "1")
    assert tab.said == "Assigned a page."
    results.keeper.finish()
    assert results.score("s004") == 5


def test_the_mouse_does_the_same_in_a_narrow_window(typed, open_tab):
    tab, results = open_tab("part/Q2a")
    tab.page.set_viewport_size({"width": 420, "height": 900})
    for target in ("text=Split", ".answer-row:has-text('are good')", ".give >> nth=1"):
        tab.look()
        tab.page.click(target)
    tab.look()
    assert fits(tab.page)
    assert tab.page.locator(".answer-row").count() == 3
    assert [results.score(student) for student in ("007", "s103")] == [None, 8.5]
