"""The formulas of Moodle's calculated questions and Canvas's formula questions. They are parsed, and never run as code.

Each is worked out here as its site works it out, apart from qgen's own arithmetic, so that the two can be compared.
"""

import ast
import keyword
import math
import operator
import re
from collections.abc import Callable, Collection, Mapping
from decimal import ROUND_HALF_UP, Decimal
from typing import NamedTuple

from anyascii import anyascii

from qgen.exchange.importing.site_questions import NotImportable, SiteFormula
from qgen.maths.operations import CONSTANTS, FUNCTIONS

_MOST_TOKENS = 400
_TAKEN = {*FUNCTIONS, *CONSTANTS, *keyword.kwlist, *"true false none show figure range loop self".split()}  # noqa: SIM905
_TAKEN |= {"answer", "unrounded", "sets", "dealt", "options"}


class _SiteOperation(NamedTuple):
    work: Callable[..., float]
    spelling: str | None = None
    """In qgen's language, with `{}` for each operand in turn. None if qgen has no such function."""


def rounded(number: float, places: float = 0) -> float:
    """The number rounded as PHP does it: with halves away from 0, once binary noise is gone."""
    shifted = Decimal(f"{number:.15g}").scaleb(int(places))
    return float(shifted.to_integral_value(ROUND_HALF_UP).scaleb(-int(places)))


def _in_base(spec: str) -> _SiteOperation:
    return _SiteOperation(lambda x: float(format(int(x), spec)))


def _from_base(base: int) -> _SiteOperation:
    return _SiteOperation(lambda x: int(str(int(x)), base))


def _factorial(x: float) -> float:
    return math.gamma(max(int(x), 0) + 1)


_SAME_NAME = ("sqrt", "exp", "log10", "sin", "cos", "tan", "atan", "sinh", "cosh", "tanh", "floor", "ceil")
_NOT_IN_QGEN = ("asinh", "acosh", "atanh", "atan2")
_OPERATIONS: dict[str, _SiteOperation] = {
    "+": _SiteOperation(operator.add, "{} + {}"),
    "-": _SiteOperation(operator.sub, "{} - {}"),
    "*": _SiteOperation(operator.mul, "{} * {}"),
    "/": _SiteOperation(operator.truediv, "{} / {}"),
    "negative": _SiteOperation(operator.neg, "-{}"),
    # qgen's remainder has the divisor's sign and keeps decimals. The proof finds any draw where that differs.
    "%": _SiteOperation(lambda a, b: math.fmod(int(a), int(b)), "{} % {}"),
    "fmod": _SiteOperation(math.fmod, "{} % {}"),
    "pow": _SiteOperation(math.pow, "{} ** {}"),
    "pi": _SiteOperation(lambda: math.pi, "pi"),
    "abs": _SiteOperation(abs, "abs({})"),
    "ln": _SiteOperation(math.log, "log({})"),
    "log_to_base": _SiteOperation(math.log, "log({}) / log({})"),
    "expm1": _SiteOperation(math.expm1, "exp({}) - 1"),
    "log1p": _SiteOperation(math.log1p, "log(1 + {})"),
    "asin": _SiteOperation(math.asin, "atan({0} / sqrt(1 - {0} ** 2))"),
    "acos": _SiteOperation(math.acos, "pi / 2 - atan({0} / sqrt(1 - {0} ** 2))"),
    "deg2rad": _SiteOperation(math.radians, "{} * pi / 180"),
    "rad2deg": _SiteOperation(math.degrees, "{} * 180 / pi"),
    "round": _SiteOperation(rounded, "round({}, {})"),
    "figures": _SiteOperation(lambda x, count: float(f"{x:.{min(int(count), 17)}g}")),
    "min": _SiteOperation(min, "min({}, {})"),
    "max": _SiteOperation(max, "max({}, {})"),
    "comb": _SiteOperation(lambda n, k: _factorial(n) / _factorial(k) / _factorial(n - k), "binomial({}, {})"),
    "perm": _SiteOperation(lambda n, k: _factorial(n) / _factorial(n - k)),
    "fact": _SiteOperation(_factorial),
    "decbin": _in_base("b"),
    "decoct": _in_base("o"),
    "bindec": _from_base(2),
    "octdec": _from_base(8),
    **{name: _SiteOperation(getattr(math, name), f"{name}({{}})") for name in _SAME_NAME},
    **{name: _SiteOperation(getattr(math, name)) for name in _NOT_IN_QGEN},
}
_ONE = SiteFormula("1")


class FormulaDialect(NamedTuple):
    power: str
    binds_sign_first: bool
    """Whether `-x^2` is the square of -x, and `a^b^c` is worked from the left, as in Canvas."""
    renamed: Mapping[str, str]
    constants: Mapping[str, SiteFormula]


MOODLE_FORMULAS = FormulaDialect("**", False, {"log": "ln"}, {})
CANVAS_FORMULAS = FormulaDialect(
    "^",
    True,
    {"log": "log10", "deg_to_rad": "deg2rad", "rad_to_deg": "rad2deg", "e": "exp"},
    {"pi": SiteFormula("pi", ()), "e": SiteFormula("exp", (_ONE,))},
)


