"""Unicode and LaTeX reduced to one plain notation, with each character's place in the typed text kept."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from qgen.maths.notation import GREEK

TILDE, HAT, BAR, FORWARD, BACKWARD = "~", "\u0302", "\u0304", "\u20d7", "\u20d6"
ACCENT_WORDS = {"tilde": TILDE, "hat": HAT, "bar": BAR, "overrightarrow": FORWARD, "overleftarrow": BACKWARD}


def _greek_letter(word: str) -> str:
    case = "CAPITAL" if word[0].isupper() else "SMALL"
    return unicodedata.lookup(f"GREEK {case} LETTER {word.upper().replace('LAMBDA', 'LAMDA')}")


GREEK_LETTERS = {word: _greek_letter(word) for word in sorted(GREEK - {"ell"})}

_LOOK_ALIKES = {
    "-": "−–‐‑‒﹣",
    "*": "×∗✕✖⨯⋆",
    "·": "⋅•∙・",
    "⊙": "∘◦○⨀☉ʘ°",
    "/": "÷∕",
    "'": "′’‘´ʹ",
    '"': "“”",
    "=": "≈≡≔",
    "(": "〖",
    ")": "〗",
    "<": "⟨",
    ">": "⟩",
    "|": "∣",
    "||": "‖∥",
    "Σ": "∑",
    TILDE: "\u0303˜∼",
    HAT: "ˆ",
    BAR: "\u0305",
}
_SIGNS = {char: plain for plain, chars in _LOOK_ALIKES.items() for char in chars}
_COMMANDS = GREEK_LETTERS | {
    command: plain
    for plain, commands in {
        "": "left right big Big bigg Bigg bigl bigr Bigl Bigr biggl biggr displaystyle rm bf ! ( ) [ ]",
        " ": ", ; : quad qquad",
        "*": "times ast",
        "·": "cdot",
        "⊙": "odot circ",
        "/": "div",
        "⊤": "top intercal",
        "'": "prime",
        "|": "vert lvert rvert",
        "||": "| Vert lVert rVert",
        "=": "approx equiv",
        ";": "\\",
        "{": "{",
        "}": "}",
        "_": "_",
        "∂": "partial",
        "∇": "nabla",
        "ε": "varepsilon",
        "φ": "varphi",
        "l": "ell",
        r"\frac": "dfrac tfrac",
    }.items()
    for command in commands.split()
}
_FUNCTION_COMMANDS = "exp log ln sqrt sin cos sinh cosh sech tanh sum max min"
_COMMANDS |= {name: name for name in _FUNCTION_COMMANDS.split()}
_ACCENT_COMMANDS = ACCENT_WORDS | {"widetilde": TILDE, "widehat": HAT, "overline": BAR, "vec": ""}

Parts = Sequence[str | int]
"""A replacement: new text, and the numbers of groups to keep."""


class Plain(NamedTuple):
    text: str
    places: Sequence[int]
    """Where each character, and then the end, stood in what was typed."""

    def cut(self, start: int, end: int) -> "Plain":
        return Plain(self.text[start:end], self.places[start : end + 1])

    def replaced(self, pattern: str, parts: Callable[[re.Match[str]], Parts]) -> "Plain":
        pieces: list[str] = []
        places: list[int] = []
        done = 0
        for match in re.finditer(pattern, self.text):
            pieces.append(self.text[done : match.start()])
            places += self.places[done : match.start()]
            for part in parts(match):
                if isinstance(part, int):
                    pieces.append(match[part])
                    places += self.places[match.start(part) : match.end(part)]
                else:
                    pieces.append(part)
                    places += [self.places[match.start()]] * len(part)
            done = match.end()
        return Plain("".join(pieces) + self.text[done:], [*places, *self.places[done:]]) if done else self


def _character(match: re.Match[str]) -> Parts:
    char = match[0]
    if unicodedata.category(char) == "Cf" or "\ufe00" <= char <= "\ufe0f":
        return ()
    if char.isspace():
        return (" ",)
    return [_SIGNS.get(part, part) for part in (char if char in _SIGNS else unicodedata.normalize("NFKD", char))]


def _script(sign: str, match: re.Match[str]) -> Parts:
    return sign + "{", 0, "}"


def _accent(match: re.Match[str]) -> Parts:
    """The accent goes straight after the letter, and the letter's own scripts after that."""
    letter = next(group for group in (2, 4, 6) if match[group])
    return letter, _ACCENT_COMMANDS[match[1]], letter + 1


_FONTS = "math(?:rm|bf|it|sf|cal|bb)|text(?:rm|bf|it)?|operatorname|boldsymbol|bm|boxed"
_BRACED = r"(?:[^{}]|\{[^{}]*\})*"
_LETTER = r"[^\W\d_]"
_ACCENTED = (
    rf"(?:\\|(?<![^\W\d]))({'|'.join(_ACCENT_COMMANDS)})"
    rf"(?: ?\{{ ?({_LETTER}+)({_BRACED})\}}|\(({_LETTER}+)([^()]*)\)|[ _]({_LETTER})()(?!{_LETTER}))"
)
_RULES: tuple[tuple[str, Callable[[re.Match[str]], Parts]], ...] = (
    ("[₀-₎ₐ-ₜᵢ-ᵪⱼ]+", partial(_script, "_")),
    ("[²³¹⁰ⁱ⁴-ⁿʰ-ʸˡ-ˣᴬ-ᵡᶜᶠᶻ]+", partial(_script, "^")),
    (r"(?<!\d)[¼-¾⅐-⅞]", lambda m: ("(", unicodedata.normalize("NFKD", m[0]).replace("⁄", "/"), ")")),
    # Word fences a base in brackets that it does not show, and a Mac's dead key types an accent for a caret.
    (r"〖([^\W\d_]+)〗", lambda m: (1,)),
    (r"ˆ(?=\d)", lambda m: ("^",)),
    ("[^ -~]", _character),
    (r"\\([A-Za-z]+|.)", lambda m: (" " if m[1] == " " else _COMMANDS.get(m[1], 0),)),
    (r"[$`]|\b(?:numpy|np|torch|math|tf)\.(?=[a-z])", lambda m: ()),
    # Twice, since one font command may stand inside another.
    *[(rf"\\(?:{_FONTS}) ?(?:\{{({_BRACED})\}}|(\w))", lambda m: (m.lastindex or 0,))] * 2,
    (_ACCENTED, _accent),
    (r"\\frac ?(\d) ?(\w)", lambda m: (r"\frac{", 1, "}{", 2, "}")),
    (r"\^\{<(t(?:[-+]\d)?)>\}|\^?<(t(?:[-+]\d)?)>", lambda m: ("_{", m.lastindex or 0, "}")),
    (r"\^\{⊙", lambda m: (".^{",)),
    (r"\{,\}|&", lambda m: (",",)),
    (r"\\(begin|end)\{[bp]matrix\}", lambda m: ("[" if m[1] == "begin" else "]",)),
    # Text copied from a typeset page has spaces before its scripts: `h _{t}`, `y ^ _{t}`.
    (r"(?<=\S) +(?=_|~[_ ]|~$)", lambda m: ()),
    (r" ?\^(?=_)", lambda m: (HAT,)),
    (r"(\^(?:[T⊤\d]|\{[T⊤\d]\}))(_(?:\{[^{}]*\}|\([^()]*\)|\w+))", lambda m: (2, 1)),
)


def plain(typed: str) -> Plain:
    text = Plain(typed, range(len(typed) + 1))
    for pattern, parts in _RULES:
        text = text.replaced(pattern, parts)
    return text
