"""Rows of numbers."""

import json
from typing import Any

from qgen.answers.base import Unreadable
from qgen.answers.numerals import Scale


def read_grid(typed: str, scale: Scale) -> list[Any]:
    try:
        return list(json.loads(typed))
    except (ValueError, TypeError):
        raise Unreadable("this is not a list of numbers") from None
