"""Moodle XML: a category for each question, which holds a cloze question for each variant."""

from base64 import b64encode
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from html import escape
from itertools import groupby
from typing import BinaryIO, NamedTuple, assert_never
from xml.etree.ElementTree import Element

from qgen.document.paper import PartView
from qgen.engine.key.record import Part, Question
from qgen.engine.solution.documents import question_view
from qgen.engine.solution.solved_parts import Pitfall, pitfalls
from qgen.exchange import cloze
from qgen.exchange.cloze import ClozeGap
from qgen.exchange.fields import TICK_ALL, Essay, Menus, Numbers, OneOf, Ticks, Typed, field_of
from qgen.exchange.pools import Omission, Pool, PoolExport, Quiz
from qgen.exchange.ranges import Inexpressible
from qgen.exchange.site_html import SitePrinter, marks_phrase
from qgen.exchange.xml_writing import XML_DECLARATION, node, xml_of
from qgen.maths.values import entries, shape_of

SUFFIX = ".xml"
keeps_credit = cloze.keeps_credit
_Pieces = list[str | ClozeGap]


class _MoodleQuestion(NamedTuple):
    suffix: str
    """Of its category's name. A cloze question cannot hold an essay, so each essay has a category of its own."""
    marks: float
    element: Element


def write(file: BinaryIO, quiz: Quiz, exports: Iterable[PoolExport]) -> None:
    """Writes the XML file, one pool at a time."""
    file.write(XML_DECLARATION + b"<quiz>\n")
    file.writelines(export.xml for export in exports)
    file.write(b"</quiz>\n")


def export_pool(quiz: Quiz, pool: Pool) -> PoolExport:
    """A category with a question for each variant, and the parts that Moodle cannot mark."""
    printer = SitePrinter("@@PLUGINFILE@@")
    inputs = [_inputs_by_part(question, printer) for question in pool.variants]
    # What one variant cannot hold, all go without, so that every student has the same parts.
    reasons = {letter: why for by_part in inputs for letter, why in by_part.items() if isinstance(why, Inexpressible)}
    omissions = (Omission(letter, str(reasons[letter])) for parts in inputs for letter in parts if letter in reasons)
    categories: dict[str, list[_MoodleQuestion]] = defaultdict(list)
    for number, (question, by_part) in enumerate(zip(pool.variants, inputs, strict=True), 1):
        kept = {part: pieces for part, pieces in by_part.items() if part not in reasons and isinstance(pieces, list)}
        for item in _items(question, f"{pool.name}, variant {number}", kept, printer):
            categories[item.suffix].append(item)
    elements, total = [], 0.0
    for suffix, items in sorted(categories.items()):
        marks = max(item.marks for item in items)
        total += marks
        elements += [_category(quiz.title, f"{pool.name}{suffix} ({marks_phrase(marks)})")]
        elements += [item.element for item in items]
    return PoolExport(xml_of(*elements), total, tuple(omissions), {})


def _items(
    question: Question, name: str, inputs: dict[str, _Pieces], printer: SitePrinter
) -> Iterator[_MoodleQuestion]:
    view = question_view(question, 1)
    pieces: _Pieces = [printer.blocks(view.text)]
    shares: list[Fraction] = []
    for position, (part, shown) in enumerate(zip(question.parts, view.parts, strict=True)):
        if gaps := [piece for piece in inputs.get(shown.letter, ()) if isinstance(piece, ClozeGap)]:
            pieces += [printer.prompt(shown, marks_phrase(part.marks)), *inputs[shown.letter]]
            weighed = [Fraction(gap.share or 1).limit_denominator(1000) for gap in gaps]
            shares += [Fraction(part.marks).limit_denominator(10_000) * one / sum(weighed) for one in weighed]
            continue
        pieces.append(printer.unmarked(shown))
        if shown.letter in inputs:
            suffix, text = f", part {shown.letter}", printer.standing_alone(view, position)
            yield _MoodleQuestion(suffix, part.marks, _essay(name + suffix, text, question, part, printer))
    if shares:
        weights = iter(cloze.whole_weights(shares))
        text = "".join(p.written(next(weights)) if isinstance(p, ClozeGap) else cloze.outside_gaps(p) for p in pieces)
        yield _MoodleQuestion(
            "", float(sum(shares)), _question("cloze", name, text, printer.solution(question), printer)
        )


