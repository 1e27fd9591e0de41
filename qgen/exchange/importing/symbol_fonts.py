"""Text pasted from Word in the fonts Symbol and Wingdings, where `m` is drawn as μ and `à` as an arrow."""

import re
from string import ascii_letters, digits

from bs4 import BeautifulSoup, Tag

from qgen.exchange.importing.site_questions import NotImportable

_UNCHANGED = digits + "!#%&()+,./:;<=>?[]_{|}°±"
_DRAWN_AS: dict[str, dict[str, str]] = {
    "symbol": dict(
        zip(
            _UNCHANGED + ascii_letters + "-*~¢£¥«¬®¯³´¶·¸¹º»ÖÛÞå",
            _UNCHANGED + "αβχδεφγηιϕκλμνοπθρστυϖωξψζΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ" + "−*∼′≤∞↔←→↓≥×∂•÷≠≡≈√⇔⇒∑",
            strict=True,
        )
    ),
    "wingdings": dict(zip("àèßçü§Ølnqv", "→→←←✓••••••", strict=True)),
    **{font: {} for font in ("wingdings 2", "wingdings 3", "webdings")},
}
_PRIVATE_CODES = range(0xF020, 0xF100)
"""Word also writes such a font's characters as these codes."""


def spell_out_symbol_fonts(soup: BeautifulSoup) -> None:
    """Replaces each character in such a font by the one that it shows. Raises `NotImportable` if that is not known."""
    for text in soup.find_all(string=True):
        font = next(filter(None, map(_font_of, text.parents)), "")
        if (known := _DRAWN_AS.get(font)) is None:
            continue
        codes = [chr(ord(one) - 0xF000) if ord(one) in _PRIVATE_CODES else one for one in text]
        if any(ord(code) < 256 and not code.isspace() and code not in known for code in codes):
            raise NotImportable(f"it holds a sign in the font {font.title()}, which qgen cannot identify")
        text.replace_with("".join(known.get(code, code) for code in codes))


def _font_of(element: Tag) -> str:
    """The first that it names, in lower case."""
    styled = re.search(r"(?:^|[;\s])font-family\s*:([^;]*)", str(element.get("style", "")).lower())
    return (styled[1] if styled else str(element.get("face", "")).lower()).partition(",")[0].strip(" '\"")
