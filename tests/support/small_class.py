"""A class of four on a three-question exam whose answers can be worked out in one's head."""

import csv
import json
import re
from pathlib import Path

from click.testing import CliRunner

from qgen.cli.commands import qgen
from qgen.workflows.folders import open_key

FILES = {
    "product.yaml": """
title: Product
given:
  a: integer(11, 49)
  b: integer(3, 9)
text: Take << show(a, b) >>.
steps:
  p:
    value: a * b
    ask: Compute $p = ab$.
    mistakes:
      added:
        value: a + b
        say: You added.
  q:
    value: 2 * p + a
    ask: Compute $2p + a$.
    marks: 2
""",
    "essay.yaml": """
title: Essay
text: Think about gates.
steps:
  essay:
    type: written
    ask: Why gate?
    marks: 3
    model: Gates keep the gradient alive.
    rubric:
      - Mentions the gradient.
""",
    "colour.yaml": """
title: Colour
tables:
  colours:
    red: {text: Red}
    green: {text: Green}
    blue: {text: Blue}
    grey: {text: Grey}
text: Look at the sky.
steps:
  colour:
    type: choice
    options: colours
    value: "'blue'"
    ask: Which colour is it?
    marks: 4
""",
    "bank.yaml": "title: Quiz\nshuffle: true\nquestions: [product.yaml, essay.yaml, colour.yaml]\n",
    "roster.csv": "Student,ID,SIS User ID,SIS Login ID,Section\n"
    '"Lovelace, Ada",501,007,ada,A\n"Nguyễn, Bao",502,s102,bao,A\n"=1+1",503,s103,cy,B\n"Okafor, Dee",504,s104,dee,B\n',
}
IDS = ("007", "s102", "s103", "s104")


def generate(folder, *options):
    for name, text in FILES.items():
        (folder / name).write_text(text, encoding="utf-8")
    words = ["generate", folder / "bank.yaml", "-o", folder / "exam", "--format", "tex", "--seed", 1, *options]
    result = CliRunner().invoke(qgen, list(map(str, words)), catch_exceptions=False)
    assert result.exit_code == 0, result.output


class Sitter:
    """One student's paper. Parts are named by step: p (1 mark), q (2), essay (3) and colour (4)."""

    def __init__(self, student, exam="exam"):
        opened = open_key(Path(exam, "key.json"))
        code = next((listed.paper for listed in opened.students if listed.id == student), opened.papers[0].code)
        self.id, self.paper = student, next(paper for paper in opened.papers if paper.code == code)
        self.label = {part.step: part.label for part in self.paper.parts}
        self.a, self.b = next((int(q.given["a"]), int(q.given["b"])) for q in self.paper.questions if "a" in q.given)
        options = next(part.answer.options for part in self.paper.parts if part.step == "colour")
        self.letter = {option.key: letter for option, letter in zip(options, "ABCD", strict=True)}

    def answers(self, **changes):
        """By label. Unchanged, they earn 7 of the 10 marks, with the essay left blank."""
        p = self.a * self.b
        typed = {"p": p, "q": 2 * p + self.a, "essay": "", "colour": self.letter["blue"]} | changes
        return {self.label[step]: str(text) for step, text in typed.items()}

    def sheet(self, **changes):
        head = f"paper: {self.paper.code}\n" + (f"student: '{self.id}'\n" if self.id else "")
        return head + "".join(f"{label}: {text}\n" for label, text in self.answers(**changes).items())

    def hand_in(self, path=None, **changes):
        write(path or f"sheets/{self.id}.yaml", self.sheet(**changes))
        return self


def write(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text, encoding="utf-8")


def read(path):
    return Path(path).read_text(encoding="utf-8-sig")


def table(path):
    return list(csv.DictReader(read(path).splitlines()))


def graded(run, *words):
    """Each student's score, and the problems as text."""
    result = run("grade", *words, "--json")
    data = json.loads(result.stdout)
    assert result.exit_code == bool(data["problems"])
    scores = {paper["student"] or paper["file"]: paper["score"] for paper in data["papers"]}
    return scores, [f"{problem['file']}:{problem['line']}: {problem['message']}" for problem in data["problems"]]


def fill_in(path, **fields):
    """Types into the last entry of a review file, as a marker does."""
    head, mark, entry = read(path).rpartition("==== student")
    for name, text in fields.items():
        entry = re.sub(rf"(?m)^{name}:.*", lambda _, line=f"{name}: {text}": line, entry)
    write(path, head + mark + entry)


def snapshot():
    """The bytes of every file in the results folder."""
    return {path: path.read_bytes() for path in Path("results").rglob("*") if path.is_file()}
