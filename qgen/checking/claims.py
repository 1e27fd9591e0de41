"""Checks each step's `is:` against the graph itself, with derivatives found by nudging its values."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import zip_longest
from typing import NamedTuple

import numpy as np

from qgen.authoring.template import blame
from qgen.checking.finding import Finding
from qgen.engine.draw.attempt import Attempt
from qgen.engine.formulas import with_derivatives
from qgen.engine.graph import Graph, GraphRecord, Values
from qgen.engine.unroll.random_givens import stored
from qgen.errors import Place
from qgen.maths.equivalence.judge import are_equal
from qgen.maths.equivalence.points import Point
from qgen.maths.evaluate import evaluate
from qgen.maths.symbols import Symbol
from qgen.maths.tree import Expr, Lit, Name, call, is_call, members, names_in, rewrite, walk
from qgen.maths.values import (
    MathError,
    Value,
    is_formula,
    is_numeric,
    map_entries,
    shape_of,
    to_plain,
    with_values,
)

_NUDGE = 1e-5
_SIGNED_POINTS, _POSITIVE_POINT = (0, 1), 2
_NO_STEPS = Graph(GraphRecord({}))
_ASSUMING = "Write assuming(claim, symbol, value, ...) as the whole `is` of a formula, with a value for each symbol."


class FalseClaim(NamedTuple):
    step: str
    claim: str
    place: Place
    value: Value
    claimed: Value

    def finding(self) -> Finding:
        values = f": it gives {_brief(self.value)}, not {_brief(self.claimed)}" if is_numeric(self.value) else ""
        return Finding(f"Disagrees with `{self.claim}` in the step `{self.step}`{values}.", self.place)


def _brief(value: object) -> str:
    plain = to_plain(value)
    return f"[{', '.join(map(_brief, plain))}]" if isinstance(plain, list) else f"{plain:.6g}"


def false_claims(attempt: Attempt) -> Iterator[FalseClaim]:
    """Handed-out steps are left unrounded here, since a rounded value has no derivative."""
    structure = attempt.structure
    graph = Graph(GraphRecord(structure.unrounded, symbols=structure.graph.record.symbols))
    values = graph.evaluate({name: stored(value) for name, value in attempt.drawn.items()}) if structure.claims else {}
    for step, (source, claim) in structure.claims.items():
        with blame(source.place, f"`is` of `{step}`"):
            may_assume = claim if is_formula(values[step]) else None
            if any(is_call(node, "assuming") and node is not may_assume for node in walk(claim)):
                raise MathError(_ASSUMING)
            if is_formula(values[step]):
                claimed = with_values(claim, values)
                if _needs_sampling(claimed, graph.record.symbols):
                    agrees = _holds_at_samples(values[step], claimed, graph.record.symbols)
                else:
                    claimed = _formula(claim, graph, values)
                    agrees = are_equal(claimed, values[step], graph.record.symbols)
            else:
                claimed = evaluate(rewrite(claim, lambda node: _with_gradient(node, graph, values)), values)
                agrees = _close(values[step], claimed)
        if not agrees:
            yield FalseClaim(step, source, source.place, values[step], claimed)


def _formula(claim: Expr, graph: Graph, values: Values) -> Expr:
    as_diff = rewrite(claim, lambda node: call("diff", *node.args[:2]) if is_call(node, "grad") else node)
    return with_values(with_derivatives(as_diff, graph.steps), values)


def _needs_sampling(claim: Expr, symbols: Mapping[str, Symbol]) -> bool:
    """SymPy differentiates scalars only, and knows of no tie between two symbols."""
    has_arrays = any(symbols[name].sizes for name in names_in(claim) if name in symbols)
    return any(is_call(node, "assuming") or (has_arrays and is_call(node, "grad")) for node in walk(claim))


def _holds_at_samples(formula: Expr, claim: Expr, symbols: Mapping[str, Symbol]) -> bool:
    """A formula may have no value where its symbols are negative, so only the positive point must give one."""
    for index in _SIGNED_POINTS:
        with suppress(MathError):
            if not _holds_at(formula, claim, _sample(index, symbols)):
                return False
    return _holds_at(formula, claim, _sample(_POSITIVE_POINT, symbols))


def _sample(index: int, symbols: Mapping[str, Symbol]) -> dict[str, Value]:
    sizes = [name for name, symbol in symbols.items() if symbol.domain == "size"]
    point = Point(index, symbols, sizes, ())
    return {name: point.value(name, int if name in sizes else float) for name in symbols}


def _holds_at(formula: Expr, claim: Expr, sample: dict[str, Value]) -> bool:
    """`assuming(claim, symbol, value, ...)` first gives each symbol, in turn, the value that it stands for."""
    claim, *ties = claim.args if is_call(claim, "assuming") else (claim,)
    for symbol, value in zip_longest(ties[::2], ties[1::2]):
        if not isinstance(symbol, Name) or value is None:
            raise MathError(_ASSUMING)
        sample[symbol.name] = evaluate(value, sample)
    claimed = evaluate(rewrite(claim, lambda node: _with_gradient(node, _NO_STEPS, sample)), sample)
    return _close(evaluate(formula, sample), claimed)


def _with_gradient(node: Expr, graph: Graph, values: Values) -> Expr:
    """`grad(of, by, held...)`. The gradient stops at the held steps. A Jacobian has a row for each output."""
    if not is_call(node, "grad"):
        return node
    of, *rest = node.args
    listed = [member for arg in rest for member in members(arg)]
    names = [member.name for member in listed if isinstance(member, Name)]
    if not isinstance(rest[0], Name) or len(names) != len(listed):
        raise MathError("Write grad(of, by), or grad(of, by, held...), with names for `by` and the held steps.")
    by, held = names[0], {name: values[name] for name in names[1:]}
    if not is_numeric(values[by]):
        raise MathError(f"`{by}` is not a number, a vector or a matrix, so it has no gradient.")
    point = np.asarray(values[by], dtype=float)

    def at(index: tuple[int, ...], nudge: float) -> np.ndarray:
        moved = point.copy()
        moved[index] += nudge
        overrides = held | {by: moved.astype(object) if moved.ndim else float(moved)}
        return np.asarray(evaluate(of, graph.evaluate(values, overrides, targets=names_in(of))), dtype=float)

    slopes = [(at(index, _NUDGE) - at(index, -_NUDGE)) / (2 * _NUDGE) for index in np.ndindex(point.shape)]
    gradient = np.stack(slopes, axis=-1).reshape((*slopes[0].shape, *point.shape))
    return Lit(gradient.astype(object) if gradient.ndim else float(gradient))


def _close(value: Value, claimed: Value) -> bool:
    if isinstance(value, str | tuple) or shape_of(value) != shape_of(claimed):
        return isinstance(value, str | tuple) and value == claimed
    if type(value) is int and type(claimed) is int:
        return value == claimed
    ours, theirs = (np.asarray(map_entries(float, side), dtype=float) for side in (value, claimed))
    scale = min(1.0, float(np.abs(ours).max()) or 1e-3)
    return bool(np.allclose(ours, theirs, rtol=1e-5, atol=1e-6 * scale + 1e-10))
