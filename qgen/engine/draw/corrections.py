"""A question that has been sat, worked again by a corrected template with the same drawn values."""

import re
from itertools import zip_longest
from random import Random

from msgspec.structs import replace

from qgen.answers.registry import AnyAnswer
from qgen.authoring.template import Template
from qgen.document.images.image_store import IMAGE_MARKDOWN, image_digests
from qgen.engine.draw.flaws import sources
from qgen.engine.draw.variants import VariantDrawer
from qgen.engine.key.record import Part, Question
from qgen.engine.unroll.pins import Pins
from qgen.errors import QgenError
from qgen.languages.language import ENGLISH, Language
from qgen.maths.values import entries, map_entries, shape_of


def corrected(question: Question, template: Template, language: Language = ENGLISH) -> Question:
    """The question with the template's present key. The parts keep their labels and their printed marks.

    Raises `QgenError` if the template now asks something else.
    """

    def refuse(change: str) -> QgenError:
        cure = "Students answered the old question: undo that edit, or drop the question from the results."
        return QgenError(f"The edit changes what was asked: {change}. {cure}", template.spec.place)

    pins = Pins.as_drawn(template, question)
    variant = VariantDrawer(template, pins, language=language).draw(Random(0), any_values=True)
    fresh, structure = variant.question, variant.attempt.structure
    if drawn := sorted(sources(structure, tuple(part.step for part in fresh.parts)) & structure.random):
        raise refuse(f"the key now needs `{drawn[0]}`, which was not drawn for this exam")
    if change := _difference(question.text, fresh.text):
        raise refuse(f"the text {change}")
    if len(fresh.parts) != len(question.parts):
        raise refuse(f"it had {len(question.parts)} parts and now has {len(fresh.parts)}")
    parts = []
    with_own_tolerance = {ask.step for ask in structure.asks if ask.spec.tolerance}
    for old, new in zip(question.parts, fresh.parts, strict=True):
        answer = new.answer.in_order_of(old.answer)
        if new.step not in with_own_tolerance:
            answer = _as_lenient(answer, old.answer)
        parts.append(replace(new, label=old.label, marks=old.marks, answer=answer))
        if change := _difference(_as_printed(old), _as_printed(parts[-1])):
            raise refuse(f"part {old.label} {change}")
    used = {name: text for name, text in fresh.given.items() if name not in structure.random}
    return replace(question, graph=fresh.graph, given=used, parts=tuple(parts), words=fresh.words)


def _as_lenient(answer: AnyAnswer, sat: AnyAnswer) -> AnyAnswer:
    """No narrower than the key that was sat, whose paper may have permitted coarser working than qgen now does."""
    if not (answer.precision and answer.precision == sat.precision):
        return answer
    if shape_of(answer.value()) != shape_of(sat.value()):
        return answer
    before = sat if entries(sat.value()) == entries(answer.value()) else sat.rekeyed(answer.value())
    widest = map(max, answer.tolerances(), before.tolerances())
    return answer.with_tolerance(map_entries(lambda _: next(widest), answer.value()))


def _as_printed(part: Part) -> str:
    listed = [option.text for option in (*part.answer.items, *part.answer.options)]
    return " / ".join([part.ask, *listed, part.answer.kind if part.answer.is_prose else part.answer.form()])


def _words(text: str) -> list[str]:
    return re.sub(IMAGE_MARKDOWN, r"\g<alt>", text).split()


def _difference(before: str, after: str) -> str:
    """Empty if the two ask the same. A key of an earlier release has its images' alt texts alone."""
    if (shown := image_digests(before)) and shown != image_digests(after):
        return "now shows another image"
    if (old := _words(before)) == (new := _words(after)):
        return ""
    first = next(at for at, (one, other) in enumerate(zip_longest(old, new)) if one != other)
    was, now = (" ".join(words[max(0, first - 3) : first + 6]) for words in (old, new))
    return f"read `{was}` and now reads `{now}`"
