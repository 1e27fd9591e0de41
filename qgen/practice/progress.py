"""What the progress page says."""

from collections import Counter, defaultdict
from datetime import date
from statistics import fmean
from typing import NamedTuple

from qgen.grading.results import tidy_marks
from qgen.practice.catalogue import Catalogue
from qgen.practice.journal import Journal
from qgen.practice.learner import SECURE_FROM, Habit, Learner
from qgen.practice.records import Heading
from qgen.practice.rules import marked

_MOST_LISTED = 8


class TopicRow(NamedTuple):
    name: str
    mastery: float | None
    """Over the skills that have been tried."""
    standing: str
    skills_tried: int
    skills: int
    questions: int


class PaperRow(NamedTuple):
    heading: Heading
    title: str
    day: date
    score: float | None
    """From first attempts. None if there are none."""
    marks: float


class Progress(NamedTuple):
    topics: list[TopicRow]
    habits: list[Habit]
    due: list[tuple[str, str]]
    """The title and topic of the question that last examined each skill that is due."""
    due_count: int
    upcoming: list[tuple[date, int]]
    papers: list[PaperRow]
    questions: int


def progress_of(journal: Journal, catalogue: Catalogue, today: date) -> Progress:
    learner = journal.learner()
    due = sorted(learner.due_skills(today), key=lambda skill: (learner.skills[skill].due, learner.mastery(skill)))
    last_seen = (learner.skills[skill].latest.profile for skill in due)
    later = Counter(track.due for track in learner.skills.values() if track.due > today)
    habits = [habit for habit in learner.habits() if habit.is_open or habit.times > 1]
    return Progress(
        topics=_topics(learner, catalogue),
        habits=sorted(habits, key=lambda habit: (not habit.is_open, -habit.times))[:_MOST_LISTED],
        due=list(dict.fromkeys((profile.title, profile.topic) for profile in last_seen))[:_MOST_LISTED],
        due_count=len(due),
        upcoming=sorted(later.items())[:3],
        papers=[_paper_row(journal, heading) for heading in journal.history.latest_papers(_MOST_LISTED)],
        questions=sum(len(track.outcomes) for track in learner.topics.values()),
    )


def _topics(learner: Learner, catalogue: Catalogue) -> list[TopicRow]:
    """The weakest first, and those not started last. A topic whose templates have gone keeps its row."""
    practised = (outcome.profile for track in learner.topics.values() for outcome in track.outcomes.values())
    skills: dict[str, set[str]] = defaultdict(set)
    for profile in (*catalogue.profiles, *practised):
        skills[profile.topic].update(profile.skills)
    rows = [_topic_row(learner, topic, skills[topic]) for topic in sorted(skills)]
    return sorted(rows, key=lambda row: (row.mastery is None, row.mastery))


def _topic_row(learner: Learner, topic: str, skills: set[str]) -> TopicRow:
    if topic not in learner.topics:
        return TopicRow(topic, None, "Not started", 0, len(skills), 0)
    tried = skills & learner.skills.keys()
    mastery = fmean(map(learner.mastery, tried))
    is_secure = mastery >= SECURE_FROM and tried == skills
    standing = "Secure" if is_secure else "Needs work" if mastery < 0.5 else "Under way"
    return TopicRow(topic, mastery, standing, len(tried), len(skills), len(learner.topics[topic].outcomes))


def _paper_row(journal: Journal, heading: Heading) -> PaperRow:
    material = journal.material(heading.id)
    firsts = [made[0] for work in journal.history.work(heading.id).values() if (made := marked(work.attempts))]
    score = max(0, tidy_marks(sum(attempt.result.score for attempt in firsts))) if firsts else None
    day = date.fromtimestamp(heading.started)
    return PaperRow(heading, material.exam.cover.title, day, score, tidy_marks(material.paper.marks))
