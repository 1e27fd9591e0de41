"""Output that appears whole or not at all."""

import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from qgen.errors import Place, QgenError


def write_whole(path: Path, data: bytes | str) -> None:
    """Replaces a file in one step."""
    draft = path.with_name(f".{path.name}.{uuid.uuid4().hex[:8]}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(data.encode() if isinstance(data, str) else data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_files(folder: Path, files: dict[str, bytes]) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def unused_folder(stem: str) -> Path:
    """`exam`, or else `exam-2`, `exam-3`..."""
    names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(Path(name) for name in names if not os.path.lexists(name))


@contextmanager
def draft_in(home: Path) -> Iterator[Path]:
    """A hidden folder that is gone when the block ends."""
    draft = home / f".qgen-draft-{uuid.uuid4().hex[:8]}"
    draft.mkdir(parents=True)
    try:
        yield draft
    finally:
        shutil.rmtree(draft, ignore_errors=True)


@contextmanager
def staged(folder: Path) -> Iterator[Path]:
    """A draft folder whose content moves to `folder` if the block ends well. It replaces nothing there."""
    if folder.exists() and not folder.is_dir():
        raise QgenError("This is a file. Name a folder to write to.", Place(str(folder)))
    with draft_in(folder if folder.is_dir() else folder.absolute().parent) as draft:
        yield draft
        if not folder.exists():
            draft.rename(folder)
            return
        made = sorted(draft.iterdir())
        for path in made:
            if os.path.lexists(folder / path.name):
                raise QgenError("This exists already, and qgen will not replace it.", Place(str(folder / path.name)))
        for path in made:
            path.rename(folder / path.name)
