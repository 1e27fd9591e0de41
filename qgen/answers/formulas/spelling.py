"""The ways in which a symbol may be typed, from its name and its LaTeX."""

import re
import string
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import permutations
from typing import NamedTuple

from qgen.answers.reading.accents import ACCENT_WORDS, HAT, TILDE, with_ordered_marks
from qgen.answers.reading.normalising import BRACED, GREEK_LETTERS, normalised

_GREEK = GREEK_LETTERS | {"lam": "λ", "lmbda": "λ", "eps": "ε"}
_STEP_WORDS = {"prev": "t-1", "tm1": "t-1", "next": "t+1"}
_SCRIPT = rf"(?:\{{{BRACED}\}}|[^\W_]+)"
_INDEX = r"\( ?(?:[tTlk](?: ?[-+] ?\d)?|\d+) ?\)"
_BARE_HAT = r"\^(?![\w({.\\]|-[\d.(])"
_UNMARKED = str.maketrans("", "", " _{}")
LOWER = str.maketrans(string.ascii_uppercase, string.ascii_lowercase)
"""Latin letters only, since Σ is not σ."""


class Spelling(NamedTuple):
    """A letter or word, then its marks in any order. Marks hold no spaces, braces or underscores."""

    head: str
    accent: str = ""
    subscript: str = ""
    superscript: str = ""
    is_free: bool = False
    """Whether the head is notation with no such structure, such as `∂L/∂h`, which may be typed with spaces."""

    def texts(self) -> set[str]:
        scripts = self.subscript.replace(",", ""), self.superscript and f"^{self.superscript}"
        words = (word for word, mark in ACCENT_WORDS.items() if mark == self.accent)
        accents = (self.accent, f"^{self.accent}", *words) if self.accent else ("",)
        texts = {self.head + "".join(marks) for accent in accents for marks in permutations((accent, *scripts))}
        return texts | {TILDE + self.head + "".join(marks) for marks in permutations(scripts) if self.accent == TILDE}


class SpellingIndex:
    """Finds symbols in typed text, whatever underscores and brackets are put round their marks."""

    def __init__(self, named: Iterable[tuple[Spelling, str]], case: dict[int, int]) -> None:
        self._named = defaultdict[str, list[tuple[Spelling, str]]](list)
        self.prefixes = defaultdict[str, bool](bool)
        """Each start of a spelling, and whether a free one starts so."""
        for spelling, name in named:
            for text in {text.translate(case) for text in spelling.texts()}:
                self._named[text].append((spelling, name))
                for end in range(len(text)):
                    self.prefixes[text[: end + 1]] |= spelling.is_free

    def at(self, text: str, start: int) -> Iterator[tuple[Spelling, str, int]]:
        """Each spelling that the text has at `start`, with its symbol's name and where it ends."""
        kept, depth, is_closed, is_spaced = "", 0, False, False
        for at, char in enumerate(text[start:], start):
            char = HAT if kept + HAT in self.prefixes and re.match(_BARE_HAT, text[at:]) else char
            if kept + char in self.prefixes and not (is_closed and not depth and char in "+-"):
                kept += char
            elif not kept:
                return
            # Round brackets after a letter are a product, unless they hold a time or a layer.
            elif char in "[{" or (char == "(" and (text[at - 1] in "_^{∂/" or re.match(_INDEX, text[at:]))):
                depth += 1
            elif char in ")]}" and depth and text[at - 1] not in "([{":
                depth, is_closed = depth - 1, True
            elif char == " " and not depth and self.prefixes[kept]:
                is_spaced = True
            elif char != "_" and not (depth and char in " ,"):
                return
            if not depth and char not in "_ ":
                yield from ((one, name, at + 1) for one, name in self._named.get(kept, ()) if one.is_free >= is_spaced)


def exact_spellings(name: str, latex: str) -> set[Spelling]:
    """The ways to type a symbol that follow from its name, such as `y_hat_t`, and from its LaTeX."""
    head, *words = with_ordered_marks(normalised(name)).split("_")
    accent = next((word for word in words if word in ACCENT_WORDS), "")
    found = _headed(head, ACCENT_WORDS.get(accent, ""), ",".join(word for word in words if word != accent))
    text = with_ordered_marks(normalised(latex))
    if parts := re.fullmatch(rf"([^\W_]+)([{''.join(ACCENT_WORDS.values())}]?)((?: ?[_^]{_SCRIPT})*)", text):
        scripts = {sign: script.translate(_UNMARKED) for sign, script in re.findall(f"([_^])({_SCRIPT})", parts[3])}
        return found | _headed(parts[1], parts[2], scripts.get("_", ""), scripts.get("^", ""))
    slashed = re.sub(rf"^\\frac({_SCRIPT})({_SCRIPT})$", r"\1/\2", text)
    forms = (text, slashed, "\\frac" + text.replace("/", "") if text.count("/") == 1 else "")
    texts = {form.translate(_UNMARKED).replace("∂", d) for form in forms for d in "∂d"}
    return found | {Spelling(text, is_free=True) for text in texts if text}


def _headed(word: str, accent: str, subscript: str, superscript: str = "") -> set[Spelling]:
    letter = _GREEK.get(word, word)
    if names := [name for name, greek in _GREEK.items() if greek == letter]:
        return {Spelling(head, accent, subscript, superscript) for head in (letter, *names)}
    return {Spelling(word[0], accent, f"{word[1:]},{subscript}".strip(","), superscript)} if word else set()


def retimed(spelling: Spelling) -> set[Spelling]:
    """The spellings with its time subscript dropped or written another way. Empty if it has none."""
    time = re.fullmatch(r"(.*?),?\b(t(?:[-+]1)?)", _STEP_WORDS.get(spelling.subscript, spelling.subscript))
    steps = ("", time[2], *(word for word, step in _STEP_WORDS.items() if step == time[2])) if time else ()
    return {spelling._replace(subscript=time[1] + step) for step in steps if time}
