"""A calculated question's values as givens, and its formula as steps."""

import math
from collections.abc import Mapping
from decimal import Decimal
from random import Random
from typing import Any

from qgen.exchange.importing.number_steps import safe_decimals, stated_decimals
from qgen.exchange.importing.site_formulas import formula_expression, formula_value, rounded
from qgen.exchange.importing.site_questions import (
    NotImportable,
    SiteCalculation,
    SiteDataset,
    SiteFormula,
    SiteQuestion,
    SiteVariable,
)
from qgen.exchange.importing.yaml_text import Unquoted, written_decimal
from qgen.maths.notation import name_latex

MOST_SETS = 200
_SAMPLES = 300
_BY_CHANCE = 0.02
"""If stored sets share a property that drawn ones would all have less often than this, their author saw to it."""


def site_values(dataset: SiteDataset, given: Mapping[str, Any]) -> dict[str, float]:
    """Every named value of one set of givens, as the site computes it."""
    values = {name: float(value) for name, value in given.items()}
    for name, formula in (dataset.working | dataset.shown).items():
        values[name] = formula_value(formula, values)
    return values


def site_key(calculation: SiteCalculation, values: Mapping[str, float]) -> float:
    """The number that the site measures its tolerance from. A stored answer comes before the formula."""
    if "answer" in values or calculation.formula is None:
        return values["answer"]
    key = formula_value(calculation.formula, values)
    return rounded(key, calculation.digits) if calculation.rounds_key and math.isfinite(key) else key


def can_be_drawn(question: SiteQuestion) -> bool:
    """Whether fresh values from the variables' ranges make the same kind of question as the stored sets do.

    Authors often edit the sets, so that a root is real or a quotient is whole, and leave the ranges as they were.
    """
    dataset, response = question.dataset, question.parts[0].response
    assert dataset is not None
    answer = [response.formula] if isinstance(response, SiteCalculation) else []
    formulas = [*answer, *dataset.shown.values(), *dataset.working.values()]
    if not all(formula and formula_expression(formula) for formula in formulas):
        return False
    read = {name for formula in formulas if formula for name in _names_in(formula)}
    for variable in dataset.variables:
        # One that no formula reads may have been worked out from the others.
        if variable.name not in read:
            return False
        if not (variable.least <= variable.most and 0 <= variable.decimals <= 8):
            return False
        if not all(_could_draw(variable, stored[variable.name]) for stored in dataset.sets):
            return False
    rng = Random(0)
    samples = [{each.name: _drawn(each, rng) for each in dataset.variables} for _ in range(_SAMPLES)]
    stored, drawn = (
        [_properties(dataset, [*filter(None, formulas)], given) for given in sets] for sets in (dataset.sets, samples)
    )
    for shared in set.intersection(*stored) if stored else ():
        if (sum(shared in each for each in drawn) / _SAMPLES) ** len(stored) < _BY_CHANCE:
            return False
    return True


def _names_in(formula: SiteFormula) -> set[str]:
    return {formula.head} if formula.operands is None else set().union(*map(_names_in, formula.operands))


def _could_draw(variable: SiteVariable, value: Decimal) -> bool:
    return variable.least <= value <= variable.most and value.scaleb(variable.decimals) % 1 == 0


def _drawn(variable: SiteVariable, rng: Random) -> float:
    return round(rng.uniform(float(variable.least), float(variable.most)), variable.decimals)


def _properties(dataset: SiteDataset, formulas: list[SiteFormula], given: Mapping[str, Any]) -> set[tuple[Any, ...]]:
    values, names = site_values(dataset, given), [variable.name for variable in dataset.variables]
    found: set[tuple[Any, ...]] = {("above", a, b) for a in names for b in names if values[a] > values[b]}
    for position, formula in enumerate(formulas):
        if math.isfinite(value := formula_value(formula, values)):
            found |= {("has a value", position), ("is positive", position, value > 0)}
            found |= {("is whole", position)} if abs(value - round(value)) < 1e-9 else set()
    return found


