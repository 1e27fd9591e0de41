"""In the bank `chain`, h = 0.762 and y = 3h + 5 = 7.285. In `typed`, part (c) is [[10, 20], [20, 40], [30, 60]]."""

import mimetypes

import pytest
from playwright.sync_api import expect

from tests.support.browsing import cell_texts, fits, paste, too_small_to_tap


def test_typed_answers(visit):
    app, page = visit("typed")
    for label, typed in {"1a": "7,777", "1b": "2 4 6", "1d": "3 x 2", "1e": "hd + h^2 + h"}.items():
        page.fill(f"#answer-{label}", typed)
    expect(page.locator("#part-1e .preview msup")).to_be_visible()
    app.press("Add row")
    page.focus("#cell-1c-0-0")
    page.keyboard.type("10\n20\n20\n40\n30\n60")
    app.press("Check")
    expect(page.locator("#score")).to_be_visible()
    assert app.sitting.verdicts() == [(f"1{letter}", "correct") for letter in "abcde"]
    assert fits(page)


def test_chosen_and_written_answers_and_ticks_that_outlast_a_check_and_a_reload(visit):
    app, page = visit("chosen")
    page.get_by_role("group", name="Which is in a GRU?").get_by_label("the reset gate").check()
    for name in ("None of these", "the forget gate", "the output gate"):
        page.get_by_role("checkbox", name=name).check()
    for gate, truth, cell in (("forget", "True", "A"), ("reset", "False", "B"), ("output", "True", "A")):
        page.locator("#part-1c").get_by_role("radiogroup", name=gate).get_by_label(truth).check()
        page.locator("#part-1d").get_by_role("radiogroup", name=gate).get_by_label(cell, exact=True).check()
    for place, gate in enumerate(("forget", "reset", "output"), 1):
        letter = page.locator("#part-1e p.labelled", has_text=gate).locator("b").inner_text()
        page.get_by_role("radiogroup", name=f"Place {place}").get_by_label(letter, exact=True).check()
    assert too_small_to_tap(page) == []
    page.get_by_role("textbox", name="Why do gates help?").fill("They add.\nGradients flow.")
    app.press("Check")
    page.get_by_label("additive path").check()
    page.get_by_role("textbox", name="constant error").fill("Carousel")
    app.press("Check")
    expect(page.locator("#status-1f")).to_contain_text("Correct")
    page.get_by_label("Mentions the gradient").check()
    page.reload()
    app.press("Record my mark")
    expect(page.locator("#score")).to_have_text("8 of 8 marks")
    assert fits(page)


def test_a_partly_filled_grid_keeps_its_size_and_costs_no_attempt(visit):
    app, page = visit("typed")
    app.press("Add row")
    page.focus("#cell-1c-0-0")
    page.keyboard.type("10\n20\n20\n40")
    filled = ["10", "20", "20", "40", "", ""]
    app.press("Hint 1")
    expect(page.locator("#hint-1a-1")).to_be_visible()
    assert cell_texts(page) == filled
    page.reload()
    assert cell_texts(page) == filled
    page.press("#cell-1c-2-1", "Enter")
    expect(page.locator("#status-1c")).to_contain_text("Fill in every cell")
    assert (cell_texts(page), app.sitting.verdicts()) == (filled, [])
    app.press("Mark it as it is")
    expect(page.locator("#status-1c")).to_contain_text("Partly right")


def test_what_a_check_says_of_one_part_outlasts_the_marking_of_another(visit):
    app, page = visit("typed")
    page.fill("#answer-1a", "7777")
    page.fill("#answer-1b", "[2, 4")
    page.fill("#cell-1c-0-0", "10")
    app.press("Check")
    expect(page.locator("#status-1b")).to_contain_text("never closed")
    app.press("Mark it as it is")
    expect(page.locator("#status-1c")).to_contain_text("of 1 mark")


