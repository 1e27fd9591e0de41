"""Functions of single numbers, which go over an array entry by entry, and the constants."""

import math
import operator
from collections.abc import Callable
from typing import Any

from qgen.maths import scalars
from qgen.maths.operation import (
    AFTER_FIRST,
    EVERY,
    Layout,
    Operation,
    Pattern,
    Prefix,
    entrywise,
    on_entries,
    per_input,
)
from qgen.maths.shape_rules import a_number, like_first
from qgen.maths.traced import Traced, untraced
from qgen.maths.values import Infinity, TooLarge, Value, map_entries

_MAX_BINOMIAL = 10_000
_above = scalars.comparison(operator.gt)


def _smooth(name: str, value: Callable[[Any], Any], latex: str = "", **fields: Any) -> Operation:
    """A function that SymPy and students know by the same name."""
    usual: dict[str, Any] = {"notation": Prefix(latex) if latex else None, "sympy": name, "typed": (name,)}
    return entrywise(name, value, **(usual | fields))


def _where(test: Any, yes: Any, no: Any) -> Any:
    return scalars.as_rival(yes if scalars.truth(test) else no, yes, no)


def _binomial(n: Value, k: Value) -> Value:
    if not 0 <= untraced(n) <= _MAX_BINOMIAL:
        raise TooLarge(f"binomial takes numbers from 0 to {_MAX_BINOMIAL:,}.")
    count = math.comb(scalars.whole(n), scalars.whole(k)) if scalars.whole(k) >= 0 else 0
    return n.stepped(count, math.inf) if isinstance(n, Traced) else count


FUNCTIONS = (
    _smooth("exp", scalars.exp, notation=Layout("exponential")),
    _smooth("log", scalars.log, r"\ln", typed=("log", "ln")),
    _smooth("log2", scalars.log2, r"\log_{2}", sympy=None, definition="log(x) / log(2)"),
    _smooth("log10", scalars.log10, r"\log_{10}", sympy=None, definition="log(x) / log(10)"),
    _smooth("sqrt", scalars.sqrt, notation=Pattern(r"\sqrt{#1}"), typed=("sqrt", "√"), definition="x ** (1 / 2)"),
    _smooth("sin", scalars.sin, r"\sin"),
    _smooth("cos", scalars.cos, r"\cos"),
    _smooth("tan", scalars.tan, r"\tan", definition="sin(x) / cos(x)"),
    _smooth("sec", lambda x: 1 / scalars.cos(x), r"\sec", definition="1 / cos(x)"),
    _smooth("csc", lambda x: 1 / scalars.sin(x), r"\csc", typed=("csc", "cosec"), definition="1 / sin(x)"),
    _smooth("cot", lambda x: 1 / scalars.tan(x), r"\cot", definition="cos(x) / sin(x)"),
    _smooth("asin", scalars.asin, r"\arcsin", typed=("asin", "arcsin")),
    _smooth("acos", scalars.acos, r"\arccos", typed=("acos", "arccos")),
    entrywise("radians", scalars.radians, notation=Layout("in_degrees")),
    entrywise("degrees", scalars.degrees),
    _smooth("atan", scalars.atan, r"\arctan", typed=("atan", "arctan")),
    _smooth("sinh", scalars.sinh, r"\sinh"),
    _smooth("cosh", scalars.cosh, r"\cosh"),
    _smooth("sech", scalars.sech),
    _smooth("tanh", scalars.tanh, r"\tanh", definition="(exp(x) - exp(-x)) / (exp(x) + exp(-x))"),
    _smooth(
        "sigmoid",
        scalars.sigmoid,
        r"\sigma",
        typed=("sigmoid", "σ", "sigma", "sigm", "sig", "logistic"),
        definition="1 / (1 + exp(-x))",
    ),
    entrywise(
        "relu",
        lambda x: scalars.largest(x, 0),
        notation=Prefix(r"\operatorname{ReLU}"),
        typed=("relu",),
        definition="max(x, 0)",
        decides=True,
    ),
    entrywise(
        "abs", abs, notation=Pattern(r"\left| #1 \right|"), sympy="Abs", typed=("abs",), definition="(x**2) ** (1 / 2)"
    ),
    entrywise("sign", lambda x: _above(x, 0 * x) - _above(0 * x, x), sympy="sign", typed=("sign", "sgn"), decides=True),
    entrywise(
        "floor", scalars.floor, notation=Pattern(r"\left\lfloor #1 \right\rfloor"), typed=("floor",), decides=True
    ),
    entrywise(
        "ceil", scalars.ceil, notation=Pattern(r"\left\lceil #1 \right\rceil"), typed=("ceil", "ceiling("), decides=True
    ),
    Operation(
        "round",
        lambda x, *places: map_entries(lambda entry: scalars.rounded(entry, *places), x),
        (1, 2),
        like_first,
        per_input(50),
        settings=AFTER_FIRST,
        decides=True,
    ),
    entrywise("clip", lambda x, low, high: scalars.smallest(scalars.largest(x, low), high), 3, decides=True),
    entrywise(
        "where",
        _where,
        3,
        notation=Layout("cases"),
        settings=slice(1),
        one_entry=on_entries(lambda test, yes, no: yes if test else no, 3),
    ),
    Operation(
        "binomial",
        _binomial,
        (2, 2),
        a_number,
        lambda n, k: 5 * min(abs(scalars.whole(k)), _MAX_BINOMIAL),
        Pattern(r"\binom{#1}{#2}"),
        typed=("binomial", "binom", "comb(", "choose("),
        settings=EVERY,
    ),
)

CONSTANTS = (
    Operation("pi", lambda: math.pi, (0, 0), a_number, per_input(), Pattern(r"\pi"), "pi", typed=("pi", "π")),
    Operation("inf", lambda: Infinity("inf"), (0, 0), a_number, per_input(), Pattern(r"\infty"), rearranges=True),
)
