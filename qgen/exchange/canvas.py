"""A Canvas quiz as a QTI 1.2 zip: a group for each part, which draws one item that stands alone."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import BinaryIO, assert_never
from xml.etree.ElementTree import Element
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from msgspec.structs import replace

from qgen.document.paper import PartView
from qgen.engine.key.record import Part, Question
from qgen.engine.solution.documents import question_view
from qgen.engine.solution.solved_parts import pitfalls
from qgen.exchange import qti
from qgen.exchange.fields import (
    TICK_ALL,
    Essay,
    ExportedOption,
    Field,
    Menus,
    NumberBox,
    Numbers,
    OneOf,
    Ticks,
    Typed,
    field_of,
    is_same_share,
)
from qgen.exchange.pools import Omission, Pool, PoolExport, Quiz
from qgen.exchange.ranges import Inexpressible, accepted, shown_key, unit_power
from qgen.exchange.site_html import SitePrinter
from qgen.exchange.xml_writing import XML_DECLARATION, node, xml_of

SUFFIX = ".zip"
_MOST_PLACES = 4
"""Canvas's quiz page rounds whatever is typed into a numerical item."""
_MOST_FEEDBACK = 4_800
"""Canvas will not save an edited item with a comment past 5,120 characters, and its editor adds some markup."""
_CUT = "The earlier working is left out, as it is too long for Canvas."
_IMAGE_FOLDER = "qgen_figures"
_Ask = tuple[str, qti.Interaction]
"""The HTML that follows a part's prompt, and how it is answered."""


def export_pool(quiz: Quiz, pool: Pool) -> PoolExport:
    """A group for each part that Canvas can mark, and the parts that it cannot."""
    printer, prefix = SitePrinter(_IMAGE_FOLDER), f"{quiz.ident}_{pool.number}"
    omissions = []
    groups: dict[str, list[Element]] = defaultdict(list)
    marks: dict[str, float] = {}
    for number, question in enumerate(pool.variants, 1):
        view, traps = question_view(question, 1), pitfalls(question, question.solve(), first_only=False)
        for position, (part, shown) in enumerate(zip(question.parts, view.parts, strict=True)):
            try:
                asks = _asks(field_of(part, traps[part.step]), shown, quiz, printer)
            except Inexpressible as error:
                omissions.append(Omission(shown.letter, str(error)))
                continue
            prompt, solution = printer.standing_alone(view, position), _solution(question, part, printer)
            title, items = f"{pool.name} ({shown.letter}), variant {number}", groups[shown.letter]
            points = marks.setdefault(shown.letter, part.marks)
            for html, response in asks:
                ident = f"{prefix}{shown.letter}_{len(items) + 1}"
                items.append(qti.item(ident, title, points, prompt + html, response, solution))
    sections = (
        _group(f"{prefix}{letter}", f"{pool.name} ({letter})", marks[letter], items)
        for letter, items in sorted(groups.items())
    )
    return PoolExport(xml_of(*sections), sum(marks.values()), tuple(omissions), printer.images if groups else {})


def keeps_credit(field: Field) -> bool:
    """Whether the part marks that the author set, if any, are Canvas's own. Its classic quizzes can hold no others."""
    match field:
        case Numbers():
            return not any(one.credit for _, one in field.entries[0].credited)
        case Typed():
            return not any(one.credit for _, one in field.credited)
        case OneOf():
            return not any(offer.share for offer in field.offers if not offer.right)
        case Ticks():
            each = 1 / sum(offer.right for offer in field.offers)
            return all(o.share is None or is_same_share(o.share, each if o.right else -each) for o in field.offers)
        case Menus():
            return all(is_same_share(share, 1 / len(field.rows)) for share in field.shares)
    return True


def _solution(question: Question, part: Part, printer: SitePrinter) -> qti.Solution:
    """The part's solution in two comments that each fit. What is cut, if anything, is the start of the working."""
    pieces = printer.solution_pieces(replace(question, parts=(part,)))
    ending = _take_last(pieces, _MOST_FEEDBACK)
    # Canvas shows no comment for a right or a wrong answer until an essay is marked, so it has the general one alone.
    opening = "" if part.answer.is_prose else _take_last(pieces, _MOST_FEEDBACK)
    cut = printer.hint(_CUT) if pieces else ""
    return qti.Solution(cut + opening, ending) if opening else qti.Solution("", cut + ending)


def _take_last(pieces: list[str], room: int) -> str:
    """Removes and joins as many of the last pieces as fit. One that could never fit gives way to a remark."""
    taken = ""
    while pieces:
        piece = pieces[-1] if len(pieces[-1]) <= room else "<p><em>Some working is too long to show here.</em></p>"
        if len(piece) + len(taken) > room:
            break
        taken = piece + taken
        pieces.pop()
    return taken