def given_sections(question: SiteQuestion, is_drawn: bool) -> dict[str, Any]:
    """The template's `tables`, `given` and `notation`: draws from the ranges, or else one of the stored sets."""
    dataset, response = question.dataset, question.parts[0].response
    if dataset is None:
        return {}
    names = [variable.name for variable in dataset.variables]
    # qgen would print `dT` as a derivative of the loss.
    notation = {name: name.replace("_", "") for name in (*names, *dataset.working) if "partial" in name_latex(name)}
    shown = {name: formula_expression(formula) for name, formula in dataset.shown.items()}
    computed = {name: Unquoted(expression or f"dealt.{name}") for name, expression in shown.items()}
    if is_drawn:
        return {"given": {each.name: _draw(each) for each in dataset.variables} | computed, "notation": notation}
    rows = {}
    for number, stored in enumerate(dataset.sets[:MOST_SETS], 1):
        values = site_values(dataset, stored)
        cells = {name: values[name] for name in (*names, *(name for name in shown if not shown[name]))}
        if isinstance(response, SiteCalculation) and not _is_worked(response, dataset):
            cells["answer"] = site_key(response, values)
        if not all(map(math.isfinite, cells.values())):
            raise NotImportable("its formula has no value for some of its sets")
        rows[f"set_{number}"] = {name: written_decimal(Decimal(f"{cell:.15g}")) for name, cell in cells.items()}
    if not rows:
        raise NotImportable("no values were generated for it")
    given = {"dealt": Unquoted("row(sets)"), **{name: Unquoted(f"dealt.{name}") for name in names}, **computed}
    return {"tables": {"sets": rows}, "given": given, "notation": notation}


def _draw(variable: SiteVariable) -> Unquoted:
    least, most = written_decimal(variable.least), written_decimal(variable.most)
    if least == most:
        return least
    if not variable.decimals:
        return Unquoted(f"integer({math.ceil(variable.least)}, {math.floor(variable.most)})")
    return Unquoted(f"decimal({least}, {most}, {variable.decimals})")


def _is_worked(calculation: SiteCalculation, dataset: SiteDataset) -> bool:
    return all(each and formula_expression(each) for each in (calculation.formula, *dataset.working.values()))


def calculated_steps(
    calculation: SiteCalculation, dataset: SiteDataset, wording: str, more_digits: int
) -> tuple[dict[str, Any], dict[str, Any]]:
    """The keys of the asked step, and the steps before it. `more_digits` asks for that many beyond the usual."""
    earlier: dict[str, Any] = {}
    value = "dealt.answer"
    keys = [site_key(calculation, site_values(dataset, stored)) for stored in dataset.sets]
    is_whole = all(each.decimals == 0 for each in dataset.variables) and all(key % 1 == 0 for key in keys)
    if calculation.formula and _is_worked(calculation, dataset):
        earlier = {name: Unquoted(formula_expression(formula)) for name, formula in dataset.working.items()}
        value = formula_expression(calculation.formula) or value
        if calculation.rounds_key and not (is_whole and _keeps_whole(calculation.formula, dataset)):
            earlier["unrounded"], value = Unquoted(value), f"round(unrounded, {calculation.digits})"
    if is_whole and not calculation.tolerance and not more_digits and (keys or calculation.rounds_key):
        return {"value": Unquoted(value), "type": "integer"}, earlier
    precision = _precision(calculation, keys, stated_decimals(wording), more_digits)
    if more_digits and not (calculation.tolerance or calculation.rounds_key):
        # An exact answer has few decimals, if it can be typed at all. The proof finds any draw that this changes.
        earlier["unrounded"], value = Unquoted(value), f"round(unrounded, {precision['decimals']})"
    return {"value": Unquoted(value), **precision, "tolerance": written_tolerance(calculation)}, earlier


def written_tolerance(calculation: SiteCalculation) -> Unquoted:
    """The calculation's tolerance as a template writes it: `0.05` or `1%`."""
    size = written_decimal(calculation.tolerance * (100 if calculation.is_relative else 1))
    return Unquoted(size + "%" * (calculation.is_relative and size != "0"))


def _keeps_whole(formula: SiteFormula, dataset: SiteDataset) -> bool:
    if formula.operands is None:
        return (
            _keeps_whole(dataset.working[formula.head], dataset)
            if formula.head in dataset.working
            else "." not in formula.head
        )
    return formula.head in ("+", "-", "*", "negative") and all(_keeps_whole(each, dataset) for each in formula.operands)


def _precision(calculation: SiteCalculation, keys: list[float], stated: int | None, more: int) -> dict[str, int]:
    """What the text or the site asks for, unless an answer rounded so could miss the tolerance."""
    tolerance, digits = float(calculation.tolerance), calculation.digits
    if calculation.rounds_key:
        return {"decimals": min(max(digits, 0), 10)}
    sizes = [abs(key) for key in keys if math.isfinite(key)] or [0]
    reach = tolerance * (min(sizes) if calculation.is_relative else 1)
    needed = safe_decimals(reach) if reach else 0
    decimals = max(digits if stated is None else stated, 0)
    suits_decimals = reach and needed <= decimals and max(sizes) < 1e7 and not calculation.is_significant and more < 2
    if calculation.is_relative and tolerance and not suits_decimals:
        figures = max(safe_decimals(tolerance) + 1, digits * calculation.is_significant, 2)
        return {"figures": min(figures + more % 2, 10)}
    return {"decimals": min(max(needed, decimals) + more, 10)}
