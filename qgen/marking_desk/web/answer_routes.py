"""The screen on which one part is marked across the class, and the requests that it makes."""

import uuid
from collections.abc import Sequence

from flask import Blueprint, Response, abort, request
from msgspec import Struct

from qgen.errors import QgenError
from qgen.grading.results import PartResult
from qgen.marking_desk.answer_edits import AnswerEdit, edit_answers
from qgen.marking_desk.answer_groups import VIEWS, empty_boxes, grouped, queue, version
from qgen.marking_desk.open_results import OpenResults, StudentAnswer, part_result
from qgen.marking_desk.page_pictures import page_jpeg, shown_area
from qgen.marking_desk.results_keeper import ResultsKeeper
from qgen.marking_desk.shared_marks import change_item, changed_scores, read_comment, shared_items
from qgen.marking_desk.standing_decisions import present_decision
from qgen.marking_desk.web.answer_rows import answer_row, who_text
from qgen.marking_desk.web.desk_layouts import desk_html
from qgen.marking_desk.web.desk_requests import decided_reply, json_reply, picture_reply, request_body, wants_names
from qgen.phrases import counted
from qgen.render.pdf.page_marks import PAGE_SIZES
from qgen.render.web.verdicts import VERDICT_SIGNS
from qgen.scores import marks_text

_MOST_ROWS = 40


class _ShownRow(Struct):
    members: list[str]
    version: str


class _Deciding(Struct):
    rows: list[_ShownRow]
    edit: AnswerEdit
    marks: str | None = None
    """With these, the edit's text is that of a new shared comment."""
    with_empty_boxes: bool = False
    """The edit is for all of the student's `empty_boxes`."""


class _ItemChange(Struct):
    alias: str
    kind: str
    id: str
    version: str
    text: str | None
    marks: str


def answer_routes(keeper: ResultsKeeper, marker: str) -> Blueprint:
    """The routes under `/part/NAME` and `/script/ALIAS`. `marker` is recorded with each decision."""
    routes = Blueprint("answers", __name__)

    def results_with(name: str) -> OpenResults:
        if name not in (results := keeper.results()).states:
            abort(404, f"The exam has no part {name}.")
        return results

    @routes.get("/part/<name>")
    def part_page(name: str) -> str:
        results, view = results_with(name), _view()
        first, names = results.answer(next(iter(results.states[name])), name), list(results.states)
        before, after = (names[(names.index(name) + step) % len(names)] for step in (-1, 1))
        values = {"name": name, "view": view, "first": first, "before": before, "after": after}
        return desk_html("desk_part.html", bool(results.scans.pages), exam=results.exam, **values)

    @routes.get("/part/<name>/queue")
    def part_queue(name: str) -> Response:
        results = results_with(name)
        return json_reply({"queue": queue(results, name, _view()), "counts": _counts(results, name)})

    @routes.post("/part/<name>/rows")
    def part_rows(name: str) -> Response:
        results = results_with(name)
        rows = _rows(results, name, request_body(list[list[str]])[:_MOST_ROWS])
        return json_reply({"rows": rows, "counts": _counts(results, name)})

    @routes.post("/part/<name>/decide")
    def decide(name: str) -> Response:
        results, asked = results_with(name), request_body(_Deciding)
        members = [row.members for row in asked.rows]
        groups = [[results.answer(alias, name) for alias in aliases] for aliases in members]
        if not (groups and all(groups)):
            abort(400, "No answer was named.")
        if any(version(results, group) != row.version for group, row in zip(groups, asked.rows, strict=True)):
            said = "That was changed elsewhere while you looked at it, so nothing was saved. Here it is as it stands."
            return json_reply({"said": said, "rows": _rows(results, name, members)}, 409)
        if asked.with_empty_boxes:  # this part comes last, which is where undoing leads back to
            groups = [[one] for one in empty_boxes(results, groups[0][0]) if one.name != name] + groups
        edit, comment = asked.edit, None
        if asked.marks is not None:
            edit = AnswerEdit("comment", uuid.uuid4().hex[:8])
            comment = ("comment", name, edit.text), read_comment(asked.edit.text, asked.marks, groups[0][0].part.marks)
        action = edit_answers(results, marker, groups, edit, comment)
        answers = [answer for group in groups for answer in group]
        said = "" if asked.with_empty_boxes else _consequences(results, answers)
        return decided_reply(keeper, action, said, rows=_rows(results, name, members), counts=_counts(results, name))

    @routes.post("/part/<name>/item")
    def change_shared_item(name: str) -> Response:
        results, asked = results_with(name), request_body(_ItemChange)
        answer = results.answer(asked.alias, name)
        items = shared_items(results, answer, present_decision(results, answer))
        item = next((one for one in items if (one.kind, one.id) == (asked.kind, asked.id)), None)
        if item is None or item.version != asked.version:
            return json_reply({"said": "That was changed elsewhere, so nothing was saved. Look at it again."}, 409)
        before = _totals(results)
        action = change_item(results, marker, answer, item, asked.text, asked.marks)
        return decided_reply(keeper, action, changed_scores(before, _totals(results)))

    @routes.get("/part/<name>/<alias>/script")
    def whole_script(name: str, alias: str) -> str:
        results = results_with(name)
        answer = results.answer(alias, name)
        size = PAGE_SIZES[results.exam.cover.page_size]
        who, empty = who_text([answer], wants_names()), [one.part.label for one in empty_boxes(results, answer)]
        return desk_html("desk_script.html", answer=answer, who=who, size=size, empty=empty, names=int(wants_names()))

    @routes.get("/part/<name>/<alias>/<any(box, page):extent>/<page>.jpg")
    def picture(name: str, alias: str, extent: str, page: str) -> Response:
        results = results_with(name)
        answer = results.answer(alias, name)
        script, area = answer.graded.script, shown_area(results, answer) if extent == "box" else None
        if page not in script.submission.pages:
            abort(404, "This page is no longer the student's.")
        return picture_reply(page_jpeg(results, page, None if wants_names() else script.student, area))

    return routes


