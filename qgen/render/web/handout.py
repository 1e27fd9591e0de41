"""A paper as one offline page that a student answers on."""

from collections.abc import Mapping
from pathlib import Path

from qgen.answers.inputs import AnswerInput
from qgen.document.paper import Document
from qgen.errors import Place, QgenError
from qgen.render.layout import refuse_left_out
from qgen.render.web.answer_controls import control_html
from qgen.render.web.html import page_html


def handout_html(document: Document, blank_sheet: str, layouts: Path | None, inputs: Mapping[str, AnswerInput]) -> str:
    """The page that saves `blank_sheet` with a student's answers. It holds no key. `inputs` is by label."""
    refuse_left_out([document], layouts, "html")
    if layouts and (script := layouts / "handout.js").is_file() and not (layouts / "handout.html").is_file():
        raise QgenError(
            "The handout no longer uses this file. Redo your changes in a copy of the built-in controls.js or "
            "handout_saving.js, and remove it.",
            Place(str(script)),
        )
    language = document.language
    controls = {part.label: control_html(part, inputs[part.label], language, "", layouts) for part in document.parts}
    values = {"document": document, "language": language, "controls": controls, "blank_sheet": blank_sheet}
    return page_html("handout.html", layouts, **values)
