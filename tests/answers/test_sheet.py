import json

import pytest
import yaml

from qgen.answers.limits import MAX_SHEET_BYTES
from qgen.answers.sheet.lines import Stray
from qgen.answers.sheet.parsing import decode_sheet, parse_sheet
from qgen.errors import QgenError


def parse(text):
    return parse_sheet(text, "answers.yaml")


def texts(sheet):
    return {label: entry.text for label, entry in sheet.entries.items()}


def test_a_generated_sheet():
    sheet = parse("# Exam\npaper: 7F3K-9Q2M\nstudent: 007\n\n# 1a: Compute h.\n1a: 0.5\n\n# 1b\n1b: \n")
    assert (sheet.paper, sheet.student, sheet.paper_line, sheet.stray) == ("7F3K-9Q2M", "007", 2, ())
    assert [(entry.text, entry.line) for entry in sheet.entries.values()] == [("0.5", 6), ("", 9)]


LABELS = (
    "1b: |1B: |1(b): |Q1b: |1.b: |1 b: |1b = |1b) |  1b: |\t1b: |1b:|1b : |'1b': |Question 1 (b): |1b. |1b |１ｂ："
    "|\u200b1b: |\xa01b:\xa0|- 1b: |01b: |1(b) |1b; |**1b:** |•\t1b: |> 1b: "
)


@pytest.mark.parametrize("label", LABELS.split("|"))
def test_labels(label):
    assert texts(parse(f"1a: 1\n{label}0.5\n2a: 2")) == {"1a": "1", "1b": "0.5", "2a": "2"}


@pytest.mark.parametrize(
    "typed",
    [
        "010",
        "no",
        "[1,024, 3]",
        "[h+1]*d",
        "[0.1, 0.2]^T",
        "- 0.4",
        "*x",
        "&x [1",
        '"open',
        "a: b",
        "{",
        "%",
        "~",
    ],
)
def test_text_is_taken_as_typed_and_costs_no_other_answer(typed):
    assert texts(parse(f"1a: {typed}\n1b: 2\n")) == {"1a": typed, "1b": "2"}


@pytest.mark.parametrize(
    "value",
    [
        "'it''s # here'  # gone",
        '"a \\"b\\" \\u03c3 \\\\frac"',
        "0.5 # note",
        "a#b",
        "|\n  one\n    two # kept\n\n  2a: three",
        ">-\n  one\n  two\n\n  three",
        "'one\n  two'",
        "\n  0.5",
        "''",
    ],
)
def test_scalars_agree_with_yaml(value):
    source = f"1a: {value}\n1b: 2\n"
    expected = {label: text.strip() for label, text in yaml.load(source, yaml.BaseLoader).items()}
    assert texts(parse(source)) == expected


@pytest.mark.parametrize(
    ("value", "text"),
    [
        ("\n  - 0.5\n  - -1.5", "[0.5, -1.5]"),
        ("\n- 0.5  # first\n# between\n- '-1.5'", "[0.5, -1.5]"),
        ("\n  - [1, 2]\n  - [3, 4]", "[[1, 2], [3, 4]]"),
        ("\n- - 1\n  - 2\n-\n  - 3\n  - 4", "[[1, 2], [3, 4]]"),
        ("\n  - 1 2\n  - 3 4", "[1 2; 3 4]"),
        ("[[1, 2],  # row 1\n[3, 4]]", "[[1, 2],\n[3, 4]]"),
        ("1 2\n3 4", "1 2\n3 4"),
        ("\n0.5", "0.5"),
        ("\n\n  -0.5", "-0.5"),
        ("\n  1: B\n  2: A", "1: B\n2: A"),
        ("\n1B 2A", "1B 2A"),
        ("\n  1. B\n  2. A", "1. B\n2. A"),
        ("\n4h = 512", "4h = 512"),
        ('"\\tanh(x)"', "\\tanh(x)"),
        ("|\nNot indented.", "Not indented."),
        ("# skipped", ""),
        ("\u200b", ""),
    ],
)
def test_values_over_several_lines(value, text):
    sheet = parse(f"1a: {value}\n1b: 2\n")
    assert (texts(sheet), sheet.stray, sheet.entries["1a"].problem) == ({"1a": text, "1b": "2"}, (), "")


