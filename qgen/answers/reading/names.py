"""Whether the side of an equation that names a value names the quantity that is asked for."""

import re
from collections.abc import Iterator
from functools import lru_cache
from string import digits

from qgen.answers.candidates import Unreadable, quoted
from qgen.answers.inputs import AnswerInput, QuestionTerms
from qgen.answers.reading.accents import BAR, HAT, with_ordered_marks
from qgen.answers.reading.normalising import BRACED, GREEK_LETTERS, Rules, normalised, rewritten
from qgen.answers.reading.question_words import ASKING, maths_in
from qgen.answers.reading.remarks import objection_to_name
from qgen.answers.reading.word_lists import FUNCTION_WORDS, words_in
from qgen.maths.operations import FUNCTIONS

_FUNCTIONS = {word: name for name, entry in FUNCTIONS.items() for word in entry.typed}
_FUNCTIONS |= {"det": "det", "tr": "trace", "trace": "trace", "rank": "rank"}
"""One name for all the ways of writing a function."""
_SPELLINGS: Rules = (
    ("∂", "∂ ?", "d"),
    ("", "[·×]", "*"),
    (" x ", r"(?<=[\d)]) x (?=[\d(])", "*"),
    ("bar", r"(?<=\b\w)_?bar\b", BAR),
    ("hat", r"(?<=\b[^\Wctw])hat\b|(?<=\b\w)_hat\b", HAT),
    ("d ", r"\bd ", "d"),
    ("", "[a-zA-Z]{2,}", lambda word: GREEK_LETTERS.get(word[0], word[0])),
    (r"\frac", rf"\\frac\{{({BRACED})\}}", r"\1/"),
    ("-", r"-(?=score|value|stat)", ""),
    ("1/2", r"\bt[_{(]*1/2[})]*", "thalf"),
    ("⊤", "⊤", "T"),
    ("|", r"\b(?:p|\\?Pr)\(", "P("),
    ("'", r"\^\{?'\}?", "'"),
    ("^", r"\^\{?(\d?[-+])\}?(?=\]|$)", r"\1"),
    (" ", r"\b([a-z]{2,}) (\w\d?)$", lambda call: f"{call[1]}({call[2]})" if call[1] in _FUNCTIONS else call[0]),
    ("(", r"[_^]\{?\(([^()]*)\)\}?", r"\1"),
    (")/(", r"\((d[^()]*)\)/\((d[^()]*)\)", r"\1/\2"),
    ("", r"[_{}\\]| (?![\w(])|(?<![\w)]) |(?<=[Δδ]) ", ""),
)
_ARITHMETIC = (
    r"[-+*/^|√%]|^[\d.]+ ?$|^\w+\(.*\)$|^(?:log|ln|exp|sin|cos|tanh?|σ) ?$|\b(?:times|plus|minus|over|divided)\b"
)
_ONE_NAME = r"(?:(?:log|ln|sin|cos|tan)[ (]|[-+*/|()\d. ])*([^\W\d]\w*(?:/d\w+)?)[-+*/^|()\d. ]*"
_OPERATED = r"\w+(?:\^\(?(?:-1|2|T)\)?|'+\(\w+\)|\(.*\|.*\)|/\w+)"
"""One name's inverse, square, transpose or derivative; a conditional probability; or a ratio."""
_CALL = r"(\w+)[(\[]([^()\[\]]+)[)\]]"
_ASKED_MATHS = (
    rf"{ASKING} (?:(?:the|its|their) (?:(?!(?:of|at|for|with|to|in|on|from|by|if|when|that|where|and|as|than|per|given"
    r"|over|under|after|before|between|through|\w+ing)\b)[\w-]+,? ){1,4})?\$([^$]+)\$"
)
"""Maths that names what is asked for: `find $P(D | +)$`, `Give the total gradient $g = dL/dh$`."""
_MODIFIERS = ("^", "T", "-", "not", "¬", "and", "∩")
_COUNT_OF_CHOICES = r"\d+[CP]\d+"


