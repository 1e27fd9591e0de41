"""What many draws of a template show about its key, its mistakes and its options."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random

from qgen.answers.sheet.parsing import TypedAnswer
from qgen.authoring.scheme import Scheme
from qgen.authoring.step_keys import answer_type
from qgen.authoring.tables import Row
from qgen.authoring.template import Template
from qgen.checking.alt_texts import poor_alt_texts
from qgen.checking.claims import false_claims
from qgen.checking.finding import Finding
from qgen.checking.guessable_choices import telling_options
from qgen.checking.likely_typos import likely_typos
from qgen.checking.printed_working import false_lines
from qgen.checking.wording_cues import telling_wording
from qgen.document.markdown import parse_blocks
from qgen.engine.draw.attempt import Attempt, RuledOut
from qgen.engine.draw.open_parts import passing_idle_answer
from qgen.engine.draw.papers import assemble
from qgen.engine.draw.question_wording import worded_question
from qgen.engine.draw.rounding import Trace
from qgen.engine.draw.unshown import UnshownValue, shows_given
from qgen.engine.draw.variants import Variant, VariantDrawer
from qgen.engine.graph import StepError
from qgen.engine.solution.solved_parts import pitfalls
from qgen.errors import Place
from qgen.grading.marking import mark_paper
from qgen.languages.language import ENGLISH
from qgen.maths.parse import parse
from qgen.maths.tree import Call, is_call
from qgen.maths.values import entries, is_numeric

MAX_OPERATIONS = 150
_CLAIM_DRAWS = 30
_WORKING_DRAWS = 20
_TYPO_DRAWS = 6
_TOLERATED_FLAW_SHARE = 0.1
_INVISIBLE_MATHS = re.compile(r"\\(?:[hv]?phantom|label) ?\{[^{}]*\}")
_STRICT = Scheme("strict", 0, False, False, 0)


def operations(variant: Variant) -> int:
    """How many arithmetic operations the question takes by hand."""
    attempt = variant.attempt
    steps = [step for step in attempt.precisions if is_numeric(attempt.values[step])]
    return Trace(attempt.structure.graph, attempt.givens, attempt.precisions, steps).operations(steps)


def findings(drawer: VariantDrawer, variants: Sequence[Variant], pinned: bool) -> list[Finding]:
    """The faults that these variants show, each once. With `pinned` values, mistakes and options may go unused."""
    found = [*_false_claims(variants), *_unmarkable_keys(variants), *_uneven_marks(variants)]
    found += [*_lasting_flaws(variants), *telling_options(variants), *telling_wording(variants)]
    found += poor_alt_texts(variants)
    found += [*_unproved_derivatives(variants), *_passing_idle_answers(variants)]
    found += [*_unfair_tolerances(variants), *_false_working(variants)]
    found += (typo for variant in _spread(variants)[:_TYPO_DRAWS] for typo in likely_typos(variant.attempt))
    if not pinned:
        found += [*_idle_mistakes(drawer.template, variants), *_always_rejected(drawer, variants)]
        found += _unseen_values(variants[0].attempt)
    first: dict[tuple[Place, str], Finding] = {}
    for finding in found:  # a message opens with its fault, and goes on with one draw's values
        first.setdefault((finding.place, finding.message[:25]), finding)
    return list(first.values())


def _spread(variants: Sequence[Variant]) -> list[Variant]:
    """One variant of each structure first, so that a few from the front are as unlike as can be."""
    one_of_each = {id(variant.attempt.structure): variant for variant in variants}.values()
    return list({id(variant): variant for variant in (*one_of_each, *variants)}.values())


def _false_claims(variants: Sequence[Variant]) -> Iterator[Finding]:
    for variant in _spread(variants)[:_CLAIM_DRAWS]:
        yield from (claim.finding() for claim in false_claims(variant.attempt))


def _false_working(variants: Sequence[Variant]) -> Iterator[Finding]:
    for variant in _spread(variants)[:_WORKING_DRAWS]:
        for step, message in false_lines(variant.question, variant.attempt.values):
            yield Finding(message, variant.attempt.structure.place_of(step))


def _unmarkable_keys(variants: Sequence[Variant]) -> Iterator[Finding]:
    for variant in variants:
        paper = assemble([variant.question])
        typed = {part.label: TypedAnswer(part.answer.typed(), 1) for part in paper.parts}
        for part, result in zip(paper.parts, mark_paper(paper, typed, _STRICT).parts, strict=True):
            if result.verdict != "correct" and not part.answer.is_prose:
                shown = result.typed if len(result.typed) <= 80 else f"{result.typed[:77]}..."
                message = f"The key does not earn its marks: `{shown}` is marked {result.verdict}. {result.reason}"
                yield Finding(message.strip(), variant.attempt.structure.place_of(part.step))


def _passing_idle_answers(variants: Sequence[Variant]) -> Iterator[Finding]:
    for attempt in (variant.attempt for variant in _spread(variants)[:_CLAIM_DRAWS]):
        for ask in attempt.asks:
            if ask.conditions and (idle := passing_idle_answer(attempt, ask)):
                message = (
                    f"An idle answer to `{ask.step}` meets its conditions: {idle}. Ask for more, and test that too."
                )
                yield Finding(message, ask.spec.place)


def _uneven_marks(variants: Sequence[Variant]) -> Iterator[Finding]:
    if len(totals := sorted({round(variant.question.marks, 6) for variant in variants})) > 1:
        place = variants[0].attempt.structure.scope.template.spec.place
        yield Finding(f"The marks vary with the draw, from {totals[0]:g} to {totals[-1]:g}.", place)


def _lasting_flaws(variants: Sequence[Variant]) -> Iterator[Finding]:
    counts = Counter((flaw.message, flaw.place) for variant in variants for flaw in set(variant.flaws))
    for (message, place), count in counts.items():
        if count > _TOLERATED_FLAW_SHARE * len(variants):
            yield Finding(f"In {count / len(variants):.0%} of variants, no draw was found that {message}.", place)


def _idle_mistakes(template: Template, variants: Sequence[Variant]) -> Iterator[Finding]:
    idle = {str(mistake.name): mistake for mistake in template.mistakes}
    for variant in variants:
        for traps in pitfalls(variant.question, variant.attempt.values, first_only=False).values() if idle else ():
            for trap in traps:
                idle.pop(trap.name, None)
    for name, mistake in idle.items():
        message = f"`{name}` never differs from the key, or from an earlier mistake, in an asked part."
        yield Finding(message, mistake.name.place)


def _always_rejected(drawer: VariantDrawer, variants: Sequence[Variant]) -> Iterator[Finding]:
    """Steps that fail for some givens, and values that are often drawn but never kept."""
    rng, first_drawn = Random(0), Counter[tuple[str, str]]()
    for _ in variants:
        structure = drawer.structure(rng)
        try:
            first_drawn.update(_options(Attempt(structure, rng)))
        except RuledOut:
            continue
        except StepError as error:
            cure = "Mend the step, or rule those givens out with `require`."
            yield Finding(
                f"`{error.step}` fails for some draws: {error.message} {cure}", structure.place_of(error.step)
            )
    kept = {option for variant in variants for option in _options(variant.attempt)}
    places = {name: variant.attempt.structure for variant in variants for name in variant.attempt.values}
    for (name, value), count in first_drawn.items():
        if count >= 12 and (name, value) not in kept and name in places:
            message = f"`{name}` = {value} is wiped out: every draw with it is rejected."
            yield Finding(message, places[name].place_of(name))


def _unseen_values(attempt: Attempt) -> Iterator[Finding]:
    """Drawn values that stand in the text only where nothing is printed: a link's address, or a row's surplus cell."""

    def written(other: Attempt) -> tuple[str, ...]:
        question, _ = worded_question(other, Random(0), ENGLISH)
        return question.text, *(part.ask for part in question.parts)

    def printed(other: Attempt) -> object:
        return _INVISIBLE_MATHS.sub("", repr([*map(parse_blocks, written(other))]))

    for name in sorted(attempt.structure.random):
        with suppress(UnshownValue):  # it is not in the text at all, which drawing has judged
            if shows_given(attempt, name, written):
                try:
                    shows_given(attempt, name, printed)
                except UnshownValue as error:
                    yield Finding(error.message, attempt.structure.place_of(name))


def _options(attempt: Attempt) -> Iterator[tuple[str, str]]:
    scope = attempt.structure.scope
    for name, value in attempt.drawn.items():
        draw = parse(scope.template.given[scope.givens[name].key])
        if isinstance(draw, Call) and draw.op in ("one_of", "row"):
            yield name, value.key if isinstance(value, Row) else str(value)
    for ask in attempt.structure.asks:
        if (stated := answer_type(ask.spec)) and stated.control == "one":
            yield ask.step, str(attempt.values[ask.step])


def _unfair_tolerances(variants: Sequence[Variant]) -> Iterator[Finding]:
    for attempt in (variant.attempt for variant in variants):
        for ask in attempt.asks:
            if ask.spec.tolerance is None:
                continue
            step, allowed = ask.step, entries(attempt.tolerances[ask.step])
            # Working that is a little off rounds to the same value, since close calls are drawn again.
            is_rounded = is_call(attempt.structure.graph.steps[step], "round")
            for needed, tolerance in zip(entries(attempt.trace.reach(step)), allowed, strict=True):
                if needed > tolerance * (1 + 1e-9) and not is_rounded:
                    cause = f"rounding as the paper permits can be {needed:.2g} off, and it allows {tolerance:.2g}"
                    message = f"Too narrow a `tolerance` in `{step}`: {cause}. Widen it, or leave it out."
                    yield Finding(message, ask.spec.place)
            keys = entries(attempt.values[step])
            if any(keys) and all(abs(key) <= tolerance for key, tolerance in zip(keys, allowed, strict=True)):
                yield Finding(f"Too wide a `tolerance` in `{step}`: the answer 0 earns its marks.", ask.spec.place)


def _unproved_derivatives(variants: Sequence[Variant]) -> Iterator[Finding]:
    for variant in variants:
        structure = variant.attempt.structure
        for part in variant.question.parts:
            is_derivative = r"\partial" in structure.graph.latex(part.step) + part.ask
            is_computed = part.answer.precision or part.answer.control in ("grid", "formula")
            if is_derivative and is_computed and not part.answer.conditions and part.step not in structure.claims:
                message = f"`{part.step}` looks like a derivative. Add `is: grad(...)` to have it proved."
                yield Finding(message, structure.place_of(part.step), is_error=False)
