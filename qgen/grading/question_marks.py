"""Marks one question: each cause costs the marks of the first part where it shows, and every lost mark has a reason."""

from functools import cached_property
from typing import TYPE_CHECKING

from msgspec.structs import replace

from qgen.authoring.scheme import Scheme
from qgen.engine.key.record import Part, Question
from qgen.grading.explaining.accounts import QuestionAccount
from qgen.grading.explaining.causes import ROUNDED_EARLY, Cause
from qgen.grading.explaining.earned_follow_through import is_a_given, is_token, is_unit, took_work
from qgen.grading.explaining.implied_steps import with_implied_steps
from qgen.grading.explaining.luck import as_floats
from qgen.grading.explaining.own_work import Account, OwnWork
from qgen.grading.part_marks import PartMarks, follow_through_words, part_marks
from qgen.grading.read_parts import ReadPart
from qgen.grading.results import FoundSlip, PartResult
from qgen.grading.working.findings import CheckedWorking, Fault
from qgen.maths.precision import WORKING_FIGURES
from qgen.maths.values import Value, is_formula, is_numeric, shape_of
from qgen.phrases import series
from qgen.scores import exact_marks, percent_text

if TYPE_CHECKING:
    from qgen.grading.open_answers import OpenAnswers

_NEED_NO_SEARCH = ("too_few_decimals", "wrong_order")
"""What the key alone shows to be the whole of the fault."""


