"""The words, units and symbols that a question uses, which an answer may use too."""

import re
from functools import lru_cache

from msgspec import Struct

from qgen.answers.inputs import AnswerInput, QuestionTerms
from qgen.answers.reading.normalising import BRACED, normalised
from qgen.answers.reading.units import Powers, measures, terms_in
from qgen.answers.reading.word_lists import QUALIFIERS, first_of, word_list

_COUNTED = r"(?i)how many ((?:(?!(?:are|is|do|does|did|has|have|remain|of|will|can|fit)\b)[\w-]+ ?)*)"
ASKING = r"(?i:compute|calculate|find|give|evaluate|determine|state|write|what is)"
_PERCENTAGE = rf"(?i)\b(?:as a|what|which|{ASKING} the) percent(?:age)?\b(?!.* as a (?:fraction|decimal))"
_RATE = r"\b(?:each|every|(?:can|does) an?|(?:mean|averaged?) (?:over|across)(?: \w+){0,2}) $"
"""What makes the next word the one that an asked value is per."""
_LEAST, _MOST = word_list("smallest minimum fewest lowest"), word_list("largest maximum greatest highest")
_ABOVE = word_list("exceed exceeds above beyond greater larger more_than at_least")
_BELOW = word_list("below less smaller at_most")
_THRESHOLD = word_list("threshold critical cutoff cut_off bound for_which for_what")


class QuestionWords(Struct, frozen=True):
    """The words and units that a question uses."""

    units: set[Powers]
    """Those that the part declares, or else asks for: "in seconds"."""
    anywhere: set[Powers]
    in_ask: set[Powers]
    """Leaving out those that follow a number, and an "each" or a qualifier before the sentence that asks."""
    measured: set[Powers]
    """Those that follow a number."""
    of_givens: set[Powers]
    """Those that tell of a given number and not of the answer, as in "a learning rate of 0.1"."""
    counted: set[Powers]
    """Those that follow "how many"."""
    prose: str


def usage_of(asked: AnswerInput) -> QuestionWords:
    """What the part and its question's text use."""
    # With 0 for each number but a power, so that the papers of a class share what is cached.
    ask, text = (
        re.sub(r"[-\d](?<![\^{].)(?<![\^{]-.)(?:[\d.]*\d|(?<!-))", "0", one)
        for one in (asked.terms.ask, asked.terms.text)
    )
    return _usage(asked.units, ask, text, asked.terms.name.partition("_")[0])


@lru_cache(maxsize=256)
def _usage(units: tuple[str, ...], ask: str, text: str, asked_letter: str) -> QuestionWords:
    ask = _prose_of(ask, asked_letter)
    prose = f"{ask}\n{_prose_of(text, asked_letter)}"
    named, anywhere, in_ask, measured = (set[Powers]() for _ in range(4))
    asking = re.search(rf"(?:^|\. )(?:(?!\. ).)*(?:\?|\b{ASKING}\b)", ask.replace("\n", " ")) if ". " in ask else None
    for start, spelled, powers in terms_in(prose):
        before = prose[max(0, start - 40) : start].lower()
        is_measured, is_named = before.rstrip(" -")[-1:].isdigit(), before.endswith((" in ", "how many ", "("))
        if len(spelled) == 1 and spelled.isalpha() and not (is_measured or is_named):
            continue
        # "For each gate" allows "per gate", and "parameters per gate" allows either half.
        is_given = start >= len(ask) or (asking and start < asking.start())
        is_per = before.endswith(("one ", "single ", "for a ", "in a ")) or (not is_given and re.search(_RATE, before))
        is_per = is_per and " with " not in prose[:start].rpartition(".")[2]  # "A cell with two biases for each gate"
        parts = {powers, *(frozenset({(name, -power)}) for name, power in powers if is_per)}
        parts |= {frozenset({factor}) for factor in powers if not measures(frozenset({factor}))}
        anywhere |= parts
        measured |= {powers} if is_measured else set()
        if start < len(ask) and not is_measured and not (is_given and spelled.lower() in QUALIFIERS):
            in_ask |= parts
            named |= {powers} if is_named and measures(powers) else set()
    naming = re.findall(r"((?:[\w-]+ )?[\w-]+)(?: _)? (?:of|is|=) (?:= )?-?\d", prose)
    naming += re.findall(r"\b(?:has|of|with|and) ([a-z]{4,}) -?\d", prose)
    of_givens = {powers for words in naming for _, spelled, powers in terms_in(words) if len(spelled) > 2}
    counted = {powers for words in re.findall(_COUNTED, ask) for _, _, powers in terms_in(words.replace("-", " "))}
    declared = {_product(normalised(unit)) for unit in units}
    return QuestionWords(declared or named, anywhere, in_ask, measured, of_givens - in_ask, counted, prose.casefold())


def _prose_of(markdown: str, asked_letter: str) -> str:
    """A question's normalised words. Maths that gives a number leaves `0` and its unit, after `=` if it sets another
    quantity, or `~` if it sets the asked one at another step."""

    def upright(maths: str) -> str:
        unit = re.search(rf"\d(?:\\[,; ]|[ ~])*(\\(?:text|mathrm)\{{{BRACED}\}}[^=]*|\\%|\^\{{?\\circ\}}?)$", maths)
        sign = "" if "=" not in maths else "~ " if maths.startswith(f"{asked_letter}_") else "= "
        return sign + (f"0 {unit[1]}" if unit else "0") if unit or maths[-1:].isdigit() else "_"

    pieces = "".join(markdown.split("```")[::2]).replace("$$", "$").split("$")
    return normalised("".join(upright(piece) if at % 2 else piece for at, piece in enumerate(pieces)))


def _product(text: str) -> Powers:
    """All the words and units of normalised text as one unit, such as `N m`."""
    return frozenset(factor for _, _, powers in terms_in(text) for factor in powers)


def maths_in(terms: QuestionTerms) -> list[str]:
    """Each piece of maths in what a part asks, normalised. A sheet's comments do not mark it, so all of them counts."""
    return [*map(normalised, [terms.ask] if terms.is_partial else terms.ask.split("$")[1::2])]


def is_asked_unit(text: str, asked: AnswerInput) -> bool:
    """Whether normalised text spells a unit that the part declares or asks for."""
    return _product(text) in usage_of(asked).units


def is_like_asked_unit(text: str, asked: AnswerInput) -> bool:
    """Whether normalised text is a unit of what the part's unit measures, as `J` is for `kJ`."""
    measure = measures(_product(text))
    return bool(measure) and " " not in text and measure in map(measures, usage_of(asked).units)


def asks_percent(asked: AnswerInput) -> bool:
    """Whether the answer is a number of percent, so that `85%` means 85."""
    return bool(re.search(_PERCENTAGE, asked.terms.ask)) or is_asked_unit("%", asked)


def asks_bound(asked: AnswerInput, lower: bool) -> bool:
    """Whether the part asks for a threshold, and one that may be a lower or else an upper bound."""
    if extreme := first_of(_LEAST | _MOST, asked.terms.ask):
        return (extreme in _LEAST) == lower
    # "Above 0.5" tells of a given.
    ask = re.sub(r"\w+ (?:than |of |is )?\$?-?\d", "", asked.terms.ask)
    above, below, either = (first_of(words, ask) for words in (_ABOVE, _BELOW, _THRESHOLD))
    return bool((above if lower else below) or (either and not above and not below))
