"""One side of an equation as numbers, names and signs, with its brackets checked."""

import re
from decimal import Decimal
from functools import lru_cache

from msgspec import Struct

from qgen.answers.candidates import Doubt, UnknownWord, Unreadable
from qgen.answers.formulas.vocabulary import WORD, Vocabulary, Word
from qgen.answers.limits import MAX_EXPONENT
from qgen.answers.reading.brackets import CLOSERS, outer_groups
from qgen.answers.reading.numerals import digit_meanings
from qgen.maths.operations import OPERATIONS
from qgen.maths.tree import Expr, Lit, call

MAX_TOKENS = 400
MAX_DIGITS = 60
_SIGN = re.compile(
    r"\.(?:dot|matmul)(?=\()|\.?\*\*|\.[*/^]|//|(?<=\|\|)_(?:2|\{2\})|\\frac|(?<=log)_"
    r"|[-+*/^@·×⊙|!,;()\[\]{}]|(?<= )\.(?= )|\.(?=[^ .])"
)
_SAME_SIGN = {".*": "⊙", "./": "/", ".**": ".^", ".": "·", ".matmul": ".dot", "_{2}": "_2"}
_TRANSPOSE = r"\^ ?(?:([Tt⊤])|\{ ?([Tt⊤]) ?\}|\(([T⊤])\)|\{?'\}?)|\.T|\.t\(\)|\.transpose\(\)|\.?'|⊤"
_DIGITS = r"(\d*\.\d+|\d+(?:\.(?![*/^\w]))?)((?<!\.)(?:,\d+)+(?:\.\d+)?)?(?=([eE][-+]?\d+)?)"
_TAKE_LISTS = frozenset(
    name for name, entry in OPERATIONS.items() if entry.least > 1 or (entry.takes(2) and not entry.keywords)
) | {"max", "min", "log", "["}


class Token(Struct, frozen=True):
    kind: str
    """A sign stands for itself. The rest are `number`, `transpose`, `end` and the kinds of `Word`."""
    text: str
    """A number's digits, a symbol's or function's own name, or the symbol that `^T` might be a power of."""
    spaced: bool


_Found = tuple[str, str, int]
"""A token's kind and text, and where it ends."""


class Choices:
    """One way through the places where a formula can be read in two ways. Each kind of doubt is decided once."""

    def __init__(self, unusual: frozenset[Doubt] = frozenset()) -> None:
        self.unusual = unusual
        self.met: list[Doubt] = []

    def takes_other(self, kind: str, even: bool = False, is_notation: bool = False) -> bool:
        """Whether to leave the first reading for the other one. The arguments are a `Doubt`'s."""
        self.met.append(Doubt(kind, even, is_notation))
        return self.met[-1] in self.unusual


