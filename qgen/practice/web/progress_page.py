"""What the progress page and the pages of the history say."""

from collections import Counter, defaultdict
from datetime import date
from statistics import fmean
from typing import NamedTuple

from msgspec.structs import replace

from qgen.grading.results import SheetResult
from qgen.practice.answering.attempt_rules import paper_result
from qgen.practice.answering.paper_store import PaperStore
from qgen.practice.scheduling.learner import SECURE_FROM, Learner
from qgen.practice.scheduling.mistake_log import MadeMistake
from qgen.practice.scheduling.tutor import Tutor
from qgen.practice.store.stored_records import StoredPaper

_MISTAKES_EXPLAINED = 20
"""The rest have only their links, since feedback is shown only once its paper has been opened."""
_DUE_QUESTIONS_NAMED = 8
_PAPERS_ON_A_PAGE = 20


class TopicRow(NamedTuple):
    name: str
    mastery: float | None
    """Over the skills that have been tried."""
    standing: str
    skills_tried: int
    skills: int
    questions: int


class PaperRow(NamedTuple):
    stored: StoredPaper
    title: str
    code: str
    day: date
    result: SheetResult | None
    """None if nothing has been marked."""


class ListedWork(NamedTuple):
    papers: list[PaperRow]
    page: int
    has_older: bool


class ProgressPage(NamedTuple):
    unseen_mocks: list[PaperRow]
    topics: list[TopicRow]
    mistakes: list[MadeMistake]
    """The open ones first, and then the most often made."""
    due: list[tuple[str, str]]
    """The title and topic of some questions that last examined the skills that are due."""
    due_count: int
    upcoming: list[tuple[date, int]]
    work: ListedWork
    questions: int
    has_weak_spots: bool


def progress_page(tutor: Tutor) -> ProgressPage:
    """All that the progress page shows: mastery, mistakes, what is due and the first page of past work."""
    learner, today, papers = tutor.learner(), tutor.today(), tutor.papers
    due = sorted(learner.due_skills(today), key=lambda skill: (learner.skills[skill].due, learner.mastery(skill)))
    last_seen = (learner.skills[skill].latest.profile for skill in due)
    mistakes = sorted(learner.mistake_log.mistakes(), key=lambda made: (not made.is_open, -made.times))
    later = Counter(record.due for record in learner.skills.values() if record.due > today)
    return ProgressPage(
        unseen_mocks=[_paper_row(papers, stored) for stored in papers.history.mocks_with_unseen_results()],
        topics=_topics(tutor, learner),
        mistakes=[_as_shown(papers, made, place < _MISTAKES_EXPLAINED) for place, made in enumerate(mistakes)],
        due=list(dict.fromkeys((profile.title, profile.topic) for profile in last_seen))[:_DUE_QUESTIONS_NAMED],
        due_count=len(due),
        upcoming=sorted(later.items())[:3],
        work=listed_work(papers, 1),
        questions=sum(len(record.outcomes) for record in learner.topics.values()),
        has_weak_spots=tutor.has_weak_spots(),
    )


def _as_shown(papers: PaperStore, made: MadeMistake, is_explained: bool) -> MadeMistake:
    shown = papers.as_shown(made.latest.id[0], made.result) if is_explained else replace(made.result, feedback="")
    return made._replace(latest=made.latest._replace(mistakes={made.name: shown}))


def listed_work(papers: PaperStore, page: int) -> ListedWork:
    """One page, from 1, of the whole history: the open papers, and then the latest."""
    found = papers.history.listed_papers(_PAPERS_ON_A_PAGE + 1, skip=(page - 1) * _PAPERS_ON_A_PAGE)
    rows = [_paper_row(papers, stored) for stored in found[:_PAPERS_ON_A_PAGE]]
    return ListedWork(rows, page, len(found) > len(rows))


def _paper_row(papers: PaperStore, stored: StoredPaper) -> PaperRow:
    prepared, work = papers.prepared(stored.id), papers.history.work(stored.id)
    result = paper_result(prepared.paper, work) if any(one.attempts for one in work.values()) else None
    return PaperRow(stored, prepared.exam.cover.title, prepared.paper.code, date.fromtimestamp(stored.started), result)


def _topics(tutor: Tutor, learner: Learner) -> list[TopicRow]:
    """Those of this sitting and those ever practised: the weakest first, and those not started last."""
    skills = defaultdict(set, {topic: {*listed} for topic, listed in tutor.pool.skills_by_topic.items()})
    practised = (outcome.profile for record in learner.topics.values() for outcome in record.outcomes.values())
    topics = set()
    for profile in (*tutor.pool.profiles, *practised):
        topics.add(profile.topic)
        skills[profile.topic].update(profile.skills)
    rows = [_topic_row(learner, topic, skills[topic]) for topic in sorted(topics)]
    return sorted(rows, key=lambda row: (row.mastery is None, row.mastery))


def _topic_row(learner: Learner, topic: str, skills: set[str]) -> TopicRow:
    if topic not in learner.topics:
        return TopicRow(topic, None, "Not started", 0, len(skills), 0)
    tried = skills & learner.skills.keys()
    mastery = fmean(map(learner.mastery, tried))
    is_secure = mastery >= SECURE_FROM and tried == skills
    standing = "Secure" if is_secure else "Needs work" if mastery < 0.5 else "Under way"
    return TopicRow(topic, mastery, standing, len(tried), len(skills), len(learner.topics[topic].outcomes))
