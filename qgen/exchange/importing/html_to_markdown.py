"""A site's HTML as a template's Markdown, in which nothing that was text has become markup, maths or Jinja."""

import re
import warnings
from collections.abc import Iterator
from typing import Any

from bs4 import BeautifulSoup, Tag
from markdownify import MarkdownConverter
from msgspec import Struct
from msgspec.structs import astuple

from qgen.document.blocks import Code, CodeBlock, DisplayMath, Math, Text
from qgen.document.latex.subset import check_maths
from qgen.document.markdown import parse_blocks, parse_inlines
from qgen.errors import QgenError
from qgen.exchange.importing.html_tidying import refuse_deep_nesting, remove_unseen, styles_as_elements, tidy
from qgen.exchange.importing.site_images import image_file, with_drawings_as_images
from qgen.exchange.importing.site_maths import latex_of, with_maths_as_images
from qgen.exchange.importing.site_questions import FIRST_SLOT, STAND_INS, NotImportable, SiteQuestion, SiteText
from qgen.exchange.importing.symbol_fonts import spell_out_symbol_fonts

MAX_HTML = 200_000
MAX_HTML_TAGS = 5_000
_FIRST_INSERT = 0xF0000
_SLOTS = "[\U00100000-\U0010ffff]"
_UNPRINTED = "[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\xad\u200b\u2028\u2029\ufeff\ufffe\uffff]"
_WORD_BULLETS = "[\uf0a7\uf0b7]"
_MARKUP = (
    r"[\\`*$]|(?<![^\W_])_|_(?![^\W_])|<(?![\s=])|&(?=#?\w+;)|(?<![^!])\[|\](?![^(\[])|(?<=\{)[{%]|~(?=~)"
    r"|(?<=^)[#>]|(?<=^)[-+](?![^\s-])"
)


