"""Lines of working as statements that can be parsed: one to a line, each whole, with decimal points."""

import re
from collections.abc import Collection, Sequence

from qgen.answers.formulas.working_line import Side, parse_line
from qgen.answers.reading.brackets import between, left_open
from qgen.answers.reading.normalising import Rules, rewritten
from qgen.answers.reading.units import is_unit
from qgen.answers.reading.word_lists import FUNCTION_WORDS, THEREFORE
from qgen.grading.working.sums import as_sum, relative_gap

_SIGNS = "=≈"
_BREAK = rf"(?:[,.]? (?:and|then|{THEREFORE}),? |[,.] |;|[-=]>|[→⇒∴]|(?<=[\w)\]])(?:  |\t)\s*(?=[\w(\[]))"
_LABEL = re.compile(rf"^[^=]*?[^\W\d][^=]*?(?::|->|→| (?:{THEREFORE}),?)\s+|^\s*\(?\d\d?[.)]\s+(?![-+*/×=])")
_MARKS: Rules = (("°", r"(?<=\d)°(?!\w)", ""), ("%", r"(?<=\d) ?% ?(?:of |[*×x])", "e-2 * "))
"""`sin 38°`, and `92% of 700`."""
_WORDS = re.compile(r"\s*[^\W\d_]{2,},? (?:[^\W\d_]+,? )*(?=[-(.\[]?\d|\w+ ?=)")
_OPERATOR_FIRST = re.compile(r"\s*(?:[-−+*×·/÷^]|x(?= ?\d))[^=≈]*\d[^=≈]*[=≈]")
_UNIT = r"(?<=\d) ?([^\W\d_]+|°\w?)(?:\^-?\d|[²³])?(?:[ /·][^\W\d_]+(?:\^-?\d|[²³])?){0,2}(?= *(?:[-−+*×·/÷)=≈]|$))"


def statements(lines: Sequence[str]) -> list[tuple[int, str]]:
    """The statements in the lines, each with its line's position. `2*45 = 90, 2*13 = 26` is two."""
    return [(at, piece) for at, line in enumerate(_with_points(lines)) for piece in _pieces(line)]


def _pieces(line: str) -> list[str]:
    spans, start = [], 0
    for found in re.finditer(_BREAK, line) if line.count("=") + line.count("≈") > 1 else ():
        before, after = line[start : found.start()], line[found.end() :]
        if _is_equation(before) and _is_equation(after) and not left_open(before):
            spans.append(found.span())
            start = found.end()
    return between(line, spans) if spans else [line]


def _is_equation(text: str) -> bool:
    return any(sign in text.strip()[:-1] for sign in _SIGNS)


def _with_points(texts: Sequence[str]) -> Sequence[str]:
    """With decimal points, if the commas between digits can only be decimal ones."""
    whole = "\n".join(texts)
    if "," not in whole or re.search(r"\d\.\d|\[|max|min|binom|\d,\d+,\d", whole):
        return texts
    is_decimal = re.search(r"\b0,\d|\d,(?:\d\d?|\d{4,})\b", whole)
    return [re.sub(r"(?<=\d),(?=\d)", ".", text) for text in texts] if is_decimal else texts


def with_start(text: str, above: Sequence[Side]) -> str:
    """`+ 4 = 120` with the result above put before it, unless it is truer as it stands, as `-3 + 5 = 2` is."""
    if len(above) < 2 or above[-1].expr is None or not _OPERATOR_FIRST.match(text):
        return text
    if text.lstrip().startswith("x") and not above[0].text.lstrip("(-")[:1].isdigit():
        return text  # after `x1 = 3`, `x2` is a name
    whole = f"({above[-1].text}){text.lstrip()}"
    return whole if _gap(whole) < _gap(text) else text


def _gap(text: str) -> float:
    """Between the first side and the last; more than any gap unless both are numbers, and the first is worked."""
    sides = parse_line(text)
    first, last = (as_sum(side.text, side.expr) if side.expr else None for side in (sides[0], sides[-1]))
    return relative_gap(first, last) if first and last and first.is_worked else 3


def sides_of(text: str) -> tuple[tuple[Side, ...], bool]:
    """A statement's sides without its label or number, and whether leading words were dropped too."""
    bare = rewritten(_LABEL.sub("", text), _MARKS)
    if (words := _WORDS.match(bare)) and words[0].split()[-1] not in FUNCTION_WORDS:
        rest = parse_line(bare[words.end() :])
        if len(rest) > 1 or re.fullmatch(r"-?[\d.,]+", rest[0].text):
            return rest, True
    return parse_line(bare), False


def without_units(text: str, names: Collection[str]) -> str:
    """`2.4 kg × 9.81 m/s²` as `2.4 × 9.81`. A word among the student's own `names` is no unit."""

    def kept(unit: re.Match[str]) -> str:
        is_maths = unit[1] == "E" or (unit[1] in FUNCTION_WORDS and not is_unit(unit[1]))  # `sec` and `min` are both
        return unit[0] if is_maths or unit[1] in names else ""

    return re.sub(_UNIT, kept, text)
