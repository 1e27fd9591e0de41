"""Writes a PDF from the pages of others. PDFium takes several times as long, and copies fonts for every paper."""

import hashlib
import io
import re
import struct
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import accumulate
from pathlib import Path
from typing import BinaryIO

from qgen.render.pdf.pdf_objects import Pages, PdfObject, packed_stream

_MEDIA_BOX = re.compile(rb"/MediaBox\s*\[[^\]]*\]")
_CATALOGUE, _PAGE_TREE = 1, 2
_ENTRY = struct.Struct(">BQH")
"""In the cross-reference stream: an object's kind, and then its offset, or its object stream and its place there."""
_FREE, _IN_FILE, _IN_STREAM = range(3)
_OBJECTS_TO_A_STREAM = 200


def pdf_of(pages: Pages) -> bytes:
    """A PDF of some pages, with only what they use."""
    joiner = PdfJoiner(output := io.BytesIO(), shares_equal_objects=False)
    joiner.add([pages])
    joiner.finish()
    return output.getvalue()


@contextmanager
def stack_in(path: Path) -> Iterator["PdfJoiner"]:
    """A PDF that is written as it grows, since a class's is too large to hold."""
    path.parent.mkdir(exist_ok=True)
    with path.open("wb") as output:
        yield (stack := PdfJoiner(output))
        stack.finish()


def on_whole_sheets(pages: Pages) -> Pages:
    """The pages, and a blank one if needed, so that what follows starts a sheet when printed on both sides."""
    if len(pages) % 2 == 0:
        return pages
    size = _MEDIA_BOX.findall(pages[0].head + pages[0].rest)[0]
    return [*pages, PdfObject(b"", (), b"<</Type/Page%b/Resources<<>>>>" % size)]


class PdfJoiner:
    """Writes pages as they come. Dictionaries and arrays, such as fonts' widths, are compressed in object streams."""

    def __init__(self, output: BinaryIO, shares_equal_objects: bool = True) -> None:
        self._output, self._shares_equal_objects = output, shares_equal_objects
        self._output.write(b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n")
        self._entries = [_ENTRY.pack(_FREE, 0, 65535)] * (_PAGE_TREE + 1)
        self._unpacked: dict[int, bytes] = {}
        self._numbers_by_digest: dict[bytes, int] = {}
        self._pages: list[int] = []

    def add(self, documents: Iterable[Pages]) -> None:
        """Adds each document's pages. What they share is gone through once."""
        numbers: dict[PdfObject, int] = {}
        for pages in documents:
            for page in pages:
                body = self._numbered(page, numbers).replace(b"<<", b"<</Parent %d 0 R" % _PAGE_TREE, 1)
                self._pages.append(self._append(body))

    def finish(self) -> None:
        """Ends the file. It is no PDF until then."""
        kids = b" ".join(b"%d 0 R" % page for page in self._pages)
        self._unpacked[_PAGE_TREE] = b"<</Type/Pages/Count %d/Kids[%b]>>" % (len(self._pages), kids)
        self._unpacked[_CATALOGUE] = b"<</Type/Catalog/Pages %d 0 R>>" % _PAGE_TREE
        self._pack()
        start = self._output.tell()
        table = b"".join([*self._entries, _ENTRY.pack(_IN_FILE, start, 0)])
        entries = b"/Type/XRef/W[1 8 2]/Size %d/Root %d 0 R" % (len(self._entries) + 1, _CATALOGUE)
        self._append(packed_stream(table, entries))
        self._output.write(b"startxref\n%d\n%%%%EOF\n" % start)

    def _numbered(self, item: PdfObject, numbers: dict[PdfObject, int]) -> bytes:
        """The object's body. Those that it refers to are written, unless `numbers` has them."""
        if not item.references:
            return item.rest
        for other in item.references:
            if other not in numbers:
                body = self._numbered(other, numbers)
                numbers[other] = self._shared(body) if self._shares_equal_objects else self._append(body)
        return item.head % tuple(map(numbers.__getitem__, item.references)) + item.rest

    def _shared(self, body: bytes) -> int:
        digest = hashlib.sha256(body).digest()
        if digest not in self._numbers_by_digest:
            self._numbers_by_digest[digest] = self._append(body)
        return self._numbers_by_digest[digest]

    def _append(self, body: bytes) -> int:
        number = len(self._entries)
        self._entries.append(_ENTRY.pack(_IN_FILE, self._output.tell(), 0))
        if body.endswith(b"endstream"):
            self._output.writelines((b"%d 0 obj\n" % number, body, b"\nendobj\n"))
        else:
            self._unpacked[number] = body
            if len(self._unpacked) == _OBJECTS_TO_A_STREAM:
                self._pack()
        return number

    def _pack(self) -> None:
        bodies, self._unpacked = self._unpacked, {}
        starts = accumulate((len(body) + 1 for body in bodies.values()), initial=0)
        index = b"".join([b"%d %d " % pair for pair in zip(bodies, starts, strict=False)])
        entries = b"/Type/ObjStm/N %d/First %d" % (len(bodies), len(index))
        stream = self._append(packed_stream(index + b"\n".join([*bodies.values(), b""]), entries))
        for place, number in enumerate(bodies):
            self._entries[number] = _ENTRY.pack(_IN_STREAM, stream, place)