class _Converter(MarkdownConverter):
    def escape(self, text: str, parent_tags: set[str]) -> str:
        words = text.lstrip(" \xa0")
        escaped = re.sub(_MARKUP + (r"|\|" if "td" in parent_tags else ""), r"\\\g<0>", words)
        return text[: len(text) - len(words)] + re.sub(rf"^((?:\d|{_SLOTS})+)([.)])(?!\S)", r"\1\\\2", escaped)

    def convert_br(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return " " if "_inline" in parent_tags else "\n\n"

    def convert_strong(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return _emphasised(text, "**")

    def convert_em(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return _emphasised(text, "*")

    def convert_code(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        code = super().convert_code(el, text, parent_tags)  # type: ignore[misc]
        return str(code.replace("|", r"\|") if "td" in parent_tags else code)

    def convert_pre(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        lines = (line.rstrip() for line in text.replace("\xa0", " ").expandtabs(4).splitlines())
        fence = "`" * max(3, 1 + max(map(len, re.findall("`+", text)), default=0))
        code = "\n".join(lines).strip("\n")
        return f"\n\n{fence}\n{code}\n{fence}\n\n" if code else ""


def _emphasised(text: str, stars: str) -> str:
    """Markdown's emphasis ends with its line, and has no space or colon just inside it."""
    return re.sub(r"(?m)^([^\S\n]*)(\S.*?)(:?[^\S\n]*)$", rf"\1{stars}\2{stars}\3", text)


_CONVERTER = _Converter(heading_style="atx", bullets="-", table_infer_header=True, wrap=True, wrap_width=None)


class MarkdownWriter:
    """Converts the texts of one question, and gathers their images as files whose names start with `stem`."""

    def __init__(self, question: SiteQuestion, stem: str) -> None:
        self._question, self._stem = question, stem
        self._image_names: dict[bytes, str] = {}

    def images_in(self, template: str) -> dict[str, bytes]:
        """By name, the images that a finished template shows."""
        return {name: content for content, name in self._image_names.items() if f"]({name})" in template}

    def markdown(self, text: SiteText, is_inline: bool = False) -> str:
        """The text, on one line if `is_inline`. Raises `NotImportable` if qgen would not print all that it says."""
        if not text.html:
            return ""
        soup, inserts = self._soup(text, is_inline)
        # Stars beside punctuation may not be read as emphasis. If so, the words go without.
        for unwanted in ((), ("strong", "em")):
            for element in soup.find_all(unwanted) if unwanted else ():
                element.unwrap()
            soup.smooth()
            markdown = _laid_out(_CONVERTER.convert_soup(soup), is_inline)
            if self._prints(markdown, inserts, soup.get_text(), is_inline):
                return self._filled(markdown, inserts)
        raise NotImportable("its text could not be written as Markdown without a change")

    def _soup(self, text: SiteText, is_inline: bool) -> tuple[BeautifulSoup, dict[str, str]]:
        """The tidy HTML, and the Markdown of the formulas and images for which it has stand-ins."""
        html = re.sub(_WORD_BULLETS, "•", with_drawings_as_images(text.html))
        if len(re.sub(r"data:[^\"'<>]+", "", html)) > MAX_HTML or html.count("<") > 2 * MAX_HTML_TAGS:
            raise NotImportable(f"a text of it has over {MAX_HTML:,} characters or {MAX_HTML_TAGS:,} tags")
        with warnings.catch_warnings(action="ignore"):
            soup = BeautifulSoup(with_maths_as_images(html), "html.parser")
        refuse_deep_nesting(soup)
        remove_unseen(soup)
        spell_out_symbol_fonts(soup)
        styles_as_elements(soup)
        inserts: dict[str, str] = {}
        for element in soup.find_all(["math", "img", "sub", "sup", "script"]):
            if not any(parent is soup for parent in element.parents):
                continue
            if (insert := self._insert(element, text, is_inline)) is None:
                continue
            if insert and element.find_parent(["pre", "code"]):
                if element.name not in ("sub", "sup"):
                    raise NotImportable("it has a formula or an image within code")
                element.replace_with(f"{'_' if element.name == 'sub' else '^'}({element.get_text()})")
                continue
            inserts[stand_in := chr(_FIRST_INSERT + len(inserts))] = insert
            element.replace_with(stand_in if insert else "")
        for string in soup.find_all(string=re.compile(_UNPRINTED)):
            string.replace_with(re.sub(_UNPRINTED, "", str(string)))
        tidy(soup)
        for string in soup.find_all(string=re.compile(_SLOTS)):
            string.replace_with(self._with_blanks(str(string), "___[{}]___", "______"))
        return soup, inserts

    def _with_blanks(self, text: str, numbered: str, only: str) -> str:
        def blank(found: re.Match[str]) -> str:
            slot = self._question.slots[ord(found[0]) - FIRST_SLOT]
            if isinstance(slot, str):
                return found[0]
            return numbered.replace("{}", str(slot)) if self._question.blanks > 1 else only

        return re.sub(_SLOTS, blank, text)

    def _insert(self, element: Tag, text: SiteText, is_inline: bool) -> str | None:
        in_line = is_inline or element.find_parent(["td", "th", "strong", "b", "em", "i"]) is not None
        if (latex := latex_of(element)) is not None:
            if latex in ("", "{}^{}", "{}_{}"):
                return ""
            latex = self._with_blanks(latex, r"\boxed{\text{ [{}] }}", r"\boxed{\text{ ? }}")
            if element.find_parent(["td", "th"]):
                latex = re.sub(r"(\\?)\|", lambda bar: r"\Vert " if bar[1] else r"\vert ", latex).strip()
            try:
                check_maths(re.sub(_SLOTS, "7", latex))
            except QgenError as error:
                raise NotImportable(
                    f"qgen cannot set its maths. {error.message.partition(' Did you')[0].partition(' Define')[0]}"
                ) from None
            is_display = element.has_attr("data-display") or element.get("display") == "block"
            return f"$${latex}$$" if is_display and not in_line else f"${latex}$"
        if element.name != "img":
            return None
        content, suffix = image_file(str(element.get("src", "")).strip(), text)
        name = self._image_names.setdefault(content, f"{self._stem}_{len(self._image_names) + 1}.{suffix}")
        alt = re.sub(
            rf"(?i){_UNPRINTED}|{STAND_INS}|.*\.(png|jpe?g|gif|svg)$", "", " ".join(str(element.get("alt", "")).split())
        )
        width = re.fullmatch(r"([1-9][0-9]{0,3})(?:px)?", str(element.get("width")))
        alt = re.sub(r"[\\\[\]`*_$<&|{]", r"\\\g<0>", alt)
        return f"![{alt}]({name})" + (f"{{width={width[1]}px}}" if width else "")

    def _prints(self, markdown: str, inserts: dict[str, str], words: str, is_inline: bool) -> bool:
        """Whether qgen would print exactly these words, with maths only where the site has it."""

        def sample(stand_in: str, formula: str) -> str:
            return (
                "7" if stand_in not in inserts else formula if inserts[stand_in][0] == "$" else "![](x)" * bool(formula)
            )

        markdown = re.sub(STAND_INS, lambda found: sample(found[0], "$x$"), markdown).replace("$x$$x$", "$x$ $x$")
        markdown = markdown.replace("$x$$x$", "$x$ $x$")
        words = re.sub(STAND_INS, lambda found: sample(found[0], "\0"), words).replace("![](x)", "")
        try:
            printed = "".join(_printed(parse_inlines(markdown) if is_inline else parse_blocks(markdown)))
        except QgenError:
            return False
        return "".join(printed.replace("![](x)", "").split()) == "".join(words.split())

    def _filled(self, markdown: str, inserts: dict[str, str]) -> str:
        # Two formulas with nothing between them would read as the start of a display.
        def run(found: re.Match[str]) -> str:
            text = ""
            for insert in (inserts[each] for each in found[0]):
                is_joined = re.search(r"[^$]\$$", text) and re.match(r"\$[^$]", insert)
                text = f"{text[:-1]} {insert[1:]}" if is_joined else f"{text} {insert}".lstrip()
            return text

        markdown = re.sub("[\U000f0000-\U000fffff]+", run, markdown)
        # Typed indentation may be all that shows the structure of a program.
        markdown = re.sub(r"(?m)^\xa0[\xa0 ]+(?=\S)", lambda found: rf"$\hspace{{{len(found[0]) / 2:g}em}}$", markdown)
        markdown = re.sub(r"(?m)^\xa0+", "", markdown).replace("\xa0", " ").strip()
        markdown = re.sub(rf"<[<%#]+|<(?={_SLOTS})", lambda found: f'<< "{found[0]}" >>', markdown)
        return re.sub(_SLOTS, lambda found: f"<< {self._question.slots[ord(found[0]) - FIRST_SLOT]} >>", markdown)


def _laid_out(markdown: str, is_inline: bool) -> str:
    """Without the spaces at a line's end, or the empty paragraphs that editors leave."""
    if is_inline:
        return re.sub(r"\s*\n\s*", " ", markdown).strip()
    pieces = re.split(r"(?ms)(^ *(`{3,})$.*?^ *\2$)", markdown)
    prose = [re.sub(r"\n{3,}", "\n\n", re.sub(r"(?m)(?<![^\S\n])[^\S\n]+$|^ (?=\S)", "", each)) for each in pieces[::3]]
    return "".join(words + code for words, code in zip(prose, [*pieces[1::3], ""], strict=True)).strip("\n ")


def _printed(node: Any) -> Iterator[str]:
    if isinstance(node, Text | Code | CodeBlock):
        yield node.text
    elif isinstance(node, Math | DisplayMath):
        yield "\0"
    elif isinstance(node, tuple | Struct):
        for child in node if isinstance(node, tuple) else astuple(node):
            yield from _printed(child)
