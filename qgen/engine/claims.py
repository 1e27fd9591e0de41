"""Checks each step's `is:` against the graph itself, with derivatives found by nudging its values."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from qgen.answers.formula import Formula
from qgen.authoring.template import blame
from qgen.engine.attempt import Attempt
from qgen.engine.draws import stored
from qgen.engine.formulas import with_derivatives
from qgen.engine.graph import Graph, GraphRecord, Values
from qgen.errors import Place
from qgen.maths.evaluate import evaluate
from qgen.maths.tree import Call, Expr, Lit, Name, call, names_in, rewrite, substitute
from qgen.maths.values import MathError, Value, map_entries, shape_of, to_expr

_NUDGE = 1e-5


class FalseClaim(NamedTuple):
    step: str
    claim: str
    place: Place
    value: Value
    claimed: Value


def false_claims(attempt: Attempt) -> Iterator[FalseClaim]:
    """Handed-out steps are left unrounded here, since a rounded value has no derivative."""
    structure = attempt.structure
    graph = Graph(GraphRecord(structure.unrounded, symbols=structure.graph.record.symbols))
    values = graph.evaluate({name: stored(value) for name, value in attempt.drawn.items()}) if structure.claims else {}
    for step, (source, claim, _) in structure.claims.items():
        with blame(source.place, f"`is` of `{step}`"):
            if isinstance(values[step], Lit | Name | Call):
                claimed = _formula(claim, graph, values)
                agrees = Formula(claimed, graph.record.symbols).accepts(values[step])
            else:
                claimed = evaluate(rewrite(claim, lambda node: _with_gradient(node, graph, values)), values)
                agrees = _close(values[step], claimed)
        if not agrees:
            yield FalseClaim(step, source, source.place, values[step], claimed)


def _formula(claim: Expr, graph: Graph, values: Values) -> Expr:
    as_diff = rewrite(
        claim,
        lambda node: call("diff", *node.args[:2]) if _is_grad(node) and isinstance(node, Call) else node,
    )
    derived = with_derivatives(as_diff, graph.steps)
    return substitute(derived, {name: to_expr(values[name]) for name in names_in(derived) if name in values})


def _is_grad(node: Expr) -> bool:
    return isinstance(node, Call) and node.op == "grad"


def _with_gradient(node: Expr, graph: Graph, values: Values) -> Expr:
    """`grad(of, by, held...)`. The gradient stops at the held steps. A Jacobian has a row for each output."""
    if not (isinstance(node, Call) and _is_grad(node)):
        return node
    of, *rest = node.args
    names = [arg.name for listed in rest for arg in _members(listed) if isinstance(arg, Name)]
    if not isinstance(rest[0], Name) or len(names) != sum(len(_members(listed)) for listed in rest):
        raise MathError("Write grad(of, by), or grad(of, by, held...), with names for `by` and the held steps.")
    by, held = names[0], {name: values[name] for name in names[1:]}
    point = np.asarray(values[by], dtype=float)

    def at(index: tuple[int, ...], nudge: float) -> np.ndarray:
        moved = point.copy()
        moved[index] += nudge
        overrides = held | {by: moved.astype(object) if moved.ndim else float(moved)}
        return np.asarray(evaluate(of, graph.evaluate(values, overrides, targets=names_in(of))), dtype=float)

    slopes = [(at(index, _NUDGE) - at(index, -_NUDGE)) / (2 * _NUDGE) for index in np.ndindex(point.shape)]
    gradient = np.stack(slopes, axis=-1).reshape((*slopes[0].shape, *point.shape))
    return Lit(gradient.astype(object) if gradient.ndim else float(gradient))


def _members(expr: Expr) -> tuple[Expr, ...]:
    return expr.args if isinstance(expr, Call) and expr.op == "list" else (expr,)


def _close(value: Value, claimed: Value) -> bool:
    if isinstance(value, str | tuple) or shape_of(value) != shape_of(claimed):
        return isinstance(value, str | tuple) and value == claimed
    if type(value) is int and type(claimed) is int:
        return value == claimed
    ours, theirs = (np.asarray(map_entries(float, side), dtype=float) for side in (value, claimed))
    return bool(np.allclose(ours, theirs, rtol=1e-5, atol=1e-6 * min(1.0, float(np.abs(ours).max()) or 1e-3) + 1e-10))
