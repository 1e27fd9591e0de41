"""The small changes that people make to one node of a step by accident, each with how rare it is."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from itertools import islice
from operator import itemgetter

from msgspec import Struct

from qgen.engine.graph import Graph, Values
from qgen.grading.explaining.causes import ROUNDED_EARLY, stem
from qgen.grading.explaining.confusions import CONFUSIONS, as_operation
from qgen.grading.explaining.number_slips import digits_swapped, shortened
from qgen.maths.evaluate import evaluate
from qgen.maths.operations import FUNCTIONS, IDENTITIES
from qgen.maths.precision import exact_text
from qgen.maths.tree import Call, Expr, Lit, Name, call, is_call, substitute, walk
from qgen.maths.values import MathError, is_numeric, shape_of

_MOST_LIKE_VALUES = 10
_ONE, _TWO = Lit(1), Lit(2)
_OTHER_CONSTANTS = {1000: 1024, 1024: 1000, 60: 100, 10**6: 2**20, 2**20: 10**6, 10**9: 2**30, 2**30: 10**9}
_INDEX = re.compile(r"_(\d+)(?=_|$)")
_LikeValue = tuple[float, str, str, tuple[int, ...]]
"""A name that could be read for another: the slip's rarity and kind, the name, and the shift of its indices."""


class Edit(Struct, frozen=True, eq=False):
    """`words` complete "You get 0.4 if ...", with `{0}`, `{1}` for the subjects. The search tries low rarity first."""

    kind: str
    rarity: float
    change: Callable[..., Expr]
    words: str
    subjects: tuple[Expr, ...] = ()
    variety: object = None
    """What tells apart two edits that read alike once indices are ignored."""
    exchanged: frozenset[str] = frozenset()
    """The two names, if it takes each for the other."""


def _first(node: Call) -> Expr:
    return node.args[0]


def _second(node: Call) -> Expr:
    return node.args[1]


def _swapped(node: Call) -> Expr:
    return Call(node.op, (node.args[1], node.args[0], *node.args[2:]))


def _put(expr: Expr) -> Callable[[Expr], Expr]:
    return lambda _: expr


def _wrapped(op: str) -> Callable[[Expr], Expr]:
    return lambda node: call(op, node)


def _complement(node: Expr) -> Expr:
    return call("sub", _ONE, node)


def _rounded_constant(node: Expr, number: float) -> Iterator[Edit]:
    for short in map(Lit, shortened(number)):
        yield Edit(ROUNDED_EARLY, 2.5, _put(short), "{0} is taken as {1}", (node, short), short.value)


def _terms(node: Expr) -> list[Expr]:
    return [*_terms(node.args[0]), node.args[1]] if is_call(node, "add") else [node]


@lru_cache(maxsize=4096)
def family(name: str) -> str:
    """The name without its indices: `W_hh` for `W_hh_2`."""
    return _INDEX.sub("", name)


