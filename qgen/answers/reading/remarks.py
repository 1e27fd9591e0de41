"""Which words may stand beside a value and leave it alone. Any other word sends the answer to a person."""

import re

from qgen.answers.inputs import AnswerInput
from qgen.answers.reading.normalising import Rules, rewritten
from qgen.answers.reading.question_words import QuestionWords, is_asked_unit, usage_of
from qgen.answers.reading.units import Powers, measures, terms_in
from qgen.answers.reading.word_lists import (
    ARITHMETIC,
    HEDGES,
    QUALIFIERS,
    RETRACTIONS,
    THEREFORE,
    first_of,
    word_list,
    words_in,
)

_PLAIN_WORDS = word_list(
    "parameter param weight bias biases value entry entries element number unit step time-step timestep matrix "
    "matrices vector tensor trainable learnable total altogether overall all and in of the to is it my probably answer "
    "final approx approximately about roughly exact exactly calculator from checked ok elementwise element-wise "
    "respectively correct are"
)
_ABOUT_PRECISION = (
    r"(?i)\b(?:not sure|I (?:think|guess|believe)|round(?:ed|ing)?(?: up| down| off)?)\b|"
    r"\b(?:\d\d?|one|two|three|four|five|six)[ -]?(?:d\.? ?p\b|s\.? ?f\b|dec(?:imals?)?\b\.?(?: places?)?"
    r"|places\b|digits\b|sig(?:nificant|\.)? ?(?:fig|digit)\w*)"
)
_UNIT_SPELLINGS: Rules = (
    (" e", "(?:for|in) (?:each|every) ", "per "),
    ("° ", r"° (?=[CF]\b)", "°"),
    ("squared", r"(per \w+) squared", r"\1^2"),
    ("sq", r"\bsq(?:uare|\.)? (\w+)", r"\1^2"),
    ("cubic ", r"cubic (\w+)", r"\1^3"),
    # Pasting from a document flattens a raised power, as in `m/s2` and `mol-1`.
    ("", r"(?<=[a-zA-Z])(?=(?:[23]|-[123])\b)|\*\*", "^"),
)
_SLOPPY_UNITS: Rules = (("ms^", r"\bms\^", "m s^"), ("C", r"(?<!°)\bC\b", "°C"))
"""Second readings, which count only where they give the unit asked for: `ms^-1` is also per millisecond."""
_OCCASION = r"\b(?:after|at) \w+ \w+"
_NOT_A_POWER = r"(?<!\^)(?<!\^[-{(])(?<!\^[{(]-)"
_MORE_MATHS = rf"-?{_NOT_A_POWER}\d+|[=+!|@\\√⊙×]|^ *[-*·] *(?!approx|to )[^\W\d].*"
_ANY_REASON = rf"(?s)(?!(?:it|the answer) is -?[\d.]+\W*$)(?!.*\b(?:{THEREFORE}|then)\b.*(?:[=\d]|\b[A-Z]\b)).+"
_SOURCE = r"[^\W\d]\w* ?= ?[-\d.]+|(?i:step|part|eq\w*)\b[^=]*"
_REASONS = (
    dict.fromkeys(("because", "since"), _ANY_REASON)
    | dict.fromkeys(("with", "when", "given", "for", "at", "see", "in", "after"), _SOURCE)
    | dict.fromkeys(
        ("using", "from", "via"), rf"{_SOURCE}|(?=.*(?:[(*×+/^]|[a-z] ?- ?\d))(?:[^\s=]| (?![^\W\d]{{2}}))+"
    )
    | {"as": rf"{_SOURCE}|[^=]+[<>≤≥][^=]+", "rounded": r"from [-\d.]+"}
    | {"by": r"symmetry|definition|inspection|hand|[\w' ]*\b(?:law|rule|theorem|principle|conservation)\b[\w ]*"}
    | {"where": r"(?:[^-+*/^]|(?<=[a-z]{3})-(?=[a-z]{2}))*"}
)
"""What may follow each word that opens a reason."""
_SUBJECT = r"the|it|we|they|this|reject|do not|[^\W\d]+ (?:is|are)|[a-z]{4,}s"
"""What opens a statement. A clause with no subject may be a further step: `so change sign`."""
_CONSEQUENCES = dict.fromkeys((*THEREFORE.split("|"), "meaning"), rf"(?:{_SUBJECT})(?:[ ,'-]+[^\W\d]\w*)+")
_CONSEQUENCES["which"] = r"(?!is|was|has|needs|equals|gives)\w+s\b[^=]*"
_STILL_TO_DO = (
    RETRACTIONS | ARITHMETIC | QUALIFIERS | word_list("answer must need add subtract multiply divide flip zero is_per")
)
_LEADING_WORDS = word_list(
    "a an this that there they we i you need needs needed require requires take takes give gives get use uses have has "
    "be will would should must equal result factor by after when for then come comes out around circa ca"
)
_CONNECTIVES = word_list("for over across on at with both needed required remain left")


def is_reason(remark: str) -> bool:
    """Whether text after a value says where it comes from, as `because z = 0.5` does, and takes nothing back."""
    return _is_clause(remark, _REASONS, RETRACTIONS)


def is_consequence(remark: str) -> bool:
    """Whether text after a value says what follows from it, as `so the gradient vanishes` does."""
    return _is_clause(remark, _CONSEQUENCES, _STILL_TO_DO)


def _is_clause(remark: str, clauses: dict[str, str], barred: frozenset[str]) -> bool:
    opener, _, rest = remark.lstrip(",;. -—([").partition(" ")
    clause = clauses.get(opener.lower().rstrip(","))
    return bool(clause and not first_of(barred, rest) and re.fullmatch(clause, rest.rstrip(".)]")))


