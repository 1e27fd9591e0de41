"""What surrounds a formula: quotation marks, left-hand sides and a closing remark."""

import re

from qgen.answers.base import Unreadable
from qgen.answers.formulas.plain import Plain
from qgen.answers.formulas.vocabulary import Vocabulary, Words

_UNITS = "(?:(?:trainable|learnable|total) )?(?:param(?:eter)?s?|weights|bytes|units|values|operations|flops)"
_PROSE = r"[A-Za-z][A-Za-z' -]*"
_REMARK = re.compile(
    rf"#|(?<= )(?://|%) *[A-Za-z]{{3}}|(?<=[ )])(?P<unit>{_UNITS}(?: in total)?|in total)[ .]*$"
    rf"|(?<= )\((?P<bracketed>{_PROSE})\)[ .]*$|(?<= )(?:—|--|<-|←) ?(?P<dashed>{_PROSE})\.?$"
    r"|(?<=[ ,(])where (?:[^-+*/^]|(?<=[a-z]{3})-(?=[a-z]{2}))*$",
    re.IGNORECASE,
)
_CHANGES_THE_MEANING = re.compile(
    r" - |\b(?:or|not|times|plus|minus|over|divided|twice|half|halved)\b|double|square|transpose|negat",
    re.IGNORECASE,
)
_EQUALS = re.compile(r":?=+>?|^ *(?i:ans(?:wer)?):")
_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}")


def sides(answer: Plain, vocabulary: Vocabulary) -> list[Plain]:
    """The sides of the equation from left to right. A bare formula is its own only side."""
    quoted = re.fullmatch(r""" *(['"])(.*)\1 *""", answer.text)
    answer = _without_remark(answer.cut(*quoted.span(2)) if quoted else answer, vocabulary)
    answer = answer.cut(0, len(answer.text.rstrip(" .,;")))
    answer = answer.replaced("—", lambda _: ("-",))
    found: list[Plain] = []
    start = 0
    for sign in _EQUALS.finditer(answer.text):
        found.append(answer.cut(start, sign.start()))
        _check_left_side(found[-1], first=start == 0)
        start = sign.end()
    return [*found, answer.cut(start, len(answer.text))]


def _without_remark(answer: Plain, vocabulary: Vocabulary) -> Plain:
    for remark in _REMARK.finditer(answer.text):
        prose = remark["bracketed"] or remark["dashed"]
        if (not prose or _is_prose(prose)) and not _names_something(prose or remark["unit"] or "", vocabulary):
            before = answer.text[: remark.start()].rstrip(" (")
            return answer.cut(0, len(before))
    return answer


def _is_prose(text: str) -> bool:
    """`(forget gate)` is a remark, but `(h - d)`, `(head)` and `(times two)` may be part of the formula."""
    words = re.findall("[A-Za-z]+", text)
    wordy = sum(len(word) > 3 for word in words) > 1 or max(map(len, words)) > 6
    return wordy and not _CHANGES_THE_MEANING.search(text)


def _names_something(text: str, vocabulary: Vocabulary) -> bool:
    """`units` is no remark where a symbol has that name."""
    words = Words(text, vocabulary)
    return any(words.at(word.start()) for word in re.finditer("[A-Za-z]{3,}", text))


def _check_left_side(side: Plain, first: bool) -> None:
    """Anything may stand to the left, except a second answer or a sign that denies the equality."""
    if side.text.endswith(("!", "<", ">", "+", "-", "*", "/")):
        raise Unreadable(f"`{side.text[-1]}=` is not an equals sign", side.places[-2])
    outside = _BRACKETS.sub(lambda group: "_" * len(group[0]), side.text)
    if second := re.search(r"\b(?:or|where)\b" if first else r"\b(?:or|where|and|with)\b|[,;] ", outside):
        raise Unreadable("there is more than one formula", side.places[second.start()])