class QuestionMarker:
    """`items` are the question's parts as they were read. `repeated` are the fillers of the whole sheet."""

    def __init__(
        self, question: Question, items: list[ReadPart | PartResult], scheme: Scheme, repeated: set[Value]
    ) -> None:
        self._open: OpenAnswers | None = None
        if any(part.answer.conditions for part in question.parts):
            from qgen.grading import open_answers  # few papers have such a part

            self._open = open_answers.OpenAnswers(question, items, scheme)
            question, items = self._open.question, self._open.items
        self._read = {item.part.step: item for item in items if isinstance(item, ReadPart)}
        self._wrong = [item for item in self._read.values() if not item.comparison.right]
        self.has_wrong_answer = bool(self._wrong)
        readings = {step: item.reading.value for step, item in self._read.items()}
        wrong = {item.part.step for item in self._wrong}
        question = with_implied_steps(question, wrong) if wrong else question
        self._question, self._items, self._scheme, self._repeated = question, items, scheme, repeated
        self.work = OwnWork(question, readings, wrong)
        self._first_shown: dict[Cause, Part] = {}

    @cached_property
    def account(self) -> QuestionAccount:
        searched = {item.part.step for item in self._wrong if self._may_hide_a_slip(item)}
        faults = ((step, checked.fault) for step, checked in self.workings.items())
        shown = {step: (fault.cause, fault.is_slip) for step, fault in faults if fault and fault.cause}
        # A part with many right answers has no one working in which to look for a cause.
        wrong = [item.part for item in self._wrong if not item.part.answer.conditions]
        return QuestionAccount(self.work, wrong, shown, searched)

    @cached_property
    def workings(self) -> dict[str, CheckedWorking]:
        typed = [(item.part, item.reading.working) for item in self._read.values() if item.reading.working]
        if not typed:
            return {}
        from qgen.grading.working.line_check import check_workings  # most sheets hold no working

        return check_workings(self.work, typed)

    def results(self) -> list[PartResult]:
        return [self._result(item) if isinstance(item, ReadPart) else item for item in self._items]

    def _result(self, item: ReadPart) -> PartResult:
        if self._open and item.part.label in self._open.results:
            return self._open.results[item.part.label]
        result = self._with_working(item, self._mark(item))
        return self._open.with_choices(item.part, result) if self._open else result

    def _with_working(self, item: ReadPart, result: PartResult) -> PartResult:
        """The verdicts on a part's lines. They never lower its mark."""
        if not item.reading.working:
            return result
        lines, fault = self.workings[item.part.step].lines, self.workings[item.part.step].fault
        if fault and not fault.say and (result.verdict in ("correct", "follow_through") or self._is_rounded(item)):
            # Only the answer's line was in doubt, and an earlier error or rounding accounts for it.
            verdict = "right" if result.verdict == "correct" else "follows"
            lines = tuple(replace(line, verdict=verdict) if line.verdict == "wrong" else line for line in lines)
        elif fault and result.verdict in ("correct", "follow_through"):
            result = replace(result, feedback=f"{result.feedback} {_first_wrong(fault)} That costs nothing.".strip())
        return replace(result, working=lines)

    def _may_hide_a_slip(self, item: ReadPart) -> bool:
        answer, value, slip = item.part.answer, item.reading.value, item.comparison.slip
        is_worked = is_formula(value) or (answer.axes is not None and bool(as_floats(value, shape_of(value))))
        if item.reading.working and self.workings[item.part.step].is_beyond_slips:
            return False
        if not is_worked or (slip and slip.name in _NEED_NO_SEARCH) or is_token(answer, value, set()):
            return False
        return bool(shape_of(value)) or value not in (0, 1, -1)  # a guess, and what many changes to a step come to

    def _mark(self, item: ReadPart) -> PartResult:
        part = item.part
        result = PartResult(part.label, "correct", part.marks, part.marks, item.typed, item.reading.shown)
        if item.comparison.right:
            return result
        account = self.account.accounts.get(part.step)
        if account and not self.work.is_wrong(part.step):
            return self._with_route(result, part, account)
        causes = list(account.route.causes) if account else []
        new = [cause for cause in causes if self.account.root(cause) not in self._first_shown]
        self._first_shown |= dict.fromkeys(map(self.account.root, new), part)
        if account and not new:
            result = self._with_causes(self._with_route(result, part, account), item, account, causes)
            return self._carried(item, result, account, causes)
        result, marks = self._compared(result, item)
        if account is None:
            return self._unexplained(item, result, marks)
        result = self._with_causes(result, item, account, new)
        reasons = [marks.faults] if part.answer.is_selection else []
        reasons += [self._say(cause.declared) for cause in new if cause.declared is not None]
        reasons += [result.slip.say] if result.slip else []
        if part.answer.precision and all(cause.kind == ROUNDED_EARLY for cause in new):
            marks, reasons = self._for_rounding(item, marks), [*reasons, self._on_rounding(new[0])]
        changed = (name for name in self._question.graph.needs(part.step) if name in new[0].changes)
        return self._charged(item, result, marks, reasons, new[0].step or next(changed, ""))

    def _is_rounded(self, item: ReadPart) -> bool:
        account = self.account.accounts.get(item.part.step)
        return bool(account and [cause.kind for cause in account.route.causes[-1:]] == [ROUNDED_EARLY])

    def _for_rounding(self, item: ReadPart, marks: PartMarks) -> PartMarks:
        """Only the right method comes this close, so the answer shows it as working would."""
        return self._for_method(marks) if not self._is_trivial(item) and not self._is_guess(item) else marks

    def _on_rounding(self, cause: Cause) -> str:
        doubt = "" if cause.changes else f"This is a little out, as it can be if {cause.words}. "
        return f"{doubt}Keep {self._question.working_figures or WORKING_FIGURES} significant figures until the answer."

    def _for_method(self, marks: PartMarks) -> PartMarks:
        if (share := self._scheme.method) <= marks.share:
            return marks
        return PartMarks(share, "", f"Your method is right, which earns {percent_text(share)} of the marks.")

    def _with_route(self, result: PartResult, part: Part, account: Account) -> PartResult:
        used = self._question.graph.needs(part.step)
        follows = {
            item.part.label: item.reading.shown
            for step, item in self._read.items()
            if step in account.route.own and step in used
        }
        return replace(
            result, follows=follows, expected=part.answer.rekeyed(account.value).typed() if follows else None
        )

    def _with_causes(self, result: PartResult, item: ReadPart, account: Account, causes: list[Cause]) -> PartResult:
        if declared := [cause.declared for cause in causes if cause.declared is not None]:
            result = replace(result, mistake=self._question.graph.mistakes[declared[0]].name, slip=None)
        if len(declared) < len(causes):
            from qgen.grading.explaining.slip_wording import found_slip

            result = replace(result, slip=found_slip(self.work, item.part, account))
        return result

    def _say(self, position: int) -> str:
        name = self._question.graph.mistakes[position].name.replace("_", " ")
        return self._question.wording("say", position) or f"This is the answer that a common mistake gives: {name}."

    def _carried(self, item: ReadPart, result: PartResult, account: Account, causes: list[Cause]) -> PartResult:
        """An answer with no fault of its own."""
        part, scheme, used = item.part, self._scheme, self._question.graph.needs(item.part.step)
        followed = [one.part for one in self._wrong if one.part.step in account.route.own and one.part.step in used]
        followed = [source for source in followed if self.work.is_wrong(source.step)]
        first = [self._first_shown[self.account.root(cause)] for cause in causes]
        showed = dict.fromkeys(source.label for source in first)
        if not causes:
            opening = f"This follows from your {series(source.label for source in followed)}"
        elif all(cause.kind == ROUNDED_EARLY for cause in causes):
            opening = f"This is out by early rounding, as {series(showed)} is"
        elif any(part.step in cause.changes for cause in causes):
            opening = f"This is the same mistake as in {series(showed)}"
        else:
            opening = f"This carries on from the mistake in {series(showed)}"
        sources = [*followed, *first]
        if not scheme.follow_through:
            refusal = "this paper gives no follow-through marks"
        elif not took_work(self.work, part, account, sources, self._repeated, self._first_shown):
            refusal = "that leaves nothing to work out, so it earns no follow-through marks"
        else:
            share = 1 if scheme.follow_through == 1 else max(scheme.follow_through, self._part_marks(item).share)
            feedback = f"{opening}, so {follow_through_words(share)}."
            return replace(result, verdict="follow_through", score=exact_marks(part.marks * share), feedback=feedback)
        marks = self._part_marks(item)
        faults = marks.faults if part.answer.is_selection else ""
        return self._charged(item, result, marks, [f"{opening}, but {refusal}.", faults])

    def _compared(self, result: PartResult, item: ReadPart) -> tuple[PartResult, PartMarks]:
        """The part marks and the plain fault, such as a sign, against the key or against the student's own values."""
        part, marks, slip = item.part, self._part_marks(item), item.comparison.slip
        if not slip and part.answer.axes is not None and (own := self._on_own_values(item)):
            answer = part.answer.rekeyed(own.value)
            comparison = answer.compare(item.reading)
            theirs = part_marks(answer, item.reading.value, comparison, self._scheme, lambda: self._is_guess(item))
            share = theirs.share * self._scheme.follow_through
            if not comparison.right and (comparison.slip or share > marks.share):
                faults = f"Against your own earlier answers: {theirs.faults}"
                marks = PartMarks(share, faults, theirs.rule) if share > marks.share else marks._replace(faults=faults)
                result, slip = self._with_route(result, part, own), comparison.slip
        if slip:
            is_cause = part.answer.axes is not None and slip.name != "wrong_shape"
            found = FoundSlip(part.step, slip.name, slip.say) if is_cause else None
            result = replace(result, mistake=slip.name, slip=found)
        return result, marks

    def _unexplained(self, item: ReadPart, result: PartResult, marks: PartMarks) -> PartResult:
        reasons = [marks.faults or "This is not the right answer."]
        if self._may_hide_a_slip(item) and not result.mistake and not marks.share:
            reasons.append("No usual slip accounts for it.")
        return self._charged(item, result, marks, reasons)

    def _on_own_values(self, item: ReadPart) -> Account | None:
        """What the part comes to from earlier wrong answers, if that leaves real work."""
        work, part = self.work, item.part
        route = next(work.routes(part.step), None) if work.wrong_before(part.step) else None
        value = work.value(part.step, route) if route else None
        if route is None or value is None or not is_numeric(value):
            return None
        sources = [one.part for one in self._wrong if one.part.step in route.own]
        account = Account(route, value)
        return account if took_work(work, part, account, sources, self._repeated, self._first_shown) else None

    def _is_guess(self, item: ReadPart) -> bool:
        answer, value = item.part.answer, item.reading.value
        return answer.axes is not None and (is_token(answer, value, self._repeated) or is_a_given(self.work, value))

    def _is_trivial(self, item: ReadPart) -> bool:
        answer, value = item.part.answer, item.reading.value
        is_saturated = is_unit(answer, value) and not is_unit(answer, answer.value())
        return is_saturated or is_token(answer, value, self._repeated)

    def _part_marks(self, item: ReadPart) -> PartMarks:
        part, value = item.part, item.reading.value
        marks = part_marks(part.answer, value, item.comparison, self._scheme, lambda: self._is_guess(item))
        if not (part.credited and self._scheme.partial_selections):
            return marks
        from qgen.grading.credited_answers import with_credit  # few papers have such a part

        return with_credit(marks, part, value)

    def _charged(
        self, item: ReadPart, result: PartResult, marks: PartMarks, reasons: list[str], step: str = ""
    ) -> PartResult:
        """A part that loses marks: what it still earns, the rule that says so, and where the faulty step is worked."""
        part = item.part
        if item.reading.working and (fault := self.workings[part.step].fault):
            is_repeated = fault.cause and result.slip and result.slip.kind == fault.cause.kind
            said = [reason for reason in reasons if not (is_repeated and result.slip and reason == result.slip.say)]
            before = {line.verdict for line in self.workings[part.step].lines[: fault.line]}
            is_located = fault.say or (before and "unchecked" not in before and not self._is_rounded(item))
            reasons = [_first_wrong(fault) if is_located else "", *said]
            is_miscopied = result.slip and result.slip.kind == "miscopied" and self.workings[part.step].shows_method
            if (fault.is_slip or is_miscopied) and not self._is_trivial(item):
                marks = self._for_method(marks)
        share, reasons = marks.share, [*reasons, marks.rule]
        if part.answer.is_selection and not share and self._scheme.negative:
            share = -self._scheme.negative
            reasons.append(f"On this paper a wrong choice costs {percent_text(-share)} of its marks.")
        if part.answer.axes is not None or is_formula(item.reading.value):
            if step in self._question.graph.steps and step != part.step:
                reasons.append(f"See ${self._question.graph.latex(step)}$ in the worked solution.")
            elif not step:
                reasons.append(f"See the worked solution of {part.label}.")
        return replace(
            result,
            verdict="partial" if share > 0 else "wrong",
            score=exact_marks(part.marks * share),
            feedback=" ".join(filter(None, reasons)),
        )


def results_of(markers: list[QuestionMarker]) -> list[list[PartResult]]:
    """Each marker's `results`. All go through one stage before any starts the next, which is quicker."""
    for marker in markers:
        _ = marker.workings
    for marker in markers:
        _ = marker.has_wrong_answer and marker.account
    return [marker.results() for marker in markers]


def _first_wrong(fault: Fault) -> str:
    return f"Line {fault.line + 1} is the first wrong line{f': {fault.say}' if fault.say else ''}."