class Lexer:
    def __init__(self, text: str, vocabulary: Vocabulary) -> None:
        outer_groups(text)
        self._text, self._symbols, self._lengths = text, vocabulary.symbols, vocabulary.mere_lengths
        self._sizes = {name for name, symbol in self._symbols.items() if symbol.domain == "size"}
        self._words = vocabulary.words_in(text)

    def tokens(self, choices: Choices) -> list[Token]:
        tokens, inside, at = list[Token](), [""], 0
        while at < len(self._text):
            if len(tokens) == MAX_TOKENS:
                raise Unreadable(f"a formula may have at most {MAX_TOKENS} names, numbers and signs")
            found = self._number(at, inside[-1], choices) or self._transpose(at) or self._word(at, choices)
            kind, text, end = found or self._sign(at)
            if kind in CLOSERS:
                inside.append(tokens[-1].text if tokens and kind != "[" else kind)
            elif kind in CLOSERS.values() and inside[1:]:
                inside.pop()
            tokens.append(Token(kind, text, self._text[at - 1 : at] == " "))
            at = end
            while self._text[at : at + 1] == " ":
                at += 1
        return [*tokens, Token("end", "", spaced=True)]

    def _number(self, at: int, inside: str, choices: Choices) -> _Found | None:
        if self._text[at] not in "0123456789." or not (number := re.compile(_DIGITS).match(self._text, at)):
            return None
        digits, end = number[1], number.end(1)
        # In a list a comma usually parts two items, and in `log(1,05)` it seldom does. Elsewhere it never does.
        meanings = digit_meanings(number[0]) if number[2] else []
        if meanings and (inside not in _TAKE_LISTS or choices.takes_other("comma") != (inside == "log")):
            meant = meanings[len(meanings) > 1 and choices.takes_other("decimal comma")]
            digits, end = f"{Decimal(meant.numerator) / meant.denominator:f}", number.end()
        power = number[3] if end == number.start(3) and number[3][0] not in self._symbols else ""
        # `3e-1` is 0.3, or else 3e - 1.
        if power[:2] in ("e-", "e+") and choices.takes_other("Euler's number"):
            power = ""
        return "number", digits + power, end + len(power)

    def _transpose(self, at: int) -> _Found | None:
        if self._text[at] not in "^.'⊤" or not (match := re.compile(_TRANSPOSE).match(self._text, at)):
            return None
        if not match.lastindex or match[match.lastindex] == "⊤":
            return "transpose", "", match.end()
        start = match.start(match.lastindex)
        word = next(iter(self._words[start]), None)
        if word and (word.end > start + 1 or (self._text[start] == "t" and not word.loose)):
            return None
        letter = self._text[start] if self._text[start] in self._symbols else ""
        return "transpose", word.name if word else letter, match.end()

    def _word(self, at: int, choices: Choices) -> _Found | None:
        if not (words := self._words[at]):
            return None
        word, typed = words[0], self._text[at : words[0].end]
        if word.kind == "foreign":
            raise Unreadable(f"`{typed}` is neither a symbol nor a function that a formula may use")
        if word.loose and self._is_cross(at) and choices.takes_other("cross"):
            return None
        other = next((other for other in words[1:] if self._is_credible(other, word)), None)
        if other and other.end == word.end and word.name in self._lengths:
            word, other = other if choices.takes_other(f"size {word.name}") else word, None
        if len(rivals := _alike(word, words)) > 1 and typed != word.name:
            raise Unreadable(f"`{typed}` could be {' or '.join(rivals)}")
        if other and len(_alike(other, words)) <= 1 and choices.takes_other(f"name {typed}"):
            word = other
        return word.kind, word.name, word.end

    def _is_credible(self, other: Word, word: Word) -> bool:
        """Whether a second reading of a name is one that the writer might have meant."""
        if other.kind != "symbol":
            return other.end == word.end and other.kind != "foreign"
        if other.end == word.end:
            # A size often shares its letter with a state: `h` and `h_{t-1}`.
            return word.kind != "symbol" or (word.name in self._sizes and other.name not in self._sizes)
        return word.kind == "symbol" and other.loose <= word.loose

    def _is_cross(self, at: int) -> bool:
        """Whether a lone `x` or `o` may stand for × or ⊙."""
        return self._text[at - 1 : at + 2] in (" x ", " o ")

    def _sign(self, at: int) -> _Found:
        if sign := _SIGN.match(self._text, at):
            return _SAME_SIGN.get(sign[0], sign[0]), sign[0], sign.end()
        if self._is_cross(at):
            return "×" if self._text[at] == "x" else "⊙", self._text[at], at + 1
        start = at + (self._text[at] == "\\")
        if word := WORD.match(self._text, start):
            name = self._text[at : word.end()][:30]
            raise UnknownWord(f"`{name}` is not one of the symbols that the answer may use")
        char = self._text[at]
        shown = f"`{char}`" if char.isprintable() else f"the character U+{ord(char):04X}"
        raise Unreadable(f"{shown} has no meaning in a formula")


def _alike(word: Word, words: list[Word]) -> list[str]:
    """The symbols that fit the same letters just as well."""
    symbols = (one for one in words if one.kind == word.kind == "symbol")
    return sorted(one.name for one in symbols if (one.end, one.loose) == (word.end, word.loose))


@lru_cache(maxsize=1024)
def exact(number: str) -> Expr:
    """A decimal as a ratio of whole numbers, so that nothing is lost to binary. Raises `Unreadable` if too long."""
    mantissa, _, power = number.lower().partition("e")
    if len(mantissa) > MAX_DIGITS or len(power) > 4 or abs(int(power or 0)) > MAX_EXPONENT:
        raise Unreadable("this number has too many digits")
    _, digits, places = Decimal(number).as_tuple()
    whole, places = int("".join(map(str, digits))), int(places)
    return Lit(whole * 10**places) if places >= 0 else call("div", Lit(whole), Lit(10**-places))
