"""An answer that is one number."""

import re

from qgen.answers.brackets import unbracketed
from qgen.answers.numerals import Scale, numeral, plain_number
from qgen.answers.statement import read_stated


def read_number(typed: str, scale: Scale, units: tuple[str, ...] = ()) -> int | float:
    """An exact integer where whole numbers are asked for and one is typed; otherwise a float."""
    plain = plain_number(typed, scale)
    if plain is not None:
        return plain
    return read_stated(_without_unit(typed, units), lambda text: numeral(unbracketed(text), scale), "one number")


def _without_unit(typed: str, units: tuple[str, ...]) -> str:
    """Only the unit that was asked for leaves a value alone, and only on the last side of any working."""
    if not units:
        return typed
    unit = "|".join(map(re.escape, units))
    last_side = max(typed.rfind("="), typed.rfind("≈")) + 1
    bare = re.sub(rf"(?<=\d) ?(?:{unit})\b|^(?:{unit}) (?=\d)", "", typed[last_side:], count=1, flags=re.I)
    return typed[:last_side] + bare
