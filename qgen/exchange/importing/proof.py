"""Proves that a written template passes `qgen check`, and gives answers the marks that its site would."""

import glob
import math
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from fnmatch import fnmatchcase
from fractions import Fraction
from itertools import combinations, zip_longest
from random import Random
from typing import NamedTuple, assert_never

from qgen.answers.base import Answer
from qgen.answers.inputs import letter
from qgen.answers.sheet.parsing import TypedAnswer
from qgen.authoring.scheme import Scheme
from qgen.authoring.template import Template
from qgen.checking.proofs import findings
from qgen.engine.draw.papers import assemble
from qgen.engine.draw.variants import Variant, VariantDrawer
from qgen.engine.key.record import Question
from qgen.errors import QgenError
from qgen.exchange.importing.calculated_steps import site_key, site_values
from qgen.exchange.importing.site_questions import (
    NotImportable,
    SiteCalculation,
    SiteChoice,
    SiteEssay,
    SiteMatching,
    SiteNumber,
    SitePart,
    SiteQuestion,
    SiteUnit,
    SiteWords,
)
from qgen.exchange.importing.template_writer import distinct_options, one_line
from qgen.exchange.importing.yaml_text import written_decimal
from qgen.grading.marking import mark_paper
from qgen.scores import marks_text

SITE_SCHEME = Scheme("imported", follow_through=0, partial_entries=False, partial_selections=True, negative=0)
"""Neither site gives marks for follow-through, for method or for a number that is nearly right."""
_CHECKED_DRAWS = 100
_FIXED_DRAWS = 2
_MARKED_DRAWS = 12


class _TrialAnswer(NamedTuple):
    typed: str
    share: Fraction
    """What the site gives it."""
    may_be_held: bool = False


def proved_question(template: Template, question: SiteQuestion, lists_right_first: bool) -> Question:
    """A draw of the template. Raises `NotImportable` if it fails a check, or marks otherwise than the site."""
    drawer = VariantDrawer(template)
    try:
        draws = range(_CHECKED_DRAWS if question.dataset else _FIXED_DRAWS)
        variants = [drawer.draw(Random(f"check/{number}")) for number in draws]
        faults = [finding.message for finding in findings(drawer, variants, pinned=False) if finding.is_error]
    except QgenError as error:
        faults = [error.message]
    if faults:
        raise NotImportable(f"its template would fail `qgen check`. {faults[0].rstrip('.')}")
    for variant in variants if question.dataset else ():
        _compare_values(variant, question)
    for variant in variants[: _MARKED_DRAWS if question.dataset else 1]:
        _compare_marks(variant, question, lists_right_first)
    return max((variant.question for variant in variants), key=lambda drawn: len(str(drawn.content())))


def _values_on_site(variant: Variant, question: SiteQuestion) -> dict[str, float]:
    if (dataset := question.dataset) is None:
        return {}
    values = variant.attempt.values
    if "dealt" in values:
        return site_values(dataset, dataset.sets[int(values["dealt"].removeprefix("set_")) - 1])
    return site_values(dataset, {variable.name: values[variable.name] for variable in dataset.variables})


def _compare_values(variant: Variant, question: SiteQuestion) -> None:
    theirs, response = _values_on_site(variant, question), question.parts[0].response
    if isinstance(response, SiteCalculation):
        theirs["answer"] = site_key(response, theirs)
    for name, value in theirs.items():
        ours = float(variant.attempt.values.get(name, value))
        if not math.isclose(ours, value, rel_tol=1e-7, abs_tol=1e-12 * (not value)):
            raise NotImportable(f"qgen computes {ours:.8g} where the site has {value:.8g}")


def _compare_marks(variant: Variant, question: SiteQuestion, lists_right_first: bool) -> None:
    """Marks the first trial of every part on one sheet, then the second, and so on."""
    paper, values = assemble([variant.question]), _values_on_site(variant, question)
    parts = [*zip(paper.parts, question.parts, strict=True)]
    by_part = (
        _trials(theirs, _letters(ours.answer, ask.options.keys), lists_right_first, values)
        for (ours, theirs), ask in zip(parts, variant.attempt.asks, strict=True)
    )
    for trials in zip_longest(*by_part):
        sheet = {ours.label: TypedAnswer(t.typed, 1) for (ours, _), t in zip(parts, trials, strict=True) if t}
        results = mark_paper(paper, sheet, SITE_SCHEME).parts
        for trial, result, (_, theirs) in zip(trials, results, parts, strict=True):
            if not trial or (result.verdict == "review" and trial.may_be_held):
                continue
            due = float(trial.share * theirs.marks)
            if result.verdict == "review" or abs(result.score - due) > 1e-3 * max(1, float(theirs.marks)):
                ours = "hold it for a person" if result.verdict == "review" else f"give {marks_text(result.score)}"
                raise NotImportable(
                    f"the site gives `{trial.typed[:40]}` {marks_text(due)} marks, and qgen would {ours}"
                )


