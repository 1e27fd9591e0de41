"""The pages of a PDF or an image file, as grey pictures."""

from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TypeAlias, cast

import cv2
import numpy as np
import pypdfium2
from numpy.typing import NDArray
from pi_heif import register_heif_opener
from PIL import Image, ImageOps

from qgen.errors import QgenError

Grey: TypeAlias = NDArray[np.uint8]
"""Rows of pixels, from 0 for black to 255 for white."""

MAX_PAGES = 50_000
_PDF_PIXELS = 2400
_PHOTO_PIXELS = 3200
"""Along the longer side. A photo shows the desk as well as the page."""
_FORMATS = ("JPEG", "PNG", "TIFF", "BMP", "WEBP", "HEIF")

register_heif_opener()


def page_count(path: Path) -> int:
    """How many pages a scan has. Raises `QgenError` if it is damaged, has a password or holds too many."""
    with _opened(path) as source:
        count = len(source) if isinstance(source, pypdfium2.PdfDocument) else _frame_count(source)
    if count > MAX_PAGES:
        raise QgenError(f"A scan may have at most {MAX_PAGES:,} pages. Split it.")
    return count


def page_pictures(path: Path, numbers: Iterable[int]) -> Iterator[Grey | None]:
    """The pages with these numbers, from 1, with None for one that is damaged."""
    with _opened(path) as source:
        for number in numbers:
            try:
                yield _pdf_page(source, number) if isinstance(source, pypdfium2.PdfDocument) else _frame(source, number)
            except (OSError, ValueError, EOFError, pypdfium2.PdfiumError):
                yield None


def rendered_page(document: pypdfium2.PdfDocument, number: int, pixels_per_mm: float) -> Grey:
    """A page of a PDF that qgen printed, at an exact scale."""
    with closing(document[number - 1]) as page:
        return _rendered(page, pixels_per_mm * 25.4 / 72)


@contextmanager
def _opened(path: Path) -> Iterator[pypdfium2.PdfDocument | Image.Image]:
    try:
        if path.suffix.lower() == ".pdf":
            source = pypdfium2.PdfDocument(path)
            source.init_forms()
        else:
            source = Image.open(path, formats=_FORMATS)
    except (OSError, ValueError, pypdfium2.PdfiumError, Image.DecompressionBombError):
        raise QgenError("This scan is damaged, too large or has a password. Save or scan it again.") from None
    with closing(source):
        yield source


def _frame_count(image: Image.Image) -> int:
    """The further frames of a phone's photo are previews and depth maps."""
    return int(getattr(image, "n_frames", 1)) if image.format == "TIFF" else 1


def _pdf_page(document: pypdfium2.PdfDocument, number: int) -> Grey:
    with closing(document[number - 1]) as page:
        return _rendered(page, _PDF_PIXELS / max(page.get_size()))


def _rendered(page: pypdfium2.PdfPage, scale: float) -> Grey:
    # PDFium draws a scan in colour twice as fast as in grey.
    return cast(Grey, cv2.cvtColor(page.render(scale=scale).to_numpy(), cv2.COLOR_BGR2GRAY))


def _frame(image: Image.Image, number: int) -> Grey:
    if number > 1:
        image.seek(number - 1)
    frame = ImageOps.exif_transpose(image)
    if frame.mode.startswith("I"):  # 16 bits, which `convert` would clip
        frame = Image.fromarray((np.asarray(frame) >> 8).astype(np.uint8))
    if frame.has_transparency_data:
        frame = Image.alpha_composite(Image.new("RGBA", frame.size, "white"), frame.convert("RGBA"))
    grey = frame.convert("L")
    grey.thumbnail((_PHOTO_PIXELS, _PHOTO_PIXELS), Image.Resampling.BILINEAR)
    return np.array(grey)