def may_lead(words: str, asked: AnswerInput) -> bool:
    """Whether words may lead up to a number, as `it takes about` does. Any others must be harmless after it too."""
    others = [word for word in words.split() if word.lower().rstrip(".,") not in _LEADING_WORDS]
    return not objection(" ".join([*others, "."]), asked)


def objection(remark: str, asked: AnswerInput) -> str | None:
    """The first piece of some text beside a value that may change its meaning. None if there is no such piece."""
    if asked.control == "formula" and "round" in remark:
        return "round"  # It may stand for a floor.
    if remark.split()[-1:] == ["in"]:
        return "in"  # Inches.
    if (is_plain(remark) or is_plain(remark := re.sub(_ABOUT_PRECISION, "", remark))) and not asked.units:
        return None
    if (said := re.search(_OCCASION, remark)) and f"{said[0]} " in " ".join([*words_in(asked.terms.ask), ""]):
        remark = remark.replace(said[0], "")
    remark, usage = rewritten(remark, _UNIT_SPELLINGS), usage_of(asked)
    if (reread := rewritten(remark, _SLOPPY_UNITS)) != remark and is_asked_unit(reread, asked):
        remark = reread
    if hedge := first_of(HEDGES - {"than"} if " than " in asked.terms.ask else HEDGES, remark):
        return hedge
    if maths := re.search(_MORE_MATHS, remark):
        return maths[0]
    terms = list(terms_in(remark))
    for count in range(min(len(terms), 4), 0, -1):
        if frozenset().union(*(powers for _, _, powers in terms[:count])) in usage.units:
            del terms[:count]
            break
    else:
        if terms and _names_another(terms, usage) and remark.lstrip()[0].isalpha():
            return terms[0][1]
    refused = (spelled for _, spelled, powers in terms if not _keeps_value(spelled, powers, usage, remark))
    return next((spelled.replace("   /", "per ") for spelled in refused), None)


def is_plain(remark: str) -> bool:
    """Whether every word is one that changes no value, whatever the question."""
    words = [word.strip(".,;()[]?✓✔") for word in remark.lower().replace("time step", "step").split()]
    return all(not word or {word, word.removesuffix("s")} & _PLAIN_WORDS for word in words)


def _names_another(terms: list[tuple[int, str, Powers]], usage: QuestionWords) -> bool:
    """Whether the word straight after a number makes it a given, or a count of something that is not asked for."""
    _, spelled, powers = terms[0]
    if is_plain(spelled):
        return bool(usage.units) and powers in usage.measured
    is_uncounted = bool(usage.counted and usage.counted.isdisjoint(term[2] for term in terms[:3]))
    if measures(powers):
        return is_uncounted and powers in usage.measured and usage.in_ask.isdisjoint(frozenset({one}) for one in powers)
    is_noun = "/" not in spelled and spelled not in QUALIFIERS and spelled not in _CONNECTIVES
    is_count = bool(usage.units) and spelled.endswith("s") and powers not in usage.in_ask  # `loaves` for dollars
    return is_noun and (powers in usage.of_givens or is_uncounted or is_count)


def _keeps_value(spelled: str, powers: Powers, usage: QuestionWords, phrase: str) -> bool:
    over = frozenset(factor for factor in powers if factor[1] < 0 and frozenset({factor}) in usage.in_ask)
    if powers in usage.units or powers - over in usage.units:
        return True
    if measure := measures(powers):
        # With km and m both in the question, the unit is part of the answer, and the key does not hold it.
        return not usage.units and {other for other in usage.anywhere if measures(other) == measure} == {powers}
    if len(powers) > 1 or "/" in spelled:
        return all(
            frozenset({one}) in usage.in_ask or (one[1] > 0 and is_plain(spelled.split("/")[0])) for one in powers
        )
    if _changes_value(spelled, powers, usage, phrase):
        return False
    return is_plain(spelled) or (powers in usage.anywhere and not (usage.units and powers in usage.measured))


def _changes_value(spelled: str, powers: Powers, usage: QuestionWords, phrase: str) -> bool:
    if spelled.lower() in ARITHMETIC:
        # As in "negative log-likelihood" or "squared error".
        after = phrase.partition(spelled)[2][:4]
        return not (len(after) == 4 and after[1:].isalnum() and (spelled + after).casefold() in usage.prose)
    is_qualifier = spelled in tuple("kKMBG") or {spelled.lower(), spelled.lower().removesuffix("s")} & QUALIFIERS
    return bool(is_qualifier) and powers not in usage.in_ask


def objection_to_name(words: str, asked: AnswerInput) -> str | None:
    """The word that makes a value's name another quantity, as in `negative: 0.94` or `length in feet = 2.5`."""
    if is_plain(words) or is_plain(words := re.sub(_ABOUT_PRECISION, "", words)):
        return None
    usage, terms = usage_of(asked), list(terms_in(words))
    if set() < {powers for _, spelled, powers in terms if not is_plain(spelled)} <= usage.of_givens - usage.measured:
        return words
    for start, spelled, powers in terms:
        is_unit = measures(powers) and f" {words[:start].lower()}".endswith((" in ", "(", "["))
        if is_unit or ("/" in spelled and " per " in f" {words.lower()}"):
            over = frozenset(factor for factor in powers if factor[1] < 0)
            if not (_keeps_value(spelled, powers, usage, words) or over in usage.in_ask):
                return words
        elif len(spelled) > 2 and _changes_value(spelled, powers, usage, words):
            return None if powers in usage.in_ask and words.strip() != spelled else spelled
    return None
