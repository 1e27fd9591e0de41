"""Draws a template until its numbers make a fair question."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext
from random import Random
from typing import NamedTuple

from qgen.answers.registry import AnyAnswer
from qgen.authoring.step_keys import require_keys_of_type
from qgen.authoring.template import Template, blame
from qgen.engine.draw.attempt import Attempt, RuledOut
from qgen.engine.draw.expected import kind_of
from qgen.engine.draw.flaws import Flaw, flaws_of, sources, unmet
from qgen.engine.draw.question_wording import NamesRead, worded_question
from qgen.engine.draw.unshown import (
    UnshownValue,
    require_one_key_to_a_paper,
    require_shown_entries,
    shows_given,
    unread_givens,
)
from qgen.engine.graph import StepError
from qgen.engine.key.record import Question
from qgen.engine.unroll.pins import Pins
from qgen.engine.unroll.random_givens import Sampler, stored
from qgen.engine.unroll.structure import Structure, unroll
from qgen.errors import QgenError
from qgen.languages.language import ENGLISH, Language
from qgen.maths.budget import MAX_UNITS as MAX_WORK
from qgen.maths.budget import WorkCounter, work_budget
from qgen.maths.values import Value

MAX_ATTEMPTS = 1500
ATTEMPTS_PER_STRUCTURE = 500
PATIENCE = 30
"""How many fair draws with lesser flaws to see before keeping the best of them."""
_MAX_CACHED = 2000
_ORDINARY_WORK = MAX_WORK // 200


class Variant(NamedTuple):
    question: Question
    attempt: Attempt
    flaws: tuple[Flaw, ...]
    """The lesser flaws that no draw escaped."""


class VariantDrawer:
    """Draws variants of one template.

    `pinned` values are typed text, and are taken as they are. `shared` values are sizes drawn for a whole class.
    """

    def __init__(
        self,
        template: Template,
        pinned: Mapping[str, str] | Pins | None = None,
        shared: Mapping[str, Value] | None = None,
        language: Language = ENGLISH,
    ) -> None:
        self.template = template
        self._pins = pinned if isinstance(pinned, Pins) else Pins(template, pinned or {})
        self.shared = dict(shared or {})
        self.language = language
        self._checked: set[tuple[Structure, NamesRead]] = set()
        self._light: set[Structure] = set()
        self._seen_to_show: set[str] = set()
        self._entries_checked: set[str] = set()
        self._paths: dict[tuple[str, ...], Structure | tuple[str, Sampler]] = {}

    def structure(self, rng: Random) -> Structure:
        """Follows the givens that earlier unrollings drew, in their order, and unrolls only on a new path."""
        drawn: dict[str, Value] = {}
        known: dict[str, Value] = {}
        path: tuple[str, ...] = ()
        while isinstance(fork := self._paths.get(path), tuple):
            name, draw = fork
            with blame(self.template.spec.place, f"the given `{name}`"):
                drawn[name] = self.shared[name] if name in self.shared else draw(known, rng)
            known[name] = stored(drawn[name])
            path += (repr(known[name]),)
        if fork is not None:
            return fork
        with self._budget():
            structure = unroll(self.template, self._pins, self.shared | drawn, rng)
        if len(self._paths) > _MAX_CACHED:
            self._paths.clear()
            self._checked.clear()
            self._light.clear()
        path = ()
        for name, draw in structure.scope.samplers.items():
            self._paths[path] = name, draw
            path += (repr(stored(structure.scope.constants[name])),)
        self._paths[path] = structure
        return structure

    def draw(self, rng: Random, *, any_values: bool = False) -> Variant:
        """One fair variant. Raises `QgenError` if the template is faulty, or if no draw of it is fair.

        With `any_values`, numbers that cannot be made fair are kept: a worked solution needs no more.
        """
        failures: Counter[Flaw] = Counter()
        fallback = None
        while failures.total() < MAX_ATTEMPTS:
            structure = self.structure(rng)
            fair, last = self._fair_draws(structure, rng, failures)
            fallback = last or fallback
            for attempt, flaws in sorted(fair, key=lambda pair: len(pair[1])):
                with self._budget():
                    question, read = worded_question(attempt, rng, self.language)
                if not (twins := _twin_options(question, structure)):
                    if not any_values:
                        self._check(attempt, read)
                    return Variant(question, attempt, flaws)
                failures[twins] += 1
            if failures and not any(_drawn_givens(structure, flaw) for flaw in failures):
                break
        if any_values and fallback:
            return Variant(worded_question(fallback, rng, self.language)[0], fallback, ())
        flaw = failures.most_common(1)[0][0]
        raise QgenError(f"No draw of {self.template.id} {flaw.message}.", flaw.place)

    @contextmanager
    def _budget(self) -> Iterator[WorkCounter]:
        with blame(self.template.spec.place), work_budget() as meter:
            yield meter

    def _fair_draws(
        self, structure: Structure, rng: Random, failures: Counter[Flaw]
    ) -> tuple[list[tuple[Attempt, tuple[Flaw, ...]]], Attempt | None]:
        """One structure's fair draws with their lesser flaws, and its last draw that had values, fair or not.

        The fatal flaws are added to `failures`.
        """
        fair, last = [], None
        can_redraw = not structure.random.isdisjoint(structure.draws)
        for _ in range(ATTEMPTS_PER_STRUCTURE if can_redraw else 1):
            attempt, flaws, work = self._try(structure, rng)
            last = attempt or last
            if attempt and not any(flaw.fatal for flaw in flaws):
                fair.append((attempt, flaws))
                if not flaws or len(fair) == PATIENCE:
                    break
            else:
                failures[flaws[-1]] += max(attempt.effort if attempt else 1, work // _ORDINARY_WORK)
                if failures.total() >= MAX_ATTEMPTS or _drawn_givens(structure, flaws[-1]).isdisjoint(structure.draws):
                    break
        return fair, last

    def _try(self, structure: Structure, rng: Random) -> tuple[Attempt | None, tuple[Flaw, ...], int]:
        """A draw, if it has values; the flaws that another could escape, up to the first fatal one; and its work."""
        # Counting work is slow, and most structures cost about the same whatever numbers are drawn.
        is_light = structure in self._light and not structure.has_drawn_settings
        with nullcontext(WorkCounter()) if is_light else self._budget() as meter:
            flaws: list[Flaw] = []
            try:
                attempt = Attempt(structure, rng)
                for flaw in flaws_of(attempt):
                    if self._counts(structure, flaw):
                        flaws.append(self._softened(structure, flaw))
                        if flaws[-1].fatal:
                            return attempt, tuple(flaws), meter.spent
            except RuledOut as error:
                return None, (unmet(error.requirement),), meter.spent
            except StepError as error:
                if meter.spent > MAX_WORK:
                    raise QgenError(f"In `{error.step}`: {error.message}", structure.place_of(error.step)) from None
                message = f"gives `{error.step}` a value: {error.message.rstrip('.')}"
                return None, (Flaw(message, structure.place_of(error.step), (error.step,)),), meter.spent
        if 0 < meter.spent < MAX_WORK // 8:
            self._light.add(structure)
        return attempt, tuple(flaws), meter.spent

    def _counts(self, structure: Structure, flaw: Flaw) -> bool:
        drawn = _drawn_givens(structure, flaw)
        if flaw.of_requirement:
            return bool(drawn) or not self._pins.values
        return not drawn.isdisjoint(structure.draws)

    def _softened(self, structure: Structure, flaw: Flaw) -> Flaw:
        """Pinned numbers may leave the rest no way to a fair draw, and they are taken as they are."""
        if flaw.of_requirement or self._pins.values.keys().isdisjoint(structure.draws):
            return flaw
        return flaw._replace(fatal=False)

    def _check(self, attempt: Attempt, read: NamesRead) -> None:
        """Refuses the faults of a template that show only once it is drawn."""
        if (attempt.structure, read) in self._checked:
            return
        for ask in attempt.structure.asks:
            kind = kind_of(ask, attempt.values[ask.step])
            require_keys_of_type(ask.step, ask.spec, kind, is_exact=attempt.precisions[ask.step] is None)
        for name in unread_givens(attempt, read.at_all):
            if name in self._seen_to_show:
                continue
            if name in self._pins.values:
                self._check_unpinned()
                self._seen_to_show.update(self._pins.values)
            elif shows_given(attempt, name, self._printed):
                self._seen_to_show.add(name)
        for name in attempt.structure.draws.keys() - read.whole - self._entries_checked:
            require_shown_entries(attempt, name, self._printed)
            if name in read.at_all:
                require_one_key_to_a_paper(attempt, name, self._printed)
            self._entries_checked.add(name)
        self._checked.add((attempt.structure, read))

    def _check_unpinned(self) -> None:
        """A pinned value cannot be drawn again, so whether the paper shows it is found with no pins."""
        try:
            VariantDrawer(self.template).draw(Random(0))
        except UnshownValue:
            raise
        except QgenError:
            pass  # the pins may be what makes the template work

    def _printed(self, attempt: Attempt) -> object:
        return worded_question(attempt, Random(0), self.language)[0].content()


def work_sizes(variant: Variant) -> dict[str, Value]:
    """The givens that set how much work a variant is, for a whole class to share."""
    scope = variant.attempt.structure.scope
    return {name: value for name, value in scope.constants.items() if name in scope.sizes}


def _drawn_givens(structure: Structure, flaw: Flaw) -> set[str]:
    known = tuple(name for name in flaw.names if name in structure.reads or name in structure.unrounded)
    return sources(structure, known) & structure.random


def _twin_options(question: Question, structure: Structure) -> Flaw | None:
    for part in question.parts:
        if len(texts := _option_texts(part.answer)) != len(set(texts)):
            message = f"prints the options of `{part.step}` differently from each other"
            return Flaw(message, structure.place_of(part.step), tuple(structure.reads))
    return None


def _option_texts(answer: AnyAnswer) -> list[str]:
    return ["".join(option.text.split()) for option in answer.options or answer.items]
