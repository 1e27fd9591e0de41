"""An expression as LaTeX, in pieces between which a long line may break."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace

from qgen.maths.notation import matrix_latex, value_latex
from qgen.maths.operation import Binding, Infix, Layout, Pattern, Prefix, split_keywords
from qgen.maths.operations import OPERATIONS
from qgen.maths.shape_rules import broadcast, like_first
from qgen.maths.tree import Call, Expr, Lit, Name, is_call

UNBROKEN_WIDTH = 42
"""About half a line, in characters."""
_LINE_WIDTH = 105

_WORD = re.compile(r"\\(?:text|mathrm)\{[A-Za-z]{2}[^{}]*\}")
_ENDS_IN_WORD = re.compile(_WORD.pattern + "$")


class LinePiece(Struct, frozen=True):
    latex: str
    width: float
    tall: bool = False


_LATEX, _WIDTH, _TALL = map(attrgetter, LinePiece.__struct_fields__)


class Printed(Struct, frozen=True):
    pieces: tuple[LinePiece, ...]
    binding: Binding = Binding.ATOM
    numeral: bool = False
    """Whether it starts with a digit, so that a factor before it needs a multiplication sign."""
    negative: bool = False

    @property
    def latex(self) -> str:
        return " ".join(map(_LATEX, self.pieces))

    @property
    def width(self) -> float:
        return float(sum(map(_WIDTH, self.pieces)))

    @property
    def tall(self) -> bool:
        return any(map(_TALL, self.pieces))


@lru_cache(maxsize=2048)
def atom(latex: str, width: float | None = None, tall: bool = False, numeral: bool = False) -> Printed:
    """LaTeX that never breaks. `width` is in characters, and is estimated if it is not given."""
    if width is None:
        width = len(re.sub(r"\\[A-Za-z]+|[{}_^ ]", "", latex)) + 1
    binding = Binding.PRODUCT if latex.startswith(r"\frac") else Binding.ATOM
    return Printed((LinePiece(latex, width, tall or r"\frac" in latex),), binding, numeral)


def _joined(left: Printed, sign: str, right: Printed, binding: Binding) -> Printed:
    first, *rest = right.pieces
    joint = LinePiece(f"{sign} {first.latex}".lstrip(), first.width + (2 if sign else 0), first.tall)
    whole = Printed((*left.pieces, joint, *rest), binding, left.numeral, left.negative)
    if binding <= Binding.SUM or whole.width > UNBROKEN_WIDTH:
        return whole
    return replace(whole, pieces=(LinePiece(whole.latex, whole.width, whole.tall),))


def _bracketed(inner: Printed, before: str = "") -> Printed:
    if len(inner.pieces) == 1 or inner.width <= UNBROKEN_WIDTH:
        latex = rf"\left( {inner.latex} \right)" if inner.tall else f"({inner.latex})"
        return atom(before + latex, inner.width + (6 if before else 2), inner.tall)
    first, *middle, last = inner.pieces
    opening = replace(first, latex=rf"{before}\left( {first.latex} \right.", width=first.width + 5)
    # The operator stays outside, where it is still spaced as an operator.
    sign, _, rest = last.latex.partition(" ") if last.latex[0] in "+-" else ("", "", last.latex)
    return Printed((opening, *middle, replace(last, latex=rf"{sign} \left. {rest} \right)".lstrip())))


def _commas(items: Sequence[Printed]) -> Printed:
    """A long list may break after any comma."""
    if len(items) == 1:
        return items[0]
    pieces: list[LinePiece] = []
    for item in items:
        if pieces:
            pieces[-1] = replace(pieces[-1], latex=pieces[-1].latex + ",")
        pieces += item.pieces
    whole = Printed(tuple(pieces))
    return (
        whole
        if whole.width > _LINE_WIDTH
        else replace(atom(whole.latex, whole.width, whole.tall), binding=Binding.ATOM)
    )


def _turned(vector: Expr) -> Expr:
    return vector.args[0] if is_call(vector, "transpose") else Call("transpose", (vector,))


def function_latex(name: str) -> str:
    """How a function that has no notation of its own is named."""
    return rf"\operatorname{{{name.replace('_', '-')}}}"


class ExpressionPrinter:
    """`leaf(expr, guarded)` prints the nodes that stand for a name or a value, and gives None for the rest.

    A guarded value needs brackets if it turns out negative. `rank` tells vectors and matrices from numbers.
    The public methods after `print` are the layouts that an operation's entry can name.
    """

    def __init__(self, leaf: Callable[[Expr, bool], Printed | None], rank: Callable[[Expr], int]) -> None:
        self._leaf = leaf
        self._rank = rank

    def print(self, expr: Expr, guarded: bool = False) -> Printed:
        if (printed := self._leaf(expr, guarded)) is not None:
            return printed
        if isinstance(expr, Lit):
            latex = value_latex(expr.value)
            binding = Binding.PRODUCT if r"\times" in latex or "^" in latex else Binding.ATOM
            return replace(atom(latex, numeral=True), binding=binding, negative=latex[0] == "-")
        assert not isinstance(expr, Name), "the leaf printer prints every name"
        if expr.op == "diff":
            return self._derivative(*expr.args)
        args, keywords = split_keywords(expr)
        notation = OPERATIONS[expr.op].notation
        # Signs such as a norm's bars have no room for `axis`.
        if notation is None or (keywords and not isinstance(notation, Prefix)):
            notation = Prefix(function_latex(expr.op))
        match notation:
            case Layout(method):
                layout: Callable[..., Printed] = getattr(self, method)
                return layout(*args)
            case Infix(sign, binding):
                left, right = self._spread(*args)
                tighter = Binding(binding + 1) if sign != "+" else binding
                # As a factor, `a mod b` needs brackets as much as a sum does.
                loose = min(binding, Binding.SUM)
                return _joined(self._first(left, binding), sign, self._operand(right, tighter), loose)
            case Pattern(pattern):
                return self._filled(pattern, self._spread(*args) if len(args) == 2 else args)
            case Prefix(name):
                named = [self._keyword(keyword, value) for keyword, value in keywords.items()]
                return _bracketed(_commas([*map(self.print, args), *named]), name)

    def _spread(self, *operands: Expr) -> tuple[Expr, ...]:
        """The operands of an entry-by-entry operation. A vector that meets a matrix or a row is written as a row."""
        ranks = [*map(self._rank, operands)]
        if 1 in ranks and (2 in ranks or any(map(self._is_row, operands))):
            return tuple(map(self._as_row, operands))
        return operands

    def _is_row(self, expr: Expr) -> bool:
        """Whether it is a vector that prints as a row, as `x @ W` and `tanh(x @ W)` do. A name prints as a column."""
        if not isinstance(expr, Call) or expr.op not in OPERATIONS or self._rank(expr) != 1:
            return False
        if expr.op == "matmul":
            return self._rank(expr.args[0]) == 1
        if expr.op == "transpose":
            return not self._is_row(expr.args[0])
        keeps_shape = OPERATIONS[expr.op].shape in (broadcast, like_first) or expr.op in ("max", "min")
        return keeps_shape and any(map(self._is_row, expr.args))

    def _as_row(self, expr: Expr) -> Expr:
        return _turned(expr) if self._rank(expr) == 1 and not self._is_row(expr) else expr

    def _as_column(self, expr: Expr) -> Expr:
        return _turned(expr) if self._is_row(expr) else expr

    def _keyword(self, keyword: str, value: Expr) -> Printed:
        printed = self._in_line(value)
        return atom(rf"\text{{{keyword} }} {printed.latex}", printed.width + len(keyword), printed.tall)

    def _in_line(self, expr: Expr) -> Printed:
        """A list of settings reads better as (1, 2) than as a column."""
        return _bracketed(_commas([*map(self.print, expr.args)])) if is_call(expr, "list") else self.print(expr)

    def _filled(self, pattern: str, args: Sequence[Expr]) -> Printed:
        printed = [self.print(arg) for arg in args]
        latex = re.sub(r"#(\d)", lambda slot: printed[int(slot[1]) - 1].latex, pattern)
        return atom(latex, max((arg.width for arg in printed), default=0) + 2, any(arg.tall for arg in printed))

    def fraction(self, top: Expr, bottom: Expr) -> Printed:
        if self._rank(top) and not self._rank(bottom):
            reciprocal = atom(rf"\frac{{1}}{{{self.print(bottom).latex}}}", 6)
            return self._product(reciprocal, "", self._operand(top, Binding.PRODUCT))
        top, bottom = self._spread(top, bottom)
        above, below = self.print(top), self.print(bottom)
        if max(above.width, below.width) > _LINE_WIDTH:  # a fraction cannot break across lines
            return _joined(self._first(top, Binding.POWER), "/", self._operand(bottom, Binding.POWER), Binding.PRODUCT)
        latex = rf"\frac{{{above.latex}}}{{{below.latex}}}"
        return atom(latex, max(above.width, below.width) + 2, numeral=above.numeral)

    def outer_product(self, column: Expr, row: Expr) -> Printed:
        column, row = (Call("flatten", (side,)) if self._rank(side) > 1 else side for side in (column, row))
        return self._product(self._factor(self._as_column(column), "mul"), "", self._factor(self._as_row(row), "mul"))

    def inverse(self, matrix: Expr) -> Printed:
        return self._scripted(matrix, "^{-1}")

    def cross_product(self, a: Expr, b: Expr) -> Printed:
        return _joined(
            self._operand(a, Binding.POWER), r"\boldsymbol{\times}", self._operand(b, Binding.POWER), Binding.SUM
        )

    def factorial(self, count: Expr) -> Printed:
        operand = self._operand(count, Binding.ATOM)
        return replace(atom(f"{operand.latex}!", operand.width + 1, operand.tall), binding=Binding.POWER)

    def in_degrees(self, angle: Expr) -> Printed:
        return self._scripted(angle, r"^{\circ}")

    def solution(self, matrix: Expr, right: Expr) -> Printed:
        return self._product(self.inverse(matrix), "", self._operand(self._as_column(right), Binding.POWER))

    def slice(self, first: Expr, step: Expr, last: Expr | None = None) -> Printed:
        start = "" if first == Lit(1) and last is None else self.print(first).latex
        bounds = [start, self.print(last).latex if last else "", *([self.print(step).latex] if step != Lit(1) else [])]
        return atom("{:}".join(bounds))

    def _first(self, expr: Expr, least: Binding) -> Printed:
        printed = self.print(expr)
        return _bracketed(printed) if printed.binding < least else printed

    def _operand(self, expr: Expr, least: Binding) -> Printed:
        printed = self.print(expr, guarded=True)
        return _bracketed(printed) if printed.binding < least or printed.negative else printed

    def substituted(self, formula: Expr, *pairs: Expr) -> Printed:
        """A number written into the call is shown, or a formula at 0 and at 1 would look the same."""
        printed = self.print(formula)
        fixed = ", ".join(
            f"{self.print(Name(symbol.value)).latex} = {self.print(value).latex}"
            for symbol, value in zip(pairs[::2], pairs[1::2], strict=True)
            if isinstance(symbol, Lit) and isinstance(value, Lit)
        )
        return atom(rf"\left. {printed.latex} \right|_{{{fixed}}}", tall=printed.tall) if fixed else printed

    def _arguments(self, args: Sequence[Expr]) -> Printed:
        return _commas([self.print(arg) for arg in args])

    def _product(self, left: Printed, sign: str, right: Printed) -> Printed:
        needs_sign = right.numeral or _ENDS_IN_WORD.search(left.latex) or _WORD.match(right.latex)
        sign = sign or (r"\times" if needs_sign else r"\," if right.latex[0] != "(" else "")
        return _joined(left, sign, right, Binding.PRODUCT)

    def _factor(self, expr: Expr, other_product: str) -> Printed:
        """An operand of one kind of product, bracketed if it is a product of the other kind."""
        mixed = is_call(expr, other_product) and all(map(self._rank, expr.args))
        return self._operand(expr, Binding.POWER if mixed else Binding.PRODUCT)

    def times(self, a: Expr, b: Expr) -> Printed:
        if self._rank(a) and self._rank(b):
            a, b = self._spread(a, b)
            return self._product(self._factor(a, "matmul"), r"\odot", self._factor(b, "matmul"))
        keeps_bare_sign = isinstance(a, Lit) or is_call(a, "neg")
        left = self._first(a, Binding.PRODUCT) if keeps_bare_sign else self._scaling(a)
        return self._product(left, "", self._scaling(b))

    def _scaling(self, factor: Expr) -> Printed:
        """A dot product needs brackets, or its row would seem to multiply the array before it."""
        is_dot_product = is_call(factor, "matmul") and not self._rank(factor)
        return self._operand(factor, Binding.POWER if is_dot_product else Binding.PRODUCT)

    def matrix_product(self, a: Expr, b: Expr) -> Printed:
        if is_call(a, "neg"):
            return self.negated(Call("matmul", (a.args[0], b)))
        return self._product(self._factor(self._as_row(a), "mul"), "", self._factor(self._as_column(b), "mul"))

    def _scripted(self, base: Expr, script: str) -> Printed:
        printed = self._operand(base, Binding.ATOM)
        if len(printed.pieces) == 1 and re.search(r"(\^(\{[^{}]*\}|.)|')(_\{[^{}]*\}|_.)?$", printed.latex):
            printed = _bracketed(printed)
        *rest, last = printed.pieces
        last = replace(last, latex=last.latex + script, width=last.width + 1)
        return Printed((*rest, last), Binding.POWER, printed.numeral)

    def transposed(self, a: Expr, *axes: Expr) -> Printed:
        if axes:
            return _bracketed(self._arguments((a, *axes)), function_latex("transpose"))
        return self._scripted(a, r"^{\top}")

    def entrywise_power(self, base: Expr, exponent: Expr) -> Printed:
        """On a matrix it has a ring, since a bare exponent would be a power of the matrix."""
        base, exponent = self._spread(base, exponent)
        ring = r"\circ " if self._rank(base) > 1 else ""
        return self._scripted(base, f"^{{{ring}{self.print(exponent).latex}}}")

    def power(self, base: Expr, exponent: Expr) -> Printed:
        return self._scripted(base, f"^{{{self.print(exponent).latex}}}")

    def exponential(self, a: Expr) -> Printed:
        power = self.print(a)
        if power.tall or power.width > 12 or self._rank(a):
            return _bracketed(power, r"\exp")
        return replace(atom(f"e^{{{power.latex}}}"), binding=Binding.POWER)

    def negated(self, a: Expr) -> Printed:
        printed = self._operand(a, Binding.PRODUCT)
        first, *rest = printed.pieces
        return Printed((replace(first, latex="-" + first.latex), *rest), Binding.PRODUCT, negative=True)

    def listed(self, *items: Expr) -> Printed:
        if self._rank(items[0]) >= 2:
            return _bracketed(self._arguments(items), function_latex("stack"))
        if all(is_call(item, "list") for item in items):
            rows = [[self.print(cell) for cell in row.args] for row in items if isinstance(row, Call)]
        else:
            rows = [[self.print(self._as_row(item))] for item in items]
        width = max(sum(cell.width + 2 for cell in row) for row in rows)
        return atom(matrix_latex([[cell.latex for cell in row] for row in rows]), width, tall=True)

    def concatenated(self, *parts: Expr) -> Printed:
        listed = self._arguments([*map(self._as_column, parts)])
        return atom(rf"\left[ {listed.latex} \right]", listed.width + 2, listed.tall)

    def entry(self, array: Expr, *positions: Expr) -> Printed:
        base = self.print(array)
        if base.binding < Binding.ATOM or ("_" in base.latex and not base.tall):
            base = _bracketed(base)
        return atom(f"{base.latex}_{{{_commas([*map(self._in_line, positions)]).latex}}}", base.width + 1, base.tall)

    def cases(self, test: Expr, yes: Expr, no: Expr) -> Printed:
        condition, first, second = map(self.print, self._spread(test, yes, no))
        rows = rf"{first.latex} & \text{{if }} {condition.latex} \\ {second.latex} & \text{{otherwise}}"
        return atom(rf"\begin{{cases}} {rows} \end{{cases}}", first.width + condition.width + 8, tall=True)

    def _derivative(self, formula: Expr, by: Expr) -> Printed:
        operator = atom(rf"\frac{{\partial}}{{\partial {self.print(by).latex}}}", 4)
        return self._product(operator, "", self._operand(formula, Binding.POWER))
