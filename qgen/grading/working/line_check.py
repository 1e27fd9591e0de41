"""Finds the first wrong line in one part's working, and whether the working shows the right method.

A line is wrong only on evidence: its own arithmetic is false, or its value is not the step's and leads on to the
student's wrong answer. So a line in other names, or by another method, is at worst unchecked.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache, partial
from operator import itemgetter

from msgspec.structs import replace

from qgen.engine.graph import Graph
from qgen.engine.key.record import Part
from qgen.grading.explaining.causes import Cause, stem
from qgen.grading.explaining.luck import WrongNumbers, as_floats
from qgen.grading.explaining.number_slips import digits_swapped
from qgen.grading.explaining.own_work import OwnWork, Route
from qgen.grading.explaining.slip_wording import expression_latex, short_text
from qgen.grading.explaining.steps_to_part import StepsToPart, steps_to
from qgen.grading.results import CheckedLine, LineVerdict
from qgen.grading.working.equalities import false_equality
from qgen.grading.working.findings import CheckedWorking, Fault
from qgen.grading.working.landmarks import Landmark, is_near, landmarks, spellings, squeezed
from qgen.grading.working.line_flow import LineFlow
from qgen.grading.working.sums import Sum, literals, narrowed, with_numbers
from qgen.grading.working.typed_lines import Line, WorkingConventions, typed_lines
from qgen.maths.notation import value_latex
from qgen.maths.precision import exact_text
from qgen.maths.tree import Call, Expr, Lit, Name, is_call, walk
from qgen.maths.values import Value, entries, shape_of, to_expr

_MOST_TRIALS = 300
_MOST_FALSE_LINES = 3
_GRAVITY = ("unchecked", "right", "follows", "wrong")


def check_workings(work: OwnWork, typed: Sequence[tuple[Part, Sequence[str]]]) -> dict[str, CheckedWorking]:
    """Each part's checked lines, by step. A later part may use the names that an earlier one defines."""
    earlier: list[Line] = []
    checked = {}
    usage = WorkingConventions(
        work.values.keys() - work.graph.steps.keys(), "e" in map(stem, work.values), _operations(work.graph)
    )
    for part, texts in typed:
        lines = typed_lines(texts, earlier, usage)
        checked[part.step] = _by_typed_line(texts, lines, _LineCheck(work, part, lines, earlier).result())
        earlier += lines
    return checked


@lru_cache(maxsize=1024)
def _operations(graph: Graph) -> set[str]:
    """Those of the steps. A division by 180 stands for `radians`."""
    nodes = [node for expr in graph.steps.values() for node in walk(expr) if isinstance(node, Call)]
    return {"radians" if node.op == "div" and node.args[1] == Lit(180) else node.op for node in nodes}


def _by_typed_line(texts: Sequence[str], lines: list[Line], checked: CheckedWorking) -> CheckedWorking:
    """A typed line that holds several statements has the gravest of their verdicts."""
    verdicts: list[LineVerdict] = ["unchecked"] * len(texts)
    for line, one in zip(lines, checked.lines, strict=True):
        verdicts[line.position] = max(verdicts[line.position], one.verdict, key=_GRAVITY.index)
    fault = checked.fault and replace(checked.fault, line=lines[checked.fault.line].position)
    return replace(checked, lines=tuple(map(CheckedLine, texts, verdicts)), fault=fault)


