"""What `qgen check` would say of a wrong key, for the commands that authors run without it."""

from collections.abc import Iterable
from contextlib import suppress
from random import Random

from qgen.authoring.library import is_built_in
from qgen.engine.draw.variants import Variant, VariantDrawer
from qgen.errors import QgenError


def key_warnings(drawers: Iterable[VariantDrawer]) -> list[str]:
    """`variant_warnings` for one draw of each of the course's own templates. Raises nothing."""
    found: list[str] = []
    for drawer in {drawer.template.id: drawer for drawer in drawers if not is_built_in(drawer.template)}.values():
        with suppress(QgenError):  # the caller's own draws report that
            found += variant_warnings(drawer.draw(Random(0)))
    return list(dict.fromkeys(found))


def variant_warnings(variant: Variant) -> list[str]:
    """A line with its file and cure for each likely typo, and for each step that disagrees with its `is`."""
    from qgen.checking.claims import false_claims
    from qgen.checking.likely_typos import likely_typos

    try:
        found = [*likely_typos(variant.attempt), *(claim.finding() for claim in false_claims(variant.attempt))]
    except QgenError as error:  # an `is` that cannot be worked out
        return [f"Warning: {error}"]
    return list(dict.fromkeys(f"Warning: {finding.place}: {finding.message}" for finding in found))
