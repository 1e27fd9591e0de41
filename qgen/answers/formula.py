"""A formula, judged by its meaning."""

from typing import Self

from msgspec.structs import replace

from qgen.answers.base import Answer, Reading, Unreadable
from qgen.answers.formulas.equivalence import Judge, judge_of
from qgen.answers.formulas.shapes import Misfit, Shapes
from qgen.maths.parse import parse
from qgen.maths.symbols import Symbol
from qgen.maths.tree import Expr
from qgen.maths.values import MathError, Value

_MOST_NAMES_LISTED = 12


class Formula(Answer, tag="formula"):
    key: Expr
    """Its only names are symbols."""
    symbols: dict[str, Symbol]
    without: tuple[str, ...] = ()
    """Functions that the answer is asked to write out, and so may not use."""

    def form(self) -> str:
        return "a formula in " + ", ".join(self.symbols)

    def value(self) -> Expr:
        return self.key

    def rekeyed(self, value: Value) -> Self:
        return replace(self, key=value)

    def typed(self) -> str:
        return Shapes(self.symbols).text(self.key)

    def read(self, typed: str) -> Reading:
        try:
            expr = parse(typed.replace("^", "**"))
        except MathError as error:
            raise Unreadable(str(error)) from None
        return Reading(expr, Shapes(self.symbols).text(expr))

    def accepts(self, value: Value) -> bool:
        return self._judge().accepts(value)

    def rank(self, expr: Expr) -> int:
        return Shapes(self.symbols).rank(expr)

    def problem(self) -> str | None:
        try:
            Shapes(self.symbols).of(self.key)
        except Misfit as misfit:
            return str(misfit)
        return None if self._judge().can_judge() else "it is defined nowhere"

    def _judge(self) -> Judge:
        return judge_of(self.key, tuple(self.symbols.items()))
