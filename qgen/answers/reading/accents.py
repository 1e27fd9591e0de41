"""A symbol's accents and scripts in one order: the letter, its accent, its subscript and then its power."""

import unicodedata

from qgen.answers.reading.normalising import BRACED, Rules, rewritten

TILDE, HAT, BAR, FORWARD, BACKWARD = "~", "\u0302", "\u0304", "\u20d7", "\u20d6"
ACCENT_WORDS = {"tilde": TILDE, "hat": HAT, "bar": BAR, "overrightarrow": FORWARD, "overleftarrow": BACKWARD}

_ACCENT_COMMANDS = ACCENT_WORDS | {"widetilde": TILDE, "widehat": HAT, "overline": BAR, "vec": ""}
_SIGNS = str.maketrans("\u0303\u0305&—\n⌋⌉", f"{TILDE}{BAR},- ))") | {ord("⌊"): " floor(", ord("⌈"): " ceil("}
_LETTER = r"[^\W\d_]"
_ACCENTED = (
    rf"(?:\\|(?<![^\W\d]))({'|'.join(_ACCENT_COMMANDS)})"
    rf"(?: ?\{{ ?({_LETTER}+)({BRACED})\}}|\(({_LETTER}+)([^()]*)\)|[ _]({_LETTER})(?!{_LETTER}))"
)
_RULES: Rules = (
    ("°", r"(?<=sin|cos|tan) ?([\d.]+)°|([\d.]+|\w)°(?=\))", r"(radians(\1\2))"),
    ("°", "°", "⊙"),
    ("^{⊙", r"\^\{⊙", ".^{"),
    (".", r"\b(?:linalg|numpy|np|torch|[Mm]ath|tf)\.(?=[a-z])", ""),
    *(
        (word, _ACCENTED, lambda found: found.expand(r"\2\4\6" + _ACCENT_COMMANDS[found[1]] + r"\3\5"))
        for word in ("tilde", "hat", "bar", "over", "vec")
    ),
    ("<t", r"\^\{<(t(?:[-+]\d)?)>\}|\^?<(t(?:[-+]\d)?)>", r"_{\1\2}"),
    # Text copied from a typeset page has spaces before its scripts: `h _{t}`, `y ^ _{t}`.
    *((f" {script}", r"(?<=\S) +(?=_|~[_ ]|~$)", "") for script in "_~"),
    ("^_", r" ?\^(?=_)", HAT),
    *((sign, r"(\^(?:[T⊤\d]|\{[^{}]*\}|\(\w\))|')(_(?:\{[^{}]*\}|\([^()]*\)|\w+))", r"\2\1") for sign in "^'"),
)


def with_ordered_marks(text: str) -> str:
    """Normalised text as the formula's lexer takes it: `\\hat{y}^2_t` becomes y, a hat, `_t` and `^2`."""
    return rewritten(unicodedata.normalize("NFD", text).translate(_SIGNS), _RULES).strip()
