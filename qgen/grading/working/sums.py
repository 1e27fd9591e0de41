"""The sides of a line of working that hold only numbers, as expressions with their values."""

import re
from collections.abc import Callable

from msgspec import Struct

from qgen.grading.explaining.luck import as_floats
from qgen.maths.evaluate import evaluate
from qgen.maths.operations import OPERATIONS
from qgen.maths.precision import exact_text
from qgen.maths.tree import Call, Expr, Lit, Name, call, rewrite, walk
from qgen.maths.values import MathError, Value, shape_of

_MOST_NODES = 300
_NUMERAL = re.compile(r"(\d*\.?\d+)(?:[eE]([-+]?\d{1,3}))?")


class Sum(Struct, frozen=True):
    """One side of a line that holds only numbers."""

    text: str
    expr: Expr
    value: Value
    numbers: list[float]
    is_worked: bool
    """Whether there is anything in it to work out."""

    def unit(self, number: float) -> float:
        """One unit in the last place in which the number is written here."""
        for text in (self.text, exact_text(number)):
            for digits, power in _NUMERAL.findall(text):
                if float(f"{digits}e{power or 0}") == abs(number):
                    return 10.0 ** (int(power or 0) - len(digits.partition(".")[2]))
        return 1.0


def relative_gap(one: Sum, other: Sum) -> float:
    """How far apart they are, as a share of their size; 1 if their lengths differ."""
    if len(one.numbers) != len(other.numbers):
        return 1.0
    return max(abs(a - b) / (max(abs(a), abs(b)) or 1) for a, b in zip(one.numbers, other.numbers, strict=True))


def narrowed(left: Sum, right: Sum) -> tuple[Sum, Sum]:
    """Two sides without what they share: `2*3` and `7` for `2*3 + 1` and `7 + 1`."""
    a, b = left.expr, right.expr
    if isinstance(a, Call) and isinstance(b, Call) and (a.op, len(a.args)) == (b.op, len(b.args)):
        differing = [pair for pair in zip(a.args, b.args, strict=True) if pair[0] != pair[1]]
        if len(differing) == 1:
            one, other = as_sum(left.text, differing[0][0]), as_sum(right.text, differing[0][1])
            if one and other and one.is_worked:
                return narrowed(one, other)
    return left, right


def as_sum(text: str, expr: Expr) -> Sum | None:
    """A side as arithmetic with its value. None if it holds a name, is too long, or has no finite value."""
    nodes = list(walk(expr))
    if len(nodes) > _MOST_NODES or Name in map(type, nodes):
        return None
    value = value_of(expr)
    if value is not None and shape_of(value)[1:] == (1,):  # a column
        value = value.ravel()
    numbers = as_floats(value, shape_of(value))
    is_worked = any(type(node) is Call and node.op != "neg" and not OPERATIONS[node.op].rearranges for node in nodes)
    return Sum(text, expr, value, numbers, is_worked) if numbers else None


def as_written(text: str, expr: Expr) -> Expr:
    """The tree with each numeral as one number. The parser keeps 0.7 as 7/10, and a sign or a power of ten apart."""
    numerals = _NUMERAL.findall(f"{text} {text.replace(',', '')}" if "," in text else text)  # a comma may group digits
    decimals = {float(f"{digits}e{power or 0}") for digits, power in numerals if power or "." in digits}

    def joined(node: Expr) -> Expr:
        if type(node) is not Call or node.op not in ("div", "neg", "mul"):
            return node
        match node:
            case Call("div", (Lit(int() as top), Lit(int() as bottom))) if str(bottom).rstrip("0") == "1":
                number = value_of(node) if abs(top) < 1e150 and bottom < 1e150 else None
                return Lit(float(number)) if number is not None and abs(float(number)) in decimals else node
            case Call("neg", (Lit(int() | float() as number),)):
                return Lit(-number)
            case Call("neg", (Call("mul" | "div" as op, (Lit() | Call("mul" | "div", _) as first, second)),)):
                return call(op, joined(call("neg", first)), second)
            case Call("mul", (Lit(float() as digits), Call("pow", (Lit(10), Lit(int() as power))))) if abs(power) < 100:
                return Lit(float(f"{digits:.15f}e{power}"))
        return node

    return rewrite(expr, joined)


def value_of(expr: Expr) -> Value | None:
    """The value of an expression that holds no name. None if it has none."""
    try:
        return evaluate(expr, {})
    except MathError:
        return None


def literals(expr: Expr) -> list[int | float]:
    """The numbers that are written in an expression."""
    return [node.value for node in walk(expr) if isinstance(node, Lit) and type(node.value) in (int, float)]


def with_numbers(expr: Expr, replaced: Callable[[int | float], Value]) -> Expr:
    """The expression with `replaced(number)` for each number that is written in it."""

    def change(node: Expr) -> Expr:
        return Lit(replaced(node.value)) if isinstance(node, Lit) and type(node.value) in (int, float) else node

    return rewrite(expr, change)