def check_name(side: str, asked: AnswerInput, above: str = "", is_worked: bool = False) -> None:
    """Raises `Unreadable` if a side that names a value names another quantity than the one asked, as `-g` does.

    `above` is the working, in which the student may have named things. `is_worked` says that more working follows, so
    that one word is only its label: `square = 3 × 64^2 = 12288`.
    """
    terms, folded = asked.terms, _folded(side)
    has_letters = any(map(str.isalpha, re.sub(r"(?<=\d)[eE](?=[-+]?\d)", "", side) if "e" in side.lower() else side))
    if folded == _folded(terms.name) or not has_letters or folded in (names := _asked_names(terms)):
        return
    printed = [_folded(maths.partition("=")[0]) for maths in maths_in(terms)]
    is_rival = any(_is_rival(folded, name) for name in names) or _is_out_of_order(folded, printed)
    if not is_rival and (folded in printed or (side.endswith(")") and f" {side}" in f" {terms.ask}")):
        return
    is_label = is_worked and " " not in side and not side.lower().startswith(("neg", "minus"))
    is_label = is_label or bool(above and re.search(r" (?:it|that|this|them)$", side))  # `root of that = 426`
    is_wordy = side[0].isalpha() and re.fullmatch(r"(?:[^\W\d_]|[ ,'-](?=[^\W\d])|, | [(\[]|[)\]])+", side)
    changed = objection_to_name(side, asked) if is_wordy and not is_label else None
    is_other = is_rival or (names[0] in printed and _is_other_symbol(folded.rstrip("*"), terms))
    if changed or (is_other and not is_label) or _reworks(folded, names, asked, above):
        raise Unreadable(f"{quoted(changed or side)} may make this another quantity than the one asked for")


def _asked_names(terms: QuestionTerms) -> list[str]:
    """The step's own name, and those by which the part last asks for something."""
    asked_for = re.findall(_ASKED_MATHS, terms.ask)[-1:] if "$" in terms.ask else []
    sides = (side.strip() for maths in asked_for for side in re.split(r"=(?![^(]*\))", _folded(maths)))
    others = _all_folded(terms.other_names)
    return [_folded(terms.name), *(side for side in sides if side not in others and any(map(str.isalpha, side)))]


def _is_rival(folded: str, name: str) -> bool:
    """Whether it is made of the asked name's pieces, but means something else."""
    (over, _, by), (asked_over, _, asked_by) = folded.partition("/"), name.partition("/")
    if asked_over[:1] == asked_by[:1] == "d" and "/" not in by + asked_by:
        # By another variable, upside down, or not differentiated.
        is_turned = by[:2].lower() != asked_by[:2].lower() or over == asked_by
        indices = ((over[2:], asked_over[2:]), (by[2:], asked_by[2:]))
        is_moved = any(a != b and a.isdigit() and b.isdigit() for a, b in indices)
        return (over[:1] == by[:1] == "d" and (is_turned or is_moved)) or folded in (asked_over[1:], asked_by[1:])
    if folded[:1] == "Δ" and re.fullmatch(rf"{re.escape(folded[1:])}(?:'|\^?[*+]|new|next)", name):
        return True  # The change, for the value after it.
    if folded[-1:] in ")]" and _is_other_call(folded, name):
        return True
    # `A^T` for `A^-1`, `P(B|A)` for `P(A|B)`, and `f(x)` for `f'(x)`; but not `f'` for `f'(x)`.
    if not re.fullmatch(_OPERATED, name) or name.startswith((f"{folded}(", f"{folded}[")):
        return False
    typed, asked = (re.findall(r"\w+|[^\s()\[\]]", one.replace("'", "^T")) for one in (folded, name))
    return typed != asked and set(typed) <= {*asked, *_MODIFIERS}


def _is_other_call(folded: str, name: str) -> bool:
    """Whether it reworks the asked function's argument, or gives it to another: `det(2A)` or `tr(A)` for `det(A)`."""
    typed, asked = re.fullmatch(_CALL, folded), re.fullmatch(_CALL, name)
    if not typed or not asked:
        return False
    function, asked_function = (_FUNCTIONS.get(call[1], call[1]) for call in (typed, asked))
    if function != asked_function:
        return typed[2] == asked[2] and typed[1] in _FUNCTIONS and asked[1] in _FUNCTIONS
    return asked[2] in typed[2] and bool(re.fullmatch(r"[-+*/^'\d.]+|not ", typed[2].replace(asked[2], "", 1)))


