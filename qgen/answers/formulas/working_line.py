"""A line of a student's working as expression trees, by the grammar of formulas."""

import re
from contextlib import suppress
from functools import lru_cache

from msgspec import Struct

from qgen.answers.candidates import Unreadable
from qgen.answers.formulas.grammar import Parser
from qgen.answers.formulas.terms import Terms
from qgen.answers.formulas.tokens import MAX_DIGITS, Choices, Lexer, exact
from qgen.answers.formulas.vocabulary import WORD, vocabulary_of
from qgen.answers.limits import MAX_ANSWER_LENGTH
from qgen.answers.reading.accents import with_ordered_marks
from qgen.answers.reading.normalising import Rules, normalised, rewritten
from qgen.answers.reading.statement import equation_sides, without_comments
from qgen.answers.reading.word_lists import FUNCTION_WORDS
from qgen.maths.shape_inference import Shapes
from qgen.maths.shape_rules import Misfit
from qgen.maths.symbols import Symbol
from qgen.maths.tree import Expr, Name, call, substitute

# An x may be a times sign, and spaces may part a row's entries, as in MATLAB.
_WRITTEN_SIGNS: Rules = (
    ("x", r"(?<=[\d)]) ?x ?(?=[-\d(.])|(?<=[\d)]) x ", "*"),
    ("]", r"(?<=\d) +(?=-?\.?\d[-\d.; ]*\])", ","),
)
_NUMBER = r"-?[0-9]+(?:\.[0-9]+)?"
_PLAIN_RESULT = rf"{_NUMBER}|\[{_NUMBER}(?:, {_NUMBER})+\]"
"""Most sides are a result, which needs no grammar."""


class Side(Struct, frozen=True):
    text: str
    """Normalised, with its digits as typed."""
    expr: Expr | None
    """None if it is not understood, or has two equally likely readings. Names lose their braces: `h_t-1`."""


@lru_cache(maxsize=1024)
def parse_line(line: str) -> tuple[Side, ...]:
    """The sides of a line, split at `=` and `≈`. Any word that is no function is a name. It never raises."""
    with suppress(Unreadable):
        if len(line) <= MAX_ANSWER_LENGTH:
            sides = equation_sides(without_comments(normalised(line)))
            return tuple(Side(side, _tree(side)) for side in sides)
    return (Side(line, None),)


def _tree(side: str) -> Expr | None:
    if side.isascii() and side.isidentifier() and side not in FUNCTION_WORDS:
        return Name(side)
    if len(side) < MAX_DIGITS and re.fullmatch(_PLAIN_RESULT, side):
        signed = (text.rpartition("-") for text in side.strip("[]").split(", "))
        numbers = [call("neg", exact(digits)) if minus else exact(digits) for _, minus, digits in signed]
        return call("list", *numbers) if numbers[1:] else numbers[0]
    side = rewritten(with_ordered_marks(side), _WRITTEN_SIGNS).rstrip(".,; ")
    words = {word.lstrip("0123456789_") for word in WORD.findall(re.sub(r"\d[eE][-+]?\d|\^\{?T\b", " ", side))}
    symbols, choices = {word: Symbol("real", word) for word in sorted(words - FUNCTION_WORDS - {""})}, Choices()
    with suppress(Unreadable, Misfit):
        lexer = Lexer(side, vocabulary_of(tuple(symbols.items())))
        term = Parser(lexer, Terms(Shapes(symbols), knows_shapes=False), choices).formula()
        if not term.identity and not any(doubt.even for doubt in choices.met):
            unbraced = {word: Name(word.replace("{", "").replace("}", "")) for word in symbols if "{" in word}
            return substitute(term.expr, unbraced) if unbraced else term.expr
    return None