def _trials(part: SitePart, letters: list[str], right_first: bool, values: dict[str, float]) -> Iterable[_TrialAnswer]:
    """`letters` has the letter that each of the template's options is printed with."""
    match response := part.response:
        case SiteChoice():
            return _choice_trials(response, letters, right_first)
        case SiteMatching():
            return _matching_trials(response, letters)
        case SiteWords():
            return _word_trials(response)
        case SiteNumber():
            return _number_trials(response)
        case SiteCalculation():
            return _calculation_trials(response, values)
        case SiteEssay():
            return [_TrialAnswer("Some words.", Fraction(0), may_be_held=True)]
        case _:
            assert_never(response)


def _letters(answer: Answer, keys: Sequence[str]) -> list[str]:
    printed = [option.key for option in answer.options]
    return [letter(printed.index(key)) for key in keys]


def _choice_trials(choice: SiteChoice, letters: list[str], right_first: bool) -> Iterator[_TrialAnswer]:
    options = sorted(distinct_options(choice), key=lambda option: right_first and option.credit <= 0)
    credits = dict(zip(letters, (option.credit for option in options), strict=True))
    if not choice.takes_several:
        yield from (_TrialAnswer(*pair) for pair in credits.items())
        return
    right = {name for name, credit in credits.items() if credit > 0}
    pairs = [*combinations(letters[:6], 2)]
    changes = [(), *((name,) for name in letters), *pairs]
    for ticked in {
        frozenset(base.symmetric_difference(change)) for base in (set(), right, {*letters}) for change in changes
    }:
        total = sum((credits[name] for name in ticked), Fraction(0))
        total = Fraction(ticked == right) if choice.is_all_or_nothing else total
        yield _TrialAnswer(", ".join(sorted(ticked)) or "none", max(Fraction(0), min(total, Fraction(1))))


def _matching_trials(matching: SiteMatching, letters: list[str]) -> Iterator[_TrialAnswer]:
    right = [pair.option for pair in matching.pairs]
    sheets = [[option] * len(right) for option in right[:3]]
    sheets += [
        [*right[:kept], *((option + 1) % len(letters) for option in right[kept:])] for kept in range(len(right) + 1)
    ]
    for chosen in sheets:
        typed = ", ".join(f"{number}{letters[option]}" for number, option in enumerate(chosen, 1))
        yield _TrialAnswer(typed, Fraction(sum(a == b for a, b in zip(chosen, right, strict=True)), len(right)))


def _word_trials(words: SiteWords) -> Iterator[_TrialAnswer]:
    def plain(text: str) -> str:
        return unicodedata.normalize("NFC", text if words.is_cased else text.lower())

    def share(typed: str) -> Fraction:
        matching = (
            p for p in words.phrases if fnmatchcase(plain(typed), "*".join(glob.escape(plain(x)) for x in p.pieces))
        )
        return next((phrase.credit for phrase in matching), Fraction(0))

    fillers = ("x", "", " ")
    texts = [*dict.fromkeys(one_line(filler.join(each.pieces)) for filler in fillers for each in words.phrases)]
    texts = [text for text in texts if text]
    yield from (_TrialAnswer(text, share(text), may_be_held=not share(text)) for text in texts)
    for typed in (form for text in texts[:3] for form in (text.upper(), text.lower(), f"{text}s", f"the {text}")):
        yield _TrialAnswer(typed, share(typed), may_be_held=True)


def _number_trials(number: SiteNumber) -> Iterator[_TrialAnswer]:
    def share(typed: Decimal) -> Fraction:
        return next((span.credit for span in number.ranges if span.covers(typed)), Fraction(0))

    for span in (span for span in number.ranges if span.low.is_finite()):
        centre = (span.low + span.high) / 2
        step = max((span.high - span.low) / 1000, abs(centre) / 10**9) or Decimal("1e-9")
        for typed in {centre, span.low, span.high, span.low - step, span.high + step, -centre}:
            yield _TrialAnswer(written_decimal(typed), share(typed), may_be_held=not share(typed))
        yield from _unit_trials(centre, number.units) if share(centre) == 1 else ()


def _unit_trials(key: Decimal, units: Sequence[SiteUnit]) -> Iterator[_TrialAnswer]:
    for unit in units:
        may_be_held = unit.multiplier != 1 or any(map(str.isdecimal, unit.name))
        yield _TrialAnswer(f"{written_decimal(key * unit.multiplier)} {unit.name}", Fraction(1), may_be_held)


def _calculation_trials(calculation: SiteCalculation, values: dict[str, float]) -> Iterator[_TrialAnswer]:
    spans = []
    for each, credit in ((calculation, Fraction(1)), *calculation.credited):
        if not math.isfinite(exact := site_key(each, values)):
            raise NotImportable("one of its formulas has no value for some of its sets")
        # Both sites allow for binary noise, which a subtraction can bring into the fourteenth digit.
        key = Decimal(f"{exact:.15g}" if exact.is_integer() else f"{exact:.12g}")
        spans.append((key, each.tolerance * (abs(key) if each.is_relative else 1), credit))
    for key, reach, _ in spans:
        step = max(reach / 100, abs(key) / 10**9) or Decimal("1e-9")
        for offset in (0, reach * Decimal("0.99"), reach + step):
            for typed in {key + offset, key - offset}:
                share = next((credit for at, most, credit in spans if abs(typed - at) <= most), Fraction(0))
                yield _TrialAnswer(written_decimal(typed), share, may_be_held=not share)
    yield from _unit_trials(spans[0][0], calculation.units)
