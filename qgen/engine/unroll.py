"""A template, unrolled for one draw of the givens that shape it, into a flat graph."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import product
from random import Random
from typing import NamedTuple

from qgen.authoring.schema import StepSpec
from qgen.authoring.tables import Row
from qgen.authoring.template import Mistake as MistakeSource
from qgen.authoring.template import Template, blame, target
from qgen.authoring.yaml_nodes import Source, located
from qgen.engine.asks import Ask, asked_parts, step_expr
from qgen.engine.draws import Sampler, is_random, sampler
from qgen.engine.formulas import declared_symbols, with_derivatives
from qgen.engine.graph import Graph, GraphRecord, Mistake, StepError, in_working_order
from qgen.engine.naming import notation_of
from qgen.engine.pins import Pins
from qgen.engine.resolve import Bindings, holds
from qgen.engine.scope import Entry, Scope
from qgen.engine.wording import fixed_wording
from qgen.errors import Place, QgenError
from qgen.maths.parse import parse
from qgen.maths.tree import Call, Expr, Lit, Name, call, names_in, walk
from qgen.maths.values import MathError, Value


class Phrase(NamedTuple):
    source: Source
    bindings: Bindings


class Requirement(NamedTuple):
    source: Source
    expr: Expr
    givens: tuple[str, ...] = ()
    """The givens that it reads as written. Resolving turns a row's cells into constants."""


@dataclass(eq=False)
class Structure:
    """All that draws with the same sizes, rows and conditions have in common."""

    scope: Scope
    graph: Graph
    handing: Graph
    """The graph with the steps that are handed out, rounded. In `graph` they are givens."""
    unrounded: dict[str, Expr]
    draws: dict[str, Sampler]
    """The givens that each attempt draws anew, in order."""
    reads: dict[str, tuple[str, ...]]
    """The givens that each of those reads."""
    random: set[str]
    asks: list[Ask]
    requirements: list[Requirement]
    claims: dict[str, Requirement]
    phrases: dict[str, Phrase]
    """Reasons and feedback that depend on the numbers."""
    mistake_places: list[Place]

    def place_of(self, name: str) -> Place:
        entries = self.scope.steps.get(name) or [self.scope.givens[name]]
        return entries[0].key.place


def unroll(template: Template, pins: Pins, preset: Mapping[str, Value], rng: Random) -> Structure:
    scope = Scope(template, pins, preset, rng)
    written = _steps(scope)
    asks = asked_parts(scope)
    handed = {name: digits for name in written if (digits := _setting(scope, name, "handed")) is not None}
    mistakes = list(_declared_mistakes(scope, written, handed))
    requirements = [found for source in template.require for found in _requirements(scope, source)]
    claims = dict(_claims(scope))
    exprs = {name: scope.given_expr(name) for name in list(scope.givens)}
    notation = notation_of(scope, claims={name: claim.expr for name, claim in claims.items()})
    symbols = declared_symbols(template, notation, lambda test: holds(scope.fixed(test, {})))
    mistakes += _other_conventions(scope, pins, written, handed, rng)

    phrases = dict(_step_phrases(scope))
    phrases |= {f"say {position}": Phrase(say, {}) for position, (_, say) in enumerate(mistakes) if say}
    words = {key: text for key, phrase in phrases.items() if (text := fixed_wording(*phrase)) is not None}
    try:
        in_working_order(written, lambda name: names_in(written[name]) if name in written else ())
        draws = {name: expr for name, expr in exprs.items() if name not in scope.constants}
        order = in_working_order(draws, lambda name: names_in(draws[name]) if name in draws else ())
    except StepError as error:
        entries = scope.steps.get(error.step) or [scope.givens[error.step]]
        raise QgenError(error.message, entries[0].key.place) from None
    steps = {name: _derived(scope, name, expr, written) for name, expr in written.items()}
    record = GraphRecord(
        {name: expr for name, expr in steps.items() if name not in handed},
        tuple(mistake for mistake, _ in mistakes),
        symbols,
        notation,
        {name: expr for name, expr in written.items() if expr != steps[name]},
        words,
    )
    graph = Graph(record)
    rounded = {name: call("round", steps[name], Lit(digits)) for name, digits in handed.items()}
    return Structure(
        scope=scope,
        graph=graph,
        handing=Graph(GraphRecord(steps | rounded, symbols=record.symbols)) if handed else graph,
        unrounded=steps,
        draws={name: _sampler(scope, name, draws[name]) for name in order if name in draws},
        reads={name: (*names_in(expr), *_givens_named(scope, name, pins)) for name, expr in exprs.items()},
        random={name for name, expr in exprs.items() if is_random(expr)},
        asks=asks,
        requirements=requirements,
        claims=claims,
        phrases={key: phrase for key, phrase in phrases.items() if key not in words},
        mistake_places=[say.place for _, say in mistakes],
    )


def _givens_named(scope: Scope, name: str, pins: Pins) -> list[str]:
    written = names_in(parse(scope.template.given[scope.givens[name].key])) if name not in pins.values else ()
    return [used for used in written if used in scope.constants and used != name]


def _sampler(scope: Scope, name: str, expr: Expr) -> Sampler:
    with blame(scope.givens[name].key.place, f"the given `{name}`"):
        return sampler(expr)


def _derived(scope: Scope, name: str, expr: Expr, steps: Mapping[str, Expr]) -> Expr:
    with blame((scope.steps.get(name) or [scope.givens[name]])[0].key.place, f"the step `{name}`"):
        return with_derivatives(expr, steps)


def _specs(scope: Scope, name: str) -> list[tuple[StepSpec, Entry]]:
    return [(scope.template.steps[entry.key], entry) for entry in scope.steps[name]]


