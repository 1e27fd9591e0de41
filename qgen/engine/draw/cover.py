"""What a bank says about all of its papers."""

from pathlib import Path

from qgen.authoring.library import course_folder
from qgen.authoring.schema import BankSpec
from qgen.authoring.template import blame
from qgen.authoring.yaml_nodes import Source, place_of
from qgen.engine.key.record import Cover
from qgen.engine.wording import checked_markdown, with_images
from qgen.languages.language import Language
from qgen.languages.loading import load_language


def cover_of(bank: BankSpec) -> Cover:
    """The bank's title, instructions and settings for its papers. Raises `QgenError` for a bad language or logo."""
    file, language = Path(bank.place.file).resolve(), language_of(bank)
    duration = str(bank.duration or "")
    if duration.isdecimal():
        duration = language.say_minutes(int(duration))
    return Cover(
        title=str(bank.title or file.stem),
        course=str(bank.course or ""),
        date=str(bank.date or ""),
        duration=duration,
        instructions=with_images(bank.instructions.strip(), bank.instructions) if bank.instructions else "",
        page_size=bank.page_size,
        language=language,
        layout=bank.layout,
        cover_page=bank.cover_page,
        logo=_logo(bank.logo) if bank.logo else "",
        formula_sheet=_markdown(bank.formula_sheet),
        section_instructions={str(one.title): _markdown(one.instructions) for one in bank.sections if one.instructions},
    )


def language_of(bank: BankSpec) -> Language:
    """The bank's language, with its course's own wording."""
    return load_language(str(bank.language or "en"), [_course(bank)], place_of(bank.language or ""))


def _markdown(text: Source | None) -> str:
    return checked_markdown(with_images(text.strip(), text), text) if text else ""


def _course(bank: BankSpec) -> Path:
    folder = Path(bank.place.file).resolve().parent
    return course_folder(folder) or folder


def _logo(name: Source) -> str:
    from qgen.document.markdown import image_markdown
    from qgen.engine.image_links import read_image

    with blame(name.place):
        return image_markdown(read_image(name, Path(name.place.file)))