class _LineCheck:
    def __init__(self, work: OwnWork, part: Part, lines: list[Line], earlier: list[Line]) -> None:
        self._work, self._part, self._lines, self._earlier = work, part, lines, earlier
        self._numeric = [at for at, line in enumerate(lines) if line.sums]
        self._answer = as_floats(typed := work.readings[part.step], shape_of(typed)) or []
        self._trials = 0

    @cached_property
    def _own(self) -> StepsToPart | None:
        step = self._part.step
        return steps_to(self._work, step, self._work.plainest_route(step)) if self._numeric else None

    def result(self) -> CheckedWorking:
        pairs = (false_equality(line.sums, line.text, self._is_exact) for line in self._lines)
        false = {at: pair for at, pair in enumerate(pairs) if pair}
        suspected = {at: Fault(at, self._is_not(*narrowed(*pair))) for at, pair in false.items()}
        faults = {at: fault for at, fault in suspected.items() if not self._lines[at].is_doubtful}
        if self._has_own_error and (found := self._in_arithmetic(suspected) or self._reason(faults)):
            faults[found.line] = found
        verdicts = self._verdicts(set(faults))
        lines = tuple(CheckedLine(line.text, verdict) for line, verdict in zip(self._lines, verdicts, strict=True))
        if not faults:
            return CheckedWorking(lines, None, False)
        first = faults[min(faults)]
        decisive = next((fault for fault in faults.values() if fault.cause), first)
        shows_method = not false and any(self._shows_method(self._lines[at].source) for at in self._numeric)
        is_miscalculated = self._last is not None and any(
            self._leads_to(at, self._last) for at in faults if at in false
        )
        fault = replace(decisive, line=first.line, say=first.say)
        return CheckedWorking(lines, fault, shows_method, is_miscalculated and not fault.cause)

    @cached_property
    def _true(self) -> list[Landmark]:
        to_part = steps_to(self._work, self._part.step, Route({}))
        return landmarks(to_part) if to_part else []

    @cached_property
    def _landmarks(self) -> list[Landmark]:
        """From the student's own earlier answers."""
        return landmarks(self._own) if self._own else []

    @cached_property
    def _given(self) -> set[float]:
        """The sizes of the numbers that the question supplies."""
        graph, values = self._work.graph, self._work.values
        givens = (as_floats(value, shape_of(value)) or () for name, value in values.items() if name not in graph.steps)
        constants = (number for expr in graph.steps.values() for number in literals(expr))
        return {abs(number) for numbers in (*givens, constants) for number in numbers}

    @cached_property
    def _true_sizes(self) -> set[float]:
        return {abs(round(number, 12)) for mark in self._true for number in mark.numbers}

    def _is_exact(self, number: float) -> bool:
        return abs(number) in self._given or abs(number) in self._true_sizes

    @cached_property
    def _wrong(self) -> WrongNumbers | None:
        return self._own.wrong if self._own and self._answer and self._part.answer.axes is not None else None

    @cached_property
    def _has_own_error(self) -> bool:
        """Whether the answer is wrong, even given the student's earlier answers."""
        wrong = self._work.is_wrong(self._part.step) and self._wrong
        return bool(wrong and not (wrong.fits(wrong.expected) and self._may_follow))

    @property
    def _may_follow(self) -> bool:
        return bool(self._own and not self._own.route.overrides.keys().isdisjoint(self._own.inputs))

    @cached_property
    def _flow(self) -> LineFlow:
        return LineFlow(self._lines, self._given)

    @cached_property
    def _exactly(self) -> dict[int, Value]:
        return self._flow.reworked({})

    def _matches(self, at: int, marks: list[Landmark], value: Value | None = None) -> list[Landmark]:
        """The landmarks that have the line's value, or else `value`."""
        line = self._lines[at]
        units = [line.stated.unit(number) for number in line.stated.numbers]
        is_whole = all(type(entry) is int for entry in entries(line.stated.value))
        shown = 0.0 if is_whole else min(units) * (1.01 if min(units) < 0.005 else 0.51)
        if value is not None:
            numbers, reach = as_floats(value, shape_of(value)) or [], min(shown, 0.0015)
        elif line.source.is_worked:
            numbers, reach = line.source.numbers, min(shown, 0.0015)
        else:
            numbers, reach = line.stated.numbers, shown
        return [mark for mark in marks if is_near(numbers, mark.numbers, reach)]

    def _named(self, at: int) -> list[Landmark]:
        """The step or given whose name the line bears, whole or by entry."""
        name = squeezed(self._lines[at].name)
        marks = (mark for mark in self._landmarks if not mark.path) if name else ()
        return [mark for mark in marks if name in spellings(self._work.graph, mark.name)]

    def _is_on_track(self, at: int, marks: list[Landmark]) -> bool:
        return bool(self._matches(at, marks) or self._matches(at, marks, self._exactly[at]))

    @cached_property
    def _last(self) -> int | None:
        """The line that gives the answer."""
        giving = (at for at in reversed(self._numeric) if is_near(self._lines[at].stated.numbers, self._answer, 0))
        return next(giving, None)

    def _in_arithmetic(self, false: dict[int, Fault]) -> Fault | None:
        """The false line that accounts for a wrong answer."""
        for at, fault in sorted(false.items(), key=lambda item: self._lines[item[0]].is_doubtful):
            if slip := self._slip(at, fault.say, "arithmetic", {}):
                # Among several false lines, one may have the right method by trial and error.
                is_used = len(false) == 1 or (self._last is not None and self._leads_to(at, self._last))
                return slip if is_used and len(false) <= _MOST_FALSE_LINES else replace(slip, is_slip=False)
        return None

    def _leads_to(self, at: int, later: int) -> bool:
        return at == later or self._flow.rests_on(later, {at})

    def _reason(self, faults: dict[int, Fault]) -> Fault | None:
        """The fault that accounts for a wrong answer, where no false arithmetic does."""
        astray = [at for at in self._numeric if at not in faults and self._is_astray(at)]
        astray.sort(key=lambda at: not self._flow.used_by(at).isdisjoint((*astray, *faults)))
        for at in astray:
            for say, mended in self._miscopies(at):
                if slip := self._slip(at, say, "miscopied", {at: mended}):
                    return slip
        sound = [at for at in self._numeric if at not in (self._last, *faults)]
        sound = [at for at in sound if not self._flow.rests_on(at, set(faults))]
        misworked = [
            *(self._misworked(at, self._named(at) or self._worked_marks) for at in astray if at in sound),
            *(self._misworked(at, self._steps_cut_short(at)) for at in sound if at not in astray),
        ]
        # Lines may be out of order, so the one that comes first in the solution is the source of the others.
        if earliest := min(filter(None, misworked), key=itemgetter(0), default=None):
            return earliest[1]
        if faults or self._last is None:
            return None
        return Fault(self._last, "")

    @cached_property
    def _worked_marks(self) -> list[Landmark]:
        """Those that the part's own steps pass through: whole steps first, and the latest first."""
        marks = (mark for mark in reversed(self._landmarks) if self._own and mark.name in self._own.steps)
        return sorted(marks, key=lambda mark: bool(mark.path))

    def _steps_cut_short(self, at: int) -> list[Landmark]:
        """The steps that a line may have been taken for, if it is right only as a piece of one."""
        steps = [mark for mark in self._worked_marks if not mark.path]
        is_piece = self._lines[at].source.is_worked and not self._is_on_track(at, steps)
        return [mark for mark in steps if mark.name != self._part.step] if is_piece else []

    def _is_astray(self, at: int) -> bool:
        named = self._named(at)
        if at == self._last or (named and not self._is_on_track(at, named)):
            return True
        return not self._is_on_track(at, [*self._landmarks, *self._true])

    def _slip(self, at: int, say: str, kind: str, mended: dict[int, Expr]) -> Fault | None:
        """The fault, if putting the line right would put the answer right."""
        assert self._own and self._wrong
        step, line, reworked = self._part.step, self._lines[at], self._flow.reworked(mended)
        marks = self._matches(at, self._landmarks, reworked[at])
        mark = next((mark for mark in reversed(marks) if self._leads_to_answer(mark, line.stated.value)), None)
        if mark is None:
            tries = (reworked, self._flow.reworked(mended, links_givens=False))
            ends = [] if self._last is None else [values[self._last] for values in tries]
            if not any(map(self._is_expected, ends)) and not self._is_out_by_as_much(at, reworked[at]):
                return None
        changes = mark.changed_to(self._own, line.stated.value) if mark else {step: to_expr(self._work.readings[step])}
        words = "{0} comes out as {1}" if kind == "arithmetic" else "a miscopied number makes {0} come out as {1}"
        subjects = (mark.node, line.stated.expr) if mark and mark.entry is None else None
        cause = Cause(changes, mark.name if mark else step, kind, words, subjects or (Name(step), self._answer_expr))
        used = {at, *(other for other in self._numeric if self._flow.rests_on(other, {at}))}
        used |= {other for other in self._numeric if at == self._last and other < at}
        return Fault(at, say, cause, any(self._shows_method(self._lines[other].source) for other in used))

    def _is_out_by_as_much(self, at: int, mended: Value) -> bool:
        """Whether the answer is out by just the error in a line, which is then a term of a sum that is not shown."""
        if len(self._answer) != 1 or at == self._last or not (right := as_floats(mended, ())):
            return False
        is_bare = self._last is None or not self._lines[self._last].source.is_worked
        return is_bare and self._is_expected(self._answer[0] - self._lines[at].stated.numbers[0] + right[0])

    @property
    def _answer_expr(self) -> Expr:
        return to_expr(self._work.readings[self._part.step])

    def _is_expected(self, value: Value) -> bool:
        """Whether it is the right answer, or the one that the student's earlier answers lead to, roughly rounded."""
        assert self._wrong
        numbers, wrong = as_floats(value, shape_of(value)) or [], self._wrong
        key = as_floats(self._part.answer.value(), wrong.shape) or []
        return any(is_near(numbers, aim, 2 * max(wrong.reaches)) for aim in (wrong.expected, key))

    def _leads_to_answer(self, mark: Landmark, value: Value) -> bool:
        assert self._own and self._wrong
        self._trials += 1
        if self._trials > _MOST_TRIALS or shape_of(value) != (shape_of(mark.value) if mark.entry is None else ()):
            return False
        numbers = as_floats(self._own.value(mark.changed_to(self._own, value)), self._wrong.shape)
        return bool(numbers and is_near(numbers, self._answer, 2 * max(self._wrong.reaches)))

    def _shows_method(self, source: Sum) -> bool:
        """Arithmetic that the paper prints as it stands shows nothing."""
        return source.is_worked and _bare(source.text) not in self._printed

    @cached_property
    def _printed(self) -> str:
        return _bare(f"{self._work.question.text} {self._part.ask}")

    def _miscopies(self, at: int) -> Iterator[tuple[str, Expr]]:
        """Each number in the line that comes from nowhere, but is one slip of the pen from a known number."""
        assert self._own
        source = self._lines[at].source
        # The line that a number comes from may stand further down.
        before = (*self._earlier, *self._lines[:at], *(self._lines[other] for other in self._flow.used_by(at)))
        known = {number for line in before if line.sums for number in line.stated.numbers}
        known |= {number for mark in self._landmarks if mark.name in self._own.inputs for number in mark.numbers}
        constants = {abs(n) for expr in self._own.steps.values() for n in literals(expr) if type(n) is float}
        unwritten = {number for mark in self._worked_marks if not mark.path for number in mark.numbers}
        # `4.7 - 0.2` may add a line's -0.2. If that line is astray, the fault is there.
        subtracted = {node.args[1] for node in walk(source.expr) if is_call(node, "sub")}
        taken = (number for number, (other, _) in self._flow.links[at].items() if self._is_astray(other))
        known |= {number for number in taken if Lit(number) in subtracted}
        for number in dict.fromkeys(literals(source.expr)):
            places = len(exact_text(number).partition(".")[2])
            is_given = abs(number) in self._given and -number not in known
            if is_given or number in known:
                continue
            # A result that is not written down shows only in its very digits.
            swapped = {round(one, places) for one in unwritten if source.is_worked}.intersection(digits_swapped(number))
            for meant in sorted({float(f"{one:.{places}f}") for one in known if places} | known | swapped | constants):
                is_cut_short = meant in constants and round(meant, places) == number
                if meant != number and (is_cut_short or _is_slip_of_the_pen(number, meant)):
                    right = int(meant) if meant == int(meant) else meant
                    mended = with_numbers(source.expr, partial(_replaced, number, right))
                    yield f"${_latex(right)}$ is miscopied as ${_latex(number)}$", mended

    def _misworked(self, at: int, marks: list[Landmark]) -> tuple[int, Fault] | None:
        """The step's place and the fault, if the line is a wrong value for one of these and leads on to the answer."""
        assert self._own
        line, step = self._lines[at], self._part.step
        for mark in marks:
            is_answer = mark.name == step and not mark.path and mark.entry is None
            if (not is_answer or line.source.is_worked) and self._leads_to_answer(mark, line.stated.value):
                subject = expression_latex(self._work.graph, mark.node, self._own.values)
                which = "" if mark.entry is None else f"entry {mark.entry + 1} of "
                right = mark.value if mark.entry is None else entries(mark.value)[mark.entry]
                say = f"{which}${subject}$ should be ${_latex(right)}$, not ${_latex(line.stated.value)}$"
                changes = mark.changed_to(self._own, line.stated.value)
                words = which + "{0} comes out as {1}"
                cause = Cause(changes, mark.name, "misworked", words, (mark.node, to_expr(line.stated.value)))
                return [*self._own.inputs, *self._own.steps].index(mark.name), Fault(at, say, cause)
        return None

    def _is_not(self, left: Sum, right: Sum) -> str:
        def shown(side: Sum) -> str:
            return expression_latex(self._work.graph, side.expr, {})

        figures = max(len(exact_text(number).replace(".", "").lstrip("-0")) for number in right.numbers)
        result = (
            f"is ${value_latex(left.value, partial(short_text, figures=figures))}$, not"
            if not right.is_worked
            else "does not equal"
        )
        return f"${shown(left)}$ {result} ${shown(right)}$"

    @cached_property
    def _wrong_answers(self) -> set[float]:
        """The sizes of the numbers in the earlier wrong answers that this part rests on."""
        own = (self._own.values[step] for step in self._own.inputs if step in self._own.route.own) if self._own else ()
        return {abs(number) for value in own for number in as_floats(value, shape_of(value)) or ()}

    def _uses_a_wrong_number(self, at: int, wrong: set[int]) -> bool:
        """A number that the solution has too may be shared with a wrong line by coincidence."""
        line, flow = self._lines[at], self._flow
        if line.continues and (at - 1 in wrong or self._uses_a_wrong_number(at - 1, wrong)):
            return True
        taken = {n for n, (other, _) in flow.links[at].items() if other in wrong or flow.rests_on(other, wrong)}
        taken |= {number for number in literals(line.source.expr) if abs(number) in self._wrong_answers}
        sizes = ((abs(number), line.source.unit(number) / 2 * (type(number) is float)) for number in taken)
        return any(
            size not in self._given and all(abs(size - true) > 1.01 * reach + 1e-12 for true in self._true_sizes)
            for size, reach in sizes
        )

    def _verdicts(self, wrong: set[int]) -> Iterator[LineVerdict]:
        is_right = not self._work.is_wrong(self._part.step)
        for at, line in enumerate(self._lines):
            if at in wrong:
                yield "wrong"
            elif not line.sums:
                yield "unchecked"
            elif at == self._last:
                yield "right" if is_right else "follows"
            elif self._uses_a_wrong_number(at, wrong):
                yield "follows"
            elif self._is_on_track(at, self._true):
                yield "right"
            elif self._flow.rests_on(at, wrong) or self._is_on_track(at, self._landmarks):
                yield "follows"
            else:
                yield "unchecked"


def _replaced(old: float, new: float, number: float) -> float:
    return new if number == old else number


def _latex(value: Value) -> str:
    return value_latex(value, short_text)


def _bare(text: str) -> str:
    """Arithmetic without the differences between how it is typed and how it is printed."""
    text = re.sub(r"\\(?:times|cdot)|[×·x]", "*", re.sub(r"\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}", r"\1/\2", text))
    return re.sub(r"\\(?:left|right|text|operatorname)|[\s\\{}()$,]", "", text.replace("**", "^").replace("−", "-"))


def _is_slip_of_the_pen(written: int | float, meant: float) -> bool:
    """A sign, two digits swapped, one digit changed, or the point moved. A lone digit may be a wrong count."""
    one, other = exact_text(written), exact_text(meant)
    if written == -meant or meant in digits_swapped(written):
        return True
    if len(one.lstrip("-")) < 2:
        return False
    if len(one) == len(other) and sum(a != b for a, b in zip(one, other, strict=True)) == 1:
        return True
    return any(abs(written * factor - meant) <= 1e-9 * abs(meant) for factor in (10, 0.1))