def test_hints_lead_up_to_the_answer_and_only_the_solution_holds_it(visit, course):
    why = "    why: |\n      Differentiate the square.\n\n      That gives $2 p$.\n"
    steps = f"steps:\n  slope:\n    value: 2 * p\n    ask: Give the slope of $p^2$.\n{why}"
    template = f"title: Slope\nsymbols:\n  p: real\ntext: Take $p$.\n{steps}"
    (course / "templates/sums/slope.yaml").write_text(template, encoding="utf-8")
    app, page = visit("sums/slope")
    app.press("Hint 1 of 1")
    expect(page.locator("#hint-1a-1")).to_have_text("Hint 1Differentiate the square.")
    assert "That gives" not in page.content()
    app.press("Show the solution")
    expect(page.locator("#solution-1a")).to_contain_text("That gives")


def test_a_pasted_row_leaves_the_others(visit):
    app, page = visit("typed")
    paste(page, "#cell-1c-0-0", "10\t20\r\n1\t2\r\n")
    paste(page, "#cell-1c-1-0", "[20, 40]")
    app.press("Add row")
    paste(page, "#cell-1c-2-0", "30 60")
    assert cell_texts(page) == ["10", "20", "20", "40", "30", "60"]


@pytest.mark.parametrize(
    "text", ["[[10,20],[20,40],[30,60]]", "- [10, 20]\n- [20, 40]\n- [30, 60]", "10 20; 20 40; 30 60"]
)
def test_a_pasted_matrix(visit, text):
    app, page = visit("typed")
    paste(page, "#cell-1c-0-0", text)
    app.press("Check")
    expect(page.locator("#status-1c")).to_contain_text("Correct")


def test_enter_checks_only_its_own_part_and_stays_there(visit):
    app, page = visit("chosen")
    page.get_by_role("checkbox", name="the forget gate").check()
    page.fill("#answer-1f", "carousel")
    page.press("#answer-1f", "Enter")
    expect(page.locator("#status-1f .correct")).to_be_in_viewport()
    expect(page.locator("#answer-1f")).to_be_focused()
    expect(page.get_by_role("checkbox", name="the forget gate")).to_be_checked()
    assert app.sitting.verdicts() == [("1f", "correct")]


@pytest.mark.parametrize("way", ["double click", "slow second click", "Enter in a box", "Enter on the button"])
def test_checking_twice_leaves_the_marks_on_screen(visit, way):
    _, page = visit("chain")
    address = page.url
    page.fill("#answer-1a", "0.762")
    page.press("#answer-1a", "Enter")
    expect(page.locator("#status-1a")).to_contain_text("Correct")
    page.fill("#answer-1b", "7.285")
    page.focus("#check" if way == "Enter on the button" else "#answer-1b")
    box = page.locator("#check").bounding_box()
    for count in (1, 2):
        if "Enter" in way:
            page.keyboard.press("Enter")
        else:
            page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            page.mouse.down(click_count=count if way == "double click" else 1)
            page.mouse.up(click_count=count if way == "double click" else 1)
        expect(page.locator("#score")).to_have_text("2 of 2 marks")
    page.wait_for_timeout(200)
    assert page.url == address
    expect(page.locator(".solution")).to_have_count(0)


def test_the_second_click_of_a_double_click_presses_nothing_that_has_just_appeared(visit):
    app, page = visit("chain")
    app.press("Hint 1")
    app.press("Hint 2")
    page.hover("#ask-solution-1a")
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    page.wait_for_timeout(500)
    assert app.sitting.verdicts() == []


def test_skip_asks_before_it_leaves_an_unchecked_answer(visit):
    app, page = visit("chain")
    address = page.url
    page.fill("#answer-1a", "0.7")
    app.agrees = False
    with page.expect_event("dialog"):
        app.press("Skip")
    page.fill("#answer-1a", "")
    assert page.url == address
    app.press("Skip")
    expect(page).not_to_have_url(address)
    assert app.asked == ["Leave without checking what you have typed?"]


def test_a_corrected_answer_never_stands_above_the_old_verdict(visit):
    app, page = visit("chain")
    page.fill("#answer-1a", "0.5")
    app.press("Check")
    expect(page.locator("#status-1a")).to_contain_text("Not right")
    page.fill("#answer-1a", "0.762")
    for act in (lambda: None, lambda: app.press("Hint 1"), page.reload):
        act()
        expect(page.locator("#status-1a")).to_contain_text("Changed, and not checked yet")
        expect(page.locator("#status-1a")).not_to_contain_text("Not right")
        expect(page.locator("#answer-1a")).to_have_value("0.762")


