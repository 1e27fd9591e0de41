"""A draw's numbers, put into the template's words."""

import json
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from qgen.answers.base import Answer, Condition
from qgen.answers.inputs import typed_part_of
from qgen.authoring.template import blame
from qgen.engine.draw.attempt import Attempt
from qgen.engine.draw.blank_parts import with_blanks_first
from qgen.engine.draw.expected import answer_lines, worded_answer
from qgen.engine.draw.text_filler import TextFiller
from qgen.engine.key.record import STATED_ASSUMPTIONS, CreditedAnswer, Part, Question
from qgen.engine.unroll.asks import Ask, StatedCondition
from qgen.languages.language import Language
from qgen.maths.evaluate import evaluate
from qgen.maths.values import MathError, is_numeric, shape_of, to_plain

MINUTES_PER_MARK = 1.5


class NamesRead(NamedTuple):
    """What a question's wording reads."""

    at_all: frozenset[str]
    whole: frozenset[str]


def worded_question(attempt: Attempt, rng: Random, language: Language) -> tuple[Question, NamesRead]:
    """The question, and the names that its wording reads. `rng` shuffles the options.

    Raises `QgenError`, at the template's line, if a text cannot be filled in.
    """
    structure, template = attempt.structure, attempt.structure.scope.template
    filler = TextFiller(structure, attempt.drawn, attempt.values, language)
    parts = []
    for ask in structure.asks:
        assert ask.spec.ask is not None
        with blame(ask.spec.place, f"the step `{ask.step}`"):
            answer = attempt.answers[ask.step] or worded_answer(ask, attempt.values[ask.step], filler, rng)
        if ask.step in structure.examples:
            answer = replace(answer, is_example=True, conditions=tuple(_worded(one, filler) for one in ask.conditions))
        asked = filler.question(ask.spec.ask, ask.bindings)
        credited = tuple(_credited(ask, answer, attempt, filler))
        parts.append(Part("", ask.step, asked, ask.marks, answer, _lines(ask, answer), ask.is_blank, credited))
    setting = filler.setting(template.spec.text) if template.spec.text else ""
    if template.spec.text and (template.blanks or filler.blanks):
        parts = with_blanks_first(parts, filler.blanks, setting, template.spec.text)
    stated = [filler.question(attempt.drawn[name].cell("says"), {}) for name in template.conventions]
    question = Question(
        template=template.id,
        title=template.title,
        topic=template.topic,
        graph=structure.graph,
        given={name: json.dumps(to_plain(value)) for name, value in attempt.givens.items()},
        text="\n\n".join([setting, " ".join(stated)]).strip(),
        parts=tuple(parts),
        minutes=template.spec.minutes or MINUTES_PER_MARK * sum(part.marks for part in parts),
        working_figures=attempt.working_figures,
        pinned=tuple(structure.scope.pins.values),
        skills=tuple(map(str, template.spec.skills)),
        difficulty=template.spec.difficulty,
        assumes=tuple(name for name in STATED_ASSUMPTIONS if name in template.assumptions),
        language=typed_part_of(language),
        mistake_tags={str(one.name): tuple(map(str, one.spec.tags)) for one in template.mistakes if one.spec.tags},
        words={key: filler.explanation(*phrase) for key, phrase in structure.phrases.items()},
    )
    read = filler.names_on_paper().union(template.conventions)
    return question, NamesRead(frozenset(read), frozenset(filler.whole_on_paper()))


def _credited(ask: Ask, answer: Answer, attempt: Attempt, filler: TextFiller) -> Iterator[CreditedAnswer]:
    for spec, expr in zip(ask.spec.part_credit, ask.credited, strict=True):
        with blame(spec.value.place, f"`part_credit` of `{ask.step}`"):
            value, reach = evaluate(expr, attempt.values), None
            if not answer.is_wording and (not is_numeric(value) or shape_of(value)):
                raise MathError("Its `value` must be one number.")
            value = str(value) if answer.is_wording else value if type(value) is int else float(value)
            if spec.tolerance:
                reach = spec.tolerance.size * (abs(float(value)) if spec.tolerance.is_share else 1)
        say = filler.explanation(spec.say, ask.bindings) if spec.say else ""
        yield CreditedAnswer(value, spec.credit, reach, say)


def _lines(ask: Ask, answer: Answer) -> int | None:
    return answer_lines(ask, answer.value()) if answer.is_prose else ask.spec.work_lines


def _worded(stated: StatedCondition, filler: TextFiller) -> Condition:
    return replace(
        stated.condition, say=filler.explanation(stated.spec.say, stated.bindings) if stated.spec.say else ""
    )
