"""A worked solution for one template, with drawn numbers or the user's own."""

import secrets
from collections.abc import Mapping
from random import Random
from typing import Any

from qgen.authoring.library import Library
from qgen.engine.draw.papers import labelled_as
from qgen.engine.draw.variants import Variant, VariantDrawer
from qgen.engine.formulas import tidy
from qgen.maths.shape_inference import Shapes
from qgen.maths.values import is_formula, to_plain


def solve_template(reference: str, pinned: Mapping[str, str], seed: str | None) -> Variant:
    """One draw, labelled as question 1. Pinned values may lie outside the ranges that the template draws from."""
    template = Library.near(reference).template(reference)
    rng = Random(secrets.token_hex() if seed is None else seed)
    variant = VariantDrawer(template, pinned).draw(rng, any_values=bool(pinned))
    return variant._replace(question=labelled_as(variant.question, 1))


def plain_givens(variant: Variant) -> dict[str, Any]:
    """The givens as JSON values. An indexed given stands both whole, as it is pinned, and entry by entry."""
    scope = variant.attempt.structure.scope
    given = {name: _plain(variant, name) for name in scope.givens}
    for base, members in scope.families.items():
        listed = [given[name] for at, name in sorted(members.items()) if name in given and len(at) == 1 and at[0]]
        given |= {base: listed} if listed else {}
    return given


def plain_steps(variant: Variant) -> dict[str, Any]:
    """The steps' unrounded values as JSON values. A formula is text that can be typed as an answer."""
    return {name: _plain(variant, name) for name in variant.attempt.structure.unrounded}


def _plain(variant: Variant, name: str) -> Any:
    value, symbols = variant.attempt.values[name], variant.attempt.structure.graph.record.symbols
    return Shapes(symbols).text(tidy(value)) if is_formula(value) else to_plain(value)