@pytest.mark.parametrize(
    "write",
    [
        json.dumps,
        repr,
        lambda sheet: json.dumps(sheet, separators=(",", ":")),
        lambda sheet: f"```json\n{json.dumps(sheet, indent=2)}\n```",
        lambda sheet: "# Mine\n" + yaml.safe_dump(sheet, default_flow_style=True, width=30),
    ],
)
@pytest.mark.parametrize("layout", ["flat", "under answers", "under the question"])
def test_json_and_flow_yaml(write, layout):
    parts = {"a": -0.4, "b": "4 × h, 1c: {x}", "c": [[1, 2], [3, 4]], "d": "\\tanh z"}
    flat = {f"1{part}": value for part, value in parts.items()}
    answers = {"flat": flat, "under answers": {"answers": flat}, "under the question": {"1": parts}}[layout]
    sheet = parse(write({"paper": "AB", **answers}).replace("'\\\\", "'\\"))
    read = {label: " ".join(text.split()) for label, text in texts(sheet).items()}
    assert yaml.safe_load(read.pop("1c")) == parts["c"]
    assert (sheet.paper, sheet.stray, read) == ("AB", (), {"1a": "-0.4", "1b": parts["b"], "1d": parts["d"]})


def test_answers_in_braces_stay_as_typed_and_cost_no_other():
    sheet = parse("{1a: 010, 1b: [0.5, 1c: -0,4, # note\n 1d: {1: B, 2: A}, 1e: null,\n1f: e^{2}, 1a: 8}")
    assert texts(sheet) == {"1a": "010", "1b": "[0.5", "1c": "-0,4", "1d": "{1: B, 2: A}", "1e": "", "1f": "e^{2}"}
    assert "on line 3" in sheet.entries["1a"].problem


@pytest.mark.parametrize("paper", ["- paper: AB", "paper\tAB", "> paper: AB"])
def test_an_odd_line_costs_no_answer(paper):
    sheet = parse(f"{paper}\n1а: 1\n_____\n1b: See my\n  paper: page 2\n1c: 'x'{' #' * 200}\n y\n1d: 4\n--\n")
    assert (sheet.paper, texts(sheet)["1a"], texts(sheet)["1d"]) == ("AB", "1", "4")


def test_parts_under_a_question():
    assert texts(parse("1:\n  a: 5\n  b: 6\nQuestion 2\n(a) 7")) == {"1a": "5", "1b": "6", "2a": "7"}


@pytest.mark.parametrize(
    ("value", "problem"),
    [
        ("1\n1A: 2", "twice"),
        ("x" * 30_000, "longer"),
        ("\n  - 0.4", "minus"),
        ("# 0.5", "comment"),
        ("\n" + "- " * 99 + "1", "nested"),
        ("\n- 0.5\n-1.5", "dash"),
    ],
    ids=lambda value: value[:12],
)
def test_a_problem_costs_only_its_own_answer(value, problem):
    entries = parse(f"1a: {value}\n1b: 2").entries
    assert problem in entries["1a"].problem
    assert (entries["1b"].text, entries["1b"].problem) == ("2", "")


def test_a_repeat_that_agrees_or_is_blank_is_no_problem():
    entry = parse("1a:\n1a: 5\n1A:  5\n1a:").entries["1a"]
    assert (entry.text, entry.problem) == ("5", "")


def test_probable_answers_are_stray_and_titles_are_not():
    sheet = parse("My exam 2\nname: Ada\n---\n0.7\n1a: 1\n# 1b\n0.5\n1b:\ndate: today\n2: 0.9\n")
    assert sheet.stray == (Stray(4, "0.7"), Stray(7, "0.5"), Stray(10, "2: 0.9"))
    assert texts(sheet) == {"1a": "1", "1b": ""}


def test_aliases_are_not_expanded():
    bomb = "".join(f"{n}a: &x{n} [{', '.join([f'*x{n - 1}'] * 9)}]\n" for n in range(1, 40))
    assert parse(bomb).entries["39a"].text.count("*x38") == 9


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("answer", ["–0.4", "32×5", "4h²", "½", "“café”", "0.5"])
def test_encodings(encoding, newline, answer):
    sheet = decode_sheet(f"paper: AB{newline}1a: {answer}{newline}".encode(encoding), "a")
    assert (sheet.paper, texts(sheet)) == ("AB", {"1a": answer})


@pytest.mark.parametrize("answer", ["σ(W_f x_t) ⊙ c̃", "3.7×10⁻⁸ ≈ ∂L/∂h₁", "−0.4\u202c\u200b", "遗忘门", "✓✗✓"])
def test_utf8_is_never_taken_for_another_encoding(answer):
    for padding in ("", " "):
        assert texts(decode_sheet(f"1a: {answer}{padding}".encode(), "a")) == {"1a": answer}


