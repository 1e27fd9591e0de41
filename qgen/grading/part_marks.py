"""The share of its marks that a partly right answer earns, with the sentences that say why."""

from collections.abc import Callable
from typing import NamedTuple

from qgen.answers.base import Answer, Comparison, Piece
from qgen.authoring.scheme import Scheme
from qgen.maths.precision import Precision
from qgen.maths.values import Value, entries
from qgen.phrases import counted
from qgen.scores import exact_marks, marks_text, percent_text

_NEARLY_RIGHT = 0.5
"""For the right values in the wrong order, or to one digit fewer than was asked."""
_ESCAPES = str.maketrans({sign: "\\" + sign for sign in "\\`*_$<["})
_ALL_OR_NOTHING = "This paper gives no marks for a partly right answer."


class PartMarks(NamedTuple):
    share: float
    faults: str
    """Markdown: what is wrong."""
    rule: str = ""
    """Markdown: how the share was reached."""


def follow_through_words(share: float) -> str:
    """What a part that follows through earns, as the end of a sentence. `share` is of its marks, and above 0."""
    return "it loses no marks" if share == 1 else f"it earns {percent_text(share)} of its marks"


def escaped(text: str) -> str:
    """The Markdown that prints this plain text as it is."""
    return text.translate(_ESCAPES)


def part_marks(
    answer: Answer, value: Value, comparison: Comparison, scheme: Scheme, is_guess: Callable[[], bool]
) -> PartMarks:
    """What a wrong answer earns. `is_guess` says whether its numbers are the question's own, or only fillers."""
    slip = escaped(comparison.slip.say) if comparison.slip else ""
    if answer.is_selection:
        share, faults, rule = _for_selection(answer, value, comparison)
        if not answer.is_ordered and any(option.credit is not None for option in (*answer.items, *answer.options)):
            share, rule = _by_credit(answer, value, comparison)
        is_allowed = scheme.partial_selections
    else:
        share, rule = _for_numbers(answer, value, comparison) if answer.axes is not None else (0, "")
        if share and is_guess():
            share, rule = 0, "Numbers that are only copied or repeated earn no part marks."
        is_whole_wrong = not any(piece.right for piece in comparison.pieces)
        is_said = is_whole_wrong or (comparison.slip and comparison.slip.name == "too_few_decimals")
        faults = "" if slip and is_said else escaped(comparison.note)
        is_allowed = scheme.partial_entries
    if not is_allowed:
        share, rule = 0, _ALL_OR_NOTHING if share else ""
    return PartMarks(share, f"{slip} {faults}".strip(), rule)


def _for_selection(answer: Answer, value: Value, comparison: Comparison) -> PartMarks:
    """Each wrong item cancels a right one, down to 0. An item that is left out counts for nothing."""
    pieces = comparison.pieces
    if not pieces:
        because = f" Why it is wrong: {comparison.why}" if comparison.why else " It is not the right option."
        return PartMarks(0, f"You chose {answer.rekeyed(value).typed()}.{because}")
    if answer.control == "many":
        judged, needed = [piece for piece in pieces if piece.given], sum(piece.wanted for piece in pieces)
        noun, faults = "right option", " ".join(_of_option(piece) for piece in pieces if not piece.right)
        if len(judged) == len(pieces):
            return PartMarks(0, faults, "Choosing every option earns nothing.")
    else:
        judged, needed = [piece for piece in pieces if piece.given is not None], len(pieces)
        noun = "pair" if answer.is_ordered else "item"
        wrong_items = (_of_item(piece) for piece in pieces if not piece.right)
        faults = escaped(comparison.note) if answer.is_ordered else " ".join(wrong_items)
        if answer.items and answer.options and len({piece.given for piece in pieces}) == 1:
            return PartMarks(0, faults, "One option for every item earns nothing.")
    right = sum(piece.right for piece in judged)
    wrong = len(judged) - right
    if not right:
        return PartMarks(0, faults)
    # With more options to each item a blind guess is right less often, so less needs to be taken off.
    to_cancel = max(1, len(answer.options) - 1) if answer.items else 1
    net = max(0, right - wrong / to_cancel)
    total = f"{marks_text(net)} of {counted(needed, noun)}"
    if not wrong:
        return PartMarks(net / needed, faults, f"You have {total}.")
    rule = (
        "Each wrong one cancels a right one" if to_cancel == 1 else f"Every {to_cancel} wrong ones cancel a right one"
    )
    outcome = f"count as {total}" if net else "earn nothing"
    return PartMarks(net / needed, faults, f"{rule}, so {right} right and {wrong} wrong {outcome}.")


