"""The page that a student of a class answers on, in a browser with no network."""

import json
import re
from pathlib import Path

import pypdfium2
import pytest
import yaml
from click.testing import CliRunner
from playwright.sync_api import expect

from qgen.answers.sheet.parsing import decode_sheet, parse_sheet
from qgen.cli.commands import qgen
from qgen.engine.key.key_format import decode_key
from qgen.grading.marking import mark_paper
from tests.support.browsing import fits, too_small_to_tap

EVERY_TYPE = Path(__file__).parent.parent / "workflows" / "data" / "every_type.yaml"
ROSTER = 'id,name\n007,</script><b>R&D\n"o\'b ""x""",\n'


def generated(folder, bank, *options):
    words = ["generate", str(bank), "--format", "html", "--seed", "1", "-o", str(folder / "exam"), *map(str, options)]
    result = CliRunner().invoke(qgen, words, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return folder / "exam"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    home = tmp_path_factory.mktemp("class")
    (home / "roster.csv").write_text(ROSTER, encoding="utf-8")
    return generated(home, EVERY_TYPE, "--roster", home / "roster.csv")


@pytest.fixture(scope="module")
def exam(folder):
    return decode_key((folder / "key.json").read_bytes(), "key.json")


@pytest.fixture(scope="module")
def parts(exam):
    return {part.answer.kind: part for part in exam.papers[0].parts}


@pytest.fixture
def page(browser, folder):
    faults = []
    with browser.new_context(offline=True, viewport={"width": 390, "height": 700}) as context:
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("requestfailed", lambda request: faults.append(request.url))
        page.goto((folder / "handout/007.html").as_uri())
        yield page
    assert not faults


@pytest.fixture
def other_student(folder, exam):
    return (folder / f"handout/{exam.students[1].file}.html").as_uri()


def save(page):
    with page.expect_download() as download:
        page.click("#save")
    return download.value


def saved_bytes(page):
    return save(page).path().read_bytes()


def type_text(page, label, text):
    if page.locator(f"#part-{label} .to-text").is_visible():
        page.click(f"#part-{label} .to-text")
    page.fill(f"#answer-{label}", text)


def answer_rightly(page, part):
    asked, label = part.answer.input(), part.label
    if asked.row_count:
        for row, position in enumerate(part.answer.picked().positions):
            page.check(f"#pick-{label}-{row}-{position}")
    elif asked.buttons:
        for position in part.answer.picked().positions or ["none"]:
            page.check(f"#pick-{label}-{position}")
    else:
        type_text(page, label, part.answer.typed())


def marks_of(exam, sheet):
    return {part.label: part for part in mark_paper(exam.papers[0], sheet.entries, exam.scheme).parts}


def test_a_saved_sheet_is_graded(page, parts, folder, run, tmp_path):
    for part in parts.values():
        answer_rightly(page, part)
    assert page.inner_text("#status") == f"{len(parts)} of {len(parts)} answered."
    assert fits(page)
    assert too_small_to_tap(page) == []
    download = save(page)
    download.save_as(file := tmp_path / download.suggested_filename)
    (graded,) = json.loads(run("grade", file, "--exam", folder, "--json").stdout)["papers"]
    assert graded["student"] == "007"
    verdicts = {part["label"]: part["verdict"] for part in graded["parts"]}
    assert verdicts == {part.label: "review" if part.answer.is_prose else "correct" for part in parts.values()}


def test_each_save_has_its_own_name_and_the_page_says_which_to_hand_in(page, other_student):
    page.fill("#answer-1a", "1")
    first = save(page).suggested_filename
    assert re.fullmatch(r"answers-007-\d{4}-\d\d-\d\d-\d{6}\.yaml", first)
    assert f"Hand in {first}" in page.inner_text("#status")
    page.fill("#answer-1a", "2")
    page.reload()
    assert f"changed since you saved {first}" in page.inner_text("#status")
    second = save(page).suggested_filename
    assert second > first
    assert f"Hand in {second}" in page.inner_text("#status")
    page.goto(other_student)
    assert "Hand in" not in page.inner_text("#status")
    assert save(page).suggested_filename.startswith("answers-o_b_x_-")


def test_a_double_click_saves_one_file(page):
    downloads = []
    page.on("download", lambda download: downloads.append(download))
    with page.expect_download():
        page.dblclick("#save")
    page.wait_for_timeout(300)
    assert len(downloads) == 1


def test_finishing_leaves_the_next_student_nothing(page, parts, other_student):
    asked = []
    page.fill("#answer-1a", "42")
    answer_rightly(page, parts["choice"])
    page.once("dialog", lambda dialog: (asked.append(dialog.message), dialog.dismiss()))
    page.click("#finish")
    expect(page.locator("#answer-1a")).to_have_value("42")
    file = save(page).suggested_filename
    page.once("dialog", lambda dialog: (asked.append(dialog.message), dialog.accept()))
    page.click("#finish")
    page.goto(other_student)
    page.go_back()
    assert ("not saved" in asked[0], file in asked[1]) == (True, True)
    assert page.inner_text("#status").startswith("0 of")
    assert page.evaluate("localStorage.length") == 0


def test_the_draft_belongs_to_one_student_who_can_type_a_name_that_the_roster_lacks(page, other_student):
    page.fill("#answer-1a", "42")
    page.reload()
    assert page.input_value("#answer-1a") == "42"
    page.goto(other_student)
    assert page.input_value("#answer-1a") == ""
    page.get_by_label("Name", exact=True).fill("Zoë O'Brien")
    page.reload()
    data = saved_bytes(page)
    assert yaml.safe_load(data).items() >= {"student": 'o\'b "x"', "name": "Zoë O'Brien"}.items()
    assert decode_sheet(data, "").stray == ()


def test_the_page_and_the_sheet_agree_on_the_sheets_own_forms(page, parts, exam):
    number, vector, matrix = (parts[kind].answer.typed() for kind in ("number", "vector", "matrix"))
    entries = vector[1:-1].split(", ")
    rows = matrix[2:-2].split("], [")
    forms = [
        {"matrix": [f"- [{row}]" for row in rows], "vector": [f"- {entry}" for entry in entries]},
        {"matrix": [row.replace(",", "") for row in rows], "number": [f"{number}   # rounded"]},
        {"matrix": [f"{' ' if at else '-'} - {one}" for row in rows for at, one in enumerate(row.split(", "))]},
        {"number": [f'"{number}"'], "vector": [f"'{vector}'"]},
    ]
    for lines_by_kind in forms:
        by_hand = ""
        for kind, lines in lines_by_kind.items():
            type_text(page, parts[kind].label, "\n".join(lines))
            by_hand += f"{parts[kind].label}:\n" + "".join(f"  {line}\n" for line in lines)
        for sheet in (parse_sheet(by_hand, ""), decode_sheet(saved_bytes(page), "")):
            marks = marks_of(exam, sheet)
            assert {marks[parts[kind].label].verdict for kind in lines_by_kind} == {"correct"}, by_hand
        assert "".join(page.locator(".warning").all_inner_texts()) == ""


def test_a_matrix_that_is_typed_into_the_first_cell_becomes_text(page, parts):
    label = parts["matrix"].label
    page.focus(f"#cell-{label}-0-0")
    page.keyboard.type("- [1, 2]\n- [3, 4]")
    expect(page.locator(f"#answer-{label}")).to_have_value("- [1, 2]\n- [3, 4]")


@pytest.mark.parametrize(
    ("typed", "read_as"),
    [
        (["0,5", "1,25", "-2", "1/4"], "[[0.5, 1.25], [-2, 0.25]]"),
        (["0,5", "1,5", "2,5", "3,5"], "[[0.5, 1.5], [2.5, 3.5]]"),
        (["3.7 x 10^-2", " 1 ", "2", "3"], "[[0.037, 1], [2, 3]]"),
    ],
)
def test_a_cell_is_read_as_one_number(page, parts, exam, typed, read_as):
    label = parts["matrix"].label
    for cell, text in zip(page.locator(f"#part-{label} .grid input").all(), typed, strict=True):
        cell.fill(text)
    assert marks_of(exam, decode_sheet(saved_bytes(page), ""))[label].read_as == read_as


def test_half_done_buttons_are_pointed_out_and_still_marked(page, parts, exam):
    labels = [parts[kind].label for kind in ("true_false", "matching", "ordering")]
    for kind in ("true_false", "matching", "ordering"):
        for row, position in enumerate(parts[kind].answer.picked().positions[:-1]):
            page.check(f"#pick-{parts[kind].label}-{row}-{position}")
    marks = marks_of(exam, decode_sheet(saved_bytes(page), ""))
    assert f"Not finished: {', '.join(labels)}." in page.inner_text("#status")
    assert [marks[label].score > 0 for label in labels] == [True] * 3


def test_working_is_saved_above_its_answer(page, parts, exam):
    part = parts["number"]
    page.click(f"#working-name-{part.label}")
    page.fill(f"#working-{part.label}", "2 * 3 = 6\n6 + 1 = 7")
    answer_rightly(page, part)
    marked = marks_of(exam, decode_sheet(saved_bytes(page), ""))[part.label]
    assert marked.verdict == "correct"
    assert [line.text for line in marked.working[:2]] == ["2 * 3 = 6", "6 + 1 = 7"]


def test_working_with_no_answer_is_pointed_out(page, parts):
    labels = [parts[kind].label for kind in ("number", "matrix")]
    for label in labels:
        page.click(f"#working-name-{label}")
        page.fill(f"#working-{label}", "2 * 3 = 6")
    page.focus("#save")
    expect(page.locator("#status")).to_contain_text(f"Not finished: {', '.join(labels)}.")
    answer_rightly(page, parts["number"])
    page.focus("#save")
    expect(page.locator("#status")).to_contain_text(f"Not finished: {labels[1]}.")


def test_every_box_in_a_table_of_blanks_is_on_a_phones_screen(page, tmp_path):
    template = Path(__file__).parents[2] / "examples/deep-learning/templates/convolution/layer_table.yaml"
    page.goto(next((generated(tmp_path, template, "--copies", 1) / "handout").glob("*.html")).as_uri())
    assert page.locator(".blanks textarea:visible").count() > 3
    assert page.locator(".blanks").evaluate("(table) => table.scrollWidth <= table.clientWidth")


def test_whatever_is_typed_is_saved_as_valid_yaml(page, parts):
    labels = [part.label for part in parts.values() if not part.answer.input().buttons and not part.answer.is_prose]
    texts = ["it's: #1", '"\\tanh"', "[1, 2", "$& $1", "- x", "|", "王芳 😀", "*a &b !c", "1b: 7", "null", "a\x07b"]
    for typed in (texts[:6], texts[6:]):
        answers = dict(zip(labels, typed, strict=False))
        answers[parts["written"].label] = "  first\n\n# second\n1a: 5\n---\u2028paper: X"
        for label, text in answers.items():
            type_text(page, label, text)
        data = saved_bytes(page)
        expected = {label: text.strip().replace("\x07", " ").replace("\u2028", "\n") for label, text in answers.items()}
        assert yaml.safe_load(data).items() >= expected.items()
        assert {label: decode_sheet(data, "").entries[label].text for label in expected} == expected


def test_the_page_saves_where_storage_is_barred(page):
    page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw new Error('barred'); }})")
    page.reload()
    page.fill("#answer-1a", "42")
    assert "keeps no draft" in page.inner_text("#status")
    assert yaml.safe_load(saved_bytes(page))["1a"] == "42"


