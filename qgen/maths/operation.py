"""What one entry of the function library holds."""

import math
from collections.abc import Callable
from enum import IntEnum
from typing import Any

import numpy as np
from msgspec import Struct

from qgen.maths.entry_terms import as_call
from qgen.maths.shape_rules import ShapeRule, broadcast
from qgen.maths.tree import Call, Expr
from qgen.maths.values import Infinity, Value

FUNCTION_COST = 10
"""Of `exp` and its like, in multiplications."""
_NUMBERS = frozenset({float, int})
AFTER_FIRST, EVERY = slice(1, None), slice(None)


class Binding(IntEnum):
    LOGIC = 1
    COMPARISON = 2
    SUM = 3
    PRODUCT = 4
    POWER = 5
    ATOM = 6


class Infix(Struct, frozen=True):
    latex: str
    binding: Binding


class Prefix(Struct, frozen=True):
    """A name followed by its arguments in brackets."""

    latex: str


class Pattern(Struct, frozen=True):
    """LaTeX in which `#1`, `#2` stand for the arguments."""

    latex: str


class Layout(Struct, frozen=True):
    """Notation that depends on the arguments, by the name of the `ExpressionPrinter` method that prints it."""

    method: str


class Keyword:
    """The value of an argument such as `axis=0`. It is no tuple, since a tuple is a list of words."""

    __slots__ = ("name", "value")

    def __init__(self, name: str, value: Value) -> None:
        self.name = name
        self.value = value


class Operation(Struct, frozen=True):
    """All that qgen knows about an operator or a function."""

    name: str
    """`key.json` stores it, so neither it nor its meaning ever changes."""
    value: Callable[..., Value]
    """Built from `scalars` and Python's operators, so that it serves exact, traced and mpmath numbers alike."""
    arity: tuple[int, int | None]
    """The least and the most arguments, without the keywords."""
    shape: ShapeRule
    cost: Callable[..., int]
    """About how many multiplications `value` takes on the same arguments."""
    notation: Infix | Prefix | Pattern | Layout | None = None
    """None prints the name, upright."""
    sympy: str | Callable[..., Any] | None = None
    """SymPy's name for it, or the Python operator. With None, symbolic algebra uses `definition` or refuses."""
    definition: str = ""
    """Its value at `x` in simpler functions, for a formula that must be typed without it."""
    typed: tuple[str, ...] = ()
    """The words by which a student may call it in a formula; by default its name. `comb(` needs its bracket."""
    keywords: tuple[str, ...] = ()
    settings: slice = slice(0)
    """Which arguments say what to do, as a size, an index or a test does, and are no data to compute with."""
    one_entry: Callable[..., Value] | None = None
    """`value` for arrays of `EntryTerm`, which spells out each entry's arithmetic. None if there is none to show."""
    decides: bool = False
    """It compares, sorts or rounds, so that a small change in its data can tip it."""
    rearranges: bool = False
    """It only makes, picks or moves entries, and takes no arithmetic."""

    @property
    def least(self) -> int:
        return self.arity[0]

    @property
    def most(self) -> int | None:
        """The most arguments, keywords included."""
        return None if self.arity[1] is None else self.arity[1] + len(self.keywords)

    def takes(self, count: int) -> bool:
        """Whether it takes so many arguments besides its keywords."""
        least, most = self.arity
        return least <= count and (most is None or count <= most)

    def apply(self, *args: Value) -> Value:
        """Its value for a call's evaluated arguments, of which the last may be `Keyword`s."""
        return with_keywords(self.value, args) if self.keywords else self.value(*args)

    def work(self, *args: Value) -> int:
        """Its cost for a call's evaluated arguments."""
        return int(with_keywords(self.cost, args) if self.keywords else self.cost(*args))


def with_keywords(function: Callable[..., Value], args: tuple[Value, ...]) -> Value:
    """The function's value, with any `Keyword`s at the end of `args` passed by name."""
    if type(args[-1]) is not Keyword:
        return function(*args)
    named = {arg.name: arg.value for arg in args if type(arg) is Keyword}
    return function(*args[: -len(named)], **named)


def split_keywords(expr: Call) -> tuple[tuple[Expr, ...], dict[str, Expr]]:
    """A call's plain arguments, and its keywords by name. In the tree, `axis=0` is the call `axis=` of 0."""
    if not expr.args or type(last := expr.args[-1]) is not Call or not last.op.endswith("="):
        return expr.args, {}
    named = {arg.op[:-1]: arg.args[0] for arg in expr.args if isinstance(arg, Call) and arg.op.endswith("=")}
    return expr.args[: len(expr.args) - len(named)], named


def size_of(value: Value) -> int:
    """How many entries, words or characters a value has. A single number has 1."""
    if type(value) is np.ndarray:
        return value.size
    return len(value) if type(value) in (tuple, str) else 1


def per_input(weight: int = 1) -> Callable[..., int]:
    """A cost of so much for each entry of the arguments."""
    return lambda *args, **keywords: weight * sum(map(size_of, args))


def per_output(weight: int = 1) -> Callable[..., int]:
    """A cost of so much for each entry of the arguments' broadcast."""

    def cost(*args: Value) -> int:
        if _NUMBERS.issuperset(map(type, args)):
            return weight
        shapes = {arg.shape for arg in args if type(arg) is np.ndarray}
        if len(shapes) > 1:
            return weight * math.prod(np.broadcast_shapes(*shapes))
        return weight * max(map(size_of, args))

    return cost


def unconverted(value: Value) -> Value:
    """The value in a form that NumPy leaves alone: it would make a lone `Infinity` a plain float."""
    return np.array(value, dtype=object) if type(value) is Infinity else value


def on_entries(function: Callable[..., Any], inputs: int = 1) -> Callable[..., Value]:
    """A function of numbers as one of arrays too, which are broadcast."""
    spread = np.frompyfunc(function, inputs, 1)

    def apply(*args: Value) -> Value:
        for arg in args:
            if type(arg) is np.ndarray:
                return spread(*map(unconverted, args)) if Infinity in map(type, args) else spread(*args)
        return function(*args)

    def apply_to_one(x: Value) -> Value:
        return spread(x) if type(x) is np.ndarray else function(x)

    def apply_to_two(a: Value, b: Value) -> Value:
        if type(a) is not np.ndarray and type(b) is not np.ndarray:
            return function(a, b)
        return spread(a, b) if Infinity not in (type(a), type(b)) else apply(a, b)

    return apply_to_one if inputs == 1 else apply_to_two if inputs == 2 else apply  # fixed arguments are quicker


def entrywise(name: str, function: Callable[..., Any], inputs: int = 1, **fields: Any) -> Operation:
    """The entry for a function of numbers that goes over arrays entry by entry. `fields` are `Operation`'s."""
    usual: dict[str, Any] = {"cost": per_output(FUNCTION_COST), "one_entry": as_call(name)}
    return Operation(name, on_entries(function, inputs), (inputs, inputs), broadcast, **(usual | fields))
