"""One paper as the student has worked it so far, and all that they can do to it."""

from collections.abc import Collection, Iterable, Mapping

from msgspec.structs import replace

from qgen.engine.key.record import Paper
from qgen.grading.marking import mark_paper
from qgen.grading.results import PartResult
from qgen.practice.answering import attempt_rules
from qgen.practice.answering.drafts import as_typed_answer, is_blank, what_is_missing
from qgen.practice.answering.open_feedback import feedback_while_open
from qgen.practice.answering.prepared_paper import PreparedPaper
from qgen.practice.store.history import History
from qgen.practice.store.stored_records import PartAttempt, PartDraft, StoredPaper
from qgen.scores import exact_marks


class PaperInProgress:
    """Open and change it inside one transaction. Doing anything twice changes no more than doing it once.

    The stored drafts are the one account of what the student has entered: `save` alone changes them, and all else
    marks them as they stand.
    """

    def __init__(self, history: History, stored: StoredPaper, prepared: PreparedPaper, now: float) -> None:
        self._history, self.stored, self.prepared, self.now = history, stored, prepared, now
        self.work = history.work(stored.id)
        self.newly_marked: list[str] = []
        """The parts that have gained or changed a verdict since it was opened."""
        self.notices: dict[str, str] = {}
        """By label, why an answer was not counted."""

    def name_of(self, label: str) -> str:
        """What the page calls a part. A question that stands alone shows no number."""
        return f"({label[-1]})" if self.stored.kind == "question" else label

    def attempts_left(self, label: str) -> int:
        return attempt_rules.attempts_left(self.stored.kind, self.prepared.inputs[label], self.work[label])

    def is_finished(self, label: str) -> bool:
        return attempt_rules.is_finished(self.stored.kind, self.prepared.inputs[label], self.work[label])

    def awaits_own_mark(self, label: str) -> bool:
        return attempt_rules.awaits_own_mark(self.prepared.inputs[label], self.work[label])

    def is_unchecked(self, label: str) -> bool:
        """Whether an open part holds something other than what its latest verdict is about."""
        work = self.work[label]
        checked = work.attempts[-1].draft if work.attempts else None
        is_new = not checked.has_same_answer(work.draft) if checked else not is_blank(work.draft)
        return is_new and self.attempts_left(label) > 0

    def can_be_helped(self, label: str) -> bool:
        """A part's working shows the answers before it, so its hints and solution wait until those are finished."""
        earlier = (part.label for part in self.prepared.question_of(label).parts if part.label < label)
        return not self.stored.is_running_mock and all(map(self.is_finished, earlier))

    def as_shown(self, result: PartResult) -> PartResult:
        """A verdict whose feedback gives away no part that has attempts left."""
        question = self.prepared.question_of(result.label)
        open_parts = [part for part in question.parts if self.attempts_left(part.label)]
        return replace(result, feedback=feedback_while_open(result, question, open_parts))

    def save(self, drafts: Mapping[str, PartDraft]) -> None:
        """Keeps each draft that is later than the stored one, and was typed while its part was open.

        A draft that was typed before a mock exam ended counts however late it arrives, and the exam is marked again.
        """
        end = self.stored.closed or self.stored.deadline if self.stored.kind == "mock" else None
        is_mock_changed = False
        for label, draft in drafts.items():
            work = self.work[label]
            if draft.edited <= work.draft.edited:
                continue
            if draft.edited <= end if end else self.attempts_left(label):
                is_mock_changed |= bool(end and self.stored.closed) and not draft.has_same_answer(work.draft)
                work.draft = draft
            elif self.awaits_own_mark(label):
                work.draft = replace(work.draft, ticks=draft.ticks, edited=draft.edited)
            else:
                continue
            self._store(label)
        if is_mock_changed:
            self._mark_mock()

    def check(self, labels: Iterable[str], *, even_if_unfinished: bool = False) -> None:
        """Marks the new answers among these parts. One that is unfinished, unreadable or a repeat costs no attempt."""
        if self.stored.is_running_mock:
            return
        fresh = [label for label in labels if self.is_unchecked(label) and not is_blank(self.work[label].draft)]
        if not even_if_unfinished:
            missing = {label: what_is_missing(self.prepared.inputs[label], self.work[label].draft) for label in fresh}
            self.notices |= {label: what for label, what in missing.items() if what}
        if not (fresh := [label for label in fresh if label not in self.notices]):
            return
        results = self._marked(fresh)
        if unread := {label: results[label].reason for label in fresh if self.is_unread(results[label])}:
            self.notices |= unread
            fresh = [label for label in fresh if label not in unread]
            results = self._marked(fresh)  # later parts follow from its last readable answer
        for label, result in results.items():
            if label in fresh:
                self._record_unless_repeated(result)
            else:
                self._raise_last_verdict(result)

    def hint(self, label: str, number: int) -> None:
        """Gives a part's hint of that number, from 1, if it is the next."""
        work = self.work[label]
        is_next = number == work.hints + 1 <= len(self.prepared.hints[label])
        if is_next and self.can_be_helped(label) and self.attempts_left(label):
            work.hints = number
            self._store(label)

    def reveal(self, labels: Collection[str]) -> None:
        """Marks what these parts hold, then closes them and opens their solutions. An untried one counts as blank."""
        self.check(labels, even_if_unfinished=True)
        for label in labels:
            if self.can_be_helped(label):
                work, marks = self.work[label], self.prepared.parts[label].marks
                if not work.attempts:
                    self.record(PartResult(label, "blank", 0, marks, reason=self.notices.pop(label, "")), work.draft)
                work.revealed = True
                self._store(label)

    def record_own_mark(self, label: str) -> None:
        """Gives a written answer the share of its marks that the rubric's ticked points are worth."""
        if self.awaits_own_mark(label):
            work, answer = self.work[label], self.prepared.parts[label].answer
            worths = answer.rubric_marks or [1] * max(1, len(answer.rubric))
            share = sum(worth for point, worth in enumerate(worths) if point in work.draft.ticks) / sum(worths)
            handed_in = work.attempts[-1].result
            verdict = "correct" if share == 1 else "partial" if share else "wrong"
            score = exact_marks(handed_in.marks * share)
            missed = "".join(f"\n- {text}" for point, text in enumerate(answer.rubric) if point not in work.draft.ticks)
            feedback = f"By your own mark, it does not make these points:\n{missed}" if missed else ""
            self.record(replace(handed_in, verdict=verdict, score=score, feedback=feedback, reason=""), work.draft)

    def hand_in(self) -> None:
        """Ends a running mock exam, at its deadline if that has passed, and marks its drafts as they stand."""
        if self.stored.is_running_mock:
            self._close(min(self.now, self.stored.deadline or self.now))
            self._mark_mock()

    def note_result_seen(self) -> None:
        if self.stored.kind == "mock" and self.stored.closed and not self.stored.is_result_seen:
            self._history.note_result_seen(self.stored.id)

    def record(self, result: PartResult, draft: PartDraft) -> None:
        """Adds an attempt, whose draft the part then holds. A sheet closes when every part has an attempt."""
        work = self.work[result.label]
        if draft != work.draft:
            work.draft = draft
            self._store(result.label)
        self._put_attempt(PartAttempt(len(work.attempts) + 1, self.now, work.hints, result, draft))
        if self.stored.kind == "sheet" and all(self.work[label].attempts for label in self.prepared.parts):
            self._close(self.now)

    def is_unread(self, result: PartResult) -> bool:
        """Whether it is in review because it could not be read, and not because it is a written answer."""
        return result.verdict == "review" and not (self.prepared.inputs[result.label].is_prose and result.read_as)

    def _record_unless_repeated(self, result: PartResult) -> None:
        work = self.work[result.label]
        repeats = [one for one in work.attempts if _reading(one.result) == _reading(result)]
        if not repeats or (repeats[-1] is not work.attempts[-1] and result.score > repeats[-1].result.score):
            self.record(result, work.draft)
        elif repeats[-1] is work.attempts[-1]:  # the same answer, written otherwise or with more working
            better = max(result, repeats[-1].result, key=lambda one: one.score)
            self._put_attempt(replace(repeats[-1], result=better, draft=work.draft))
        else:
            self.notices[result.label] = "you have tried this answer already"

    def _raise_last_verdict(self, result: PartResult) -> None:
        """An answer may prove to follow through from one that is entered after it."""
        attempts = self.work[result.label].attempts
        if attempts and result.score > attempts[-1].result.score and not self.work[result.label].revealed:
            self._put_attempt(replace(attempts[-1], result=result))

    def _mark_mock(self) -> None:
        """Its attempts are dated when it ended. A part whose verdict is unchanged keeps its own mark."""
        for label, result in self._marked(self.prepared.parts).items():
            work = self.work[label]
            if not work.attempts or work.attempts[0].result != result:
                self._put_attempt(PartAttempt(1, self.stored.closed or self.now, 0, result, work.draft))

    def _marked(self, labels: Iterable[str]) -> dict[str, PartResult]:
        """Marks these parts' drafts beside each other part's last attempt, so that answers follow through."""
        drafts = {label: work.attempts[-1].draft for label, work in self.work.items() if work.attempts}
        drafts |= {label: self.work[label].draft for label in labels}
        inputs = self.prepared.inputs
        entries = {self.name_of(label): as_typed_answer(inputs[label], draft) for label, draft in drafts.items()}
        sheet = mark_paper(self._as_named(), entries, self.prepared.exam.scheme)
        return {label: replace(result, label=label) for label, result in zip(inputs, sheet.parts, strict=True)}

    def _as_named(self) -> Paper:
        """So that feedback calls a part what the page calls it."""
        questions = (
            replace(question, parts=tuple(replace(part, label=self.name_of(part.label)) for part in question.parts))
            for question in self.prepared.paper.questions
        )
        return replace(self.prepared.paper, questions=tuple(questions))

    def _put_attempt(self, attempt: PartAttempt) -> None:
        self.work[attempt.result.label].attempts[attempt.number - 1 :] = [attempt]
        self._history.save_attempt(self.stored.id, attempt)
        self.newly_marked.append(attempt.result.label)

    def _close(self, time: float) -> None:
        self.stored = replace(self.stored, closed=time)
        self._history.close_paper(self.stored.id, time)

    def _store(self, label: str) -> None:
        self._history.save_part(self.stored.id, label, self.work[label])


def _reading(result: PartResult) -> str:
    return result.read_as or result.typed
