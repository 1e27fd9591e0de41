import threading

import pytest
from playwright.sync_api import expect

from qgen.practice.server import open_server


@pytest.fixture
def visit(start, browser):
    """Opens the app in a narrow window. A script error, a refused load or a request elsewhere fails the test."""
    context, faults, servers = browser.new_context(viewport={"width": 360, "height": 700}), [], []

    def opened(bank):
        sitting = start(bank)
        server, address = open_server(sitting.tutor, 0)
        serving = threading.Thread(target=server.run, daemon=True)
        serving.start()
        servers.append((server, serving, sitting.tutor.stock))
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("request", lambda request: request.url.startswith(address) or faults.append(request.url))
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(address)
        return sitting, page

    yield opened
    context.close()
    for server, serving, stock in servers:
        server.trigger.pull_trigger(server.close)
        serving.join(10)
        server.task_dispatcher.shutdown()
        stock.stop_filling()
        assert not serving.is_alive()
    assert faults == []


def press(page, name):
    page.get_by_role("button", name=name).click()


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_typed_answers(visit):
    sitting, page = visit("typed")
    for label, typed in {"1a": "7,777", "1b": "2 4 6", "1d": "3 x 2", "1e": "hd + h^2 + h"}.items():
        page.locator(f"[name='{label}']").fill(typed)
    expect(page.locator("#part-1e .preview msup")).to_be_visible()
    cells = page.locator(".grid input")
    expect(cells).to_have_count(4)
    press(page, "Add row")
    cells.first.focus()
    page.keyboard.type("10\n20\n20\n40\n30\n")
    press(page, "Check")
    expect(page.locator("#verdict-1c")).to_contain_text("Fill in every cell")
    page.get_by_label("Row 3, column 2").fill("60")
    page.keyboard.press("Enter")
    expect(page.locator("#next")).to_be_focused()
    assert sorted(sitting.verdicts()) == [(f"1{letter}", "correct") for letter in "abcde"]
    assert fits(page)


def test_a_pasted_matrix(visit):
    sitting, page = visit("typed")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate("navigator.clipboard.writeText('10\\t20\\n20\\t40\\n30\\t60')")
    page.get_by_label("Row 1, column 1").press("ControlOrMeta+v")
    press(page, "Check")
    expect(page.locator("#verdict-1c")).to_contain_text("Correct")
    assert sitting.verdicts() == [("1c", "correct")]


@pytest.mark.parametrize(
    ("cells", "sent"),
    [
        (["0,5", "1,25"], "[[0.5], [1.25]]"),
        (["0.5", "-1,25"], "[[0.5], [-1.25]]"),
        (["0,125", "1,250"], "[[0.125], [1.250]]"),
        (["1,250", "12,000"], "[[1,250], [12,000]]"),
    ],
)
def test_a_decimal_comma_stays_inside_its_cell(visit, cells, sent):
    _, page = visit("typed")
    for row, typed in enumerate(cells, 1):
        page.get_by_label(f"Row {row}, column 1").fill(typed)
    expect(page.locator("[name='1c']")).to_have_value(sent)


def test_chosen_and_written_answers(visit):
    sitting, page = visit("chosen")
    page.get_by_role("group", name="Which is in a GRU?").get_by_label("the reset gate").check()
    for name in ("None of these", "the forget gate", "the output gate"):
        page.get_by_role("checkbox", name=name).check()
    for gate, truth, cell in (("forget", "True", "A"), ("reset", "False", "B"), ("output", "True", "A")):
        page.locator("#part-1c").get_by_role("radiogroup", name=gate).get_by_label(truth).check()
        page.locator("#part-1d").get_by_role("radiogroup", name=gate).get_by_label(cell, exact=True).check()
    for place, gate in enumerate(("forget", "reset", "output"), 1):
        letter = page.locator("#part-1e p.labelled", has_text=gate).locator("b").inner_text()
        page.get_by_role("radiogroup", name=f"Place {place}").get_by_label(letter, exact=True).check()
    page.get_by_role("textbox", name="constant error").fill("Carousel")
    page.get_by_role("textbox", name="Why do gates help?").fill("They add.\nGradients flow.")
    press(page, "Check")
    for point in ("additive path", "Mentions the gradient"):
        page.get_by_label(point).check()
    press(page, "Record my mark")
    expect(page.locator(".status")).to_have_text("8 of 8 marks")
    assert sitting.verdicts()[-2:] == [("1g", "review"), ("1g", "correct")]
    assert fits(page)


