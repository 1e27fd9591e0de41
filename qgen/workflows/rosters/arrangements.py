"""Large print and extra time, as a roster's cells ask for them."""

import re
from typing import NamedTuple

from qgen.errors import QgenError

_NO = ("", "no", "n", "false", "0", "0%", "-", "none", "n/a", "na", "nein", "non", "falsch", "faux", "falso")
_YES = ("yes", "y", "true", "1", "x", "✓", "✔", "ja", "oui", "sí", "si", "wahr", "vrai", "verdadero")
_LARGE_PRINT = r"(?:large|larger|enlarged)[ -]?(?:print|font|type|text)"
_TIME = r"\+?(\d{1,3}(?:[.,]\d+)?) ?(%|percent|x|×|m(?:in(?:ute)?s?)?\.?|h(?:ou)?r?s?)?"
_EXTRA = r"(?:extra|extended|additional)(?: time)?"


class Arrangements(NamedTuple):
    large_print: bool
    extra_time: str
    """`25%`, `30 minutes`, or empty."""


def read_arrangements(large_print: str, extra_time: str, listed: str, time_heading: str) -> Arrangements:
    """What one student's cells ask for. `listed` is free text, such as `large print; 25% extra time`.

    Raises `QgenError` for whatever is not understood, so that no arrangement is overlooked.
    """
    said = large_print.casefold()
    if said not in _NO + _YES and not re.fullmatch(_LARGE_PRINT, said):
        raise QgenError(f"Write `{large_print}` as yes or no, under large print.")
    is_large, time = said not in _NO, _extra_time(extra_time.casefold(), time_heading.casefold())
    for item in re.split(r" *(?:[;&]|,(?!\d)| and ) *", listed.casefold()):
        if re.fullmatch(_LARGE_PRINT, item):
            is_large = True
        elif (amount := re.sub(_EXTRA, "", item).strip(" :()")) != item and amount:
            time = _extra_time(amount, "")
        elif item not in _NO and re.search(r"print|font|time|\d", item):
            raise QgenError(f"Write `{item}` as `large print`, `25% extra time` or `30 minutes extra time`.")
    return Arrangements(is_large, time)


def _extra_time(cell: str, heading: str) -> str:
    """A bare number is minutes unless the heading says percent, but 0.25 is a stored 25%, and 1.25 is a factor."""
    if cell in _NO:
        return ""
    if not (found := re.fullmatch(_TIME, cell)) or (found[2] in ("x", "×") and found[1].startswith("0")):
        raise QgenError(f"Write the extra time `{cell}` as `25%` or as `30 minutes`.")
    number, unit = float(found[1].replace(",", ".")), (found[2] or "")[:1]
    if not unit and number in (1, 2):
        raise QgenError(
            f"The extra time `{cell}` could be a factor, a percentage or hours. Write it as `25%` or `30 minutes`."
        )
    if unit in ("x", "×") or (not unit and number < 3):
        number, unit = 100 * (number if number < 1 else number - 1), "%"
    if unit in ("%", "p") or (not unit and ("%" in heading or "percent" in heading)):
        return f"{number:g}%" if number else ""
    return f"{number * (60 if unit == 'h' else 1):g} minutes" if number else ""
