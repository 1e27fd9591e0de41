"""Whether some printed content gives a part's answer away. The part's own reader and key are the judge."""

import re
from collections.abc import Iterable, Iterator
from itertools import combinations

from msgspec import Struct
from msgspec.structs import astuple

from qgen.answers.candidates import Unreadable
from qgen.document.blocks import (
    Block,
    Blocks,
    Code,
    CodeBlock,
    DisplayMath,
    Figure,
    Math,
    MathRow,
    Text,
    Working,
    images_in,
)
from qgen.document.plain import maths_as_text
from qgen.engine.key.part_inputs import read_answer
from qgen.engine.key.record import Part, Question
from qgen.maths.tree import Call
from qgen.maths.values import Value, is_formula, is_numeric, map_entries

_RELATION = re.compile(r"[=≈≡<>≤≥→↦⇒]")
_NUMBER = re.compile(r"(?<![\w^.])(-?) ?(\d+(?:,\d{3})*(?:\.\d+)?)")
_PLAIN_WORD = re.compile(r"(?<!\S)([^\W\d_]{2,})[,.;:]?(?!\S)")
_MOST_TERMS_IN_A_RUN = 8
_MOST_SIDES_JOINED = 6


def states_answer(block: Block | Blocks, question: Question, part: Part) -> bool:
    """Whether a whole side of an equation in `block` is a right answer to a part that has no options."""
    return not part.answer.is_selection and _accepts_any(_sides(block), question, part)


def holds_answer(block: Block | Blocks, question: Question, part: Part) -> bool:
    """Whether anything in `block` is a right answer: a side, a piece of a formula, a number or a run of words.

    A picture cannot be read, and so is taken to hold it.
    """
    if isinstance(block, Figure) or any(images_in(block)):
        return True
    key, sides = part.answer.value(), [*_sides(block)]
    prose = " ".join(text for text, is_maths in _texts(block) if not is_maths)
    if is_numeric(key):
        printed = [number for text in (prose, *sides) for number in _numbers(text)]
        nearest = printed and map_entries(lambda entry: min(printed, key=lambda number: abs(number - entry)), key)
        if printed and part.answer.accepts(nearest):
            return True
    if is_formula(key):
        formulas = [*sides, *_formulas_in_prose(prose, part.answer.typed())]
        pieces = (piece for formula in formulas for piece in _pieces(formula))
        return _accepts_any([*pieces, *_joined_pairs(sides, question, part)], question, part)
    wordings = (part.answer.typed(), *(option.text for option in part.answer.options))
    longest = 1 if is_numeric(key) else max(len(wording.split()) for wording in wordings)
    return _accepts_any([*sides, *_runs_of_words(prose, longest)], question, part)


def _formulas_in_prose(prose: str, answer: str) -> list[str]:
    """What stands between the plain words, for an author who leaves out the dollars. `answer` is the key as typed."""
    names = set(re.findall(r"[^\W\d_]+", answer))
    between = _PLAIN_WORD.sub(lambda word: word[0] if word[1] in names else "\n", prose).splitlines()
    return [side for stretch in between for side in _RELATION.split(stretch)]


def _accepts_any(texts: Iterable[str], question: Question, part: Part) -> bool:
    return any(part.answer.accepts(value) for _, value in _readable(texts, question, part))


def _readable(texts: Iterable[str], question: Question, part: Part) -> Iterator[tuple[str, Value]]:
    for text in dict.fromkeys(filter(None, (text.strip(" ,.;:") for text in texts))):
        try:
            yield text, read_answer(question, part, text).value
        except Unreadable:
            continue


def _joined_pairs(sides: list[str], question: Question, part: Part) -> Iterator[str]:
    """For a reason such as "it is the product of p and 1 - p". Naming two bare symbols gives nothing away."""
    for (first, one), (second, other) in combinations([*_readable(sides, question, part)][-_MOST_SIDES_JOINED:], 2):
        if isinstance(one, Call) or isinstance(other, Call):
            yield from (f"({first})*({second})", f"({first})+({second})")


def _texts(content: object) -> Iterator[tuple[str, bool]]:
    """The plain text of each run in some blocks or inlines, and whether it is maths or code."""
    match content:
        case Text():
            yield content.text, False
        case Code() | CodeBlock():
            yield from ((line, True) for line in content.text.splitlines())
        case Math() | DisplayMath():
            yield maths_as_text(content.latex), True
        case MathRow():
            yield from ((maths_as_text(latex), True) for latex in content.items)
        case Working():
            yield from ((maths_as_text(" ".join(side)), True) for side in content.sides)
        case Struct() | tuple():
            for child in astuple(content) if isinstance(content, Struct) else content:
                yield from _texts(child)


def _sides(block: Block | Blocks) -> Iterator[str]:
    return (side for text, is_maths in _texts(block) if is_maths for side in _RELATION.split(text))


def _numbers(text: str) -> Iterator[float]:
    """A number after a minus counts with either sign, since the minus may be a subtraction."""
    for minus, digits in _NUMBER.findall(text.replace("−", "-")):
        number = (float if "." in digits else int)(digits.replace(",", ""))
        yield from (number, -number) if minus else (number,)


def _pieces(formula: str) -> Iterator[str]:
    """Each run of neighbouring terms, in the formula and inside each of its brackets."""
    cuts, openings = [0], []
    for at, character in enumerate(formula):
        if character in "([{":
            openings.append(at)
        elif character in ")]}" and openings:
            start = openings.pop()
            if not openings:
                yield from _pieces(formula[start + 1 : at])
        elif character in "+-−," and not openings:
            cuts.append(at)
    yield formula
    for (first, start), (last, end) in combinations(enumerate([*cuts, len(formula)]), 2):
        if last - first <= _MOST_TERMS_IN_A_RUN:
            yield formula[start:end].lstrip("+, ")


def _runs_of_words(prose: str, longest: int) -> Iterator[str]:
    words = prose.split()
    for start in range(len(words)):
        runs = (" ".join(words[start : start + length]) for length in range(1, longest + 1))
        yield from (run for run in runs if run not in ("a", "A"))  # an article, and no option's letter