def _view() -> str:
    if (view := request.args.get("show", "waiting")) not in VIEWS:
        raise QgenError(f"There is no view called {view}.")
    return view


def _rows(results: OpenResults, name: str, groups: Sequence[Sequence[str]]) -> list[list[dict[str, object]]]:
    """For each group its row; or several rows, or none, if its answers have changed since it was formed."""

    def drawn(group: list[StudentAnswer]) -> dict[str, object]:
        row = answer_row(results, group, wants_names())
        html = desk_html("desk_row.html", row=row, names=int(wants_names()), language=results.exam.language)
        return {"members": [one.alias for one in group], "version": row.version, "html": html}

    present = (filter(results.states[name].__contains__, group) for group in groups)
    return [list(map(drawn, grouped(results, name, aliases))) for aliases in present]


def _counts(results: OpenResults, name: str) -> dict[str, int]:
    """The answers in each of the part's views, and under `left` and `all` those of the whole exam."""
    counts = results.counts()
    views = {view: sum(counts[name][state] for state in states) for view, states in VIEWS.items()}
    left = sum(one[state] for one in counts.values() for state in VIEWS["waiting"])
    return views | {"left": left, "all": sum(one.total() for one in counts.values())}


def _totals(results: OpenResults) -> dict[str, float]:
    return {alias: graded.result.score for alias, graded in results.graded.items()}


def _consequences(results: OpenResults, before: Sequence[StudentAnswer]) -> str:
    """What one answer earns now, and which later parts changed with it."""
    changed = [
        now
        for answer in before
        for was, now in zip(answer.graded.result.parts, results.graded[answer.alias].result.parts, strict=True)
        if was.label != answer.part.label and (was.verdict, was.score) != (now.verdict, now.score)
    ]
    if before[1:]:
        return f"{counted(len(changed), 'later part')} followed." if changed else ""
    own = part_result(results.graded[before[0].alias].result, before[0].part.label)
    return " ".join(map(_verdict_text, (own, *changed)))


def _verdict_text(result: PartResult) -> str:
    if result.verdict == "review":
        return f"{result.label} waits."
    words = VERDICT_SIGNS[result.verdict].words.lower()
    return f"{result.label}: {words}, {marks_text(result.score)} / {marks_text(result.marks)}."
