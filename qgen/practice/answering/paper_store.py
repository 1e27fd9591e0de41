"""Puts papers into the history, and opens them to be worked on."""

import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager

from qgen.engine.key.key_format import decode_key, encode_key
from qgen.errors import QgenError
from qgen.grading.results import PartResult
from qgen.practice.answering.paper_in_progress import PaperInProgress
from qgen.practice.answering.prepared_paper import PreparedPaper
from qgen.practice.store.database import history_file
from qgen.practice.store.history import History
from qgen.practice.store.stored_records import PaperKind, SettingReason, StoredPaper

_KEPT_IN_MEMORY = 32


class NoSuchPaper(QgenError):
    def __init__(self) -> None:
        super().__init__("This question is not in your history. The history may have been reset.")


class PaperStore:
    def __init__(self, history: History, clock: Callable[[], float] = time.time) -> None:
        self.history, self.clock = history, clock
        self._prepared: dict[str, PreparedPaper] = {}
        self._shown: dict[tuple[str, str], tuple[object, PartResult]] = {}

    def add(
        self, prepared: PreparedPaper, kind: PaperKind, scope: str = "", reason: SettingReason = "", minutes: int = 0
    ) -> str:
        """Stores a paper, with a deadline if `minutes` is given, and returns its id. Call it inside a transaction.

        A sheet's id is its code, so that it is never added twice.
        """
        paper = prepared.paper.code if kind == "sheet" else secrets.token_hex(8)
        if self.history.paper(paper) is None:
            now = self.clock()
            stored = StoredPaper(paper, kind, scope, reason, now, now + 60 * minutes if minutes else None)
            self.history.add_paper(stored, encode_key(prepared.exam), prepared.profiles)
            self._keep(paper, prepared)
        return paper

    @contextmanager
    def working_on(self, paper: str) -> Iterator[PaperInProgress]:
        """What the block does is committed as it ends. Raises `NoSuchPaper`.

        A mock exam whose time is up is handed in first.
        """
        with self.history.transaction():
            if (stored := self.history.paper(paper)) is None:
                raise NoSuchPaper
            in_progress = PaperInProgress(self.history, stored, self.prepared(paper), self.clock())
            if stored.deadline and in_progress.now >= stored.deadline:
                in_progress.hand_in()
            yield in_progress

    def prepared(self, paper: str) -> PreparedPaper:
        """The stored paper of that id, which must exist."""
        if paper not in self._prepared:
            exam = decode_key(self.history.key(paper), str(self.history.path))
            self._keep(paper, PreparedPaper(exam, self.history.profiles(paper)))
        return self._prepared[paper]

    def as_shown(self, paper: str, result: PartResult) -> PartResult:
        """As `PaperInProgress.as_shown`. It is kept until the work changes, since opening many papers is slow."""
        subject, state = (paper, result.feedback), (result, self.history.work(paper))
        if subject not in self._shown or self._shown[subject][0] != state:
            with self.working_on(paper) as opened:
                self._shown[subject] = state, opened.as_shown(result)
        return self._shown[subject][1]

    def hand_in_expired_mocks(self) -> None:
        for stored in self.history.open_papers("mock"):
            if stored.deadline and self.clock() >= stored.deadline:
                with self.working_on(stored.id) as in_progress:
                    in_progress.hand_in()

    def running_mock(self) -> StoredPaper | None:
        """The mock exam that has time left, if there is one."""
        self.hand_in_expired_mocks()
        return next(iter(self.history.open_papers("mock")), None)

    def _keep(self, paper: str, prepared: PreparedPaper) -> None:
        self._prepared[paper] = prepared
        if len(self._prepared) > _KEPT_IN_MEMORY:
            del self._prepared[next(iter(self._prepared))]


@contextmanager
def users_papers() -> Iterator[PaperStore]:
    """Opens this user's history, in which any mock exam whose time is up has been handed in."""
    with closing(History(history_file())) as history:
        papers = PaperStore(history)
        papers.hand_in_expired_mocks()
        yield papers
