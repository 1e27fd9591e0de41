"""Finds and opens the history's SQLite file."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from platformdirs import user_data_path

from qgen.errors import Place, QgenError

SCHEMA_VERSION = 1
FOLDER_VARIABLE = "QGEN_DATA"
_SECONDS_TO_WAIT_FOR_A_WRITER = 10


def history_file() -> Path:
    folder = os.environ.get(FOLDER_VARIABLE) or user_data_path("qgen", appauthor=False)
    return Path(folder).expanduser() / "practice.sqlite3"


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turns a full disk, a locked file or a damaged one into an error that names the file."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        raise QgenError(
            f"Cannot use the practice history ({error}). To start another, set {FOLDER_VARIABLE} to a new folder.",
            Place(str(path)),
        ) from error


def connect(path: Path) -> sqlite3.Connection:
    """Transactions are explicit. The server uses the connection from one thread at a time."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with explained(path):
        connection = sqlite3.connect(
            path, timeout=_SECONDS_TO_WAIT_FOR_A_WRITER, isolation_level=None, check_same_thread=False
        )
        try:
            _prepare(connection, path)
        except BaseException:
            connection.close()
            raise
    return connection


def _prepare(connection: sqlite3.Connection, path: Path) -> None:
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version > SCHEMA_VERSION:
        raise QgenError(
            f"This history has schema version {version}, which needs a newer qgen. It was left as it is.",
            Place(str(path)),
        )
    connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;")
    if version == 0:
        schema = Path(__file__).with_name("schema.sql").read_text(encoding="utf-8")
        connection.executescript(f"BEGIN IMMEDIATE; {schema} PRAGMA user_version = {SCHEMA_VERSION}; COMMIT;")