def _inputs_by_part(question: Question, printer: SitePrinter) -> dict[str, _Pieces | Inexpressible]:
    traps = pitfalls(question, question.solve(), first_only=False)
    by_part: dict[str, _Pieces | Inexpressible] = {}
    for part, shown in zip(question.parts, question_view(question, 1).parts, strict=True):
        try:
            by_part[shown.letter] = _inputs(question, part, shown, traps[part.step], printer)
        except Inexpressible as reason:
            by_part[shown.letter] = reason
    return by_part


def _inputs(question: Question, part: Part, shown: PartView, traps: list[Pitfall], printer: SitePrinter) -> _Pieces:
    """Empty for an essay."""
    if not part.marks:
        raise Inexpressible("it carries no marks, and Moodle needs a weight")
    match field := field_of(part, traps):
        case Numbers():
            return _boxes(field, _shape_is_examined(question, part, traps), printer)
        case Typed():
            return ["<p>", cloze.typed_gap(field, printer), f" {printer.emphasis(printer.text(field.form))}</p>"]
        case OneOf():
            return [_above_gap(field, printer), "<div>", cloze.choice_gap(field, printer), "</div>"]
        case Ticks():
            return [
                printer.hint(TICK_ALL),
                _above_gap(field, printer),
                "<div>",
                cloze.ticks_gap(field, printer),
                "</div>",
            ]
        case Menus():
            pieces: _Pieces = [printer.listed(shown.options)]
            for row, (text, _) in enumerate(field.rows):
                pieces += [f"<p>{row + 1}. {printer.line(text)} ", cloze.menu_gap(field, row), "</p>"]
            return pieces
        case Essay():
            return []
        case _:
            assert_never(field)


def _above_gap(field: OneOf | Ticks, printer: SitePrinter) -> str:
    return "".join(printer.paragraph(printer.offer(offer)) for offer in cloze.offers_above_gap(field))


def _shape_is_examined(question: Question, part: Part, traps: Sequence[Pitfall]) -> bool:
    """Whether a part asks for this answer's shape, or a named mistake gets it wrong."""
    shape = shape_of(part.answer.value())
    asked = [sorted(entries(other.answer.value())) for other in question.parts if other.answer.is_shape]
    return sorted(shape) in asked or any(shape_of(trap.answer.value()) != shape for trap in traps)


def _boxes(field: Numbers, shape_is_examined: bool, printer: SitePrinter) -> _Pieces:
    axes = len(field.entries[0].position)
    if not axes:
        return ["<p>", cloze.number_gap(field.entries[0], printer), f" {printer.emphasis(field.form)}</p>"]
    if axes == 1 or shape_is_examined:
        order = "in order" if axes == 1 else "row by row"
        pieces: _Pieces = [printer.hint(f"Give the entries {order}, each {field.form}."), "<p>"]
        for entry in field.entries:
            pieces += [cloze.number_gap(entry, printer), " "]
        return [*pieces, "</p>"]
    pieces = [printer.hint(f"Each entry is {field.form}."), '<table style="margin-bottom: 1em">']
    for _, row in groupby(field.entries, key=lambda entry: entry.position[0]):
        pieces.append("<tr>")
        for entry in row:
            pieces += ['<td style="padding: 0.1em 0.2em">', cloze.number_gap(entry, printer), "</td>"]
        pieces.append("</tr>")
    return [*pieces, "</table>"]


def _essay(name: str, text: str, question: Question, part: Part, printer: SitePrinter) -> Element:
    solution = printer.part_solution(question, part)
    essay = _question("essay", name, text, solution, printer)
    essay.extend([node("defaultgrade", str(part.marks)), _html("graderinfo", solution, printer)])
    return essay


def _question(kind: str, name: str, text: str, solution: str, printer: SitePrinter) -> Element:
    return node(
        "question",
        node("name", node("text", _without_tags(name))),
        _html("questiontext", text, printer),
        _html("generalfeedback", solution, printer),
        type=kind,
    )


def _html(tag: str, html: str, printer: SitePrinter) -> Element:
    """Each text keeps its own copy of the images that it shows."""
    files = (
        node("file", b64encode(image).decode(), name=name, path="/", encoding="base64")
        for name, image in printer.images.items()
        if name in html
    )
    return node(tag, node("text", html), *files, format="html")


def _category(*names: str) -> Element:
    path = "/".join(map(_category_name, names))
    return node("question", node("category", node("text", f"$course$/top/{path}")), type="category")


def _category_name(name: str) -> str:
    """A slash in a name is doubled, and must not touch the one between names."""
    doubled = _without_tags(name).replace("/", "//")
    return f" {doubled} " if doubled.strip("/") != doubled else doubled


def _without_tags(name: str) -> str:
    """Moodle strips whatever looks like a tag from a name, and shows entities as characters."""
    return escape(name, quote=False)