def _asks(field: Field, shown: PartView, quiz: Quiz, printer: SitePrinter) -> list[_Ask]:
    match field:
        case Numbers():
            return [_number(entry, field.form, printer) for entry in field.entries]
        case Typed():
            return [(printer.hint(f"Give {printer.text(field.form)}."), qti.short_answer(field.spellings))]
        case OneOf():
            return [("", qti.multiple_choice(_options(field.offers, printer)))]
        case Ticks():
            return [(printer.hint(TICK_ALL), qti.multiple_answers(_options(field.offers, printer)))]
        case Menus():
            html, right_by_blank = printer.listed(shown.options), {}
            for number, (text, right) in enumerate(field.rows, 1):
                # Canvas replaces the first [name] that it finds, so the name is one that no author would write.
                blank = f"{quiz.ident}_{number}"
                html += printer.paragraph(f"{number}. {printer.line(text)} [{blank}]")
                right_by_blank[blank] = right
            return [(html, qti.dropdowns(right_by_blank, field.letters))]
        case Essay():
            return [("", qti.essay())]
        case _:
            assert_never(field)


def _number(entry: NumberBox, form: str, printer: SitePrinter) -> _Ask:
    power = unit_power(entry.target, _MOST_PLACES)
    wanted = ("", "only entry {}, counting from 1, as ", "only the entry in row {}, column {}, counting from 1, as ")
    request = f"Give {wanted[len(entry.position)].format(*entry.position)}{form}."
    if power:
        request += " " + printer.line(f"**Then multiply it by $10^{{{-power}}}$, and type the result.**")
    return printer.hint(request), qti.numerical(
        shown_key(entry.target, power), accepted(entry.target, power, _MOST_PLACES)
    )


def _options(offers: Sequence[ExportedOption], printer: SitePrinter) -> list[qti.ItemOption]:
    return [qti.ItemOption(printer.paragraph(printer.offer(o)), o.right, printer.markdown(o.feedback)) for o in offers]


def _group(ident: str, title: str, marks: float, items: Sequence[Element]) -> Element:
    points = node("selection_extension", node("points_per_item", str(marks)))
    selection = node("selection_ordering", node("selection", node("selection_number", "1"), points))
    return node("section", selection, *items, ident=ident, title=title)


def write(file: BinaryIO, quiz: Quiz, exports: Iterable[PoolExport]) -> None:
    """Writes the zip, one pool at a time."""
    paths = f"{quiz.ident}/{quiz.ident}.xml", f"{quiz.ident}/assessment_meta.xml"
    assessment = node("assessment", node("section", "GROUPS", ident="root_section"), ident=quiz.ident, title=quiz.title)
    root = node("questestinterop", assessment, xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2")
    head, _, tail = xml_of(root).rpartition(b"GROUPS")
    images: dict[str, bytes] = {}
    marks = 0.0
    with ZipFile(file, "w") as archive:
        with archive.open(_member(paths[0]), "w") as questions:
            questions.write(XML_DECLARATION + head)
            for export in exports:
                questions.write(export.xml)
                images |= export.images
                marks += export.marks
            questions.write(tail)
        files = {f"{_IMAGE_FOLDER}/{name}": image for name, image in images.items()}
        documents = {paths[1]: _settings(quiz, marks), "imsmanifest.xml": _manifest(quiz, *paths, files)}
        for path, content in (files | {path: XML_DECLARATION + xml_of(xml) for path, xml in documents.items()}).items():
            archive.writestr(_member(path), content)


def _member(path: str) -> ZipInfo:
    """It has no date, so that the same seed gives the same file."""
    member = ZipInfo(path)
    member.compress_type, member.external_attr = ZIP_DEFLATED, 0o100644 << 16
    return member


def _settings(quiz: Quiz, marks: float) -> Element:
    settings = {
        "title": quiz.title,
        "shuffle_answers": "false",  # the solutions name options by letter
        "quiz_type": "assignment",
        "points_possible": str(round(marks, 4)),
        "available": "false",
    }
    children = (node(name, value) for name, value in settings.items())
    return node("quiz", *children, identifier=quiz.ident, xmlns="http://canvas.instructure.com/xsd/cccv1p0")


def _manifest(quiz: Quiz, questions: str, settings: str, images: Iterable[str]) -> Element:
    """Canvas keeps only the images that are listed here."""

    def resource(ident: str, kind: str, path: str) -> Element:
        return node("resource", node("file", href=path), identifier=ident, type=kind, href=path)

    settings_ident = f"{quiz.ident}_settings"
    links = node("file", href=questions), node("dependency", identifierref=settings_ident)
    resources = node(
        "resources",
        node("resource", *links, identifier=quiz.ident, type="imsqti_xmlv1p2"),
        resource(settings_ident, "associatedcontent/imscc_xmlv1p1/learning-application-resource", settings),
        *(resource(f"{quiz.ident}_figure_{number}", "webcontent", path) for number, path in enumerate(images, 1)),
    )
    return node(
        "manifest",
        node("metadata", node("schema", "IMS Content"), node("schemaversion", "1.1.3")),
        node("organizations"),
        resources,
        identifier=f"{quiz.ident}_manifest",
        xmlns="http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1",
    )