def is_printed(side: str, asked: AnswerInput) -> bool:
    """Whether the part prints this piece of maths, however it is typed."""
    printed = [*map(_folded, maths_in(asked.terms))]
    return _folded(side) in (printed[0] if asked.terms.is_partial else printed)


def _is_out_of_order(folded: str, printed: list[str]) -> bool:
    """Whether it lists names that the part prints in another order: `(Q, P)`."""
    listed = folded.strip("()[]").split(",")
    return set(listed) <= set(printed) and listed != sorted(listed, key=printed.index)


def _is_other_symbol(folded: str, terms: QuestionTerms) -> bool:
    """Whether the question's text gives it a value, or it is a letter that stands there for something else."""
    if folded.casefold() in _folded(terms.name).casefold():
        return False
    is_given = any(re.match(rf"{re.escape(folded)}=-?\d", maths) for maths in _folded_maths(terms.text))
    return is_given or (len(folded.rstrip(digits)) == 1 and folded in _symbols_in(terms.text))


def _folded_maths(markdown: str) -> Iterator[str]:
    return map(_folded, markdown.split("$")[1::2])


def _symbols_in(markdown: str) -> list[str]:
    return re.findall(r"[^\W\d]\w*", " ".join(_folded_maths(markdown)))


def _reworks(folded: str, names: list[str], asked: AnswerInput, above: str) -> bool:
    """Whether a side does arithmetic on the asked quantity, under its own name or one that can mean nothing else."""
    terms, known = asked.terms, _all_folded(asked.terms.other_names)
    lone = None if folded.isidentifier() or re.fullmatch(_COUNT_OF_CHOICES, folded) else re.fullmatch(_ONE_NAME, folded)
    if lone and lone[1] != folded and lone[1] not in FUNCTION_WORDS and lone[1] not in known:
        is_given = f"{lone[1]}=" in _folded(terms.ask) + _folded(terms.text) + _folded(above)
        is_given = is_given or (len(lone[1]) == 2 and set(lone[1]) <= {*known, *_symbols_in(terms.text)})  # a product
        is_asked = lone[1].casefold() in words_in(terms.ask) or (len(lone[1]) < 3 and "^" not in folded)
        if folded == f"-{lone[1]}" or (terms.name and asked.control != "formula" and is_asked and not is_given):
            names = [*names, lone[1]]
    for name in (name for name in names if name and name in folded):
        marks = r"(?:\*(?![\w(]))?(?:\^?\((?:[\w, .=]*|[-+])\)|\[[\d, ]+\])?"
        rest, count = re.subn(rf"(?<![^\W\d]){re.escape(name)}(?![\w~{HAT}{BAR}]){marks}", "", folded)
        if asked.axes == 1:
            rest = rest.removesuffix("^T").removesuffix(".T").removesuffix("'")
        is_joined = len(folded) == 2 and {*folded} - known - {"Δ"} == {name} and folded not in known
        is_changed = rest.strip() in known or rest in ("'", ".T") or re.search(_ARITHMETIC, rest)
        if is_joined or folded.startswith(f"d{name}/") or (count and is_changed):
            return True
    return False


def is_assigned(text: str, asked: AnswerInput, at_start: bool = False) -> bool:
    """Whether the text has an equation with the asked quantity's own name on its left, or starts with one."""
    name, find = re.escape(_folded(asked.terms.name)), re.match if at_start else re.search
    return bool(name and find(rf"(?<![\w/]){name} ?=", _folded(text)))


@lru_cache(maxsize=256)
def _all_folded(names: tuple[str, ...]) -> frozenset[str]:
    return frozenset(map(_folded, names))


@lru_cache(maxsize=4096)
def _folded(name: str) -> str:
    """A name however it is typed: `\\frac{\\partial L}{\\partial h_{1}}` is `dL/dh1`."""
    return rewritten(with_ordered_marks(normalised(name)), _SPELLINGS)
