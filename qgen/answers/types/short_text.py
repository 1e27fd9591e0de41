"""A word or short phrase."""

import re
import unicodedata
from functools import lru_cache
from string import punctuation
from typing import Self

from qgen.answers.base import Answer, AskedStep, Comparison, FormulaPrinter, Reading
from qgen.answers.candidates import Candidate
from qgen.answers.inputs import AnswerInput
from qgen.answers.reading.normalising import Rules, normalised, rewritten, unquoted
from qgen.answers.reading.remarks import is_reason, objection
from qgen.answers.reading.statement import named_value, remark_starts, without_lead_in
from qgen.languages.language import ENGLISH, Language, phrase
from qgen.maths.values import Value

_NOISE: Rules = (
    ("", r"([_^])(?:\{(-?\w+|\d?[-+])\}|\((-?\w+)\))", r"\1\2\3"),
    ("", r"^(?:an?|the) (?=\w)|(?<=\w)\(\)$|\.$|(?<=[a-z]{3})!+$|\\(?=[a-z])", ""),
    # The derivative's mark in `tanh'` is no apostrophe or closing quote.
    ("^", r"\^(?=\d?[-+]$)", ""),  # An ion's charge.
    ("'", r"^([^']*[^\Ws])'(?!\w)", r"\1′"),
    ("=", "=\u0338", "!="),
    ("->", r"(?<=[\w'′]) ?-> ?(?=\w)", " to "),
    ("", "[\u0300-\u036f'\"]", ""),
    ("", r"(?<=[^\W\d]{2})-(?=\w)(?![^(\[]*[)\]])|(?<=\w)-(?=[^\W\d]{2})|(?<=[^\W\d])(?:\.|,(?= \w\w))|_", " "),
    ("iz", "iz(?=e|ation|ing)", "is"),
    ("s", r"(?<=[a-z]{2}[^\Waisu\d])s\b", ""),
)
"""What makes no difference to a phrase. Every other sign and bracket counts."""
_NEGATIONS = frozenset({"not", "no", "non", "never", "without", "neither", "isnt", "except"})
_STEM = 5
_NEAR = 0.75
"""How alike two spellings must be for a person to look."""


