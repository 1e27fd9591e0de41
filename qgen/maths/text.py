"""An expression as plain text that can be typed back as a formula answer."""

from collections.abc import Callable
from decimal import Decimal

from msgspec import Struct
from msgspec.structs import replace

from qgen.maths.operation import Binding
from qgen.maths.operations import IDENTITIES
from qgen.maths.precision import exact_text
from qgen.maths.tree import Expr, Lit, Name, is_call


class _Text(Struct, frozen=True):
    text: str
    binding: Binding = Binding.ATOM

    def at_least(self, binding: Binding) -> str:
        return self.text if self.binding >= binding else f"({self.text})"

    def operand(self, binding: Binding) -> str:
        """As it stands after an operator, where a leading minus needs brackets too."""
        return f"({self.text})" if self.text.startswith("-") else self.at_least(binding)


def expr_text(expr: Expr, rank: Callable[[Expr], int] = lambda _: 0) -> str:
    """The expression as a student could type it. `rank` tells vectors (1) and matrices (2) from numbers (0).

    A matrix product is a space, an element-wise product of arrays is `.*`, and any other product is `*`.
    """
    return _TextPrinter(rank).print(expr).text


class _TextPrinter:
    def __init__(self, rank: Callable[[Expr], int]) -> None:
        self._rank = rank

    def print(self, expr: Expr) -> _Text:
        if isinstance(expr, Name):
            return _Text(expr.name)
        if isinstance(expr, Lit):
            return _numeral(f"{Decimal(exact_text(expr.value)):f}" if type(expr.value) is float else str(expr.value))
        match expr.op, expr.args:
            case op, (a,) if op in IDENTITIES:
                return self.print(a)
            case constant, ():
                return _Text(constant)
            case keyword, (a,) if keyword.endswith("="):
                return _Text(keyword + self.print(a).text)
            case "add", (a, b):
                return _Text(f"{self._side(a, b).text} + {self._side(b, a).operand(Binding.SUM)}", Binding.SUM)
            case "sub", (a, b):
                right = self._side(b, a).operand(Binding.PRODUCT)
                return _Text(f"{self._side(a, b).text} - {right}", Binding.SUM)
            case "neg", (a,):
                return _Text("-" + self.print(a).operand(Binding.PRODUCT), Binding.PRODUCT)
            case "mul", (a, b):
                return self._times(a, b)
            case "div", (Lit(int(top)), Lit(int(bottom))) if str(bottom).rstrip("0") == "1" and bottom > 1:
                return _numeral(f"{Decimal(f'{top}e-{len(str(bottom)) - 1}'):f}")
            case "div", (a, b):
                least = Binding.POWER if self._rank(b) else Binding.PRODUCT
                text = f"{self._side(a, b).at_least(least)}/{self._side(b, a).operand(Binding.POWER)}"
                return _Text(text, Binding.PRODUCT)
            case "matmul", (a, b):
                return self._matrix_product(a, b)
            case "outer", (a, b):
                return _Text(f"{self._factor(a)} {self._transposed(b).text}", Binding.PRODUCT)
            case "transpose", (a,):
                return self._transposed(a) if self._rank(a) == 2 else self.print(a)
            case "pow", (a, b):
                # `^` would be a matrix power, and `^T` a transpose.
                sign = ".^" if self._rank(a) == 2 or (self._rank(a) and b == Name("T")) else "^"
                base, exponent = self._side(a, b), self._side(b, a)
                if exponent.text.startswith("T_"):  # `W^T_x` would be the transpose of `W_x`
                    exponent = replace(exponent, binding=Binding.POWER)
                return _Text(base.operand(Binding.ATOM) + sign + exponent.operand(Binding.ATOM), Binding.POWER)
            case "list", items if len(items) > 1 and all(is_call(a, "list") or not self._rank(a) for a in items):
                return _Text(f"[{self._listed(items)}]")
            case "concat", items if all(self._rank(item) and not is_call(item, "list") for item in items):
                return _Text(f"[{self._listed(items)}]")
        return _Text(f"{expr.op}({self._listed(expr.args)})")

    def _listed(self, items: tuple[Expr, ...]) -> str:
        return ", ".join(self.print(item).text for item in items)

    def _factor(self, expr: Expr) -> str:
        return self.print(expr).operand(Binding.POWER)

    def _transposed(self, expr: Expr) -> _Text:
        return _Text(self.print(expr).operand(Binding.ATOM) + "^T", Binding.POWER)

    def _side(self, expr: Expr, other: Expr) -> _Text:
        """An operand of an element-wise operation. NumPy spreads a vector over a matrix as a row."""
        return self._transposed(expr) if self._rank(expr) == 1 and self._rank(other) == 2 else self.print(expr)

    def _times(self, a: Expr, b: Expr) -> _Text:
        left, right = self._side(a, b), self._side(b, a)
        if self._rank(a) and self._rank(b):
            text = f"{left.at_least(Binding.POWER)} .* {right.operand(Binding.POWER)}"
        else:
            least = Binding.POWER if is_call(a, "div", "matmul") else Binding.PRODUCT
            text = f"{left.at_least(least)}*{right.operand(Binding.POWER)}"
        return _Text(text, Binding.PRODUCT)

    def _matrix_product(self, a: Expr, b: Expr) -> _Text:
        if self._rank(a) == 1:
            left = self._transposed(a).text
        elif is_call(a, "matmul"):
            left = self.print(a).text
        else:
            left = self._factor(a)
        text = f"{left} {self._factor(b)}"
        # A vector is a column, so a row by a matrix is turned back.
        if (self._rank(a), self._rank(b)) == (1, 2):
            return _Text(f"({text})^T", Binding.POWER)
        return _Text(text, Binding.PRODUCT)


def _numeral(text: str) -> _Text:
    return _Text(text, Binding.PRODUCT if text.startswith("-") else Binding.ATOM)
