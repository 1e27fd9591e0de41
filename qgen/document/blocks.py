"""Running content. `Text` and `Code` are literal in every format; maths is LaTeX from a listed subset."""

from collections.abc import Iterator
from typing import Literal, TypeAlias

import msgspec
from msgspec import Struct
from msgspec.structs import astuple

from qgen.languages.language import ENGLISH, Language


class Text(Struct, frozen=True):
    text: str


class Code(Struct, frozen=True):
    text: str


class Math(Struct, frozen=True):
    latex: str


class Strong(Struct, frozen=True, cache_hash=True):
    content: "Inlines"


class Emphasis(Struct, frozen=True, cache_hash=True):
    content: "Inlines"


class Image(Struct, frozen=True):
    """An author's picture, by its name in the image store. Its size is in millimetres."""

    alt: str
    name: str
    width: float
    height: float
    is_sized: bool = False
    """Its author stated its width, which it keeps in an option or a cell too."""


Inline: TypeAlias = Text | Code | Math | Strong | Emphasis | Image
Inlines: TypeAlias = tuple[Inline, ...]


class Paragraph(Struct, frozen=True, cache_hash=True):
    content: Inlines


class Heading(Struct, frozen=True, cache_hash=True):
    content: Inlines


class DisplayMath(Struct, frozen=True):
    latex: str


class MathRow(Struct, frozen=True, cache_hash=True):
    """Formulas side by side, such as a question's given values. The row wraps between them."""

    items: tuple[str, ...]


class Working(Struct, frozen=True, cache_hash=True):
    """A chain of equalities: `subject = side = side ...`.

    Each side is a run of pieces, each balanced LaTeX. A long side breaks between its pieces.
    """

    subject: str
    sides: tuple[tuple[str, ...], ...]


class CodeBlock(Struct, frozen=True):
    text: str


class ItemList(Struct, frozen=True, cache_hash=True):
    items: tuple["Blocks", ...]
    numbered: bool = False


class Table(Struct, frozen=True, cache_hash=True, omit_defaults=True):
    header: tuple[Inlines, ...]
    rows: tuple[tuple[Inlines, ...], ...]
    centred: tuple[int, ...] = ()
    flush_right: tuple[int, ...] = ()
    """The positions of the columns that are set so."""

    def alignment(self, column: int) -> Literal["", "center", "right"]:
        """Empty where the cells start as their text does."""
        return "center" if column in self.centred else "right" if column in self.flush_right else ""


class Figure(Struct, frozen=True):
    """A drawing, by its kind and its settings as JSON text. Equal figures are drawn once."""

    kind: str
    settings: str
    language: Language = ENGLISH


class ImageRow(Struct, frozen=True):
    """Images side by side, centred between paragraphs. The row wraps between them."""

    images: tuple[Image, ...]


Block: TypeAlias = (
    Paragraph | Heading | DisplayMath | MathRow | Working | CodeBlock | ItemList | Table | Figure | ImageRow
)
Blocks: TypeAlias = tuple[Block, ...]


def images_in(content: object) -> Iterator[Image]:
    """The images anywhere in inlines, blocks or a view that holds them."""
    # Encoding is many times quicker than the walk, and most content has no image.
    return _images(content) if b'"is_sized":' in msgspec.json.encode(content) else iter(())


def _images(content: object) -> Iterator[Image]:
    if isinstance(content, Image):
        yield content
    elif isinstance(content, tuple | Struct):
        for part in content if isinstance(content, tuple) else astuple(content):
            yield from _images(part)
