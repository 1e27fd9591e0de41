"""The pages that have been read into a results folder: a line for each in `pages.jsonl`, and a picture of each.

Lines are only ever added, so an interrupted reading goes on where it stopped, and a later batch joins the earlier ones.
"""

from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from qgen.errors import Place, QgenError
from qgen.render.pdf.page_marks import Area, PageCode

FORMAT = 1
INDEX_FILE = "pages.jsonl"
PICTURE_PIXELS_PER_MM = 5
"""The scale of the picture of a page that was aligned."""

PageState = Literal["placed", "blank", "spare", "uncoded", "foreign", "unknown", "damaged"]
"""A student's page; empty paper; a spare sheet with writing; a page of an exam whose codes cannot be read; a page of
another exam; anything else with writing; a page that cannot be drawn."""


class BoxReading(Struct, frozen=True, omit_defaults=True):
    """One box, cell or bubble, named as in `boxes.json`. A filled bubble's text is its option."""

    text: str = ""
    option: str | None = None
    entry: int | tuple[int, int] | None = None


class PartReading(Struct, frozen=True, omit_defaults=True):
    label: str
    area: Area | None
    """Round all its boxes, on the page's picture. None where the page could not be aligned."""
    boxes: tuple[BoxReading, ...]
    doubt: str = ""
    """Why a person must look, whatever the reading would earn."""
    has_side_marks: bool = False
    """Something is written beside its bubbles, or an empty one has a trace, so the filled ones may not be all."""
    with_stray_ink: Area | None = None
    """Round its boxes, if they are empty, and the writing in its room to work."""


class ScannedPage(Struct, frozen=True, omit_defaults=True):
    """`pages.jsonl` stores it, so its fields are a file format."""

    format: int
    id: str
    """A digest of its file, and its number there: `3fa9c2e1b0-17`."""
    source: str
    """Where it was found, for people: `scans.pdf, page 17`."""
    state: PageState
    code: PageCode | None = None
    """As it was read, or as a person assigned the page."""
    parts: tuple[PartReading, ...] = ()
    has_writing: bool = False
    """Outside its boxes and the line for a name."""
    same_as: str = ""
    """The id of an earlier scan of the same sheet of paper."""
    assigned_from: str = ""
    """The id of the page that this is a second reading of, after a person said whose it is."""


class ScanStore:
    """Raises `QgenError` if the folder's index is damaged, or is from a newer qgen."""

    def __init__(self, folder: Path) -> None:
        self.folder, self._index = folder, folder / INDEX_FILE
        self.pages: dict[str, ScannedPage] = {}
        """By id, in the order in which they were read."""
        data = self._index.read_bytes() if self._index.exists() else b""
        self._whole = data.rfind(b"\n") + 1  # a kill may have cut the last line short
        for number, line in enumerate(data[: self._whole].splitlines(), 1):
            page = _decoded(line, Place(str(self._index), number))
            self.pages[page.id] = page

    def add(self, page: ScannedPage) -> None:
        """Stores a page whose picture has been written."""
        self.folder.mkdir(parents=True, exist_ok=True)
        with self._index.open("ab") as stream:
            stream.truncate(self._whole)
            self._whole += stream.write(msgspec.json.encode(page) + b"\n")
        self.pages[page.id] = page


def picture_file(folder: Path, page_id: str) -> Path:
    """The JPEG of a page in the store at `folder`. A blank or damaged page has none."""
    return folder / f"{Path(page_id).name}.jpg"


def _decoded(line: bytes, place: Place) -> ScannedPage:
    try:
        page = msgspec.json.decode(line, type=ScannedPage)
    except msgspec.DecodeError:
        raise QgenError(
            "This line is damaged, or from a newer qgen. Delete it to read its page again.", place
        ) from None
    if page.format > FORMAT:
        raise QgenError(f"These pages have format {page.format}, which needs a newer qgen.", place)
    return page