def test_a_long_answer_is_printed_whole(page, parts):
    page.fill(f"#answer-{parts['written'].label}", "\n".join(f"Sentence{number}." for number in range(150)))
    pdf = pypdfium2.PdfDocument(page.pdf())
    printed = "".join(sheet.get_textpage().get_text_bounded() for sheet in pdf)
    assert [number for number in range(150) if f"Sentence{number}." not in printed] == []


def test_the_page_holds_no_key_and_runs_no_name(page, parts, folder):
    source = re.sub(r"base64,[\w+/=]+", "", (folder / "handout/007.html").read_text(encoding="utf-8"))
    assert not [kind for kind in ("integer", "vector", "text", "written") if parts[kind].answer.typed() in source]
    assert "</script><b>R&D" in page.inner_text(".fields")


def test_a_tables_cells_keep_their_alignment_and_their_own_direction(page, tmp_path):
    text = "|גודל|ערך ארוך מאוד|אמצע|\n  |-|-|:-:|\n  |מסה|5 kg|1|"
    (template := tmp_path / "mass.yaml").write_text(
        f"title: T\ntext: |\n  {text}\nsteps:\n  x: {{value: 2 + 3, ask: Add.}}\n", encoding="utf-8"
    )
    page.goto(next((generated(tmp_path, template, "--copies", 1) / "handout").glob("*.html")).as_uri())
    number, unit = page.get_by_role("cell", name="5 kg").evaluate(
        """(cell) => [0, 2].map((at) => { const range = new Range(); range.setStart(cell.firstChild, at);
            range.setEnd(cell.firstChild, at + 1); return range.getBoundingClientRect().left })"""
    )
    assert number < unit
    assert page.locator("td").last.evaluate("(cell) => getComputedStyle(cell).textAlign") == "center"


@pytest.mark.parametrize(("code", "direction"), [("de", "ltr"), ("he", "rtl")])
def test_the_page_speaks_its_banks_language(page, tmp_path, code, direction):
    for name in ("question_banks", "languages"):
        (tmp_path / name).mkdir()
    words = '"Save answers": SAVE\n"{answered} of {parts} answered.": "{answered}/{parts}"\n'
    (tmp_path / f"languages/{code}.yaml").write_text(words, encoding="utf-8")
    bank = tmp_path / "question_banks/one.yaml"
    bank.write_text(f"language: {code}\nquestions:\n  - params/stack\n", encoding="utf-8")
    page.goto(next((generated(tmp_path, bank, "--copies", 1) / "handout").glob("*.html")).as_uri())
    assert [page.get_attribute("html", name) for name in ("lang", "dir")] == [code, direction]
    assert (page.inner_text("#save"), page.inner_text("#status")[:2]) == ("SAVE", "0/")
    assert fits(page)
