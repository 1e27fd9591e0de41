"""Output that appears whole or not at all, and replaces nothing by accident."""

import os
import shutil
import sys
import uuid
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

from qgen.errors import Place, QgenError

_DRAFT = ".qgen-draft-"
_IN_USE = "in-use"


def write_whole(path: Path, data: bytes | str) -> None:
    """Replaces a file in one step, or raises `QgenError` and leaves it as it was."""
    draft = path.with_name(f".{path.name}.{uuid.uuid4().hex[:8]}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(data.encode() if isinstance(data, str) else data)
        draft.replace(path)
    except OSError as error:
        raise _cannot_write(path, error) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def write_files(folder: Path, files: dict[str, bytes]) -> None:
    """Writes each content under its relative name in the folder, and makes the folders that it needs."""
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def move_files(
    draft: Path, folder: Path, last: str = "", remove: Iterable[Path] = (), derived: Collection[str] = ()
) -> None:
    """Moves each file of `draft` over its namesake in `folder`, the one called `last` last, and deletes `remove`.

    If any step fails or is interrupted, the earlier ones are undone. A failure is a `QgenError` that names the file.
    `derived` names files and folders that can be made again from `last`. The old ones go before it is replaced, and the
    new ones come after it, so that even a kill leaves none that disagrees with it.
    """
    made = sorted(path.relative_to(draft) for path in draft.rglob("*") if path.is_file())
    later = [name for name in made if name.parts[0] in derived]
    sooner = sorted((name for name in made if name.parts[0] not in derived), key=lambda name: name == Path(last))
    outdated = [*remove, *(folder / name for name in later if (folder / name).is_file())]
    steps = [*((None, path) for path in outdated), *((draft / name, folder / name) for name in (*sooner, *later))]
    done: list[tuple[Path, Path]] = []
    with draft_in(folder) as backups:
        try:
            for number, (new, target) in enumerate(steps):
                backup = backups / str(number)
                if new is None:
                    target.replace(backup)
                else:
                    target.parent.mkdir(parents=True, exist_ok=True)
                    _keep_copy(target, backup)
                    new.replace(target)
                done.append((target, backup))
        except BaseException as error:
            for moved, backup in reversed(done):
                backup.replace(moved) if backup.exists() else moved.unlink()
            if isinstance(error, OSError):
                raise _cannot_write(target, error) from None
            raise


def _keep_copy(path: Path, backup: Path) -> None:
    if path.exists():
        try:
            backup.hardlink_to(path)
        except OSError:  # a memory stick has no links
            shutil.copy2(path, backup)


def _cannot_write(path: Path, error: OSError) -> QgenError:
    cure = " If it is open in another program, such as Excel, close it." if isinstance(error, PermissionError) else ""
    return QgenError(f"Cannot write this file: {error.strerror or error}.{cure} Nothing was changed.", Place(str(path)))


def numbered_names(stem: str, suffix: str = "") -> Iterator[str]:
    """Names to try in turn: `exam`, `exam-2`, `exam-3`..."""
    yield f"{stem}{suffix}"
    yield from (f"{stem}-{number}{suffix}" for number in count(2))


def unused_path(stem: str, suffix: str = "") -> Path:
    """The first of `stem`, `stem-2` and so on, with the suffix, that does not exist in the working directory."""
    return next(Path(name) for name in numbered_names(stem, suffix) if not os.path.lexists(name))


def path_from(folder: Path, path: Path) -> str:
    """Relative unless the drives differ, so that the two can move together. Both must be resolved."""
    return (Path(os.path.relpath(path, folder)) if path.anchor == folder.anchor else path).as_posix()


def from_here(path: Path) -> Path:
    """A resolved path as it is shown: from the working directory, if it lies in it."""
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def refuse_to_replace(path: Path) -> None:
    """Raises `QgenError` if anything has this path, even a broken link."""
    if os.path.lexists(path):
        raise QgenError("This exists already, and qgen will not replace it.", Place(str(path)))


def refuse_file_as_folder(folder: Path) -> None:
    """Raises `QgenError` if the path exists and is no folder."""
    if folder.exists() and not folder.is_dir():
        raise QgenError("This is a file. Name a folder to write to.", Place(str(folder)))


@contextmanager
def draft_in(home: Path) -> Iterator[Path]:
    """An empty, hidden folder in `home` that is gone when the block ends. Drafts left there by a kill are cleared."""
    _clear_stale_drafts(home)
    draft = home / f"{_DRAFT}{uuid.uuid4().hex[:8]}"
    draft.mkdir(parents=True)
    try:
        with (draft / _IN_USE).open("wb") as claim:
            with suppress(OSError):  # some network drives have no locks
                _lock(claim)
            (draft / "files").mkdir()
            yield draft / "files"
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _clear_stale_drafts(home: Path) -> None:
    """The draft of a command that still runs has a file that cannot be locked or, on Windows, deleted."""
    for draft in home.glob(f"{_DRAFT}*/"):
        with suppress(OSError):
            if (draft / _IN_USE).exists():
                with (draft / _IN_USE).open("r+b") as claim:
                    _lock(claim)
                (draft / _IN_USE).unlink()
            shutil.rmtree(draft)


def _lock(file: BinaryIO) -> None:
    if sys.platform != "win32":
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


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
