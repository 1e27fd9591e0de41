"""Where a printed page has the lines on which a student's name and id stand."""

from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

import pypdfium2

from qgen.render.pdf.page_marks import Area

ABOVE_LINE_MM, _BELOW_LINE_MM = 10, 4
_MM_PER_POINT = 25.4 / 72


def name_lines(pdf: Path, number: int, words: Iterable[str]) -> list[Area] | None:
    """Each line of a page that holds one of the words, with room for handwriting. None if the file cannot be read."""
    try:
        with closing(pypdfium2.PdfDocument(pdf)) as document:
            page = document[number - 1]
            text, width, found = page.get_textpage(), page.get_width() * _MM_PER_POINT, []
            for word in filter(None, words):
                for start, _ in iter(text.search(word, match_case=True, match_whole_word=True).get_next, None):
                    line = (page.get_height() - text.get_charbox(start)[1]) * _MM_PER_POINT
                    found.append(Area(0, line - ABOVE_LINE_MM, width, ABOVE_LINE_MM + _BELOW_LINE_MM))
            return found
    except (OSError, pypdfium2.PdfiumError):
        return None
