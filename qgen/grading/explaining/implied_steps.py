"""A standard deviation is worked from a mean, and an inverse from a determinant, though one function gives each."""

import math
from collections.abc import Callable, Collection
from functools import lru_cache

from msgspec.structs import replace

from qgen.engine.graph import Graph, Values
from qgen.engine.key.record import Question
from qgen.grading.explaining.luck import as_floats
from qgen.maths.evaluate import evaluate
from qgen.maths.operation import split_keywords
from qgen.maths.tree import Call, Expr, Lit, Name, call, is_call, rewrite, walk
from qgen.maths.values import entries


def _variance(node: Call, mean: Expr, values: Values) -> Expr:
    (data,), keywords = split_keywords(node)
    count = Lit(len(entries(evaluate(data, values))))
    divisor = call("sub", count, keywords["ddof"]) if keywords else count
    return call("div", call("sum", call("pow", call("sub", data, mean), Lit(2))), divisor)


def _over_determinant(node: Call, determinant: Expr, _: Values) -> Expr:
    return call("div", call("mul", call("det", node.args[0]), node), determinant)


_BY_HAND: dict[str, tuple[str, Callable[[Call, Expr, Values], Expr]]] = {
    "var": ("mean", _variance),
    "std": ("mean", lambda *args: call("sqrt", _variance(*args))),
    "inv": ("det", _over_determinant),
    "solve": ("det", _over_determinant),
}
"""For a function: the one of its first argument that is worked on the way, and the call in terms of that result."""


def with_implied_steps(question: Question, wrong: Collection[str]) -> Question:
    """The question, with such functions written out from an earlier part that asks for that value and is `wrong`."""
    for step, node in _calls(question.graph):
        values, graph = question.solve(), question.graph
        on_the_way = as_floats(evaluate(call(_BY_HAND[node.op][0], node.args[0]), values), ())
        for part in question.parts:
            if step in graph.needs(part.step):
                break
            key = as_floats(values[part.step], ()) if part.step in wrong else None
            if key and on_the_way and math.isclose(*key, *on_the_way):
                by_hand = _BY_HAND[node.op][1](node, Name(part.step), values)
                question = replace(question, graph=_written_out(graph, step, node, by_hand))
                break
    return question


@lru_cache(maxsize=1024)
def _calls(graph: Graph) -> list[tuple[str, Call]]:
    numeric = (step for step in graph.steps if graph.formulas.isdisjoint((step, *graph.reads(step))))
    nodes = ((step, node) for step in numeric for node in walk(graph.steps[step]))
    return [(step, node) for step, node in nodes if is_call(node, *_BY_HAND) and {*split_keywords(node)[1]} <= {"ddof"}]


@lru_cache(maxsize=256)
def _written_out(graph: Graph, step: str, function: Call, by_hand: Expr) -> Graph:
    expr = rewrite(graph.steps[step], lambda node: by_hand if node == function else node)
    return Graph(replace(graph.record, steps=graph.steps | {step: expr}))