@pytest.mark.parametrize(
    "data",
    [
        b"#" * (MAX_SHEET_BYTES + 1),
        b"\n" * 30_000,
        b"{\\rtf1 1a: 5}",
        b"%PDF-1.7",
        b"paper: A\npaper: B",
    ],
    ids=["large", "long", "rtf", "pdf", "two papers"],
)
def test_unusable_files_are_refused_with_a_place(data):
    with pytest.raises(QgenError, match=r"^answers\.yaml"):
        decode_sheet(data, "answers.yaml")


@pytest.mark.parametrize(
    "line",
    [
        "1a = 0.94, 1b = 0.147",
        "1a: 0.94, 1b: 0.147",
        "1a: 0.94 1b: 0.147",
        "1a=0.94;1b=0.147",
        "1a) 0.94  1b) 0.147",
        "1a. 0.94 1b. 0.147",
        "1a: 0.94 and 1b: 0.147",
        "1a: 0.94, 1b: 0.147\n1b:",
        "Q1a: 0.94, Q1B: 0.147",
        "1(a): 0.94, 1(b): 0.147",
        "1a: 0.94\t1b: 0.147",
        "1a: 0.94 | 1b: 0.147",
        "1a: 0.94 / 1b: 0.147",
        "1a:\n1b = 0.147, 1a = 0.94",
        "1a:\n1b: 0.147, 1a: 0.94",
    ],
)
def test_two_answers_on_one_line_are_both_read(line):
    sheet = parse(line)
    assert texts(sheet) == {"1a": "0.94", "1b": "0.147"}
    assert not any(entry.problem for entry in sheet.entries.values())


@pytest.mark.parametrize("first", ["", "T, ?", "85%", "0.94.", "5 €"])
def test_a_label_may_follow_a_blank_or_a_sign(first):
    assert texts(parse(f"1a: {first} 1b: 0.147")) == {"1a": first, "1b": "0.147"}


@pytest.mark.parametrize("typed", ["from 1a: 2 * 3 = 6", "x = 3, 1a = 6", "3 * 1a = 6"])
def test_a_mention_of_an_earlier_part_is_no_answer_to_it(typed):
    assert texts(parse(f"1a:\n1b: {typed}")) == {"1a": "", "1b": typed}


@pytest.mark.parametrize(
    "line",
    [
        "1a: 0.94, b: 0.147",
        "1a: 0.94, 1b = 0.147",
        "1a: 0.94 (b) 0.147\n1b:",
        "1a: 0.94, b) 0.147",
        "1a 0.94, 1b 0.147",
    ],
)
def test_a_second_label_in_doubt_holds_both_parts(line):
    assert [label for label, entry in parse(line).entries.items() if entry.problem] == ["1a", "1b"]


@pytest.mark.parametrize(
    "typed",
    [
        "1B, 2A",
        "1b 2a 3c",
        "cos 2x -1",
        "sin 2a (1+x)",
        "1: B, 2: A",
        "(a), (b)",
        "a + 2b = 4",
        "(2h + 2d)",
        "4h(d + 1)",
        "(h, 2h)",
        "w: 0.5, b: 0.1",
        "a: 1, b: 2",
    ],
)
def test_an_answer_that_looks_like_labels_stays_whole(typed):
    assert texts(parse(f"1a: {typed}\n1b:")) == {"1a": typed, "1b": ""}


@pytest.mark.parametrize("quoted", ["‘007’", "“007”", "’007’", "„007“", "« 007 »", "'007’"])
def test_curled_quotes_round_an_id_are_quotes(quoted):
    assert parse(f"paper: “AB”\nstudent: {quoted}\n1a: 1").student == "007"


@pytest.mark.parametrize(
    ("comments", "found"),
    [
        ("# Find h. [1 mark]\n# Type a whole number.", []),
        ("# Find h. [1 mark]\n# Type a whole number. 42", ["42"]),
        ("# Find h. [1 mark]\n# Type a whole number.42.", ["42."]),
        ("# Find h. [1 mark] 42\n# Type a whole number.", ["42"]),
        ("# Find h. [1 mark]\n# Type a whole number.\n# 42", ["42"]),
        ("# Find h. [1 mark]\n# Type a whole number.\n# no idea at all", []),
        ("# Find h. [1 mark]\n# Type a whole number.\n# 1a: 42", ["1a: 42"]),
        ("# Find h. [2 marks]\n# Type a vector of whole numbers, as [a, b, ...]. [1, 2]", ["[1, 2]"]),
        ("# Match. [2 marks]\n# Type each item's number and its option's letter, as 1X, 2Y, ....", []),
    ],
)
def test_an_answer_typed_in_a_comment_is_reported(comments, found):
    assert [stray.text for stray in parse(f"paper: AB\n\n{comments}\n1a: \n").stray] == found
    assert parse(f"paper: AB\n\n{comments}\n1a: 7\n").stray == ()