def _by_credit(answer: Answer, value: Value, comparison: Comparison) -> tuple[float, str]:
    """The shares that the author set, for the options chosen or the items got right. Only one choice can cost marks."""
    if not comparison.pieces:
        share = next(option.credit or 0 for option in answer.options if option.key == value)
        effect = f"{'earns' if share > 0 else 'costs'} {percent_text(abs(share))} of the marks"
        return share, f"That option {effect}." if share else ""
    counts = [piece.given if answer.control == "many" else piece.right for piece in comparison.pieces]
    rows = zip(answer.items or answer.options, counts, strict=False)
    share = max(0, min(exact_marks(sum(row.credit or 0 for row, earns in rows if earns)), 1))
    return share, f"By this question's own shares, that earns {percent_text(share)} of the marks." if share else ""


def _of_option(piece: Piece) -> str:
    fault = f"You chose {piece.name}, which does not apply" if piece.given else f"You missed {piece.name}"
    return f"{fault}: {piece.why}" if piece.why else f"{fault}."


def _of_item(piece: Piece) -> str:
    if piece.given is None:
        return f"You left out item {piece.name}."
    if isinstance(piece.wanted, bool):
        fault = f"Statement {piece.name} is {'true, not false' if piece.wanted else 'false, not true'}"
    else:
        fault = f"Item {piece.name} is wrongly matched"
    return f"{fault}: {piece.why}" if piece.why else f"{fault}."


def _for_numbers(answer: Answer, value: Value, comparison: Comparison) -> tuple[float, str]:
    if not comparison.pieces and not comparison.slip:
        return 0, ""
    precision, keys = answer.precision, entries(answer.value())
    rounded = [precision.round(key) if precision else key for key in keys]
    # Anyone can guess a 0. The same goes for a 1, unless there is nothing else to find.
    guessable = (0,) if set(map(abs, rounded)) <= {0, 1} else (0, 1)
    telling = [abs(key) not in guessable for key in rounded]
    share, rule = _for_entries(comparison.pieces, telling)
    slip = comparison.slip.name if comparison.slip else ""
    distinct = {key for key, tells in zip(rounded, telling, strict=True) if tells}
    if share < _NEARLY_RIGHT and slip in ("wrong_order", "transposed") and len(distinct) > 1:
        return _NEARLY_RIGHT, f"The right values in the wrong order earn {percent_text(_NEARLY_RIGHT)} of the marks."
    if share < _NEARLY_RIGHT and slip == "too_few_decimals" and precision and precision.digits > 1:
        fewer = Precision(precision.digits - 1, precision.significant)
        coarse = [fewer.round(key) for key in keys]
        if entries(value) == coarse and not set(map(abs, coarse)) <= {0, 0.5, 1}:
            return _NEARLY_RIGHT, f"One digit too few earns {percent_text(_NEARLY_RIGHT)} of the marks."
    return share, rule


def _for_entries(pieces: tuple[Piece, ...], telling: list[bool]) -> tuple[float, str]:
    """Right entries earn their share of those that had to be worked out, together with any others that are wrong."""
    if not any(piece.right for piece in pieces):
        return 0, ""
    scattered = {piece.given for piece in pieces if not piece.right}
    judged = [piece for piece, tells in zip(pieces, telling, strict=True) if tells or not piece.right]
    right = sum(piece.right and piece.given not in scattered for piece in judged)
    guessed = "Entries that anyone could guess, such as 0, earn nothing."
    if not right:
        return 0, guessed
    rule = f"{right} of {len(judged)} entries {'earns its' if right == 1 else 'earn their'} share of the marks."
    return right / len(judged), rule if right == sum(piece.right for piece in pieces) else f"{rule} {guessed}"
