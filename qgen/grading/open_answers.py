"""Marks the parts that have many right answers, and keys the later parts to the answers that the student chose."""

from collections.abc import Sequence

from msgspec.structs import replace

from qgen.answers.base import Answer, Comparison
from qgen.authoring.scheme import Scheme
from qgen.engine.conditions import Unmet, WrittenWork, unmet_conditions
from qgen.engine.draw.rounding import Trace
from qgen.engine.graph import Graph
from qgen.engine.key.record import Part, Question
from qgen.grading.explaining.earned_follow_through import is_token
from qgen.grading.explaining.own_work import has_gaps
from qgen.grading.part_marks import escaped, follow_through_words
from qgen.grading.read_parts import ReadPart
from qgen.grading.results import PartResult
from qgen.grading.unmet_wording import unmet_feedback
from qgen.maths.tree import names_in
from qgen.maths.values import MathError, Value, entries, is_vast, map_entries, shape_of, to_expr
from qgen.phrases import series
from qgen.scores import exact_marks


class OpenAnswers:
    """One question as this student has made it. `items` are its parts as they were read.

    `question` and `items` then have each accepted answer as its step's value, and the keys that follow from those.
    `results` holds, by label, the mark of each answered part that has conditions.
    """

    def __init__(self, question: Question, items: list[ReadPart | PartResult], scheme: Scheme) -> None:
        self._printed, self._scheme, self._values = question, scheme, question.solve()
        self._precisions = {part.step: part.answer.precision for part in question.parts}
        self._chosen: dict[str, ReadPart] = {}
        self._judged: dict[str, ReadPart] = {}
        self.results: dict[str, PartResult] = {}
        by_step = {part.step: item for part, item in zip(question.parts, items, strict=True)}
        opened = {part.step: by_step[part.step] for part in question.parts if part.answer.conditions}
        self._offered = [item for item in opened.values() if isinstance(item, ReadPart) and not _fault_of_form(item)]
        unread = {step: one for step, one in opened.items() if isinstance(one, PartResult) and one.verdict == "review"}
        for part in sorted(question.parts, key=self._order):
            if not isinstance(item := by_step[part.step], ReadPart):
                continue
            if waiting := [one.label for step, one in unread.items() if step in self._read_by(part)]:
                by_step[part.step] = _held(item, f"it is marked from the answer to {series(waiting)}, which is unread")
            else:
                by_step[part.step] = self._judged_open(item) if part.answer.conditions else self._rekeyed(item)
            if isinstance(item := by_step[part.step], ReadPart):
                self._judged[part.step] = item
        self.items = list(by_step.values())
        parts = tuple(self._judged[one.step].part if one.step in self._judged else one for one in question.parts)
        chosen = {step: to_expr(item.reading.value) for step, item in self._chosen.items()}
        graph = Graph(replace(question.graph.record, steps=question.graph.steps | chosen))
        self.question = replace(
            question, parts=parts, graph=graph if chosen and self._has_values(graph) else question.graph
        )

    def with_choices(self, part: Part, result: PartResult) -> PartResult:
        """A later part's result, with the chosen answers that it rests on and the key that they lead to."""
        sources = [item for step, item in self._chosen.items() if step in self._printed.graph.needs(part.step)[:-1]]
        if not sources:
            return result
        follows = {item.part.label: item.reading.shown for item in sources} | result.follows
        # The printed solution works another example, so it cannot show this answer.
        said = f"It is marked from your {series(item.part.label for item in sources)}, not from the solution's example."
        feedback = result.feedback if result.verdict == "correct" else f"{result.feedback} {said}"
        return replace(result, follows=follows, expected=result.expected or part.answer.typed(), feedback=feedback)

    def _order(self, part: Part) -> tuple[int, int]:
        """After the open parts that it rests on, and otherwise as printed."""
        parts, needs = self._printed.parts, self._printed.graph.needs(part.step)
        return max(at for at, one in enumerate(parts) if one is part or one.step in needs), len(needs)

    def _has_values(self, graph: Graph) -> bool:
        try:
            return bool(graph.evaluate(self._printed.givens()))
        except MathError:
            return False

    def _rekeyed(self, item: ReadPart) -> ReadPart | PartResult:
        part, graph = item.part, self._printed.graph
        chosen = {step: one.reading.value for step, one in self._chosen.items() if step in graph.needs(part.step)}
        if not chosen:
            return item
        try:
            value = WrittenWork(graph, self._values, chosen).values((part.step,))[part.step]
            answer = self._with_rounding(part, part.answer.rekeyed(value), chosen)
        except (MathError, OverflowError):
            reason = f"it has no value for the answer to {series(self._chosen[step].part.label for step in chosen)}"
            return _held(item, reason)
        return item._replace(part=replace(part, answer=answer), comparison=answer.compare(item.reading))

    def _with_rounding(self, part: Part, answer: Answer, chosen: dict[str, Value]) -> Answer:
        """The tolerance that permitted rounding needs on the student's own numbers."""
        if answer.precision is None:
            return answer
        question = self._printed
        trace = Trace(
            question.graph, self._values, self._precisions, [part.step], chosen, figures=question.working_figures
        )
        needed = trace.usable_tolerance(part.step)
        own = iter(answer.tolerances())
        return answer.with_tolerance(map_entries(lambda entry: max(entry, next(own, 0)), needed))

    def _judged_open(self, item: ReadPart) -> ReadPart:
        part, reading = item.part, replace(item.reading, working=())
        result = PartResult(part.label, "correct", part.marks, part.marks, item.typed, reading.shown)
        if fault := _fault_of_form(item):
            result = replace(result, verdict="wrong", score=0, feedback=fault)
        elif unmet := self._unmet_as_answered(item):
            result = self._followed_through(item, result) or replace(
                result, verdict="wrong", score=0, feedback=unmet_feedback(self._printed.graph, part.step, unmet)
            )
        self.results[part.label] = result
        if result.verdict != "correct":
            return item._replace(reading=reading, comparison=Comparison(False))
        answer = part.answer.rekeyed(reading.value)
        self._chosen[part.step] = ReadPart(replace(part, answer=answer), item.typed, reading, Comparison(True))
        return self._chosen[part.step]

    def _unmet_as_answered(self, item: ReadPart) -> list[Unmet]:
        """Conditions may tie open parts together. If the whole fails, a part that suits the example is right."""
        read, judged = self._read_by(item.part), {*self._judged, item.part.step}
        later = [one for one in self._offered if one.part.step in read and one.part.step not in judged]
        unmet = self._unmet(item, later)
        if not unmet or self._passes(item, self._earlier(item.part, right=True), later):
            return []
        is_charged_later = any(self._unmet(one, [item, *later]) for one in later)
        return [] if is_charged_later and not self._unmet(item, []) else unmet

    def _read_by(self, part: Part) -> set[str]:
        """All that the part's mark rests on."""
        tested = (step for one in part.answer.conditions for step in names_in(one.test))
        return {
            name
            for step in (tested if part.answer.conditions else [part.step])
            for name in self._printed.graph.needs(step)
        }

    def _unmet(self, item: ReadPart, others: list[ReadPart]) -> list[Unmet]:
        written = {one.part.step: one.reading.value for one in (*self._chosen.values(), *others, item)}
        conditions = item.part.answer.conditions
        return list(unmet_conditions(self._printed.graph, self._values, conditions, written, self._precisions))

    def _passes(self, item: ReadPart, earlier: list[ReadPart], later: Sequence[ReadPart] = ()) -> bool:
        return bool(earlier) and not self._unmet(item, [*earlier, *later])

    def _earlier(self, part: Part, right: bool) -> list[ReadPart]:
        """The right or the wrong answers that the part's conditions read, and that can be worked from."""
        read = self._read_by(part)
        return [
            item
            for step, item in self._judged.items()
            if step in read and step not in self._chosen and item.comparison.right == right
            if shape_of(item.reading.value) == shape_of(self._values[step]) and not has_gaps(item.reading.value)
        ]

    def _followed_through(self, item: ReadPart, result: PartResult) -> PartResult | None:
        """The mark of an answer that meets the conditions on the student's own wrong values."""
        wrong, share = self._earlier(item.part, right=False), self._scheme.follow_through
        for used in [wrong, *([one] for one in wrong if wrong[1:])]:
            is_idle = any(is_token(one.part.answer, one.reading.value, set()) for one in (*used, item))
            if is_idle or not self._passes(item, used):
                continue
            outcome = f"so {follow_through_words(share)}" if share else "but this paper gives no follow-through marks"
            return replace(
                result,
                verdict="follow_through" if share else "wrong",
                score=exact_marks(item.part.marks * share),
                feedback=f"This follows from your {series(one.part.label for one in used)}, {outcome}.",
                follows={one.part.label: one.reading.shown for one in used},
            )
        return None


def _held(item: ReadPart, reason: str) -> PartResult:
    return PartResult(item.part.label, "review", 0, item.part.marks, item.typed, item.reading.shown, reason=reason)


def _fault_of_form(item: ReadPart) -> str:
    """Why the conditions cannot be put to an answer, if they cannot."""
    answer, value = item.part.answer, item.reading.value
    if answer.axes is None:
        return ""
    if shape_of(value) != shape_of(answer.value()):
        return escaped(item.comparison.slip.say) if item.comparison.slip else "It has the wrong shape."
    if has_gaps(value):
        return "Some entries are left out."
    if any(map(is_vast, entries(value))) and answer.precision:
        return "Its numbers are too large to work with."
    return "It must be in whole numbers." if not answer.precision and any(x % 1 for x in entries(value)) else ""