def template_name(name: str, taken: Collection[str]) -> str:
    """A name like the site's, that qgen's expressions and texts can read and that is not `taken`."""
    name = re.sub(r"[^A-Za-z0-9]+", "_", anyascii(name)).strip("_")[:30]
    name = name if name[:1].isalpha() else f"x{name}"
    while name in taken or name in _TAKEN:
        name += "_value"
    return name


def parse_formula(text: str, names: Mapping[str, str], dialect: FormulaDialect) -> SiteFormula:
    """A site's formula, parsed. `names` gives the template's name for each variable. Raises `NotImportable`."""
    tokens = re.findall(r"\{[^{}]*\}|(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?|\w+|\*\*|\S", text)
    if len(tokens) > _MOST_TOKENS:
        raise NotImportable("its formula is too long")
    parser = _FormulaParser(tokens[::-1], names, dialect)
    try:
        formula = parser.sum()
        if parser.left:
            raise ValueError(parser.left[-1])
    except (ValueError, IndexError, RecursionError) as error:
        at = f", at `{error}`" if isinstance(error, ValueError) else ""
        raise NotImportable(f"its formula `{text.strip()[:60]}` cannot be read{at}") from None
    return formula


class _FormulaParser(NamedTuple):
    left: list[str]
    """The tokens still to read, last first."""
    names: Mapping[str, str]
    dialect: FormulaDialect

    def _take(self, *wanted: str) -> str:
        return self.left.pop() if self.left and self.left[-1] in wanted else ""

    def sum(self) -> SiteFormula:
        formula = self._product()
        while sign := self._take("+", "-"):
            formula = SiteFormula(sign, (formula, self._product()))
        return formula

    def _product(self) -> SiteFormula:
        formula = self._power()
        while sign := self._take("*", "/", "%"):
            formula = SiteFormula(sign, (formula, self._power()))
        return formula

    def _power(self) -> SiteFormula:
        if self.dialect.binds_sign_first:
            formula = self._signed(self._operand)
            while self._take(self.dialect.power):
                formula = SiteFormula("pow", (formula, self._signed(self._operand)))
            return formula
        return self._signed(self._power_from_right)

    def _power_from_right(self) -> SiteFormula:
        base = self._operand()
        return SiteFormula("pow", (base, self._power())) if self._take(self.dialect.power) else base

    def _signed(self, unsigned: Callable[[], SiteFormula]) -> SiteFormula:
        if sign := self._take("-", "+"):
            return SiteFormula("negative", (self._signed(unsigned),)) if sign == "-" else self._signed(unsigned)
        return unsigned()

    def _operand(self) -> SiteFormula:
        token = self.left.pop()
        if token == "(":
            inner, *others = self._operands()
            if others:
                raise ValueError(",")
            return inner
        if re.match(r"\.?[0-9]", token):
            # PHP reads 010 as eight.
            if re.fullmatch(r"0\d+", token) or not math.isfinite(float(token)):
                raise ValueError(token)
            return SiteFormula(token if token.isdecimal() else repr(float(token)))
        if self._take("("):
            return self._call(token.lower(), () if self._take(")") else self._operands())
        if token in self.dialect.constants:
            return self.dialect.constants[token]
        if token not in self.names:
            raise ValueError(token)
        return SiteFormula(self.names[token])

    def _operands(self) -> tuple[SiteFormula, ...]:
        operands = [self.sum()]
        while (sign := self.left.pop()) != ")":
            if sign != ",":
                raise ValueError(sign)
            operands.append(self.sum())
        return tuple(operands)

    def _call(self, typed: str, operands: tuple[SiteFormula, ...]) -> SiteFormula:
        name = "log_to_base" if typed == "log" and len(operands) == 2 else self.dialect.renamed.get(typed, typed)
        if name in ("min", "max") and len(operands) > 2:
            operands = (self._call(name, operands[:-1]), operands[-1])
        elif (name, len(operands)) in (("round", 1), ("exp", 0)):
            operands += (SiteFormula("0") if operands else _ONE,)
        if name not in _OPERATIONS:
            raise ValueError(typed)
        return SiteFormula(name, operands)


def formula_value(formula: SiteFormula, values: Mapping[str, float]) -> float:
    """What the site computes. NaN where it has no value."""
    if formula.operands is None:
        return values[formula.head] if formula.head in values else float(formula.head)
    try:
        value = float(_OPERATIONS[formula.head].work(*(formula_value(each, values) for each in formula.operands)))
    except (ArithmeticError, ValueError, TypeError):
        return math.nan
    return value if math.isfinite(value) else math.nan


def formula_expression(formula: SiteFormula) -> str | None:
    """The formula in qgen's language. None if that lacks one of its functions."""

    def bracketed(node: SiteFormula) -> str:
        if node.operands is None:
            return node.head
        operands = [*map(bracketed, node.operands)]
        if not (spelling := _OPERATIONS[node.head].spelling) or sum(map(len, operands)) > 10_000:
            raise IndexError
        return f"({spelling.format(*operands)})"

    try:
        return ast.unparse(ast.parse(bracketed(formula), mode="eval"))
    except (IndexError, SyntaxError, RecursionError):
        return None
