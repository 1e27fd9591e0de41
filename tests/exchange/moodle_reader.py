"""Reads and marks Moodle XML by the rules of Moodle's importer and question types. It uses nothing of qgen."""

import base64
import html
import re
from dataclasses import dataclass
from xml.etree import ElementTree

GAP_START = re.compile(r"\{(\d*):(NUMERICAL|NM|SHORTANSWER|SA|MULTICHOICE(?:_V)?|MC|MULTIRESPONSE|MR):")
NUMBER = r"-?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"


@dataclass
class Alternative:
    fraction: float
    answer: str
    feedback: str


@dataclass
class Gap:
    weight: int
    kind: str
    alternatives: list

    @property
    def width(self):
        return max(len(self._numbers(a)[0] if self.kind == "NUMERICAL" else a.answer) for a in self.alternatives)

    def mark(self, response):
        """The fraction earned and the feedback. A response is text, an option's position, or a list of positions."""
        if self.kind == "MULTIRESPONSE":
            right = sum(a.fraction for a in self.alternatives if a.fraction > 0)
            ticked = [self.alternatives[position].fraction for position in response]
            return round(min(1, max(0, sum(f / right if f > 0 else f for f in ticked))), 6), ""
        if self.kind.startswith("MULTICHOICE"):
            chosen = self.alternatives[response]
        else:
            chosen = next((a for a in self.alternatives if self._matches(a, response)), Alternative(0, "", ""))
        return chosen.fraction, chosen.feedback

    def _numbers(self, alternative):
        return re.fullmatch(f"({NUMBER})(?::({NUMBER}))?", alternative.answer).groups("0")

    def _matches(self, alternative, typed):
        if self.kind == "NUMERICAL":
            key, tolerance = map(float, self._numbers(alternative))
            tolerance += 1e-14 * max(1, abs(key))
            return key - tolerance <= float(typed) <= key + tolerance
        literals = (re.escape(piece.replace("\\*", "*")) for piece in re.split(r"(?<!\\)\*", alternative.answer))
        return re.fullmatch(".*".join(literals), typed.strip(), re.I)


@dataclass
class Question:
    kind: str
    category: list
    name: str
    text: str
    """With {#1}, {#2}... for its gaps."""
    gaps: list
    solution: str
    files: dict
    mark: float


def read(data):
    questions, category = [], None
    for element in ElementTree.fromstring(data):
        kind = element.get("type")
        if kind == "category":
            names = re.split("(?<!/)/(?!/)", element.findtext("category/text"))
            category = [html.unescape(re.sub("<.*?>", "", name.replace("//", "/").strip())) for name in names]
            continue
        text, gaps = element.findtext("questiontext/text"), []
        if kind == "cloze":
            text, gaps = _extract(text)
            assert gaps and re.findall(r"\{#(\d+)\}", text) == [str(n + 1) for n in range(len(gaps))]
        mark = sum(gap.weight for gap in gaps) if gaps else float(element.findtext("defaultgrade"))
        assert 0 < mark < 100_000
        name, solution = element.findtext("name/text"), element.findtext("generalfeedback/text")
        questions.append(Question(kind, category, name, text, gaps, solution, _files(element), mark))
    return questions


def _files(question):
    found = {}
    for area in question.findall("*[@format='html']"):
        files = {file.get("name"): base64.b64decode(file.text) for file in area.findall("file")}
        assert set(re.findall('src="@@PLUGINFILE@@/([^"]+)"', area.findtext("text"))) == set(files)
        found |= files
    return found


def _extract(text):
    gaps = []
    while start := GAP_START.search(text):
        end = re.compile(r"(?<!\\)\}").search(text, start.end())
        alternatives = [_alternative(piece) for piece in re.split(r"(?<!\\)~", text[start.end() : end.start()])]
        assert any(a.fraction == 1 or (a.fraction > 0 and start[2] == "MULTIRESPONSE") for a in alternatives)
        assert "MULTI" not in start[2] or len(alternatives) > 1
        gaps.append(Gap(int(start[1] or 1), start[2], alternatives))
        text = f"{text[: start.start()]}{{#{len(gaps)}}}{text[end.end() :]}"
    return text, gaps


def _alternative(piece):
    credit, percent, rest = re.fullmatch(r"(=|%(-?\d+(?:[.,]\d*)?)%)?(.+)", piece, re.S).groups()
    answer, feedback, *_ = *re.split(r"(?<!\\)#", rest, maxsplit=1), ""
    return Alternative(1 if credit == "=" else float(percent or 0) / 100, _decoded(answer), _decoded(feedback))


def _decoded(text):
    text = re.sub(r"&#?\w+;", lambda entity: html.unescape(entity[0]), text)
    return text.replace("\\}", "}").replace("\\#", "#")
