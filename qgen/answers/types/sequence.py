"""Words in order, such as the sentence that a beam search ends with."""

import re
from random import Random
from typing import Self

from qgen.answers import common_slips
from qgen.answers.base import Answer, AskedStep, Comparison
from qgen.answers.candidates import Candidate
from qgen.answers.inputs import AnswerInput
from qgen.answers.reading.normalising import normalised
from qgen.answers.reading.word_lists import stem, words_in
from qgen.languages.language import phrase
from qgen.maths.values import MathError, Value, entries, is_numeric


class WordSequence(Answer, frozen=True, tag="sequence"):
    key: tuple[str, ...]

    prompt = phrase("the words in order, with spaces between")
    # Its words may be any that the reader would set aside, such as "it is".
    is_verbatim = True
    may_have_conditions = True

    @classmethod
    def from_step(cls, step: AskedStep) -> Self:
        if is_numeric(step.value) or not _words(" ".join(key := _listed(step.value))):
            raise MathError("A sequence's value is a list of words. Ask for numbers in order as a vector.")
        return cls(key)

    @classmethod
    def parse(cls, text: str, asked: AnswerInput) -> list[Candidate]:
        label, _, rest = text.partition(": ")
        if rest and len(label) > 3 and stem(label) in map(stem, words_in(asked.terms.ask)):
            text = rest
        words = _words(re.sub(r"(?is)^(?:.*\n)?(?:the )?answer(?: is:?|:)", "", text))
        return [Candidate(words, " ".join(words))] if words else []

    def rekeyed(self, value: Value) -> Self:
        return type(self)(_listed(value))

    def typed(self) -> str:
        return " ".join(self.key)

    def spellings(self) -> tuple[str, ...]:
        lists = self.key, [word.removeprefix("<").removesuffix(">") or word for word in self.key]
        return tuple(dict.fromkeys(between.join(words) for words in lists for between in (" ", ", ", ",")))

    def spoiled(self, rng: Random) -> Value:
        return (*self.key, rng.choice(self.key))

    def accepts(self, value: Value) -> bool:
        return _compared(_listed(value)) == _compared(self.key)

    def diagnose(self, value: Value) -> Comparison:
        typed, key = _compared(value), _compared(self.key)
        is_respaced = "".join(typed).replace("-", "") == "".join(key).replace("-", "")
        # Several further words, or a label, may be a remark or working.
        has_remark = len(typed) > len(key) + 1 or (len(typed) > len(key) and typed[0].endswith(":"))
        is_amid = f" {' '.join(key)} " in f" {' '.join(typed)} " and not set(typed) <= set(key)
        if is_respaced or (has_remark and is_amid):
            return Comparison(False, note="This holds the right words, but not only those.", doubtful=True)
        return Comparison(False, slip=common_slips.REVERSED if typed == key[::-1] else None)


def _listed(value: Value) -> tuple[str, ...]:
    words = value.split() if isinstance(value, str) else value if isinstance(value, tuple) else entries(value)
    return tuple(map(str, words))


def _words(text: str) -> tuple[str, ...]:
    pieces = re.split(r"[-=]+>|[\s,;\"()\[\]]", normalised(text).removesuffix("."))
    return tuple(filter(None, (piece.strip("'") for piece in pieces)))


def _compared(words: tuple[str, ...]) -> list[str]:
    """A marker such as `<eos>` may be typed without its angles."""
    return [word.casefold().removeprefix("<").removesuffix(">") for word in _words(" ".join(words))]
