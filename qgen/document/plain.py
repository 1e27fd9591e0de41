"""Markdown and maths as readable Unicode, for terminals and the comments of an answer sheet."""

from functools import lru_cache
from math import inf
from typing import assert_never

from qgen.document.blocks import (
    Block,
    Blocks,
    Code,
    CodeBlock,
    DisplayMath,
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
    Table,
    Text,
    Working,
)
from qgen.document.latex.patterns import by_pattern
from qgen.document.latex.unicode_text import unicode_line
from qgen.document.markdown import parse_blocks
from qgen.errors import QgenError
from qgen.languages.language import ENGLISH, Language

_printed = by_pattern(unicode_line)


@lru_cache(maxsize=4096)
def plain_text(markdown: str, language: Language = ENGLISH) -> str:
    """The text without its markup, a line for each paragraph, item or row. Faulty text is returned as it is."""
    try:
        return blocks_as_text(parse_blocks(markdown), language)
    except QgenError:
        return markdown.strip()


def maths_as_text(latex: str) -> str:
    """The formula on one line. A faulty one is returned as it is."""
    try:
        return _printed(latex)
    except QgenError:
        return latex


def inlines_as_text(inlines: Inlines, language: Language = ENGLISH) -> str:
    """The words and formulas of a paragraph, without their emphasis. An image gives its alt text, in brackets."""
    return "".join(_inline(inline, language) for inline in inlines)


def working_text(working: Working, width: float = inf) -> str:
    """A chain of equalities on one line, or with a line for each side if it is wider than `width`."""
    subject = maths_as_text(working.subject)
    texts = [maths_as_text(" ".join(side)) for side in working.sides]
    sides = [text if text.startswith("≈") else f"= {text}" for text in texts]
    line = " ".join([subject, *sides])
    return line if len(line) <= width else f"{subject} " + f"\n{' ' * (len(subject) + 1)}".join(sides)


def _inline(inline: Inline, language: Language) -> str:
    match inline:
        case Text() | Code():
            return inline.text
        case Math():
            return maths_as_text(inline.latex)
        case Image():
            return language.say("[image: {alt}]", alt=inline.alt) if inline.alt else language.say("[image]")
        case _:
            return inlines_as_text(inline.content, language)


def blocks_as_text(blocks: Blocks, language: Language = ENGLISH) -> str:
    """A line for each paragraph, item, row or chain of working."""
    return "\n".join(_block(block, language) for block in blocks)


def _block(block: Block, language: Language) -> str:
    match block:
        case Paragraph() | Heading():
            return inlines_as_text(block.content, language)
        case DisplayMath():
            return maths_as_text(block.latex)
        case MathRow():
            return "\n".join(map(maths_as_text, block.items))
        case Working():
            return working_text(block).removeprefix(" = ")
        case CodeBlock():
            return block.text
        case ItemList():
            items = (blocks_as_text(item, language).replace("\n", "\n  ") for item in block.items)
            return "\n".join(f"{f'{place}.' if block.numbered else '-'} {item}" for place, item in enumerate(items, 1))
        case Table():
            rows = filter(None, (block.header, *block.rows))
            return "\n".join(" | ".join(inlines_as_text(cell, language) for cell in row) for row in rows)
        case ImageRow():
            return "\n".join(_inline(image, language) for image in block.images)
        case Figure():
            return language.say("[figure]")
        case _:
            assert_never(block)
