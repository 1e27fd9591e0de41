"""An export's XML and the numbers in it, read with no entities, no network and no surprises of size."""

import re
from decimal import Decimal
from fractions import Fraction
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from qgen.errors import Place, QgenError
from qgen.exchange.importing.site_questions import NotImportable
from qgen.text_decoding import decode_text

MAX_TAGS = 3_000_000
_FORBIDDEN_CONTROLS = r"[\x01-\x08\x0b\x0c\x0e-\x1f]"
"""XML has no place for these, but they come with text pasted from a word processor, and are exported as they are."""


def parse_xml(data: bytes, file: str) -> Element:
    """The root, with every tag in lower case and out of its namespace. Raises `QgenError`, with the line."""
    if data.count(b"<") > MAX_TAGS:
        raise QgenError(f"This file has over {MAX_TAGS:,} tags. Export fewer questions at a time.", Place(file))
    text = re.sub(_FORBIDDEN_CONTROLS, " ", decode_text(data) or "")
    xml = text.lstrip()
    if not xml.startswith("<"):
        raise QgenError("This is not XML. Export the questions as Moodle XML, or from Canvas as QTI.", Place(file))
    try:
        root: Element = fromstring(xml)
    except DefusedXmlException:
        raise QgenError("This XML declares entities, which no export of questions does.", Place(file)) from None
    except ParseError as error:
        line = error.position[0] + text.count("\n", 0, len(text) - len(xml))
        fault = str(error).partition(": line")[0]
        raise QgenError(f"This XML is damaged: {fault}. Export it again.", Place(file, line)) from None
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2].lower()
    return root


def text_at(element: Element, path: str, default: str = "") -> str:
    """The text of the first element at `path`, without space round it. `default` if it is missing or empty."""
    return (element.findtext(path) or "").strip() or default


def site_number(text: str) -> Decimal:
    """A number with a decimal point or comma. Raises `NotImportable` for anything else, and for `1,000`."""
    text = text.strip()
    is_number = re.fullmatch(r"[-+]?([0-9]{1,40}([.,][0-9]{0,40})?|[.,][0-9]{1,40})([eE][-+]?[0-9]{1,2})?", text)
    if not is_number:
        raise NotImportable(f"`{text[:40]}` stands where a number should")
    if re.fullmatch(r"[-+]?[1-9]\d{0,2},\d{3}", text):
        raise NotImportable(f"the comma in `{text}` could be a decimal point or could group thousands")
    return Decimal(text.replace(",", "."))


def site_share(text: str, out_of: int = 1) -> Fraction:
    """Marks or a percentage, with 0.3333333 as one third. Raises `NotImportable` if it is no number."""
    exact = Fraction(site_number(text)) / out_of
    simple = exact.limit_denominator(100)
    return simple if abs(simple - exact) < 5e-5 else exact.limit_denominator(100_000)
