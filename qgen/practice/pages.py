"""Fills the app's layouts, which extend those of the printed papers."""

import re
from datetime import date
from pathlib import Path

from markupsafe import Markup, escape

from qgen.document.markdown import parse_blocks
from qgen.render.html import page_html

_LAYOUTS = Path(__file__).with_name("layouts")


def page(name: str, /, **values: object) -> str:
    helpers = {"counted": _counted, "day_text": _day_text, "sentence": _sentence, "markdown": parse_blocks}
    return page_html(name, _LAYOUTS, with_code=_with_code, **helpers, **values)


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _day_text(day: date, today: date) -> str:
    return {-1: "yesterday", 0: "today", 1: "tomorrow"}.get((day - today).days) or f"{day.day} {day:%B}"


def _sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:].rstrip('.')}."


def _with_code(message: str) -> Markup:
    """A message quotes what was typed, so it is no Markdown. Only its backticks are markup."""
    return Markup(re.sub("`([^`]+)`", r"<code>\1</code>", str(escape(message))))
