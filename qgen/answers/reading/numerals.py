"""The one syntax of numbers: `-0,4`, `33 024`, `2 1/4`, `85%`, `3.7 x 10^-8`."""

import re
from fractions import Fraction
from math import inf

from qgen.answers.candidates import ANY_SIZE, NO_SIZE, Candidate, Unreadable, quoted
from qgen.answers.inputs import AnswerInput
from qgen.answers.limits import MAX_EXPONENT
from qgen.answers.reading.brackets import unbracketed
from qgen.answers.reading.normalising import Rules, rewritten
from qgen.answers.reading.question_words import asks_percent
from qgen.maths.precision import exact_text

_is_plain = re.compile(r"-?(?:0|[1-9][0-9]{0,40})(?:\.[0-9]{1,40})?(?:e-?[0-9]{1,2})?").fullmatch
"""Python's own spelling, which most answers have."""

_Meanings = list[tuple[Fraction, tuple[float, float]]]
_SCIENTIFIC = (
    r"(?i)(?P<digits>[.,]?\d(?:[\d.,_'· ]*\d)?\.?)?"
    r"(?:(?(digits) ?(?:e|d(?=[-+]\d\d)|\*\^|[x×*·] ?1e)|(?!))"
    # Pasting from a document flattens a raised exponent, as in `3.7x10-8`.
    r"|(?(digits)(?: ?(?:[x×*·]|times) ?| ))10(?: ?(?:\^|\*\*) ?|(?<=[x×]10)(?=-)|(?<=[x×] 10)(?=-)))"
    r"[({]? ?(?P<power>[-+]? ?\d+) ?[)}]?"
)
_GROUPED = (
    r"(?P<whole>[1-9]\d{0,2}(?P<mark>[,._' ])\d{3}(?:(?P=mark)\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3})"
    r"(?:(?!(?P=mark))[.,](?P<part>\d*))?"
)
_IN_NUMBERS, _UNMARKED = "0123456789,._' ·", str.maketrans("", "", ",._' ")
_SMALLEST, _LARGEST = Fraction(1, 10**MAX_EXPONENT), 10**MAX_EXPONENT
_POINTED = r"(?=.*\d)(?P<whole>\d*)(?:(?:[.,]|(?<=^0)·)(?P<part>\d*|(?:\d{3}[ _])+\d{1,3}))?"
_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_PRINTED_BY_LIBRARIES: Rules = (
    ("shape=(", r"<tf\.Tensor: shape=\([\d, ]*\), dtype=\w+, numpy=([^<>]*)>|, shape=\([\d, ]*\)(?=, dtype)", r"\1"),
    ("=", r",\s*(?:dtype|grad_fn|device|requires_grad)\s*=\s*[\w.:<>'\"]+", ""),
    (
        "(",
        r"(?i)\b(?:(?:np|numpy|torch|tf|jnp)\.)?(?:array|tensor(?:shape)?|matrix|(?:float|int)\d*|size|vec|(?-i:c))\(",
        "(",
    ),
    (r"\frac", r"(?:(?<=\d)|(?<=\d) )(?=\\frac)", " "),
    (r"\frac", r"\\frac\{ *([-+]?[\d.]+) *\} *\{ *([-+]?[\d.]+) *\}", r"\1/\2"),
    # R numbers its output's lines, or a matrix's rows and columns.
    ("[1] ", r"^\[1\] +(?=-?\d)|(?<=\n) *\[\d\d?\] +(?=-?\d)", ""),
    ("[1,] ", r"\[(?:\d+,|,\d+)\] *", ""),
)
_AROUND_A_NUMBER: Rules = (
    ("(10", r"(?<=\d)(?: ?[x×*·] ?)?\((10\^[-+{}\d]+)\)$", r"×\1"),
    *((ending, r"^(?:the )?(\d+)(?:st|nd|rd|th)$", r"\1") for ending in ("st", "d", "th")),
)


def bare_numbers(text: str) -> str:
    """The text without what NumPy, PyTorch, TensorFlow, R and LaTeX write around numbers."""
    return rewritten(text, _PRINTED_BY_LIBRARIES).strip()


def digit_meanings(digits: str) -> list[Fraction]:
    """What digits with separators may mean: first with thousands grouped, then with a decimal mark."""
    matches = (re.fullmatch(pattern, digits) for pattern in (_GROUPED, _POINTED) if not digits.strip(_IN_NUMBERS))
    split = [
        (found["whole"].translate(_UNMARKED), (found["part"] or "").translate(_UNMARKED)) for found in matches if found
    ]
    return [Fraction(int(whole + part), 10 ** len(part)) for whole, part in split]


