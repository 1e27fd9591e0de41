"""Finds the files that a text's `![alt](file)` name, and puts each one's address in the place of its name."""

import hashlib
import re
import unicodedata
from functools import lru_cache
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from qgen.authoring.library import course_folder
from qgen.authoring.template import blame
from qgen.authoring.yaml_nodes import Source
from qgen.document.blocks import Image
from qgen.document.images.image_store import ADDRESS_START, keep_images
from qgen.document.markdown import image_markdown, parse_inlines
from qgen.document.plain import inlines_as_text
from qgen.errors import Place, QgenError, suggestion

MAX_IMAGE_BYTES = 30_000_000
_LINE_MM = 150
_USUAL_HEIGHT_MM = 80
_MOST_HEIGHT_MM = 170
_MM_PER_UNIT = {"mm": 1, "cm": 10, "in": 25.4, "px": 25.4 / 96, "%": _LINE_MM / 100}
_SUFFIXES = (".png", ".jpg", ".jpeg", ".svg", ".pdf")
_CODE_OR_MATHS = r"(?P<ticks>`+).*?(?P=ticks)|\\.|\$\$[^$]+\$\$|\$[^$\n]+\$"
_ALT = r"!\[(?P<alt>(?:\\.|(?!!\[|\n\n)[^\\])*?)\]"
_LINK = (
    rf"(?s){_CODE_OR_MATHS}"
    rf"|{_ALT}\((?P<target>(?:[^()\n]|\([^()\n]*\))*+)\)(?:\{{(?P<size>[^{{}}\n]*=[^{{}}\n]*)\}})?"
    r"|(?P<other><(?i:img)\s[^<>]*src=|!\[[^\[\]]*\](?:\[|\())"
)


def with_image_addresses(text: str, source: Source) -> str:
    """The text that was filled in from `source`, with its images read into the store and named by their addresses.

    Raises `QgenError`, at the image's line, if a file is missing, outside the course, too large or no image.
    """

    def addressed(found: re.Match[str]) -> str:
        if found["other"]:
            raise QgenError("Write an image as ![what it shows](file.png).", _line_of(found["other"], source))
        if found["target"] is None or found["target"].startswith(ADDRESS_START):
            return found[0]
        with blame(_line_of(found["target"], source)):
            return image_markdown(_image(found["alt"], found["target"], found["size"], Path(source.place.file)))

    return re.sub(_LINK, addressed, text)


def read_image(name: str, named_in: Path) -> Image:
    """The named file's image, as large as a text would show it. Raises `QgenError` if it cannot be used."""
    return _image("", name, None, named_in)


def _find(name: str, named_in: Path) -> Path:
    """The file beside the one that names it, or in the course's `images/`. Raises `QgenError` if there is none.

    Neither `..` nor a link may lead out of the course. The last name's letter case matters only between two files.
    """
    if re.match(r"[A-Za-z][\w+.-]+:|//", name):
        raise QgenError(
            f"qgen fetches nothing, so it cannot show `{name[:60]}`. Save the image in the course's images/."
        )
    beside = named_in.resolve().parent
    course, alike = course_folder(beside) or beside, []
    try:
        spellings = dict.fromkeys(each.replace("\\", "/") for each in (name, unquote(name)))
        paths = [folder / each for folder in (beside, course / "images", course) for each in spellings]
        for path in paths:
            if not path.resolve().is_relative_to(course):
                continue
            if path.is_file():
                return path
            if path.parent.resolve().is_relative_to(course):
                alike += [each for each in path.parent.glob("*") if each.suffix.lower() in _SUFFIXES]
        wanted = {_folded(path.name) for path in paths}
        same = {each.resolve() for each in alike if _folded(each.name) in wanted and each.is_file()}
        if len(same) == 1 and min(same).is_relative_to(course):
            return min(same)
        if not all(path.resolve().is_relative_to(course) for path in paths[: 2 * len(spellings)]):
            raise QgenError(f"The image `{name}` lies outside the course. Copy it into the course's images/.")
    except (OSError, ValueError, RuntimeError):  # a name that is too long or holds a NUL, or a loop of links
        pass
    advice = suggestion(PurePosixPath(name).name, {each.name for each in alike})
    raise QgenError(f"There is no image `{name}` beside this file or in the course's images/.{advice}")


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _line_of(typed: str, source: Source) -> Place:
    """Where something stands in a block of text. A name that Jinja made is taken to be the first such image."""
    at = source.find(typed)
    if at < 0 and (computed := re.search(r"\]\([^)\n]*<[<%]", source)):
        at = computed.start()
    if at < 0 or "\n" not in source or not source.place.line:
        return source.place
    return Place(source.place.file, source.place.line + 1 + source.count("\n", 0, at))


def _image(alt: str, target: str, size: str | None, named_in: Path) -> Image:
    untitled = re.sub(r"""\s+(?:"[^"]*"|'[^']*')$""", "", target.strip())
    path = _find(untitled.removeprefix("<").removesuffix(">"), named_in)
    status = path.stat()
    name, width, height = _read(path, status.st_size, status.st_mtime_ns)
    scale = min(_stated_width(size) / width, _MOST_HEIGHT_MM / height) if size else min(1, _USUAL_HEIGHT_MM / height)
    scale = min(scale, _LINE_MM / width)
    words = " ".join(inlines_as_text(parse_inlines(alt)).split())
    # Editors offer the file's name as alt text, and `overfit.png` would give an answer away.
    words = re.sub(re.escape(path.name), "", words, flags=re.IGNORECASE).strip()
    return Image(words, name, max(width * scale, 0.1), max(height * scale, 0.1), is_sized=bool(size))


def _stated_width(size: str) -> float:
    found = re.fullmatch(rf"""\s*width\s*=\s*["']?(\d{{1,5}}(?:\.\d+)?) ?({"|".join(_MM_PER_UNIT)})["']?\s*""", size)
    if not (found and float(found[1])):
        raise QgenError(f"Cannot read the size {{{size}}}. Write {{width=60mm}} or {{width=50%}}.")
    return float(found[1]) * _MM_PER_UNIT[found[2]]


@lru_cache(maxsize=1024)
def _read(path: Path, size: int, changed: int) -> tuple[str, float, float]:
    """The image's name in the store, and its own size. `changed` has an edited file read again."""
    from qgen.document.images.conversion import UnusableImage, plain_image

    if size > MAX_IMAGE_BYTES:
        raise QgenError(f"The image `{path.name}` is over the limit of {MAX_IMAGE_BYTES // 10**6} MB. Save it smaller.")
    try:
        image = plain_image(file := path.read_bytes())
    except OSError as error:
        raise QgenError(f"Cannot read the image `{path.name}`: {error.strerror}.") from None
    except UnusableImage as error:
        raise QgenError(f"The image `{path.name}` {error.message}.") from None
    # The digest is of the author's file, so that `rekey` knows it again whatever release converts it.
    name = f"{hashlib.sha256(file).hexdigest()[:16]}.{image.suffix}"
    keep_images({name: image.content})
    return name, image.width, image.height
