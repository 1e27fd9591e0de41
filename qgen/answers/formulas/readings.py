"""Every tree that a typed formula may mean. Nothing here knows the key."""

import re

from qgen.answers.candidates import UNSIZED_IDENTITY, Candidate, Doubt, NotAnAnswer, Unreadable
from qgen.answers.formulas.grammar import Parser
from qgen.answers.formulas.terms import Terms
from qgen.answers.formulas.tokens import Choices, Lexer
from qgen.answers.formulas.vocabulary import vocabulary_of
from qgen.answers.inputs import AnswerInput
from qgen.answers.reading.accents import with_ordered_marks
from qgen.answers.reading.normalising import Rules, rewritten
from qgen.maths.shape_inference import Shapes
from qgen.maths.shape_rules import Misfit
from qgen.maths.tree import call

_MOST_READINGS = 8
_CHARACTERS_TO_REREAD = 600
"""A long answer gets fewer readings, which bounds the time that it can take."""
_IDIOMS: Rules = (
    ("^", r"(sin|cos|tan)\^[{(]?-1[})]?", r"arc\1 "),
    ("_", r"log_\{?e\}?", "ln "),
    ("<", r"<(?=.*[^\W\d])([^<>,]+),([^<>,]+)>", r"dot(\1, \2)"),
    (" ", r"[({](\w+) \\?choose (\w+)[)}]", r"binom(\1, \2)"),
    ("C", r"\bC\((?=[^()]*,)", "binom("),
    ("C", r"(?<![-+\w])([a-z]|\d+)C([a-z]|\d+)\b", r"binom(\1, \2)"),
    ("I", r"I_(?:\{[a-z]\}|[a-z]\b)", "I"),
    ("T", r"\^(?:[{(]-T[})]|-T\b)", "^T^(-1)"),
    ("⊤", r"\^\{?-⊤\}?", "^T^(-1)"),
)
"""Notation that the grammar lacks. A rule whose sign starts a symbol's name, in either case, is left out."""


def formula_readings(text: str, asked: AnswerInput) -> list[Candidate]:
    """The readings whose shapes fit, the most usual first. Raises `NotAnAnswer` if none fits, or else `Unreadable`.

    A size may share its letter with a state, as `h` does with `h_t`. If the text is unreadable when taken one of
    those ways, that way is a candidate with no value, which shows the reason.
    """
    if re.search(r"[\w)\]}] *\n\s*[\w\\(\[]", text):
        return []  # Two lines with no sign between them are no product.
    terms = Terms(Shapes(asked.symbols), knows_shapes=not asked.terms.is_partial)
    initials = {name[0].upper() for name in asked.symbols}
    idioms = (rule for rule in _IDIOMS if rule[0] not in initials)
    lexer = Lexer(rewritten(with_ordered_marks(text), idioms), vocabulary_of(tuple(asked.symbols.items())))
    most = min(_MOST_READINGS, 2 + _CHARACTERS_TO_REREAD // (len(text) + 1))
    queue = [frozenset[Doubt]()]
    found, refusals, misfits = list[Candidate](), list[Unreadable](), list[Unreadable]()
    for departures in queue:
        choices, is_refused = Choices(departures), False
        try:
            term = Parser(lexer, terms, choices).formula()
        except Misfit as misfit:
            misfits.append(NotAnAnswer(str(misfit)))
        except Unreadable as error:
            if is_refused := all(doubt.is_about_a_size for doubt in departures):
                refusals.append(error.kept())
                found.append(Candidate(None, str(error), departures=departures))
        else:
            expr = call("mul", term.expr, UNSIZED_IDENTITY) if term.identity else term.expr
            shown = terms.shapes.text(expr) if terms.knows_shapes else " ".join(text.split())
            found.append(Candidate(expr, shown, departures=departures))
        for doubt in sorted(choices.met, key=lambda doubt: not (doubt.even or doubt.is_about_a_size)):
            if len(queue) < most and departures | {doubt} not in queue and (doubt.is_about_a_size or not is_refused):
                queue.append(departures | {doubt})
    if all(candidate.value is None for candidate in found):
        raise [*reversed(refusals), *misfits][0].kept()
    return found
