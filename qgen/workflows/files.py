"""Output that appears whole or not at all, and replaces nothing by accident."""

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


def move_files(draft: Path, folder: Path, last: str = "") -> None:
    """Each file of the draft replaces its namesake in `folder`."""
    for path in sorted(filter(Path.is_file, draft.rglob("*")), key=lambda path: path == draft / last):
        target = folder / path.relative_to(draft)
        target.parent.mkdir(exist_ok=True)
        path.replace(target)


def numbered_names(stem: str, suffix: str = "") -> Iterator[str]:
    """`exam`, `exam-2`, `exam-3`..."""
    yield f"{stem}{suffix}"
    yield from (f"{stem}-{number}{suffix}" for number in count(2))


def unused_path(stem: str, suffix: str = "") -> Path:
    return next(Path(name) for name in numbered_names(stem, suffix) if not os.path.lexists(name))


def path_from(folder: Path, path: Path) -> str:
    """Relative unless the drives differ, so that the two can move together. Both must be resolved."""
    return (Path(os.path.relpath(path, folder)) if path.anchor == folder.anchor else path).as_posix()


def refuse_to_replace(path: Path) -> None:
    if os.path.lexists(path):
        raise QgenError("This exists already, and qgen will not replace it.", Place(str(path)))


def refuse_file_as_folder(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise QgenError("This is a file. Name a folder to write to.", Place(str(folder)))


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
    refuse_file_as_folder(folder)
    with draft_in(folder if folder.is_dir() else folder.absolute().parent) as draft:
        yield draft
        if not folder.exists():
            draft.rename(folder)
            return
        made = sorted(draft.iterdir())
        for path in made:
            refuse_to_replace(folder / path.name)
        for path in made:
            path.rename(folder / path.name)
