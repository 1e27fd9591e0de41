"""Reads a PDF just far enough to copy its pages."""

import io
import re
import zlib
from collections.abc import Iterator, Sequence
from typing import TypeAlias

from msgspec import Struct

_REFERENCE = re.compile(rb"(\d+) 0 R\b")
_STREAM = re.compile(rb">>\s*stream\r?\n")
_KIDS = re.compile(rb"/Kids\s*\[([^\]]*)\]")
_ANNOTATIONS = re.compile(rb"/Annots\s*\[([^\]]*)\]")
_CONTENTS = re.compile(rb"/Contents\s*\[?((?:\s*\d+ 0 R)+)\s*\]?")
_NOT_COPIED = re.compile(rb"/Parent \d+ 0 R|/Annots\s*(?:\[[^\]]*\]|\d+ 0 R)")


class PdfObject(Struct, frozen=True, eq=False):
    """An object that holds those it refers to, so that it can be written into any file."""

    head: bytes
    """With `%d` for the number of each of `references`."""
    references: tuple["PdfObject", ...]
    rest: bytes


Pages: TypeAlias = Sequence[PdfObject]
"""A document's pages. Those of one engine run share their fonts, also when they are pickled together."""


def packed_stream(content: bytes, entries: bytes = b"") -> bytes:
    """The body of a compressed stream, with further `entries` in its dictionary."""
    packer = zlib.compressobj(1, wbits=13, memLevel=4)  # larger tables take longer to clear than to use
    packed = packer.compress(content) + packer.flush()
    return b"<<%b/Filter/FlateDecode/Length %d>>stream\n%b\nendstream" % (entries, len(packed), packed)


_NULL = PdfObject(b"", (), b"null")
_SAVE_STATE = PdfObject(b"", (), packed_stream(b"q\n"))


class PdfReader:
    """The objects of a PDF with one plain cross-reference table, as both engines and PDFium write it."""

    def __init__(self, pdf: bytes) -> None:
        table = int(pdf[pdf.rindex(b"startxref") :].split()[1])
        starts = sorted(map(int, re.findall(rb"(\d{10}) \d{5} n", pdf[table:])))
        self._bodies: dict[int, bytes] = {}
        self._objects: dict[int, PdfObject] = {}
        for start, end in zip(starts, [*starts[1:], table], strict=True):
            heading, _, body = pdf[start : pdf.rindex(b"endobj", start, end)].partition(b" 0 obj")
            self._bodies[int(heading)] = body.strip()
        self._unused = 0, max(self._bodies) + 1
        catalogue = self[_referred(pdf[pdf.rindex(b"trailer") :], b"Root")]
        self.page_numbers = list(self._leaves(_referred(catalogue, b"Pages")))
        """The numbers of the pages' objects, in order."""

    def __getitem__(self, number: int) -> bytes:
        return self._bodies.get(number, b"null")

    def annotations(self, page: int) -> list[bytes]:
        """The dictionaries of a page's links."""
        listed = _ANNOTATIONS.search(self[page])
        return [self[int(number)] for number in _REFERENCE.findall(listed[1])] if listed else []

    def page(self, number: int, overlay: bytes = b"") -> PdfObject:
        """A page without its links and its place in the page tree. `overlay` has commands to draw on top of it."""
        body = _NOT_COPIED.sub(b"", self[number])
        if overlay:
            (saving, drawing), own = self._unused, next(_CONTENTS.finditer(body))
            self._objects[saving] = _SAVE_STATE
            self._objects[drawing] = PdfObject(b"", (), packed_stream(b"\nQ " + overlay))
            body = body.replace(own[0], b"/Contents[%d 0 R %b %d 0 R]" % (saving, own[1], drawing))
        return self._linked(body)

    def _object(self, number: int) -> PdfObject:
        if number not in self._objects:
            self._objects[number] = _NULL  # where a loop of references ends
            self._objects[number] = self._linked(self[number])
        return self._objects[number]

    def _linked(self, body: bytes) -> PdfObject:
        end = stream.start() if body.endswith(b"endstream") and (stream := _STREAM.search(body)) else len(body)
        # The search is slow on a long list of numbers, such as a font's widths.
        pieces = _REFERENCE.split(body[:end].replace(b"%", b"%%")) if body.find(b" 0 R", 0, end) >= 0 else []
        if len(pieces) < 2:
            return PdfObject(b"", (), body)
        references = tuple([self._object(int(number)) for number in pieces[1::2]])
        return PdfObject(b"%d 0 R".join(pieces[::2]), references, body[end:])

    def _leaves(self, node: int) -> Iterator[int]:
        if kids := _KIDS.search(self[node]):
            for kid in _REFERENCE.findall(kids[1]):
                yield from self._leaves(int(kid))
        else:
            yield node


def plain_form(pdf: bytes) -> bytes:
    """Any PDF, in the form that `PdfReader` takes."""
    import pypdfium2

    with pypdfium2.PdfDocument(pdf) as paper, pypdfium2.PdfDocument.new() as plain:
        plain.import_pages(paper)
        plain.save(saved := io.BytesIO())
    return saved.getvalue()


def pages_of(pdf: bytes) -> Pages:
    """The pages of any PDF, such as a handout that was saved again."""
    reader = PdfReader(plain_form(pdf))
    return list(map(reader.page, reader.page_numbers))


def _referred(dictionary: bytes, key: bytes) -> int:
    return int(re.findall(rb"/%b\s*(\d+) 0 R" % key, dictionary)[0])
