"""What every format must be able to print, and the walk over a document's blocks."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import assert_never

from qgen.document.blocks import (
    Block,
    Blocks,
    Code,
    CodeBlock,
    DisplayMath,
    Emphasis,
    Figure,
    Heading,
    Image,
    ImageRow,
    Inline,
    Inlines,
    ItemList,
    Math,
    MathRow,
    Paragraph,
    Strong,
    Table,
    Text,
    Working,
)
from qgen.document.direction import direction_of, with_rightward_runs
from qgen.document.paper import Document

_INTRODUCED = (Working, DisplayMath, MathRow, ItemList, ImageRow)
_OPENINGS = re.compile(r"^(?:\\left\.\s*)+")


class Printer(ABC):
    """Each method returns source in the printer's format. A `content` argument is already printed."""

    runs_both_ways = True
    """Whether the format can set text from right to left."""

    def inlines(self, inlines: Inlines) -> str:
        """A cell, an option or an answer, which runs in the direction of its own script."""
        direction = self._direction(inlines)
        printed = self._run(with_rightward_runs(inlines) if direction == "rtl" else inlines)
        return self.directed(printed, direction, is_block=False)

    def _run(self, inlines: Inlines) -> str:
        return "".join(map(self._printed_inline, inlines))

    @cached_property
    def _printed_inline(self) -> Callable[[Inline], str]:
        """Paragraphs that differ in a number share their words."""
        return lru_cache(maxsize=4096)(self._inline)

    def blocks(self, blocks: Blocks) -> str:
        if len(blocks) == 1:
            return self._printed_block(blocks[0], False)
        leads = [isinstance(following, _INTRODUCED) for following in blocks[1:]]
        return "\n".join(map(self._printed_block, blocks, (*leads, False)))

    @cached_property
    def _printed_block(self) -> Callable[[Block, bool], str]:
        """The papers of one class share most of their blocks."""
        return lru_cache(maxsize=4096)(self._directed_block)

    def _directed_block(self, block: Block, leads_in: bool) -> str:
        direction = self._direction(block)
        printed = self._block(with_rightward_runs(block) if direction == "rtl" else block, leads_in)
        return self.directed(printed, direction, is_block=True)

    def _direction(self, content: Inlines | Block) -> str:
        return direction_of(content) if self.runs_both_ways else ""

    def directed(self, content: str, direction: str, is_block: bool) -> str:
        """The content, running `ltr` or `rtl`, or as what is round it does if `direction` is empty."""
        return content

    def lead_in(self, content: str) -> str:
        """A paragraph that stays on the page of what it introduces."""
        return self.paragraph(content)

    def _inline(self, inline: Inline) -> str:
        match inline:
            case Text():
                return self.text(inline.text)
            case Math():
                return self.maths(inline.latex)
            case Code():
                return self.code(inline.text)
            case Strong():
                return self.strong(self._run(inline.content))
            case Emphasis():
                return self.emphasis(self._run(inline.content))
            case Image():
                return self.image(inline)
            case _:
                assert_never(inline)

    def _block(self, block: Block, leads_in: bool) -> str:
        match block:
            case Paragraph() if leads_in:
                return self.lead_in(self._run(block.content))
            case Paragraph():
                return self.paragraph(self._run(block.content))
            case Working():
                return self.working(block)
            case MathRow():
                return self.maths_row(block.items)
            case DisplayMath():
                return self.display(block.latex)
            case Heading():
                return self.heading(self._run(block.content))
            case CodeBlock():
                return self.code_block(block.text)
            case ItemList():
                return self.item_list(block)
            case Table():
                return self.table(block)
            case Figure():
                return self.figure(block)
            case ImageRow():
                return self.image_row(list(map(self.image, block.images)))
            case _:
                assert_never(block)

    @abstractmethod
    def text(self, text: str) -> str: ...

    @abstractmethod
    def code(self, text: str) -> str: ...

    @abstractmethod
    def maths(self, latex: str) -> str: ...

    @abstractmethod
    def strong(self, content: str) -> str: ...

    @abstractmethod
    def emphasis(self, content: str) -> str: ...

    @abstractmethod
    def paragraph(self, content: str) -> str: ...

    @abstractmethod
    def heading(self, content: str) -> str: ...

    @abstractmethod
    def display(self, latex: str) -> str: ...

    @abstractmethod
    def maths_row(self, items: Sequence[str]) -> str: ...

    @abstractmethod
    def working(self, working: Working) -> str: ...

    @abstractmethod
    def code_block(self, text: str) -> str: ...

    @abstractmethod
    def item_list(self, items: ItemList) -> str: ...

    @abstractmethod
    def table(self, table: Table) -> str: ...

    @abstractmethod
    def figure(self, figure: Figure) -> str: ...

    @abstractmethod
    def image(self, image: Image) -> str: ...

    @abstractmethod
    def image_row(self, images: Sequence[str]) -> str: ...


def related_sides(working: Working) -> Iterator[tuple[str, list[str]]]:
    """Each side's relation and pieces. With no subject, the first side has no relation."""
    for index, (first, *others) in enumerate(side for side in working.sides if side):
        # An empty group before a piece's operator gives it the spacing of a binary one.
        others = [_OPENINGS.sub(r"\g<0>{}", piece) if piece[:6] == r"\left." else "{}" + piece for piece in others]
        if first.startswith(r"\approx"):
            yield r"\approx", [first.removeprefix(r"\approx").lstrip(), *others]
        else:
            yield "=" if index or working.subject else "", [first, *others]


def all_blocks(document: Document) -> Iterator[Block]:
    """Every block of a document, those inside lists too."""
    blocks = [*document.body, *document.formula_sheet]
    for question in document.questions:
        blocks += (*question.section_instructions, *question.text)
        for part in question.parts:
            blocks += (*part.prompt, *part.solution, *part.remarks)
    return walk_blocks(blocks)


def walk_blocks(blocks: Iterable[Block]) -> Iterator[Block]:
    """The blocks, and those inside their lists."""
    for block in blocks:
        yield block
        if isinstance(block, ItemList):
            yield from walk_blocks(inner for item in block.items for inner in item)
