"""A German course, from its bank to its marks, meets no English."""

import html
import json
import re
import shutil

import pypdfium2
import pytest

from qgen.languages.catalogue_files import shipped_catalogue

TEMPLATE = r"""
title: Alles
tables:
  dinge:
    erstes: {text: Hund, gilt: true, rang: 1, partner: rot, why: Darum.}
    zweites: {text: Katze, gilt: false, rang: 2, partner: blau, why: Deshalb.}
    drittes: {text: Maus, gilt: true, rang: 3, partner: gelb, why: Deswegen.}
  farben:
    rot: {text: Rot}
    blau: {text: Blau}
    gelb: {text: Gelb}
symbols: {n: size}
given:
  k: integer(3, 9)
  W: matrix(2, 2, integer(1, 5))
  liste: rows(dinge, 3)
text: |
  Gegeben sind $k = << k >>$ und $W \in \R^{2 \times 2}$.
  << show(W) >>
  << figure("gru") >>
steps:
  g: {value: 12345 * k, ask: Anzahl?}
  z:
    value: where(k > 1, k / 11, 0)
    ask: Zahl?
    mistakes:
      umgekehrt: {value: 11 / k, say: Umgekehrt.}
  v: {value: "W @ [1, 2]", ask: Vektor?}
  M: {value: W @ W / 7, ask: Matrix?}
  s: {type: shape, value: "[k, 2]", ask: Form?}
  f: {value: k * n + 1, ask: Formel?}
  wahl: {type: choice, options: farben, value: "'rot'", ask: Welche?}
  mehrere: {type: select, options: liste, value: liste.gilt, ask: Welche?}
  aussagen: {type: true_false, options: liste, value: liste.gilt, ask: Stimmt es?}
  paare: {type: matching, items: liste, options: farben, value: liste.partner, ask: Zuordnung?}
  folge: {type: ordering, options: liste, value: liste.rang, ask: Reihenfolge?}
  wort: {type: text, value: Gatter, ask: Begriff?}
  frei: {type: written, model: Darum., rubric: [Grund], ask: Warum?}
"""
# The sheet's two keys are read by name.
NOT_PROSE = {"paper", "student", "tanh", "tilde"}


def words(text):
    return set(re.findall(r"[^\W\d_]{3,}", text.casefold()))


def text_of(path):
    if path.suffix == ".pdf":
        return " ".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path))
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".yaml":
        return text.partition("==== Ende.")[0]
    if path.suffix == ".html":
        text = re.sub(r"(?s)<(style|script|math).*?</\1>", " ", text)
        spoken = re.findall(r'(?:aria-label|placeholder|title)="([^"]*)"', text)
        text = html.unescape(" ".join([re.sub(r"<[^>]*>", " ", text), *spoken]))
    return text


@pytest.fixture
def course(tmp_path):
    for name, text in {
        "templates/thema/alles.yaml": TEMPLATE,
        "question_banks/klausur.yaml": "title: Klausur\nlanguage: de\nduration: 90\nquestions: [thema/alles]",
        "macros.tex": r"\newcommand{\R}{\mathbb{R}}",
        "languages/de.yaml": '"Question {number}": "Frage {number}"',
        "liste.csv": "id,name\n1,Zoë\n",
    }.items():
        (tmp_path / "kurs" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "kurs" / name).write_text(text, encoding="utf-8")
    return tmp_path / "kurs"


@pytest.mark.parametrize("options", [["--format", "html"], ["--roster", "kurs/liste.csv", "--engine", "typst"]])
def test_no_english_is_printed(run, course, tmp_path, options):
    result = run("generate", course / "question_banks/klausur.yaml", "--seed", 1, "-o", "out", *options)
    assert result.exit_code == 0, result.output
    authored = re.sub(r"(?:type: )?\w+:|type: \w+|<<.*?>>|true|false", "", TEMPLATE)
    translated = re.sub(r"\{\w+\}", "", " ".join(shipped_catalogue("de").values()))
    german = words(f"{translated} {authored} Klausur Frage Zoë")
    printed = [path for path in (tmp_path / "out").rglob("*") if path.suffix in (".pdf", ".html", ".yaml")]
    assert len(printed) >= 3
    # A paper's code is no word.
    texts = {path.name: re.sub(r"\b[A-Z0-9]{4}-[A-Z0-9]{4}\b", "", text_of(path)) for path in printed}
    left = {name: sorted(filter(str.isascii, words(text) - german - NOT_PROSE)) for name, text in texts.items()}
    assert not any(left.values()), str(left)


def test_german_answers_are_read_without_the_course(run, course, tmp_path):
    run("generate", course / "question_banks/klausur.yaml", "--seed", 1, "--format", "html", "-o", "out")
    shutil.rmtree(course)
    sheet = tmp_path / "out/answers.yaml"
    text = sheet.read_text(encoding="utf-8")
    options = dict(re.findall(r"#   ([A-C])\. (\w+)", text.partition("1g:")[2].partition("1h:")[0]))
    statements = re.findall(r"#   \d\. (\w+)", text.partition("1h:")[2].partition("1i:")[0])
    selected = " und ".join(letter for letter, animal in options.items() if animal != "Katze")
    verdicts = ", ".join("falsch" if animal == "Katze" else "wahr" for animal in statements)
    sheet.write_text(text.replace("1h:", f"1h: {selected}").replace("1i:", f"1i: {verdicts}"), encoding="utf-8")
    parts = json.loads(run("grade", sheet, "--json").stdout)["papers"][0]["parts"]
    assert [part["verdict"] for part in parts if part["label"] in ("1h", "1i")] == ["correct", "correct"]


@pytest.mark.parametrize("engine", ["latex", "typst"])
def test_bubbles_and_accepted_ranges_are_in_german(run, course, tmp_path, engine):
    run("generate", course / "question_banks/klausur.yaml", "--copies", 1, "--engine", engine, "-o", "out")
    assert re.search(r"\bW\s+F\b", text_of(tmp_path / "out/handout/001.pdf"))
    key = text_of(tmp_path / "out/markers/keys.pdf")
    assert re.search(r"\(0\.\d{3} bis 0\.\d{3}\)", key)
    assert not re.search(r"\bto\b", key)
    assert '"option":"T"' in (tmp_path / "out/boxes.json").read_text(encoding="utf-8").replace(" ", "")
