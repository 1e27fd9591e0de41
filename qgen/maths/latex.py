"""An expression as LaTeX, in pieces between which a long line may break."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from qgen.maths.notation import matrix_latex, value_latex
from qgen.maths.operations import IDENTITIES, OPERATIONS, Binding, Infix, Pattern, Prefix
from qgen.maths.tree import Call, Expr, Lit, Name, is_call

UNBROKEN_WIDTH = 42
"""About half a line, in characters."""

_WORD = re.compile(r"\\(?:text|mathrm)\{[A-Za-z]{2}[^{}]*\}")
_ENDS_IN_WORD = re.compile(_WORD.pattern + "$")


class Piece(NamedTuple):
    latex: str
    width: float
    tall: bool = False


class Printed(NamedTuple):
    pieces: tuple[Piece, ...]
    binding: Binding = Binding.ATOM
    numeral: bool = False
    """Whether it starts with a digit, so that a factor before it needs a multiplication sign."""
    negative: bool = False

    @property
    def latex(self) -> str:
        return " ".join(piece.latex for piece in self.pieces)

    @property
    def width(self) -> float:
        return sum(piece.width for piece in self.pieces)

    @property
    def tall(self) -> bool:
        return any(piece.tall for piece in self.pieces)


def atom(latex: str, width: float | None = None, tall: bool = False, numeral: bool = False) -> Printed:
    if width is None:
        width = len(re.sub(r"\\[A-Za-z]+|[{}_^ ]", "", latex)) + 1
    binding = Binding.PRODUCT if latex.startswith(r"\frac") else Binding.ATOM
    return Printed((Piece(latex, width, tall or r"\frac" in latex),), binding, numeral)


def _joined(left: Printed, sign: str, right: Printed, binding: Binding) -> Printed:
    first, *rest = right.pieces
    joint = Piece(f"{sign} {first.latex}".lstrip(), first.width + (2 if sign else 0), first.tall)
    whole = Printed((*left.pieces, joint, *rest), binding, left.numeral, left.negative)
    if binding <= Binding.SUM or whole.width > UNBROKEN_WIDTH:
        return whole
    return whole._replace(pieces=(Piece(whole.latex, whole.width, whole.tall),))


def _bracketed(inner: Printed, before: str = "") -> Printed:
    if len(inner.pieces) == 1 or inner.width <= UNBROKEN_WIDTH:
        latex = rf"\left( {inner.latex} \right)" if inner.tall else f"({inner.latex})"
        return atom(before + latex, inner.width + (6 if before else 2), inner.tall)
    first, *middle, last = inner.pieces
    opening = first._replace(latex=rf"{before}\left( {first.latex} \right.", width=first.width + 5)
    # The operator stays outside, where it is still spaced as an operator.
    sign, _, rest = last.latex.partition(" ") if last.latex[0] in "+-" else ("", "", last.latex)
    return Printed((opening, *middle, last._replace(latex=rf"{sign} \left. {rest} \right)".lstrip())))


class ExpressionPrinter:
    """`leaf(expr, guarded)` prints the nodes that stand for a name or a value, and gives None for the rest.

    A guarded value needs brackets if it turns out negative. `rank` tells vectors and matrices from numbers.
    """

    def __init__(self, leaf: Callable[[Expr, bool], Printed | None], rank: Callable[[Expr], int]) -> None:
        self._leaf = leaf
        self._rank = rank
        self._layouts: dict[str, Callable[..., Printed]] = {
            "mul": self._times,
            "matmul": self._matrix_product,
            "outer": lambda a, b: self._product(self._factor(a, "mul"), "", self._transposed(b)),
            "transpose": self._transposed,
            "pow": self._power,
            "matrix_power": self._power,
            "exp": self._exponential,
            "neg": self._negated,
            "list": self._list,
            "concat": self._concatenated,
            "entry": self._entry,
            "where": self._cases,
            "diff": self._derivative,
            "subs": self._substituted,
            **dict.fromkeys(IDENTITIES, self.print),
        }

    def print(self, expr: Expr, guarded: bool = False) -> Printed:
        if (printed := self._leaf(expr, guarded)) is not None:
            return printed
        if isinstance(expr, Lit):
            latex = value_latex(expr.value)
            binding = Binding.PRODUCT if r"\times" in latex or "^" in latex else Binding.ATOM
            return atom(latex, numeral=True)._replace(binding=binding, negative=latex[0] == "-")
        assert not isinstance(expr, Name), "the leaf printer prints every name"
        if expr.op in self._layouts:
            return self._layouts[expr.op](*expr.args)
        match OPERATIONS[expr.op].notation or Prefix(rf"\operatorname{{{expr.op.replace('_', '-')}}}"):
            case Infix(sign, binding):
                left, right = expr.args
                tighter = Binding(binding + 1) if sign != "+" else binding
                return _joined(self._first(left, binding), sign, self._operand(right, tighter), binding)
            case Pattern() if expr.op == "div" and self._rank(expr.args[0]) and not self._rank(expr.args[1]):
                array, divisor = expr.args
                reciprocal = atom(rf"\frac{{1}}{{{self.print(divisor).latex}}}", 6)
                return self._product(reciprocal, "", self._operand(array, Binding.PRODUCT))
            case Pattern(pattern):
                args = [self.print(arg) for arg in expr.args]
                latex = re.sub(r"#(\d)", lambda slot: args[int(slot[1]) - 1].latex, pattern)
                width, tall = max(arg.width for arg in args) + 2, any(arg.tall for arg in args)
                return atom(latex, width, tall, numeral=expr.op == "div" and args[0].numeral)
            case Prefix(name):
                return _bracketed(self._listed(expr.args), name)

    def _first(self, expr: Expr, least: Binding) -> Printed:
        printed = self.print(expr)
        return _bracketed(printed) if printed.binding < least else printed

    def _operand(self, expr: Expr, least: Binding) -> Printed:
        printed = self.print(expr, guarded=True)
        return _bracketed(printed) if printed.binding < least or printed.negative else printed

    def _substituted(self, formula: Expr, *pairs: Expr) -> Printed:
        """A number written into the call is shown, or a formula at 0 and at 1 would look the same."""
        printed = self.print(formula)
        fixed = ", ".join(
            f"{self.print(Name(symbol.value)).latex} = {self.print(value).latex}"
            for symbol, value in zip(pairs[::2], pairs[1::2], strict=True)
            if isinstance(symbol, Lit) and isinstance(value, Lit)
        )
        return atom(rf"\left. {printed.latex} \right|_{{{fixed}}}", tall=printed.tall) if fixed else printed

    def _listed(self, args: Sequence[Expr]) -> Printed:
        printed = [self.print(arg) for arg in args]
        if len(printed) == 1:
            return printed[0]
        latex = ", ".join(item.latex for item in printed)
        return atom(latex, sum(item.width for item in printed), any(item.tall for item in printed))

    def _product(self, left: Printed, sign: str, right: Printed) -> Printed:
        needs_sign = right.numeral or _ENDS_IN_WORD.search(left.latex) or _WORD.match(right.latex)
        sign = sign or (r"\times" if needs_sign else r"\," if right.latex[0] != "(" else "")
        return _joined(left, sign, right, Binding.PRODUCT)

    def _factor(self, expr: Expr, other_product: str) -> Printed:
        """An operand of one kind of product, bracketed if it is a product of the other kind."""
        mixed = is_call(expr, other_product) and all(map(self._rank, expr.args))
        return self._operand(expr, Binding.POWER if mixed else Binding.PRODUCT)

    def _times(self, a: Expr, b: Expr) -> Printed:
        if self._rank(a) and self._rank(b):
            return self._product(self._factor(a, "matmul"), r"\odot", self._factor(b, "matmul"))
        keeps_bare_sign = isinstance(a, Lit) or is_call(a, "neg")
        left = self._first(a, Binding.PRODUCT) if keeps_bare_sign else self._operand(a, Binding.PRODUCT)
        return self._product(left, "", self._operand(b, Binding.PRODUCT))

    def _matrix_product(self, a: Expr, b: Expr) -> Printed:
        if is_call(a, "neg"):
            return self._negated(Call("matmul", (a.args[0], b)))
        left = self._transposed(a) if self._rank(a) == 1 else self._factor(a, "mul")
        return self._product(left, "", self._factor(b, "mul"))

    def _scripted(self, base: Expr, script: str) -> Printed:
        printed = self._operand(base, Binding.ATOM)
        if len(printed.pieces) == 1 and re.search(r"(\^(\{[^{}]*\}|.)|')(_\{[^{}]*\}|_.)?$", printed.latex):
            printed = _bracketed(printed)
        *rest, last = printed.pieces
        last = last._replace(latex=last.latex + script, width=last.width + 1)
        return Printed((*rest, last), Binding.POWER, printed.numeral)

    def _transposed(self, a: Expr) -> Printed:
        return self._scripted(a, r"^{\top}")

    def _power(self, base: Expr, exponent: Expr) -> Printed:
        return self._scripted(base, f"^{{{self.print(exponent).latex}}}")

    def _exponential(self, a: Expr) -> Printed:
        power = self.print(a)
        if power.tall or power.width > 12 or self._rank(a):
            return _bracketed(power, r"\exp")
        return atom(f"e^{{{power.latex}}}")._replace(binding=Binding.POWER)

    def _negated(self, a: Expr) -> Printed:
        printed = self._operand(a, Binding.PRODUCT)
        first, *rest = printed.pieces
        return Printed((first._replace(latex="-" + first.latex), *rest), Binding.PRODUCT, negative=True)

    def _list(self, *items: Expr) -> Printed:
        if all(is_call(item, "list") for item in items):
            rows = [[self.print(cell) for cell in row.args] for row in items if isinstance(row, Call)]
        else:
            rows = [[self._transposed(item) if self._rank(item) else self.print(item)] for item in items]
        width = max(sum(cell.width + 2 for cell in row) for row in rows)
        return atom(matrix_latex([[cell.latex for cell in row] for row in rows]), width, tall=True)

    def _concatenated(self, *parts: Expr) -> Printed:
        listed = self._listed(parts)
        return atom(rf"\left[ {listed.latex} \right]", listed.width + 2, listed.tall)

    def _entry(self, array: Expr, *positions: Expr) -> Printed:
        base = self.print(array)
        if base.binding < Binding.ATOM or ("_" in base.latex and not base.tall):
            base = _bracketed(base)
        return atom(f"{base.latex}_{{{self._listed(positions).latex}}}", base.width + 1, base.tall)

    def _cases(self, test: Expr, yes: Expr, no: Expr) -> Printed:
        condition, first, second = (self.print(arg) for arg in (test, yes, no))
        rows = rf"{first.latex} & \text{{if }} {condition.latex} \\ {second.latex} & \text{{otherwise}}"
        return atom(rf"\begin{{cases}} {rows} \end{{cases}}", first.width + condition.width + 8, tall=True)

    def _derivative(self, formula: Expr, by: Expr) -> Printed:
        operator = atom(rf"\frac{{\partial}}{{\partial {self.print(by).latex}}}", 4)
        return self._product(operator, "", self._operand(formula, Binding.POWER))