class ShortText(Answer, frozen=True, tag="text"):
    key: str
    synonyms: tuple[str, ...] = ()
    wrong: tuple[str, ...] = ()
    """Terms that are plainly wrong, however near their spelling."""
    spelling: str = ""
    """`exact` if every character counts but for its case, and `exact_case` if that counts too."""
    patterns: tuple[str, ...] = ()
    r"""Other right answers, in which `*` is any text and `\*` a star."""

    prompt = phrase("a word or short phrase")
    is_wording = True

    @classmethod
    def from_step(cls, step: AskedStep) -> Self:
        return cls(str(step.value), step.accept, step.reject, step.spelling, step.patterns)

    @property
    def _terms(self) -> tuple[str, ...]:
        return self.key, *self.synonyms

    def spellings(self) -> tuple[str, ...]:
        terms = [" ".join(term.split()) for term in self._terms]
        forms = [form for term in terms for form in (term, term.replace("-", " "), term.replace(" ", "-"), f"{term}s")]
        texts = [article + form for article in ("", "the ", "a ", "an ") for form in forms]
        right = tuple(dict.fromkeys([*terms, *filter(self.accepts, texts)]))
        is_cased = self.spelling == "exact_case" or {*map(str.lower, right)} & {*map(str.lower, self.wrong)}
        return () if is_cased or self.patterns else right

    def markdown(self, formula_latex: FormulaPrinter, language: Language = ENGLISH) -> str:
        # Where every character counts, none may be taken for markup.
        return "".join("\\" * (char in punctuation) + char for char in self.key) if self.spelling else self.key

    def rekeyed(self, value: Value) -> Self:
        return self if self.accepts(value) else type(self)(str(value), spelling=self.spelling)

    @classmethod
    def parse(cls, text: str, asked: AnswerInput) -> list[Candidate]:
        if "=" in text.rpartition("\n")[0]:
            return []  # Under lines of working, the reader offers the last line next.
        # Any words may be the term, so it is offered with and without each thing that may stand around it.
        said = [whole := " ".join(text.split()), led := unquoted(without_lead_in(whole))]
        said += [led[:start] for start in remark_starts(led) if is_reason(led[start:])][:1]
        *name, named = named_value(said[-1], asked)
        said += [unquoted(named)] if name and not objection(name[0], asked) else []
        # "Which search algorithm ...?" allows `A* search`.
        kinds = re.findall(r"(?i)\b(?:which|such) (\w+) (\w+)", asked.terms.ask)
        spare = [word for pair in kinds for word in (" ".join(pair), *pair)]
        spare += re.findall(r"\bName (?:the|this) (\w+)", asked.terms.ask)
        said += [said[-1].removesuffix(f" {word}") for word in spare]
        said += [said[-1].removeprefix(f"{word} ") for word in spare if word in ("type", "class", "group")]
        return [Candidate(words, words) for words in dict.fromkeys(said)]

    def settle(self, candidates: list[Candidate]) -> Reading:
        term, _, other = candidates[-1].value.removesuffix(")").partition(" (")
        if other and self.accepts(term) and self.accepts(other):
            return Reading(self.key, candidates[-1].shown)  # Two names for it: `backpropagation through time (BPTT)`.
        known = (one for one in candidates if self.accepts(one.value) or _is_among(one.value, self.wrong))
        return super().settle([next(known, candidates[0])])

    def accepts(self, value: Value) -> bool:
        if isinstance(value, str) and value not in self.wrong and any(self._fits(value, one) for one in self.patterns):
            return True
        if self.spelling and isinstance(value, str):
            return self._as_spelt(value) in map(self._as_spelt, self._terms)
        return isinstance(value, str) and value not in self.wrong and _is_among(value, self._terms)

    def _fits(self, text: str, pattern: str) -> bool:
        from fnmatch import fnmatchcase
        from glob import escape

        def literal(piece: str) -> str:
            return escape(re.sub(r"\S(?:.*\S)?", lambda words: self._as_spelt(words[0]), piece.replace(r"\*", "*")))

        return fnmatchcase(self._as_spelt(text), "*".join(map(literal, re.split(r"(?<!\\)\*", pattern))))

    def _as_spelt(self, text: str) -> str:
        text = unicodedata.normalize("NFC", " ".join(normalised(text).split()))
        return text if self.spelling == "exact_case" else text.lower()

    def diagnose(self, value: Value) -> Comparison:
        is_near = not self.spelling and any(_is_near(_words(value), _words(term)) for term in self._terms)
        if is_near and not _is_among(value, self.wrong):
            return Comparison(False, note="This is close to an accepted answer.", doubtful=True)
        return Comparison(False)


@lru_cache(maxsize=1024)
def _words(text: str) -> tuple[str, ...]:
    text = unicodedata.normalize("NFKD", normalised(text).casefold()).replace(">=", "≥").replace("<=", "≤")
    # The gap in `[1 2]` counts, where the one in `soft max` does not.
    return tuple(re.findall(r"[^\W_]+|(?<=\d) (?=\d)|\S", rewritten(text, _NOISE)))


def _is_among(text: str, terms: tuple[str, ...]) -> bool:
    return text in terms or any("".join(_words(text)) == "".join(_words(term)) != "" for term in terms)


def _is_near(typed: tuple[str, ...], term: tuple[str, ...]) -> bool:
    """A misspelling, an abbreviation, or the term with words added, dropped or moved."""
    from difflib import SequenceMatcher

    if not typed or not term or (typed[0] in _NEGATIONS and typed[1:] == term):
        return False
    ours, theirs = "".join(typed), "".join(term)
    if theirs in ours or (len(ours) > 2 and ours in theirs) or set(typed) <= set(term):
        return True
    if {word[:_STEM] for word in term} <= {word[:_STEM] for word in typed}:
        return True
    if ours == _initials(term) or theirs == _initials(typed) or sorted(ours) == sorted(theirs):
        return True
    runs = ("".join(typed[start : start + len(term)]) for start in range(len(typed)))
    return any(SequenceMatcher(None, run, theirs).ratio() >= _NEAR for run in (ours, *runs))


def _initials(words: tuple[str, ...]) -> str:
    return "".join(word[0] for word in words) if len(words) > 1 else ""
