"""Checking a sheet with no key, from its descriptions or from the comments of format 1."""

import re
from pathlib import Path
from random import Random

import pytest

from qgen.answers.inputs import QuestionTerms
from qgen.answers.sheet.descriptions import described_inputs, description_lines
from qgen.answers.types.formula import Formula
from qgen.answers.types.number import Number
from qgen.engine.key.key_format import decode_key
from qgen.maths.parse import parse
from qgen.maths.precision import Precision
from qgen.maths.symbols import Symbol
from qgen.workflows.sheet_readability import check_only
from tests.answers.corpus import ANSWERS

FORMAT_1 = Path(__file__).parents[1] / "grading" / "format_1"


def test_a_sheet_of_format_1_is_checked_as_its_key_reads_it(tmp_path):
    parts = decode_key((FORMAT_1 / "key.json").read_bytes(), "key.json").papers[0].parts
    answers = {part.label: part.answer for part in parts}
    kept = [line for line in (FORMAT_1 / "answers.yaml").read_text("utf-8").splitlines() if re.match(r"[#\dp]", line)]
    filled = re.sub(r"(?m)^(\d+[a-z]):.*", lambda line: f"{line[1]}: {answers[line[1]].typed()}", "\n".join(kept))
    (tmp_path / "answers.yaml").write_text(filled, "utf-8")
    checked = {part.label: part.read_as for part in check_only(tmp_path / "answers.yaml").parts}
    assert checked == {label: answer.read(answer.typed()).shown for label, answer in answers.items()}


@pytest.mark.parametrize(
    ("typed", "status"),
    [("2.5 km", "read"), ("2.5 long", "read"), ("2.5 rods", "unsure"), ("2.5 or 3", "unreadable")],
)
def test_a_sheet_tells_a_parts_units_and_its_own_words(tmp_path, typed, status):
    foot = description_lines(
        {"1a": Number(2.5, 0.001, Precision(), ("km",)).input(QuestionTerms("How long?", "Rods."))}
    )
    assert foot == ['#: 1a number {"units":["km"]}']
    lines = ["paper: AB", "# How long? [1 mark]", "# Type a number.", f"1a: {typed}", *foot]
    (tmp_path / "answers.yaml").write_text("\n".join(lines), "utf-8")
    assert check_only(tmp_path / "answers.yaml").parts[0].status == status


@pytest.mark.parametrize(("typed", "status"), [("τ = 4.7", "read"), ("1/τ = 4.7", "unreadable")])
def test_a_sheet_tells_the_asked_name_only_if_it_is_printed(tmp_path, typed, status):
    answer = Number(4.7, 0.001, Precision())
    assert description_lines({"1a": answer.input(QuestionTerms("Find it.", name="\\tau"))}) == ["#: 1a number"]
    foot = description_lines({"1a": answer.input(QuestionTerms("Find $\\tau$.", name="\\tau"))})
    lines = ["paper: AB", "# Find τ. [1 mark]", "# Type a number.", f"1a: {typed}", *foot]
    (tmp_path / "answers.yaml").write_text("\n".join(lines), "utf-8")
    assert check_only(tmp_path / "answers.yaml").parts[0].status == status


def test_a_part_is_checked_by_its_own_comments_wherever_its_answer_stands(tmp_path):
    number = ["# Count. [1 mark]", "# Type a whole number.", "", "1a: 7, 1b: sinks"]
    choice = ["# Which? [1 mark]", "#   A. It floats", "#   B. It sinks", "# Type the letter of one option.", "1b:"]
    (tmp_path / "answers.yaml").write_text("\n".join(["paper: AB", *number, *choice]), "utf-8")
    assert [part.read_as for part in check_only(tmp_path / "answers.yaml").parts] == ["7", "B"]


def test_what_to_type_does_not_tell_whether_the_key_uses_a_size():
    symbols = {"n": Symbol("size", "n"), "x": Symbol("vector", "x", (parse("n"),))}
    assert Formula(parse("sum(x)"), symbols).form() == Formula(parse("sum(x) / n"), symbols).form()


@pytest.mark.parametrize("answer", [answer for answer in ANSWERS if answer.is_selection], ids=lambda one: one.kind)
def test_an_input_is_the_same_whatever_the_key(answer):
    assert answer.rekeyed(answer.spoiled(Random(0))).input() == answer.input()


def test_a_sheet_does_not_tell_a_symbols_size():
    symbols = {"n": Symbol("size", "n"), "W": Symbol("matrix", "W", (parse("n"), parse("n + 7")))}
    lines = description_lines({"1a": Formula(parse("W @ W"), symbols).input()})
    assert not re.search("matrix|7", lines[0])
    assert described_inputs(lines, {"1a": 1})["1a"].symbols.keys() == symbols.keys()
