"""A slip in the question's own notation, with the arithmetic that gives the student's answer."""

from collections.abc import Callable

from msgspec.structs import replace

from qgen.engine.graph import Graph, Values
from qgen.engine.key.record import Part
from qgen.engine.sigmoid_name import with_sigmoid_named
from qgen.grading.explaining.causes import Cause
from qgen.grading.explaining.luck import as_floats
from qgen.grading.explaining.own_work import Account, OwnWork
from qgen.grading.part_marks import escaped
from qgen.grading.results import FoundSlip
from qgen.maths.evaluate import evaluate
from qgen.maths.expression_latex import ExpressionPrinter, Printed, atom
from qgen.maths.notation import value_latex
from qgen.maths.precision import Precision, exact_text
from qgen.maths.tree import Expr, Name, is_call, names_in, walk
from qgen.maths.values import MathError, Value, entries, is_numeric, shape_of

_LONGEST_FORMULA = 30
_MOST_ENTRIES = 4
_LEAST_FIGURES, _LONGEST_IN_FULL = 4, 10**6


def found_slip(work: OwnWork, part: Part, account: Account) -> FoundSlip | None:
    """What the account's undeclared causes did to this part. None if it has no such cause."""
    slips = [cause for cause in account.route.causes if cause.declared is None and cause.changes]
    if not slips:
        return None
    values = work.worked(part.step, account.route) or work.values
    causes = " and ".join(cause_words(work.graph, cause, work.values) for cause in slips)
    also = "With that, you" if len(slips) < len(account.route.causes) else "You"
    given = work.readings[part.step]
    typed = escaped(part.answer.rekeyed(given).typed()) if is_numeric(given) else "this answer"
    steps, fixed = work.steps_as_worked(account.route), account.route.overrides
    changed = (name for name in work.graph.needs(part.step) if name in slips[0].changes and name not in fixed)
    first = next(changed, part.step)
    shown = dict.fromkeys([first] if shape_of(values[part.step]) else [first, part.step])
    lines = [f"${line}$" for name in shown if (line := _arithmetic(work.graph, name, steps[name], values))]
    say = f"{also} get {typed} if {causes}{': ' if lines else ''}{', and then '.join(lines)}."
    return FoundSlip(slips[0].step, slips[0].kind, say)


def cause_words(graph: Graph, cause: Cause, values: Values) -> str:
    """Markdown that completes "You get 0.4 if ..."."""
    return cause.words.format(*(f"${expression_latex(graph, subject, values)}$" for subject in cause.subjects))


def expression_latex(graph: Graph, expr: Expr, values: Values) -> str:
    """The expression's LaTeX in the question's notation. `values` tell which names are arrays."""
    latex = _printer(values, lambda name: atom(graph.latex(name))).print(expr).latex
    return with_sigmoid_named(latex, graph.record.notation)


def short_text(number: Value, figures: int = 0) -> str:
    """A whole or short number in full. Any other has at least four figures, two decimals, and `figures`."""
    if type(number) is int:
        return str(number)
    if round(number, 4) == round(number, 12):
        return exact_text(round(number, 12))
    to_two_decimals = len(f"{abs(float(number)):.0f}") + 2 if abs(number) < _LONGEST_IN_FULL else 0
    return Precision(min(max(_LEAST_FIGURES, to_two_decimals, figures), 12), significant=True).text(number)


def _arithmetic(graph: Graph, step: str, expr: Expr, values: Values) -> str:
    """The changed step as a formula, then with its numbers put in, then as its result."""
    value, names = values[step], names_in(expr)
    if not names or not as_floats(value, shape_of(value)) or sum(1 for _ in walk(expr)) > _LONGEST_FORMULA:
        return ""
    if any(is_call(node, "round") for node in walk(expr)):
        return ""

    def number(name: str) -> Printed:
        latex, is_array = value_latex(values[name], short_text), bool(shape_of(values[name]))
        return replace(atom(latex, tall=is_array, numeral=not is_array), negative=latex[0] == "-")

    sides = [graph.latex(step), expression_latex(graph, expr, values)]
    if all(as_floats(values.get(name), ()) for name in names):
        sides.append(with_sigmoid_named(_printer(values, number).print(expr).latex, graph.record.notation))
    if len(entries(value)) <= _MOST_ENTRIES:
        sides.append(value_latex(value, short_text))
    return " = ".join(dict.fromkeys(sides))


def _printer(values: Values, name: Callable[[str], Printed]) -> ExpressionPrinter:
    def rank(node: Expr) -> int:
        try:
            return len(shape_of(evaluate(node, values)))
        except MathError:
            return 0

    return ExpressionPrinter(lambda node, _: name(node.name) if isinstance(node, Name) else None, rank)
