"""Every operation by its name. To add a function, add one entry to a module of `library`."""

from qgen.maths.evaluator import Evaluator
from qgen.maths.library import (
    arithmetic,
    arranging,
    elementary,
    linear_algebra,
    probability,
    reductions,
    syntax,
    windows,
    words,
)
from qgen.maths.operation import Operation

_FAMILIES = (elementary, reductions, arranging, linear_algebra, probability, windows, words)
_ON_FORMULAS = syntax.on_formulas(lambda formula, values: EVALUATOR.evaluate(formula, values))

FUNCTIONS: dict[str, Operation] = {
    entry.name: entry for entries in (*(family.FUNCTIONS for family in _FAMILIES), _ON_FORMULAS) for entry in entries
}
"""What an author can call by name."""

CONSTANTS: dict[str, Operation] = {entry.name: entry for entry in elementary.CONSTANTS}
"""Names that stand for a number unless the template defines them. In the tree, each is a call with no arguments."""

_KEYWORDS = dict.fromkeys(keyword for function in FUNCTIONS.values() for keyword in function.keywords)
_SYNTAX = (*syntax.ON_TABLES, syntax.EXACT, *map(syntax.keyword, _KEYWORDS))
OPERATORS: dict[str, Operation] = {
    entry.name: entry for entry in (*arithmetic.OPERATORS, *arranging.OPERATORS, *_SYNTAX)
}
"""What syntax and tables turn into. An author cannot call these by name."""

OPERATIONS: dict[str, Operation] = OPERATORS | FUNCTIONS | CONSTANTS
EVALUATOR: Evaluator = Evaluator(OPERATIONS)

IDENTITIES = syntax.IDENTITIES