def _setting(scope: Scope, name: str, field: str) -> Value:
    return next((value for spec, _ in _specs(scope, name) if (value := getattr(spec, field)) is not None), None)


def _defining(scope: Scope, name: str) -> tuple[StepSpec, Entry]:
    """The most particular definition that has a value."""
    first, *rest = [pair for pair in _specs(scope, name) if pair[0].value is not None or pair[0].type == "written"]
    if rest and len(rest[0][1].bindings) == len(first[1].bindings):
        raise QgenError(
            f"Both `{first[1].key}` and `{rest[0][1].key}` define `{name}`. Give that entry a line of its own.",
            rest[0][1].key.place,
        )
    return first


def _steps(scope: Scope) -> dict[str, Expr]:
    steps = {}
    for name in scope.steps:
        if any(spec.value is not None or spec.type == "written" for spec, _ in _specs(scope, name)):
            spec, entry = _defining(scope, name)
            with blame(spec.value.place if spec.value else spec.place, f"the step `{name}`"):
                steps[name] = step_expr(scope, spec, spec.value, entry.bindings)
        else:
            raise QgenError(f"`{name}` has no `value` in this draw.", scope.steps[name][0].key.place)
    return steps


def _step_phrases(scope: Scope) -> Iterator[tuple[str, Phrase]]:
    for name in scope.steps:
        # A general entry's reason does not explain a particular entry that has another value.
        defining = _defining(scope, name)[1]
        for spec, entry in reversed(_specs(scope, name)):
            bindings = {index: at for other in scope.steps[name] for index, at in other.bindings.items()}
            if spec.why and len(entry.bindings) <= len(defining.bindings):
                yield f"why {name}", Phrase(spec.why, bindings)
            if spec.note:
                yield f"note {name}", Phrase(spec.note, bindings)


def _claims(scope: Scope) -> Iterator[tuple[str, Requirement]]:
    for name in scope.steps:
        for spec, entry in reversed(_specs(scope, name)):
            if spec.claim:
                with blame(spec.claim.place, f"`is` of `{name}`"):
                    yield (
                        name,
                        Requirement(spec.claim, scope.resolver.plain(parse(spec.claim), entry.bindings)),
                    )


def _requirements(scope: Scope, source: Source) -> Iterator[Requirement]:
    """An index that the requirement does not sum over makes it hold at every value."""
    tree = parse(source)
    summed = {
        node.args[1]
        for node in walk(tree)
        if isinstance(node, Call) and re.fullmatch("sum|prod|each", node.op) and node.args[1:]
    }
    free = [name for name in names_in(tree) if name in scope.template.index and Name(name) not in summed]
    givens = tuple(name for name in names_in(tree) if name in scope.givens)
    with blame(source.place, "the requirement"):
        for indices in product(*map(scope.span, free)):
            yield Requirement(source, scope.resolver.plain(tree, dict(zip(free, indices, strict=True))), givens)


def _declared_mistakes(
    scope: Scope, steps: Mapping[str, Expr], handed: Mapping[str, int]
) -> Iterator[tuple[Mistake, Source]]:
    for source in scope.template.mistakes:
        with blame(source.name.place, f"the mistake `{source.name}`"):
            if source.spec.when is None or holds(scope.fixed(parse(source.spec.when), {})):
                changes = {name: expr for name, expr in _changes(scope, source, steps) if name not in handed}
                patched = {**steps, **changes}
                in_working_order(changes, lambda name: names_in(patched[name]) if name in patched else ())  # noqa: B023
                if changes := {name: with_derivatives(expr, patched) for name, expr in changes.items()}:
                    yield (
                        Mistake(str(source.name), changes),
                        source.spec.say or located("", source.name.place),
                    )


def _changes(scope: Scope, mistake: MistakeSource, steps: Mapping[str, Expr]) -> Iterator[tuple[str, Expr]]:
    spread = [(name, entry, wrong) for key, wrong in mistake.change.items() for name, entry in scope.spread(key)]
    for name, entry, wrong in sorted(spread, key=lambda change: -len(change[1].bindings)):
        with blame(wrong.place, f"the mistake `{mistake.name}`"):
            if name in steps and len(entry.bindings) <= len((defining := _defining(scope, name))[1].bindings):
                yield name, step_expr(scope, defining[0], wrong, entry.bindings)
            elif name in scope.givens:
                yield name, scope.resolver.plain(parse(wrong), entry.bindings)


def _other_conventions(
    scope: Scope, pins: Pins, steps: Mapping[str, Expr], handed: Mapping[str, int], rng: Random
) -> Iterator[tuple[Mistake, Source]]:
    for name in scope.template.conventions:
        with blame(name.place, "`conventions`"):
            draw = parse(scope.template.given.get(name, "0"))
            if not (isinstance(draw, Call) and draw.op == "row" and isinstance(used := scope.constant(name), Row)):
                raise MathError(f"`{name}` must be a given that is drawn with row(...).")
            scope.mark_as_size(target(name).base)
            for row in scope.resolver.rows(draw.args[0], {}).rows:
                says = row.cell("says")
                other = Scope(scope.template, pins, {**scope.constants, str(name): row}, rng, draws_through=scope)
                theirs = _steps(other) if row != used else {}
                changes = {
                    step: with_derivatives(expr, theirs)
                    for step, expr in theirs.items()
                    if expr != steps.get(step) and step not in handed
                }
                if changes:
                    say = f"That is right under another convention: {says} This question has: {used.cell('says')}"
                    yield Mistake(f"{name}_{row.key}", changes, convention=True), located(say, name.place)