def test_by_keyboard_alone(visit):
    _, page = visit("chain")
    first = page.url
    for _ in range(4):
        page.keyboard.press("Tab")
    page.keyboard.type("1\n")
    expect(page.get_by_role("status")).to_have_text("(a) not right")
    expect(page.locator("[name='1a']")).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#hint-1a-1")).to_be_focused()
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type("0.762\n")
    expect(page.locator("[name='1b']")).to_be_focused()
    page.keyboard.type("7.285\n")
    expect(page.locator("#next")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page).not_to_have_url(first)


def test_a_mock_exam_survives_a_reload_and_ends_on_time(visit):
    _, page = visit("small")
    page.clock.install()
    page.get_by_role("link", name="Mock exam").click()
    press(page, "Start the clock")
    page.locator("[name='1a']").fill("0.762")
    page.get_by_label("Row 2, column 1").fill("20")
    page.locator("[name='3a'][value='B']").check()
    expect(page.locator("#saved")).to_have_text("Saved")
    page.reload()
    expect(page.get_by_label("Row 2, column 1")).to_have_value("20")
    expect(page.locator("[name='3a'][value='B']")).to_be_checked()
    expect(page.locator(".verdict")).to_have_count(0)
    page.locator("[name='1b']").fill("7.285")
    page.clock.fast_forward("01:30:00")
    expect(page.locator(".results")).to_contain_text("3 of 15 marks")


def test_from_a_mistake_to_a_printed_paper_and_a_reset(visit):
    _, page = visit("chain")
    page.locator("[name='1a']").fill("1")
    press(page, "Full solution")
    expect(page.locator(".solution")).to_have_count(2)
    page.get_by_role("link", name="Progress").click()
    expect(page.locator(".habit")).to_contain_text("Tanh dropped")
    assert fits(page)
    press(page, "weak spots")
    expect(page.locator(".answer-box")).to_have_count(2)
    page.get_by_role("link", name="Enter your answers").click()
    page.locator("[name='1a']").fill("0.762")
    press(page, "Check")
    expect(page.locator("#verdict-1a")).to_contain_text("Correct")
    page.get_by_role("link", name="Progress", exact=True).click()
    page.get_by_role("link", name="Reset").click()
    page.get_by_label("Yes, delete everything").check()
    press(page, "Delete the history")
    expect(page.locator("main")).to_contain_text("Nothing is recorded yet")


def test_a_guess_can_be_withdrawn_and_handing_in_warns_of_unreadable_answers(visit):
    sitting, page = visit("small")
    asked = []
    page.on("dialog", lambda dialog: asked.append(dialog.message))
    page.get_by_role("link", name="Mock exam").click()
    press(page, "Start the clock")
    page.locator("[name='3a'][value='B']").check()
    expect(page.locator("#saved")).to_have_text("Saved")
    press(page, "Clear")
    expect(page.locator("[name='3a']").first).to_be_focused()
    page.locator("[name='1a']").fill("0.7.6")
    expect(page.locator("#part-1a .unread")).to_be_visible()
    press(page, "Hand in")
    expect(page.locator("#verdict-3a")).to_contain_text("Not answered")
    assert asked == ["Hand in now? Parts with no answer: 13. Answers that cannot be read: 1."]
    assert ("1a", "review") in sitting.verdicts()