def test_follow_through_comes_in_any_order_and_can_be_reworked(visit):
    app, page = visit("chain")
    for label, typed, shown in [
        ("1b", "6.5", {"1b": "Not right"}),
        ("1a", "0.5", {"1b": "Follow-through"}),
        ("1a", "0.762", {"1a": "Correct", "1b": "You may rework it"}),
        ("1b", "9", {"1b": "You keep the 1 mark"}),
        ("1b", "7.285", {"1b": "Correct"}),
    ]:
        page.fill(f"#answer-{label}", typed)
        app.press("Check")
        for part, words in shown.items():
            expect(page.locator(f"#status-{part}")).to_contain_text(words)
    expect(page.locator("#score")).to_have_text("2 of 2 marks")


def test_working_is_checked_line_by_line(visit):
    app, page = visit("chain")
    page.locator("#part-1a summary").click()
    page.focus("#working-1a")
    page.keyboard.type("a = 0.8*5 = 4.4\nh = tanh(4.4/4) = 0.800")
    page.fill("#answer-1a", "0.800")
    app.press("Check")
    expect(page.locator(".checked-working li").first).to_have_class("line-wrong")
    expect(page.locator(".checked-working li").last).to_have_class("line-follows")
    page.reload()
    expect(page.locator("#working-1a")).to_have_value("a = 0.8*5 = 4.4\nh = tanh(4.4/4) = 0.800")


def test_by_keyboard_alone(visit):
    _, page = visit("chain")
    first = page.url

    def tab_to(selector):
        for _ in range(12):
            if page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
                return
            page.keyboard.press("Tab")
        pytest.fail(f"Tab does not reach {selector}")

    tab_to("#answer-1a")
    page.keyboard.type("1\n")
    expect(page.get_by_role("status")).to_have_text("(a) not right")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#hint-1a-1")).to_be_focused()
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type("0.762\n")
    expect(page.get_by_role("status")).to_have_text("(a) correct")
    tab_to("#answer-1b")
    page.keyboard.type("7.285\n")
    expect(page.get_by_role("status")).to_have_text("(b) correct")
    tab_to("#next")
    page.keyboard.press("Enter")
    expect(page).not_to_have_url(first)


def test_nothing_can_be_typed_until_the_page_can_keep_it(visit):
    _, page = visit("chain")
    held = []
    page.route("**/work.js", lambda route: held.append(route))
    with page.expect_request("**/work.js"):
        page.reload(wait_until="commit")
    expect(page.locator("#check")).to_be_attached()
    expect(page.locator("#answer-1a")).to_be_hidden()
    expect(page.locator("#check")).to_be_hidden()
    held[0].continue_()
    page.fill("#answer-1a", "0.762")
    page.click("#check")
    expect(page.locator("#summary")).to_have_text("(a) correct")


def test_from_a_mistake_to_a_printed_paper_and_a_reset(visit):
    app, page = visit("chain")
    page.fill("#answer-1a", "1")
    app.press("Full solution")
    expect(page.locator(".solution")).to_have_count(2)
    page.get_by_role("link", name="Progress").click()
    expect(page.locator(".made")).to_contain_text("You left out the activation.")
    assert fits(page)
    assert too_small_to_tap(page) == []
    app.press("weak spots")
    page.get_by_label("Name").fill("Ada")
    page.get_by_role("link", name="Enter your answers").click()
    page.fill("#answer-1a", "0.762")
    app.press("Check")
    expect(page.locator("#results")).to_contain_text("1 of 2 marks")
    assert too_small_to_tap(page) == []
    page.get_by_role("link", name="Progress", exact=True).click()
    page.get_by_role("link", name="Reset").click()
    page.get_by_label("Yes, delete everything").check()
    app.press("Delete the history")
    expect(page.locator("main")).to_contain_text("Nothing is recorded yet")


def test_the_script_runs_where_the_system_calls_it_plain_text(visit, monkeypatch):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_, **__: ("text/plain", None))
    _, page = visit("typed")
    expect(page.locator(".grid input")).to_have_count(4)
