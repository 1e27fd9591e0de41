"""A part's answer as the kind of input that a learning site can mark."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np

from qgen.answers.base import Answer, Option
from qgen.answers.inputs import AnswerInput
from qgen.engine.key.record import CreditedAnswer, Part
from qgen.engine.solution.solved_parts import Pitfall
from qgen.exchange.ranges import Inexpressible, KeyedNumber
from qgen.maths.values import entries, shape_of


class NumberBox(NamedTuple):
    """One number of an answer, with the numbers that named mistakes put in its place and their feedback."""

    position: tuple[int, ...]
    """Counting from 1. Empty for a single number."""
    target: KeyedNumber
    mistakes: tuple[tuple[KeyedNumber, str], ...]
    credited: tuple[tuple[KeyedNumber, CreditedAnswer], ...]


class Numbers(NamedTuple):
    """A number, or each entry of an array."""

    entries: tuple[NumberBox, ...]
    form: str


class Typed(NamedTuple):
    """Text that is compared letter for letter, in either case."""

    spellings: tuple[str, ...]
    mistakes: tuple[tuple[str, str], ...]
    form: str
    credited: tuple[tuple[tuple[str, ...], CreditedAnswer], ...]
    """With each one's spellings."""


class ExportedOption(NamedTuple):
    """Its text and feedback are Markdown."""

    label: str
    text: str
    right: bool
    feedback: str = ""
    share: float | None = None
    """What choosing it earns or costs, if the author gave any option a `credit`."""


class OneOf(NamedTuple):
    """Radio buttons."""

    offers: tuple[ExportedOption, ...]


class Ticks(NamedTuple):
    """Tick boxes, of which the last is "None of these"."""

    offers: tuple[ExportedOption, ...]


class Menus(NamedTuple):
    """A drop-down of letters for each row. The options are listed apart, as a drop-down cannot show maths."""

    rows: tuple[tuple[str, str], ...]
    """Each row's Markdown, and its right letter."""
    letters: tuple[str, ...]
    shares: tuple[float, ...]
    """What each right row earns, if the author gave any a `credit`."""


class Essay(NamedTuple):
    """A person marks it."""


TICK_ALL = "Tick all that apply."
Field: TypeAlias = Numbers | Typed | OneOf | Ticks | Menus | Essay


def field_of(part: Part, traps: Sequence[Pitfall] = ()) -> Field:
    """The input that marks a part as qgen does. Raises `Inexpressible`, with the reason, if a site has none."""
    answer, asked = part.answer, part.answer.input()
    if asked.is_prose:
        return Essay()
    if asked.control == "formula":
        raise Inexpressible("the site cannot tell whether two formulas are equal")
    if not answer.has_one_answer:
        raise Inexpressible("several answers are right, and the site can hold only one")
    if asked.axes is not None:
        return _numbers(answer, traps, part.credited)
    if asked.control == "one":
        return _one_of(answer, asked, traps)
    if asked.control == "many":
        return _ticks(answer, asked)
    if asked.control == "rows":
        return _menus(answer, asked)
    if not (spellings := answer.spellings()):
        raise Inexpressible(f"the site only compares text letter by letter, which cannot mark this `{asked.kind}`")
    mistakes = tuple((text, feedback_of(trap)) for trap in traps for text in trap.answer.spellings())
    credited = tuple((answer.rekeyed(one.value).spellings(), one) for one in part.credited)
    return Typed(spellings, mistakes, asked.form, credited)


def is_same_share(one: float, other: float) -> bool:
    """Whether they agree as closely as 33.33% and a third do."""
    return abs(one - other) < 0.001


def feedback_of(trap: Pitfall) -> str:
    """What to tell a student who made the mistake: the author's words, or else its name."""
    return trap.say or f"The mistake: {trap.name.replace('_', ' ')}."


def _numbers(answer: Answer, traps: Sequence[Pitfall], credited: Sequence[CreditedAnswer]) -> Numbers:
    shape, precision = shape_of(answer.value()), answer.precision
    mistaken = [(_targets(trap.answer), feedback_of(trap)) for trap in traps if shape_of(trap.answer.value()) == shape]
    others = tuple((_credited_target(answer, one), one) for one in credited)
    boxes = tuple(
        NumberBox(tuple(axis + 1 for axis in index), target, tuple((one[i], say) for one, say in mistaken), others)
        for i, (index, target) in enumerate(zip(np.ndindex(shape), _targets(answer), strict=True))
    )
    return Numbers(boxes, f"a number to {precision}" if precision else "a whole number, with no separators")


def _credited_target(answer: Answer, credited: CreditedAnswer) -> KeyedNumber:
    assert not isinstance(credited.value, str)
    reach = answer.rekeyed(credited.value).tolerances()[0] if credited.tolerance is None else credited.tolerance
    return KeyedNumber(credited.value, reach, answer.precision)


def _shares(answer: Answer) -> tuple[float, ...]:
    """One for each item, or else for each option. Empty if the part is marked by qgen's usual rule."""
    if answer.is_ordered or all(option.credit is None for option in (*answer.items, *answer.options)):
        return ()
    return tuple(row.credit or 0 for row in answer.items or answer.options)


def _targets(answer: Answer) -> list[KeyedNumber]:
    pairs = zip(entries(answer.value()), answer.tolerances(), strict=True)
    return [KeyedNumber(key, tolerance, answer.precision) for key, tolerance in pairs]


def _one_of(answer: Answer, asked: AnswerInput, traps: Sequence[Pitfall]) -> OneOf:
    _need_two(asked)
    named = {trap.answer.value(): feedback_of(trap) for trap in traps}
    return OneOf(
        tuple(offer._replace(feedback=named.get(option.key, option.why)) for offer, option in _offers(answer, asked))
    )


def _ticks(answer: Answer, asked: AnswerInput) -> Ticks:
    offers = [offer for offer, _ in _offers(answer, asked)]
    # A site takes no tick for no answer. The extra option is always there, so that it gives nothing away.
    return Ticks((*offers, ExportedOption("", "None of these", not answer.picked().positions)))


def _offers(answer: Answer, asked: AnswerInput) -> Iterable[tuple[ExportedOption, Option]]:
    right, shares = answer.picked().positions, _shares(answer)
    for position, (label, option) in enumerate(zip(asked.buttons, answer.options, strict=True)):
        yield (
            ExportedOption(label, option.text, position in right, option.why, shares[position] if shares else None),
            option,
        )


def _menus(answer: Answer, asked: AnswerInput) -> Menus:
    _need_two(asked)
    rows = ["First", *["Then"] * (asked.row_count - 1)] if asked.is_order else asked.items
    right = [asked.buttons[position or 0] for position in answer.picked().positions]
    return Menus(tuple(zip(rows, right, strict=True)), asked.buttons, _shares(answer))


def _need_two(asked: AnswerInput) -> None:
    if len(asked.buttons) < 2:
        raise Inexpressible("it has only one option")
