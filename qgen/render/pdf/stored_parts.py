"""Has LaTeX set a part once for all the papers of a run that ask it in the same words."""

from collections.abc import Callable

from markupsafe import Markup

from qgen.document.paper import Document, PartView

_REGISTERS = range(2000, 17999)
"""The boxes that macros.tex leaves free."""


class StoredParts:
    """The parts of one LaTeX source that are in a box already."""

    def __init__(self, is_used: bool) -> None:
        self._is_used = is_used
        self._copies: dict[object, Markup] = {}

    def source(self, document: Document, part: PartView, caller: Callable[[], Markup]) -> Markup:
        """The source for a part's prompt, options and box, which `caller` prints in full."""
        style = document.kind, document.layout, document.large_print, document.is_for_class, document.language
        key = style, part.label, part.marks, part.prompt, part.items, part.options, part.box
        if copy := self._copies.get(key):
            return copy
        if not self._is_used or len(self._copies) == len(_REGISTERS):
            return caller()
        register = _REGISTERS[len(self._copies)]
        self._copies[key] = Markup(f"\\QStored{{{register}}}\n")
        return Markup(f"\\QStore{{{register}}}\n{caller()}\\QEndStore\n")
