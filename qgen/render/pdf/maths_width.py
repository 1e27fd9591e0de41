"""A quick bound on a formula's width. Typst lays out again whatever it has to measure, which doubles its time."""

import math
import re
from functools import lru_cache
from itertools import zip_longest

from qgen.document.latex.commands import SYMBOLS

_MATRIX = re.compile(r"\\begin\{[bpvVB]?matrix\}((?:(?!\\begin).)*?)\\end\{\w+\}", re.DOTALL)
_TOKEN = re.compile(r"\\[a-zA-Z]+|\\?.", re.DOTALL)
_NO_WIDTH = re.compile(r"[{}_^]|\\(?:left|right|text|math(?:rm|it|bf)|operatorname|hat|tilde|bar|frac)")
_DIGITS_ALIKE = str.maketrans("123456789", "0" * 9)


def most_width(latex: str) -> float:
    """The most ems that a formula can take. Scripts and fractions count as if they stood in a line at full size."""
    return _most_width(latex.translate(_DIGITS_ALIKE))


@lru_cache(maxsize=4096)
def _most_width(latex: str) -> float:
    matrices = sum(map(_matrix_width, _MATRIX.findall(latex)))
    return matrices + sum(map(_token_width, _TOKEN.findall(_MATRIX.sub("", latex))))


def _matrix_width(content: str) -> float:
    rows = (row.split("&") for row in content.split(r"\\"))
    return 1.2 + sum(
        0.9 + max(_most_width(cell.strip()) for cell in cells) for cells in zip_longest(*rows, fillvalue="")
    )


def _token_width(token: str) -> float:
    if _NO_WIDTH.fullmatch(token):
        return 0
    if token in " .,":
        return 0.3
    if token in "0()[]":
        return 0.5
    if len(token) == 1:
        return 0.62 if token.isascii() and token.islower() and token not in "mw" else 1.25
    if token[1:] in SYMBOLS["ordinary"]:
        return 1.2 if "dots" in token else 0.85
    if token[1:] in SYMBOLS["binary"] or token == r"\approx":
        return 1.45
    return math.inf if "space" in token else max(1.4, min(2.9, 0.55 * len(token)))
