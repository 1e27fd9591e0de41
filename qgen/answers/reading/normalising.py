"""Typed text in one plain spelling, for every answer type: no look-alike or invisible characters, and no LaTeX layout.

In this package patterns are plain strings, which `re` compiles on first use. Most answers need few of them, and
compiling them all would slow every command's start.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import cache

from qgen.maths.notation import GREEK
from qgen.maths.operations import FUNCTIONS

Rules = Iterable[tuple[str, str, str | Callable[[re.Match[str]], str]]]
"""Each is some text without which the rule is skipped, a pattern, and its replacement as `re.sub` takes it."""

BRACED = r"(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*"
GREEK_LETTERS = {
    word: unicodedata.lookup(
        f"GREEK {'CAPITAL' if word[0].isupper() else 'SMALL'} LETTER {word.upper().replace('LAMBDA', 'LAMDA')}"
    )
    for word in sorted(GREEK - {"ell"})
}


def _inverted(table: dict[str, str]) -> dict[str, str]:
    return {other: plain for plain, others in table.items() for other in others.split()}


_LOOK_ALIKES = _inverted({
    "-": "− – ‐ ‑ ‒ ― ﹘ ﹣ ➖ ˗", "×": "✕ ✖ ⨯ ⨉", "*": "∗ ⋆", "·": "⋅ • ∙ ・", "⊙": "∘ ◦ ○ ⨀ ☉ ʘ", "/": "÷ ∕ ⁄",
    "'": "′ ’ ‘ ‚ ´ ʹ ʼ", '"': "“ ” „ « »", "=": "≡ ≔", "≈": "≃ ≅ ≊ ≒", "~": "˜ ∼", "e": "ᴇ ⏨", "Σ": "∑",
    "(": "〖", ")": "〗", "[": "【 ⟦", "]": "】 ⟧", "<": "⟨ 〈", ">": "⟩ 〉", "|": "∣", "||": "‖ ∥", "≤": "⩽", "≥": "⩾",
    "->": "→ ⟶ ➔ ➜ ↦", "=>": "⇒ ⟹", "<-": "←", ",": "、 ،", ".": "。 ٫", "_": "٬", "^": "ˆ",
})  # fmt: skip
_KEPT = ("{", "}", "_", "%", *(word for name, entry in FUNCTIONS.items() for word in (name, *entry.typed)))
_COMMANDS = {word: word for word in _KEPT} | GREEK_LETTERS | _inverted({
    "": "left right big Big bigg Bigg bigl bigr Bigl Bigr biggl biggr displaystyle rm bf ! ( ) [ ]",
    " ": ", ; : quad qquad thinspace", "×": "times", "*": "ast", "·": "cdot", "⊙": "odot circ", "/": "div",
    "'": "prime", "|": "vert lvert rvert mid", "||": "| Vert lVert rVert", "=": "equiv", "≈": "approx simeq sim",
    "≤": "le leq", "≥": "ge geq", "<": "lt langle", ">": "gt rangle", "≠": "ne neq", "±": "pm", "∈": "in",
    "->": "to rightarrow", "=>": "Rightarrow implies", "...": "dots ldots", "∞": "infty", "∅": "emptyset varnothing",
    "∂": "partial", "∇": "nabla", "ε": "varepsilon", "φ": "varphi", "l": "ell", r"\frac": "dfrac tfrac cfrac",
    "⌊": "lfloor", "⌋": "rfloor", "⌈": "lceil", "⌉": "rceil", "binom": "dbinom tbinom", "or": "lor vee",
    "⊤": "top intercal", ";": "\\",
})  # fmt: skip
_FONTS = "math(?:rm|bf|it|sf|cal|bb|tt)|text(?:rm|bf|it|tt|normal)?|mbox|operatorname|boldsymbol|bm|boxed|num"


def rewritten(text: str, rules: Rules) -> str:
    """The text after each rule in turn has replaced every match of its pattern."""
    for sign, pattern, replacement in rules:
        if sign in text:
            text = re.sub(pattern, replacement, text)
    return text


def plain_characters(text: str) -> str:
    """The text with each look-alike character replaced by the usual one, and invisible ones removed."""
    return text if text.isascii() and text.replace("\n", "").isprintable() else "".join(map(_plain_character, text))


@cache
def _plain_character(char: str) -> str:
    if char.isspace():
        return {"\n": "\n", "\r": ""}.get(char, " ")
    if unicodedata.category(char) in ("Cc", "Cf") or "\ufe00" <= char <= "\ufe0f" or char == "\u034f":
        return ""
    if char.isdecimal():
        return str(int(char))
    return _LOOK_ALIKES.get(char) or "".join(_LOOK_ALIKES.get(c, c) for c in unicodedata.normalize("NFKC", char))


# NFKC alone would run 10² together as 102, and 2¼ as 21/4.
_BEFORE_NFKC: Rules = (
    ("º", "º", "°"),
    ("", "[₀-₎ₐ-ₜᵢ-ᵪⱼ]+", r"_{\g<0>}"),
    ("", "[²³¹⁰ⁱ⁴-ⁿʰ-ʸˡ-ˣᴬ-ᵡᶜᶠᶻ]+", r"^{\g<0>}"),
    ("", r"(?<=\d) ?([¼-¾⅐-⅞])|([¼-¾⅐-⅞])", lambda found: f" {found[1]}" if found[1] else f"({found[2]})"),
)
_PASTED: Rules = (
    ("∨", " ?∨ ?", " or "),
    # Word fences a base in brackets that it does not show, and has its own notation for a matrix.
    ("〖", r"〖(\w+)〗", r"\1"),
    ("■", r"■\(([^()]*)\)", lambda found: found[1].replace("@", ";")),
    *((sign, rf"(?<=\d) ?{sign} ?(?=\d)", "×") for sign in "\u2062хХ"),
    # A long dash before a word may open a remark. Anywhere else it is a minus sign.
    ("—", r"—(?! ?[^\W\d]{3})", "-"),
)
_LATEX: Rules = (
    (r"\begin", r"\\(begin|end)\{(?:array(?:\}\{[lcr| ]*)?|(?:[bpB]|small)?matrix)\}", lambda at: "[]"[at[1] == "end"]),
    (r"\mu", r"\\mu (?=[a-zA-Z]\b)", "μ"),
    (r"\circ", r"\^\{?\\circ\}?(?! ?\d)", "°"),
    (
        "",
        r"\\([A-Za-z]+|.)(?:(?<=\\)\[\d+[a-z]{2}\])?",
        lambda found: _COMMANDS.get(found[1].replace(" ", ","), found[0]),
    ),
    # Twice, since one font command may stand inside another.
    *[("\\", rf"\\(?:{_FONTS}) ?(?:\{{({BRACED})\}}|(\w))", r"\1\2")] * 2,
    # An argument of one character needs no braces.
    (r"\frac", r"\\frac ?(\w)", r"\\frac{\1}"),
    (r"\frac", rf"(\\frac ?\{{{BRACED}\}}) ?(\w)(?!\d)", r"\1{\2}"),
)
# `x=1\text{or}x=-1` has no spaces once its LaTeX is gone.
_JOINED_STATEMENTS: Rules = tuple((word, rf"(?<=[\d)]){word} ?(?=[^\s=]+ ?=)", f" {word} ") for word in ("or", "and"))


def normalised(text: str) -> str:
    """The text in its plain spelling. Raised and lowered characters become `^{2}` and `_{1}`."""
    if not text.isascii():
        text = rewritten(text if unicodedata.is_normalized("NFKC", text) else rewritten(text, _BEFORE_NFKC), _PASTED)
    text = plain_characters(text)
    text = rewritten(text, _LATEX) if "\\" in text else text
    text = rewritten(text, _JOINED_STATEMENTS) if text.count("=") > 1 else text
    text = re.sub("```[a-z]+\n|`", "", text) if "`" in text else text
    return text.replace("$", "").replace("{,}", ",").strip()


def unquoted(text: str) -> str:
    """The text without the quotes or Markdown's bold marks that enclose all of it."""
    for mark in ("**", '"', "'"):
        if text.startswith(mark) and text.endswith(mark) and text.count(mark) == 2:
            text = text[len(mark) : -len(mark)].strip()
    return text
