"""Markdown with `$maths$`, read into blocks. HTML stays text. A link gives its words.

So does an image, unless `engine.image_links` has put its address in the place of its file's name.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from itertools import groupby
from typing import TYPE_CHECKING, Any

from msgspec.structs import astuple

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
    Inline,
    Inlines,
    ItemList,
    Math,
    MathRow,
    Paragraph,
    Strong,
    Table,
    Text,
)
from qgen.document.images.image_store import ADDRESS_START, IMAGE_NAME
from qgen.document.images.placement import fitted_to_cell, fitted_to_option, words_and_images
from qgen.document.latex.commands import ENVIRONMENTS
from qgen.document.latex.parser import listed_commands
from qgen.document.latex.patterns import as_format, has_each_stand_in, split_at_numbers, with_stand_ins
from qgen.document.latex.subset import check_maths
from qgen.errors import QgenError

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

# One line of words, $maths$ and `code` with no other markup, which most texts are, needs no Markdown parser.
_ESCAPE = r"\\([!-/:-@\[-`{-~])"
_WORDS = rf"[^\\`*_\]<&$\n\r\0]++|{_ESCAPE}|\](?!\()|(?<=[^\W_])_(?=[^\W_])|(?<= )[*<&](?= )"
_MATHS = r"\$([^$\s](?:[^$\n\r\0]*[^$\s\\])?)(?<!\\)\$(?!\$)"
_CODE = r"`([^`\s][^`\n\r\0]*)`(?!`)"
_SIMPLE = rf"(?![-+*#>~]|\d+[.)](?:\s|$)|$)(?:{_WORDS}|{_MATHS}|{_CODE})*+"
_DISPLAY = (
    r"(?s)(`+).*?\1|\\[\\$]"
    r"|\$\$(?P<display>(?:[^$`]|\$(?!\$))+)\$\$"
    r"|\$(?:[^$`\\\n]|\\.|\n(?!\n))+\$"
    r"|(?P<bare>\\begin\{(?P<environment>\w+\*?)\}[^`]*?\\end\{(?P=environment)\})"
)
_CUTS = ("hardbreak", "math_inline_double")
_ADDRESS = rf"{ADDRESS_START}({IMAGE_NAME})/(\d{{1,3}}\.\d)x(\d{{1,3}}\.\d)(/sized)?"


@lru_cache(maxsize=4096)
def parse_blocks(text: str) -> Blocks:
    """The blocks of a Markdown text. Raises QgenError for maths that cannot be typeset."""
    if re.fullmatch(_SIMPLE, text.strip()):
        return (Paragraph(parse_inlines(text)),)
    runs = split_at_numbers(text)
    if len(runs) > 1 and ADDRESS_START not in text and (fill := _pattern(tuple(runs[::2]))):
        return fill(runs[1::2])
    return _parsed(text)


@lru_cache(maxsize=2048)
def _pattern(between_numbers: tuple[str, ...]) -> Callable[[list[str]], Blocks] | None:
    """Makes the blocks of any text that has other numbers in these gaps, as a class's questions do.

    None where a number could be markup: in an entity, a list's label, the place of a tab or `\\frac 12`.
    """
    text = with_stand_ins(between_numbers)
    if re.search(r"&#|\t|(?:frac|binom|set|stackrel) |(?m:^[-+*> ]*[\d.]+\))", text):
        return None
    try:
        blocks = _parsed(text)
    except QgenError:
        return None
    return _filler(blocks) if has_each_stand_in(repr(blocks), len(between_numbers) - 1) else None


def _filler(content: Any) -> Callable[[list[str]], Any]:
    if has_each_stand_in(repr(content), 0):
        return lambda _: content
    if isinstance(content, str):
        template = as_format(content)
        return lambda numbers: template.format(*numbers)
    fillers = [_filler(part) for part in (content if isinstance(content, tuple) else astuple(content))]
    if isinstance(content, tuple):
        return lambda numbers: tuple([fill(numbers) for fill in fillers])
    return lambda numbers: type(content)(*[fill(numbers) for fill in fillers])


def _parsed(text: str) -> Blocks:
    from markdown_it.tree import SyntaxTreeNode

    return _blocks(SyntaxTreeNode(_parser().parse(re.sub(_DISPLAY, _on_one_line, text))))


@lru_cache(maxsize=4096)
def parse_inlines(text: str) -> Inlines:
    """Markdown that must stay in one paragraph, such as an option. Raises QgenError as `parse_blocks` does."""
    text = text.strip()
    if re.fullmatch(_SIMPLE, text):
        return _simple_line(text)
    from markdown_it.tree import SyntaxTreeNode

    nodes = SyntaxTreeNode(_parser().parseInline(re.sub(_DISPLAY, _on_one_line, text))).children
    return fitted_to_option(_inlines(nodes))


def image_markdown(image: Image) -> str:
    """The Markdown that is read as this image."""
    alt = re.sub(r"[\\\[\]`*_$<&|]", r"\\\g<0>", image.alt)
    return f"![{alt}]({ADDRESS_START}{image.name}/{image.width:.1f}x{image.height:.1f}{'/sized' * image.is_sized})"


def _simple_line(text: str) -> Inlines:
    inlines: list[Inline] = []
    for words, maths, code in re.findall(rf"((?:[^\\$`]+|\\.)+)|{_MATHS}|{_CODE}", text):
        if words:
            inlines.append(Text(re.sub(_ESCAPE, r"\1", words) if "\\" in words else words))
        else:
            inlines.append(Code(code) if code else Math(check_maths(maths)))
    return tuple(inlines)


@lru_cache(maxsize=4096)
def misplaced_maths(text: str) -> str:
    """What is wrong, with its cure, if a dollar sign or a LaTeX command would be printed by mistake. Otherwise ""."""
    if "$" not in text and "\\" not in text:
        return ""
    if re.fullmatch(_SIMPLE, text) and not re.search(r"\$\d", text):
        return ""
    for block in _parser().parse(re.sub(_DISPLAY, _on_one_line, text)):
        tokens = block.children or []
        for token, following in zip(tokens, [*tokens[1:], None], strict=False):
            starts_a_price = following and following.content[:1].isdigit() and token.content[:1].isdigit()
            if token.type == "math_inline" and starts_a_price and not token.content[-1].isalnum():
                return rf"`${token.content}$` would be set as maths. Write \$ for a dollar sign."
        # A backslash that escapes nothing is a token of its own, with the letter after it.
        words = "".join(
            token.content
            if token.type == "text" or (token.type == "text_special" and token.content == token.markup)
            else " "
            for token in tokens
        )
        if stray := re.search(r".{0,12}\$.{0,12}", words):
            return rf"A $ is not closed, near `{stray[0].strip()}`. Close the maths, or write \$ for a dollar sign."
        for command in re.findall(r"\\[a-zA-Z]+", words):
            if command in listed_commands():
                return f"{command} stands outside maths. Put $ round the formula, or backticks round code."
    return ""


def _on_one_line(found: re.Match[str]) -> str:
    """A display between `$$` on one line, since a line of it that starts with + or - must not start a list.

    An environment such as `align*` is a display without the dollar signs, as in LaTeX.
    """
    latex = found["display"] or (found["environment"] in ENVIRONMENTS and found["bare"])
    return f"$${' '.join(line.strip(' ') for line in latex.split(chr(10)))}$$" if latex else found[0]


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt
    from mdit_py_plugins.dollarmath import dollarmath_plugin

    parser = MarkdownIt("commonmark", {"html": False}).enable("table").disable(["reference", "text_join"])
    # The plugin's block rule misses a display within a paragraph and swallows the text after `$$x$$.`
    return parser.use(dollarmath_plugin, double_inline=True).disable("math_block")


def _blocks(parent: "SyntaxTreeNode") -> Blocks:
    return tuple(block for node in parent.children for block in _block(node))


def _block(node: "SyntaxTreeNode") -> Iterable[Block]:
    match node.type:
        case "paragraph":
            return _paragraphs(node.children[0].children)
        case "heading":
            return [Heading(_inlines(node.children))]
        case "fence" | "code_block":
            return [_fenced(node.info.split(), node.content)]
        case "bullet_list" | "ordered_list":
            return [ItemList(tuple(map(_blocks, node.children)), numbered=node.type == "ordered_list")]
        case "table":
            return [_table([row for part in node.children for row in part.children])]
        case _:
            return _blocks(node)


def _table(rows: list["SyntaxTreeNode"]) -> Table:
    columns = len(rows[0].children)
    header, *body = (tuple(fitted_to_cell(_inlines(cell.children), columns) for cell in row.children) for row in rows)
    styles = [cell.attrs.get("style") for cell in rows[0].children]
    centred, flush_right = (
        tuple(at for at, style in enumerate(styles) if style == f"text-align:{side}") for side in ("center", "right")
    )
    return Table(header, tuple(body), centred, flush_right)


def _fenced(info: list[str], content: str) -> Block:
    match info:
        case ["figure", kind]:
            return Figure(kind, content.strip())
        case ["values"]:
            return MathRow(tuple(check_maths(line.strip()) for line in content.splitlines() if line.strip()))
        case _:
            return CodeBlock(content.rstrip("\n").expandtabs(4))


def _paragraphs(nodes: list["SyntaxTreeNode"]) -> Iterator[Block]:
    """A paragraph, cut at each forced line break and round each $$display$$ or large image inside it."""
    for kind, run in groupby(nodes, lambda node: node.type if node.type in _CUTS else "words"):
        if kind == "math_inline_double":
            yield from (DisplayMath(check_maths(node.content.strip())) for node in run)
        elif kind == "words":
            yield from words_and_images(_inlines(run))


def _inlines(nodes: Iterable["SyntaxTreeNode"]) -> Inlines:
    merged: list[Inline] = []
    for item in (item for node in nodes for item in _inline(node)):
        if isinstance(item, Text) and merged and isinstance(merged[-1], Text):
            merged[-1] = Text(merged[-1].text + item.text)
        elif item != Text(""):
            merged.append(item)
    return tuple(merged)


def _inline(node: "SyntaxTreeNode") -> Inlines:
    match node.type:
        case "text" | "text_special":
            return (Text(node.content),)
        case "softbreak" | "hardbreak":
            return (Text(" "),)
        case "code_inline":
            return (Code(node.content),)
        case "math_inline" | "math_inline_double":
            return (Math(check_maths(node.content.strip())),)
        case "strong":
            return (Strong(_inlines(node.children)),)
        case "em":
            return (Emphasis(_inlines(node.children)),)
        case "image" if address := re.fullmatch(_ADDRESS, str(node.attrs["src"])):
            name, width, height, sized = address.groups()
            alt = "".join(words.content for words in node.children)
            return (Image(alt, name, max(float(width), 0.1), max(float(height), 0.1), bool(sized)),)
        case _:
            return _inlines(node.children)