class SlipRules:
    """`values` are those of any one draw. Only their shapes, and which are whole numbers, are used."""

    def __init__(self, graph: Graph, values: Values) -> None:
        self._graph, self._values = graph, values
        self._alike: dict[str, list[_LikeValue]] = {}
        read = dict.fromkeys(name for step in graph.steps for name in (*graph.reads(step), step))
        self._forms = {
            name: (shape_of(value), type(value) is int) for name, value in values.items() if is_numeric(value)
        }
        self._forms = dict(sorted(self._forms.items(), key=lambda form: form[0] not in read))
        used = {node.op for expr in graph.steps.values() for node in walk(expr) if isinstance(node, Call)}
        self._squashes = [op for op in ("tanh", "sigmoid", "softmax") if op in used]

    def of_step(self, step: str) -> Iterator[Edit]:
        """The changes to a step as a whole."""
        name = (Name(step),)
        yield Edit("sign", 3, lambda node: call("neg", node), "{0} has the wrong sign", name)
        yield Edit("factor", 3.5, lambda node: call("mul", _TWO, node), "{0} is doubled", name)
        yield Edit("factor", 3.5, lambda node: call("div", node, _TWO), "{0} is halved", name)
        if self._is_count(step):
            yield from self._off_by_one(name[0], 2.5)
            for factor in (other for other in self._forms if self._is_count(other) and other not in self._graph.steps):
                yield self._scaled(step, Name(factor), 4)
            yield self._scaled(step, Lit(8), 4)
        else:
            for op in self._squashes:
                yield Edit("wrong_function", 3.5, _wrapped(op), f"{op} is also applied to {{0}}", name)
        for rarity, kind, other, shift in self._like_values(step, step):
            if kind == "wrong_index" or other in self._graph.needs(step):
                words = "{0} is given for {1}"
                yield Edit(kind, rarity + 0.5, _put(Name(other)), words, (Name(other), *name), shift)
        reads = [read for read in self._graph.reads(step) if read in self._forms]
        for at, one in enumerate(reads[:_MOST_LIKE_VALUES]):
            for other in reads[:at]:
                if self._forms[one] == self._forms[other]:
                    yield self._exchanged(other, one)

    def of_node(self, step: str, node: Expr, parent: Expr | None) -> Iterator[Edit]:
        if isinstance(node, Name):
            yield from self._of_name(step, node, parent)
        elif isinstance(node, Lit):
            yield from self._of_constant(step, node, parent)
        elif node.op == "pi":
            yield from _rounded_constant(node, 3.142)
        elif node.args:
            for rarity, change, words in CONFUSIONS.get(node.op, ()):
                yield Edit("wrong_function", rarity, change, words)
            yield from self._of_operation(node)
            if node.op in ("sum", "mean") and len(node.args) == 1:
                yield from self._of_entries_added(node)
            if node.op == "add" and not (parent and is_call(parent, "add")):
                yield from self._of_whole_sum(node)

    def _scaled(self, step: str, factor: Expr, rarity: float) -> Edit:
        words, subjects = "{0} is also multiplied by {1}", (Name(step), factor)
        return Edit("factor", rarity, lambda node: call("mul", node, factor), words, subjects)

    def _operation(self, name: str) -> str | None:
        """The last operation of a step; None for a given."""
        return getattr(self._graph.steps[name], "op", "") if name in self._graph.steps else None

    def _is_count(self, name: str) -> bool:
        return self._forms.get(name) == ((), True)

    def _shape(self, expr: Expr) -> tuple[int, ...]:
        try:
            return shape_of(evaluate(expr, self._values))
        except MathError:
            return ()

    def _exchanged(self, one: str, other: str) -> Edit:
        swap = {one: Name(other), other: Name(one)}
        rarity = 2.5 if stem(one) == stem(other) else 3
        subjects = (Name(one), Name(other))
        words = "{0} and {1} are swapped"
        return Edit("swapped", rarity, lambda node: substitute(node, swap), words, subjects, None, frozenset(swap))

    def _off_by_one(self, subject: Expr, rarity: float) -> Iterator[Edit]:
        yield Edit("off_by_one", rarity, lambda node: call("add", node, _ONE), "{0} is one too many", (subject,))
        yield Edit("off_by_one", rarity, lambda node: call("sub", node, _ONE), "{0} is one too few", (subject,))

    def _of_constant(self, step: str, node: Lit, parent: Expr | None) -> Iterator[Edit]:
        number = node.value
        if type(number) not in (int, float) or (parent and is_call(parent, "list")):
            return
        for copy in (
            digits_swapped(number) if type(number) is float and len(exact_text(number).strip("-0.")) > 2 else ()
        ):
            yield Edit("miscopied", 3, _put(Lit(copy)), "{0} is miscopied as {1}", (node, Lit(copy)), copy)
        if type(number) is float:
            yield from _rounded_constant(node, number)
            return
        if parent and is_call(parent, "axis=") and number in (0, 1):
            yield Edit("wrong_axis", 1, _put(Lit(1 - number)), "rows and columns are confused")
            return
        is_setting = parent is None or is_call(parent, "entry") or getattr(parent, "op", "").endswith("=")
        others = [(2 if is_setting else 3, number + 1), (2 if is_setting else 3, number - 1)]
        for rarity, other in [(1.5, _OTHER_CONSTANTS[number])] if number in _OTHER_CONSTANTS else others:
            kind, new = "off_by_one" if abs(other - number) == 1 else "wrong_value", Lit(other)
            if parent is None:
                yield Edit(kind, rarity, _put(new), "{0} is taken as {1}, not {2}", (Name(step), new, node), other)
            else:
                yield Edit(kind, rarity, _put(new), "{0} is used for the {1} in {2}", (new, node, parent), other)

    def _of_name(self, step: str, node: Name, parent: Expr | None) -> Iterator[Edit]:
        name = node.name
        if (form := self._forms.get(name)) is None:
            return
        if len(form[0]) == 2 and not (parent and is_call(parent, "transpose")):
            yield Edit("transposed", 1.5, lambda node: call("transpose", node), "{0} is transposed", (node,))
        if self._is_count(name):
            yield from self._off_by_one(node, 3)
        elif name not in self._graph.steps:
            yield Edit("sign", 3.5, lambda node: call("neg", node), "{0} has the wrong sign", (node,))
        if not self._is_count(name) and len(form[0]) < 2 and parent and is_call(parent, "mul", "pow"):
            words = "{0} is used in place of {1}"
            yield Edit("complement", 3, _complement, words, (_complement(node), node))
        for rarity, kind, other, shift in self._like_values(step, name):
            yield Edit(kind, rarity, _put(Name(other)), "{0} is used in place of {1}", (Name(other), node), shift)

    def _like_values(self, step: str, name: str) -> list[_LikeValue]:
        """The names that `step` might read for `name`."""
        if name not in self._alike:
            self._alike[name] = self._all_like(name)
        usable = (row for row in self._alike[name] if step != row[2] and step not in self._graph.before(row[2]))
        return list(islice(usable, _MOST_LIKE_VALUES))

    def _all_like(self, name: str) -> list[_LikeValue]:
        form = self._forms.get(name)
        like: list[_LikeValue] = []
        for other, other_form in self._forms.items():
            is_source = bool(form and other_form[0] == form[0] and other in self._graph.reads(name))
            if (other_form == form or is_source) and other != name:
                if family(other) == family(name):
                    shift = tuple(int(b) - int(a) for a, b in zip(*map(_INDEX.findall, (name, other)), strict=False))
                    like.append((2 if sum(map(abs, shift)) == 1 else 4, "wrong_index", other, shift))
                else:
                    is_close = is_source or stem(other) == stem(name)
                    is_alike = self._operation(other) == self._operation(name)
                    like.append((2.5 if is_close else 3.2 if is_alike else 3.8, "wrong_value", other, ()))
        return sorted(like, key=itemgetter(0))

    def _of_operation(self, node: Call) -> Iterator[Edit]:
        a, b = node.args[0], node.args[-1]
        match node.op:
            case "add" | "sub":
                yield from self._of_sum(node, a, b)
            case "mul" | "matmul":
                yield from self._of_product(node, a, b)
            case "div" | "floordiv":
                yield Edit("left_out", 1.5, _first, "the division by {0} is left out", (b,))
                yield Edit("swapped", 2, _swapped, "{0} is turned upside down", (node,))
                yield Edit(
                    "wrong_operation", 2.5, as_operation("mul"), "you multiply by {0} in place of dividing", (b,)
                )
                yield from self._unbracketed(node)
                if b == Lit(180) and is_call(a, "mul") and call("pi") in a.args:
                    angle = a.args[a.args[0] == call("pi")]
                    yield Edit("wrong_function", 1, _put(angle), "the degrees in {0} are taken for radians", (angle,))
            case "pow" | "matrix_power":
                yield Edit("left_out", 1.5, _first, "the power in {0} is left out", (node,))
                yield Edit("wrong_operation", 3, as_operation("mul"), "{0} is taken as a product", (node,))
                yield Edit("swapped", 4, _swapped, "the base and the power of {0} are swapped", (node,))
                if a == Lit(10) and b in (Lit(3), Lit(6), Lit(9)):
                    binary = call("pow", _TWO, Lit(10 * evaluate(b, {}) // 3))
                    yield Edit("wrong_value", 1.5, _put(binary), "{0} is used in place of {1}", (binary, node))
                if a == Lit(10) and not isinstance(b, Lit):
                    words = "e is raised to the power in place of 10"
                    yield Edit("wrong_function", 2, lambda node: call("exp", node.args[1]), words)
                if node.op == "matrix_power":
                    yield Edit("wrong_operation", 2, as_operation("pow"), "{0} is taken entry by entry", (node,))
            case "radians":
                yield Edit("wrong_function", 1, _first, "the degrees in {0} are taken for radians", (a,))
            case "degrees":
                yield Edit("wrong_function", 1, _first, "the angle is left in radians")
            case "neg":
                yield Edit("sign", 1, _first, "the minus sign in {0} is left out", (node,))
            case "transpose":
                yield Edit("transposed", 1, _first, "{0} is not transposed", (a,))
            case "sqrt":
                yield Edit("left_out", 1.5, _first, "the square root of {0} is not taken", (a,))
                if is_call(a, "div"):
                    yield Edit("brackets", 3, _on_the_top_only, "the root is taken of {0} alone", a.args[:1])
            case op if op in FUNCTIONS and op not in (*IDENTITIES, "subs", "where"):
                yield Edit("left_out", 1.5, _first, "{0} is used in place of {1}", (a, node), op)
                if len(node.args) == 2 and op not in ("max", "min"):
                    yield Edit("swapped", 2, _swapped, "{0} and {1} are swapped", (a, b))
                elif len(node.args) == 2:
                    yield Edit("left_out", 1.5, _second, "{0} is used in place of {1}", (b, node), (op, 2))

    def _of_sum(self, node: Call, a: Expr, b: Expr) -> Iterator[Edit]:
        adds = node.op == "add"
        yield Edit("left_out", 1, _first, "the term {0} is left out", (b,))
        rest = _second if adds else lambda node: call("neg", node.args[1])
        yield Edit("left_out", 2.5 if is_call(a, "add", "sub") else 1, rest, "{0} is left out", (a,))
        words = "{0} is subtracted, not added" if adds else "{0} is added, not subtracted"
        yield Edit("sign", 2, as_operation("sub" if adds else "add"), words, (b,))
        if adds:
            yield Edit("wrong_operation", 4, as_operation("mul"), "{0} and {1} are multiplied, not added", (a, b))
            if not is_call(a, "add", "sub"):
                yield Edit("sign", 3, lambda node: _swapped(Call("sub", node.args)), "{0} has the wrong sign", (a,))
        else:
            yield Edit("swapped", 2, _swapped, "{0} is taken the other way round", (node,))
            yield Edit("left_out", 2, _second, "{0} is used in place of {1}", (b, node))
            if a == _ONE and is_call(b, "pow") and b.args[1] == _TWO:
                slope = call("mul", b.args[0], _complement(b.args[0]))
                yield Edit("wrong_function", 2.5, _put(slope), "{0} is used in place of {1}", (slope, node))

    def _of_whole_sum(self, node: Call) -> Iterator[Edit]:
        terms = _terms(node)
        count = Lit(len(terms))
        if len({family(term.name) if isinstance(term, Name) else getattr(term, "op", None) for term in terms}) == 1:
            words = "the sum is divided by its number of terms, {0}"
            yield Edit("wrong_function", 2.5, lambda node: call("div", node, count), words, (count,))
        if len(terms) > 2:
            yield Edit("left_out", 3, lambda node: _terms(node)[0], "only the first term, {0}, is kept", (terms[0],))

    def _of_entries_added(self, node: Call) -> Iterator[Edit]:
        if len(shape := self._shape(node.args[0])) != 1 or shape[0] < 3:
            return
        divisor = shape[0] if node.op == "mean" else None
        for which, at in (("last", shape[0]), ("first", 1)):
            words = f"the {which} entry of {{0}} is left out of the sum"
            yield Edit("left_out", 2.5 if at > 1 else 3.2, partial(_added, at, divisor), words, node.args)
        for other in (divisor - 1, divisor + 1) if divisor else ():
            words = f"the sum is divided by {other}, not {divisor}"
            yield Edit("off_by_one", 2.5, partial(_added, None, other), words)

    def _of_product(self, node: Call, a: Expr, b: Expr) -> Iterator[Edit]:
        yield Edit("left_out", 1.5, _first, "the factor {0} is left out", (b,))
        yield Edit("left_out", 2.5 if is_call(a, "mul") else 1.5, _second, "the factor {0} is left out", (a,))
        if node.op == "matmul":
            if not self._turns_a_named_matrix(a, b):
                yield Edit("swapped", 2, _swapped, "{0} is multiplied in the other order", (node,))
            yield Edit("wrong_operation", 3, as_operation("mul"), "{0} is multiplied entry by entry", (node,))
            return
        if b == _complement(a):
            slope = _complement(call("pow", a, _TWO))
            yield Edit("wrong_function", 2.5, _put(slope), "{0} is used in place of {1}", (slope, node))
        if self._shape(a) and self._shape(b):
            yield Edit("wrong_operation", 3, as_operation("matmul"), "{0} is taken as a matrix product", (node,))
        if is_call(b, "pow") and b.args[1] == _TWO:
            yield Edit("brackets", 3, _raised_whole, "{0} is squared as well", (a,))
        yield Edit("wrong_operation", 3.5, as_operation("add"), "{0} and {1} are added, not multiplied", (a, b))
        yield Edit("wrong_operation", 3.5, as_operation("div"), "you divide by {0} in place of multiplying", (b,))
        yield from self._unbracketed(node)

    def _turns_a_named_matrix(self, a: Expr, b: Expr) -> bool:
        """Whether swapping a product's sides is only a roundabout way to transpose a matrix that has a name."""
        matrix, vector = (a, b) if len(self._shape(a)) == 2 else (b, a)
        is_named = isinstance(matrix, Name) or is_call(matrix, "transpose")
        return is_named and (len(self._shape(matrix)), len(self._shape(vector))) == (2, 1)

    def _unbracketed(self, node: Call) -> Iterator[Edit]:
        a, b = node.args
        if is_call(b, "add", "sub") or (node.op == "div" and is_call(b, "mul")):
            yield Edit("brackets", 2.5, _without_right_brackets, "the brackets round {0} are left out", (b,))
        if is_call(a, "add", "sub"):
            yield Edit("brackets", 2.5, _without_left_brackets, "the brackets round {0} are left out", (a,))


def _added(left_out: int | None, divisor: int | None, node: Call) -> Expr:
    total = call("sum", *node.args)
    total = call("sub", total, call("entry", *node.args, Lit(left_out))) if left_out else total
    return call("div", total, Lit(divisor)) if divisor else total


def _on_the_top_only(node: Call) -> Expr:
    inner = node.args[0]
    return call("div", call(node.op, inner.args[0]), inner.args[1]) if is_call(inner, "div") else node


def _raised_whole(node: Call) -> Expr:
    a, b = node.args
    return call("pow", call("mul", a, b.args[0]), b.args[1]) if is_call(b, "pow") else node


def _without_right_brackets(node: Call) -> Expr:
    a, b = node.args
    if not (isinstance(b, Call) and b.op in (("add", "sub", "mul") if node.op == "div" else ("add", "sub"))):
        return node
    return call(b.op, _without_right_brackets(call(node.op, a, b.args[0])), b.args[1])


def _without_left_brackets(node: Call) -> Expr:
    a, b = node.args
    return call(a.op, a.args[0], call(node.op, a.args[1], b)) if is_call(a, "add", "sub") else node
