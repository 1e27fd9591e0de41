"""An answer that is one number."""

import re

from qgen.answers.base import Unreadable
from qgen.answers.numerals import Scale


def read_number(typed: str, scale: Scale) -> int | float:
    if not re.fullmatch(r"-?\d{1,30}(\.\d+)?(e-?\d\d?)?", typed.strip()):
        raise Unreadable("this is not a number")
    return int(typed) if scale.whole and typed.strip("- ").isdigit() else float(typed)
