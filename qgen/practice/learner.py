"""What is known of the student: mastery, level, due dates and mistakes. All of it follows from the attempts."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from functools import cached_property
from itertools import islice, takewhile
from typing import NamedTuple

from qgen.practice.outcomes import Outcome, outcome_of
from qgen.practice.records import Answered
from qgen.practice.spacing import Spacing

WEAK_BELOW = 0.6
SECURE_FROM = 0.8
UNKNOWN = 0.5
_WEIGHT_OF_UNKNOWN = 0.5
_FADING = 0.7
"""What an outcome weighs against the one after it."""
_REMEMBERED = 12
_CLEAN_RUNS_TO_CLEAR = 2


class Track:
    """The outcomes that share a skill, a topic or a mistake, oldest first."""

    def __init__(self) -> None:
        self.outcomes: dict[tuple[str, int], Outcome] = {}
        self._spacing = Spacing()

    def add(self, outcome: Outcome) -> None:
        self.outcomes[outcome.id] = outcome
        for cached in ("mastery", "due", "level"):
            vars(self).pop(cached, None)

    @property
    def latest(self) -> Outcome:
        return next(reversed(self.outcomes.values()))

    @cached_property
    def mastery(self) -> float:
        """The mean credit, weighted to recent outcomes, and drawn towards a half while they are few."""
        earned, total, fade = UNKNOWN * _WEIGHT_OF_UNKNOWN, _WEIGHT_OF_UNKNOWN, 1.0
        for outcome in self._recent():
            earned += fade * outcome.weight * outcome.share
            total += fade * outcome.weight
            fade *= _FADING**outcome.weight
        return earned / total

    @cached_property
    def due(self) -> date:
        return self._spacing.due(self.outcomes.values())

    @cached_property
    def level(self) -> float:
        """The difficulty to aim at, from 1 to 3: half a step up for a success, and half down for a failure."""
        level = 1.0
        for outcome in reversed(self._recent()):
            if outcome.share >= SECURE_FROM:
                level = min(3, max(level, outcome.profile.difficulty - 0.5) + 0.5 * outcome.weight)
            elif outcome.share < UNKNOWN:
                level = max(1, level - 0.5)
        return level

    def _recent(self) -> list[Outcome]:
        return list(islice(reversed(self.outcomes.values()), _REMEMBERED))


class Habit(NamedTuple):
    """A mistake that the student has made, as it was last made."""

    name: str
    say: str
    latest: Outcome
    times: int
    is_open: bool
    """It has not yet been avoided twice in questions that could expose it."""

    @property
    def codes(self) -> tuple[str, ...]:
        return self.latest.profile.codes(self.name)


class Learner:
    def __init__(self, answered: Iterable[Answered] = ()) -> None:
        self.skills: defaultdict[str, Track] = defaultdict(Track)
        self.topics: defaultdict[str, Track] = defaultdict(Track)
        self._mistakes: defaultdict[str, Track] = defaultdict(Track)
        self._exposing: defaultdict[str, Track] = defaultdict(Track)
        self._order: dict[tuple[str, int], int] = {}
        self.observe(answered)

    def observe(self, answered: Iterable[Answered]) -> None:
        """A question that has been seen before replaces its earlier outcome."""
        for outcome in filter(None, map(outcome_of, answered)):
            profile = outcome.profile
            self._order.setdefault(outcome.id, len(self._order))
            self.topics[profile.topic].add(outcome)
            for skill in profile.skills:
                self.skills[skill].add(outcome)
            for code in profile.exposes():
                self._exposing[code].add(outcome)
            for name in outcome.mistakes:
                self._mistakes[_identity(outcome, name)].add(outcome)

    def mastery(self, skill: str) -> float:
        return self.skills[skill].mastery if skill in self.skills else UNKNOWN

    def level(self, topic: str) -> float:
        return self.topics[topic].level if topic in self.topics else 1

    def due_skills(self, day: date) -> set[str]:
        return {skill for skill, track in self.skills.items() if track.due <= day}

    def weak_skills(self) -> set[str]:
        return {skill for skill, track in self.skills.items() if track.mastery < WEAK_BELOW and _has_lost_credit(track)}

    def habits(self) -> list[Habit]:
        return [self._habit(identity, track) for identity, track in self._mistakes.items()]

    def _habit(self, identity: str, track: Track) -> Habit:
        latest = track.latest
        name = next(name for name in latest.mistakes if _identity(latest, name) == identity)
        clean: set[tuple[str, int]] = set()
        for code in latest.profile.codes(name):
            exposing = reversed(self._exposing[code].outcomes.values())
            since = takewhile(lambda outcome: self._order[outcome.id] > self._order[latest.id], exposing)
            passed = (outcome.id for outcome in since if outcome.share * outcome.weight >= UNKNOWN)
            clean.update(islice(passed, _CLEAN_RUNS_TO_CLEAR))
        return Habit(name, latest.mistakes[name], latest, len(track.outcomes), len(clean) < _CLEAN_RUNS_TO_CLEAR)


def _identity(outcome: Outcome, mistake: str) -> str:
    """Templates may give one mistake different names, so its first tag stands for it."""
    return (*outcome.profile.mistakes.get(mistake, ()), mistake)[0]


def _has_lost_credit(track: Track) -> bool:
    """One small part that was right leaves mastery near a half, and is no sign of weakness."""
    return any(outcome.share < SECURE_FROM for outcome in track.outcomes.values())