def numeral(text: str, asked: AnswerInput) -> list[Candidate]:
    """What the whole of some text may mean as one number, the smaller first. Empty if it is no number.

    A value is an int where whole numbers are asked for and one is typed. Raises `Unreadable` if it is out of range.
    """
    is_whole = asked.precision is None
    if _is_plain(text) and not (is_whole and ("." in text or "e" in text)):
        value = int(text) if is_whole else float(text) + 0.0
        return [Candidate(value, exact_text(value))]
    signed = re.fullmatch(r"(?i)(?:(-|minus |negative )|\+|plus )? *(?:\(([^()]*)\)|(.*))", " ".join(text.split()))
    assert signed
    unsigned = (signed[2] or signed[3] or "").strip()
    if unsigned.count("(") != unsigned.count(")") or unsigned.count("{") != unsigned.count("}"):
        return []
    found = []
    for exact, sizes in _unsigned(unsigned, asked):
        if exact and not _SMALLEST <= abs(exact) <= _LARGEST:
            raise Unreadable(f"{quoted(text)} is outside 1e-{MAX_EXPONENT} to 1e{MAX_EXPONENT}")
        exact = -exact if signed[1] else exact
        value = exact.numerator if is_whole and exact.denominator == 1 else float(exact)
        found.append(Candidate(value, exact_text(value), sizes))
    return found


def _unsigned(text: str, asked: AnswerInput) -> _Meanings:
    if meanings := digit_meanings(text):
        return _by_size(text, meanings, asked.precision is None)
    if percent := text.endswith(("%", "t", "T")) and re.fullmatch(r"(?i)(.*[\d.]) ?(?:%|per ?cent)", text):
        numbers = [number for number, _ in _unsigned(percent[1], asked)[:1]]
        if not numbers or asks_percent(asked):
            return [(number, ANY_SIZE) for number in numbers]
        return [(numbers[0] / 100, (0, 10 if numbers[0] >= 90 else 1)), (numbers[0], NO_SIZE)]
    if fraction := "/" in text and re.fullmatch(
        r"(?:(\d+) (?:and )?)?\(?([-+]?\d[\d,]*)\)? ?/ ?\(?([-+]?\d[\d,]*)\)?", text
    ):
        return [(number, ANY_SIZE) for number in _fraction(fraction)]
    if found := any(map(text.lower().__contains__, ("e", "d", "10", "*^"))) and re.fullmatch(_SCIENTIFIC, text):
        far = MAX_EXPONENT + len(text)  # Out of range whatever the digits, and still quick to work out.
        power = max(-far, min(int(found["power"].replace(" ", "")), far))
        return [(digits * Fraction(10) ** power, ANY_SIZE) for digits in digit_meanings(found["digits"] or "1")[-1:]]
    return [(Fraction(_WORDS.index(text.lower())), ANY_SIZE)] if text.lower() in _WORDS else []


def _by_size(text: str, meanings: list[Fraction], is_whole: bool) -> _Meanings:
    """Only digits such as `1,248` have two meanings. The size of the expected answer tells which was meant."""
    if len(meanings) == 1 or ("." in text and not is_whole):
        return [(meanings[-1], ANY_SIZE)]
    grouped, decimal = meanings
    if "." in text:
        return [(decimal, (0, 999)), (grouped, NO_SIZE if decimal.denominator == 1 else (1000, inf))]
    if is_whole:
        return [(decimal, NO_SIZE), (grouped, (1000, inf))] if decimal.denominator == 1 else [(grouped, ANY_SIZE)]
    return [(decimal, (0, 100 if decimal < 10 else 999.999)), (grouped, (1000, inf))]


def _fraction(found: re.Match[str]) -> list[Fraction]:
    terms = found.group(2, 3)
    if any("," in term and not re.fullmatch(_GROUPED, term.lstrip("+-")) for term in terms):
        return []
    above, below = (int(term.replace(",", "")) for term in terms)
    if not below:
        raise Unreadable(f"{quoted(found[0])} divides by zero")
    is_mixed = 0 < above < below and terms[0][0] not in "0+" and "(" not in found[0]
    return [int(found[1] or 0) + Fraction(above, below)] if is_mixed or not found[1] else []


def single_number(text: str, asked: AnswerInput) -> list[Candidate]:
    """As `numeral`, for a number that may stand in brackets or as a library prints it."""
    if _is_plain(text):
        return numeral(text, asked)
    bare = rewritten(bare_numbers(text), _AROUND_A_NUMBER)
    if "factor" in asked.terms.ask or " times " in asked.terms.ask:
        bare = re.sub(r"(?i)^[x×] ?| ?(?:[x×]|times|-?fold)$", "", bare)
    return [] if "=" in bare or "\n" in bare.strip("([ \n])") else numeral(unbracketed(bare), asked)
