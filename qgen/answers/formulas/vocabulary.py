"""What a run of letters stands for: symbols, functions and constants, with or without gaps between them."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from qgen.answers.formulas.spelling import LOWER, SpellingIndex, exact_spellings, retimed
from qgen.answers.reading.accents import ACCENT_WORDS
from qgen.answers.reading.normalising import normalised
from qgen.maths.operation import Operation, Prefix
from qgen.maths.operations import CONSTANTS, OPERATIONS
from qgen.maths.symbols import Symbol

_NEVER_TYPED = ("add", "sub", "mul", "div", "neg", "exact")
# Known as words, so that `coth x` is never taken for c*o*t*h*x.
_FOREIGN = ("coth", "csch", "atanh", "softplus", "or", "not")
_MARKS = "".join(ACCENT_WORDS.values())
WORD = re.compile(rf"(?:[^\W_]|[{_MARKS}∂∇]|_(?:\{{[^{{}}]*\}}|\([^()]*\))?)+")


class Word(NamedTuple):
    kind: Literal["symbol", "function", "foreign", "constant"]
    name: str
    end: int
    loose: bool = False
    """Whether a letter's case or a time subscript differs from the symbol's own."""
    reach: int = 0
    """Where the best way through the letters that touch it ends."""
    loose_after: int = 0
    """How many later words on that way are loose."""


@cache
def _known_words() -> dict[str, list[tuple[str, Word]]]:
    """By their first letter, each with its length as its end. One that ends in a bracket counts only before one."""
    known = [(word, Word("foreign", word, len(word))) for word in _FOREIGN]
    for name, entry in (OPERATIONS | CONSTANTS).items():
        kind: Literal["constant", "function"] = "constant" if name in CONSTANTS else "function"
        is_rare = not entry.typed and entry.least and name.isidentifier() and name not in _NEVER_TYPED
        words = {*entry.typed, *([f"{name}("] if is_rare else []), *_printed_names(entry)}
        known += [(word, Word(kind, name, len(word.rstrip("(")))) for word in sorted(words)]
    return {initial: [pair for pair in known if pair[0][0] == initial] for initial in {word[0] for word, _ in known}}


def _printed_names(entry: Operation) -> set[str]:
    """A function of one argument as a solution names it: `log_{2}`, `log_2` or `tr(`."""
    if not isinstance(entry.notation, Prefix) or entry.least > 1:
        return set()
    printed = normalised(entry.notation.latex).translate(LOWER)
    bracket = "(" if len(printed) < 3 and printed not in entry.typed else ""
    return {printed + bracket, printed.replace("{", "").replace("}", "") + bracket}


class Vocabulary:
    """The words of formulas in some symbols. It knows nothing of the key."""

    def __init__(self, named: tuple[tuple[str, Symbol], ...]) -> None:
        self.symbols = symbols = dict(named)
        self.mere_lengths = {name for symbol in symbols.values() for name in symbol.size_names}
        """Sizes that measure an array. Typed alone, such an `h` is more likely the state."""
        exact = {name: sorted(exact_spellings(name, symbol.latex)) for name, symbol in named}
        heads = {name: {(one.head.translate(LOWER), one.accent) for one in ways} for name, ways in exact.items()}
        loose = []
        for name, ways in exact.items():
            others = {head for other in heads if other != name for head in heads[other]}
            more = {new for one in ways for new in retimed(one)}
            # `o_t` for `o` is safe only where nothing else is an o, and t is no factor.
            if not more and "t" not in symbols and symbols[name].domain != "size":
                bare = (one for one in ways if not one.subscript and not one.is_free)
                more = {one._replace(subscript="t") for one in bare if others.isdisjoint(heads[name])}
            loose += [(one, name) for one in sorted({*ways, *more})]
        self._exact = SpellingIndex(((one, name) for name, ways in exact.items() for one in ways), {})
        self._loose = SpellingIndex(loose, LOWER)
        self._initials = {
            *"ei",
            *_known_words(),
            *(name[0].translate(LOWER) for name in symbols),
            *self._loose.prefixes,
        }

    def words_in(self, text: str) -> list[list[Word]]:
        """The words that may start at each place, best first. None leaves a stray letter or subscript behind it."""
        lowered, words = text.translate(LOWER), [list[Word]()] * len(text)
        for start in reversed(range(len(text))):
            if lowered[start] in self._initials:
                distinct: dict[tuple[str, str, int], Word] = {}
                for word in self._words_at(text, lowered, start):
                    distinct.setdefault(word[:3], word)
                fitting = filter(None, (self._continued(text, start, word, words) for word in distinct.values()))
                words[start] = sorted(fitting, key=lambda one: (-one.reach, one.loose + one.loose_after, -one.end))
        return words

    def _words_at(self, text: str, lowered: str, start: int) -> Iterator[Word]:
        """Everything that the text could begin with at `start`, likeliest first among those of one length."""
        functions = [
            one._replace(end=start + one.end)
            for word, one in _known_words().get(lowered[start], ())
            if lowered.startswith(word, start)
            # Where each letter is a symbol, a constant or a rare word is their product: `pi`, `gt(1 - x)`.
            and not ((one.kind == "constant" or word[-1] == "(") and set(word.rstrip("(")) <= self.symbols.keys())
        ]
        # A symbol that is named like a function gives way only to that function's own name with a bracket.
        yield from (word for word in functions if text.startswith(word.name + "(", start))
        yield from (Word("symbol", name, start + len(name)) for name in self.symbols if text.startswith(name, start))
        yield from (Word("symbol", name, end) for _, name, end in self._exact.at(text, start))
        yield from functions
        if text[start] in "eI":
            yield Word("constant", text[start], start + 1)
        for spelling, name, end in self._loose.at(lowered, start):
            # `WT` is a transpose that has lost its height, and `h_T` is the last step. Neither means step t.
            if not (spelling.subscript == "t" and "T" in text[start + len(spelling.head) : end][-2:]):
                yield Word("symbol", name, end, loose=True)

    def _continued(self, text: str, start: int, word: Word, later: list[list[Word]]) -> Word | None:
        """The word with its reach. None if the letters that touch it make no words."""
        following = text[word.end : word.end + 1]
        takes_script = (word.kind == "function" and following.isdigit()) or (word.name, following) == ("log", "_")
        if takes_script or not WORD.match(following):
            return word._replace(reach=word.end)
        if word.kind == "constant" and word.name in ("e", "I"):
            return None
        open_subscript = re.search(r"_\w+$", text[start : word.end])
        for rest in later[word.end]:
            # `W_hh` is another symbol altogether, not `W_h` times a state that has lost its subscript.
            shortened = rest.loose or rest.name in self.mere_lengths
            if not (open_subscript and shortened and rest.end == word.end + 1):
                return word._replace(reach=rest.reach, loose_after=rest.loose + rest.loose_after)
        return None


vocabulary_of = lru_cache(maxsize=256)(Vocabulary)
