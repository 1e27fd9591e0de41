"""Reads and writes the practice history."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import astuple

from qgen.grading.results import PartResult
from qgen.practice.database import connect, explained
from qgen.practice.records import Answered, Attempt, Heading, Kind, PartWork, Profile, question_number

_RESULT = msgspec.json.Decoder(PartResult)
_PROFILE = msgspec.json.Decoder(Profile)


class History:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._connection = connect(path)

    def close(self) -> None:
        self._connection.close()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Takes the write lock first, so that what is read inside still holds at the commit."""
        with explained(self.path), self._connection:
            self._run("BEGIN IMMEDIATE")
            yield

    def outside_version(self) -> int:
        """Changes whenever another process writes."""
        return int(self._run("PRAGMA data_version")[0][0])

    def add_paper(self, heading: Heading, key: bytes, profiles: Sequence[Profile]) -> None:
        self._run("INSERT INTO papers VALUES (?, ?, ?, ?, ?, ?, ?)", *astuple(heading))
        self._run("INSERT INTO keys VALUES (?, ?)", heading.id, key.decode())
        for number, profile in enumerate(profiles, 1):
            self._run("INSERT INTO questions VALUES (?, ?, ?)", heading.id, number, _json(profile))

    def close_paper(self, paper: str, time: float) -> None:
        self._run("UPDATE papers SET closed = ? WHERE id = ? AND closed IS NULL", time, paper)

    def heading(self, paper: str) -> Heading | None:
        return next(iter(self._headings("WHERE id = ?", paper)), None)

    def open_papers(self, kind: Kind) -> list[Heading]:
        """The latest first."""
        headings = self._headings("WHERE kind = ? AND closed IS NULL", kind)
        return sorted(headings, key=lambda heading: -heading.started)

    def latest_papers(self, count: int) -> list[Heading]:
        """Without the questions that were left untried."""
        tried = "EXISTS (SELECT 1 FROM attempts WHERE paper = papers.id)"
        return self._headings(f"WHERE kind != 'question' OR {tried} ORDER BY rowid DESC LIMIT ?", count)

    def latest_templates(self, count: int) -> list[str]:
        rows = self._run("SELECT profile FROM questions ORDER BY rowid DESC LIMIT ?", count)
        return [_PROFILE.decode(profile).template for (profile,) in rows]

    def key(self, paper: str) -> bytes:
        return str(self._run("SELECT key FROM keys WHERE paper = ?", paper)[0][0]).encode()

    def profiles(self, paper: str) -> list[Profile]:
        rows = self._run("SELECT profile FROM questions WHERE paper = ? ORDER BY number", paper)
        return [_PROFILE.decode(profile) for (profile,) in rows]

    def work(self, paper: str) -> defaultdict[str, PartWork]:
        """By label."""
        rows = self._run("SELECT label, draft, hints, revealed FROM parts WHERE paper = ?", paper)
        work = defaultdict(PartWork, {label: PartWork(draft, hints, bool(seen)) for label, draft, hints, seen in rows})
        for _, attempt in self._attempts("WHERE paper = ?", paper):
            work[attempt.result.label].attempts.append(attempt)
        return work

    def save_part(self, paper: str, label: str, work: PartWork) -> None:
        row = paper, label, work.draft, work.hints, work.revealed
        self._run("INSERT OR REPLACE INTO parts VALUES (?, ?, ?, ?, ?)", *row)

    def add_attempt(self, paper: str, attempt: Attempt) -> None:
        row = paper, attempt.result.label, attempt.number, attempt.time, attempt.hints, _json(attempt.result)
        self._run("INSERT INTO attempts VALUES (NULL, ?, ?, ?, ?, ?, ?)", *row)

    def attempt_count(self) -> int:
        return int(self._run("SELECT count(*) FROM attempts")[0][0])

    def answered(self, paper: str | None = None) -> list[Answered]:
        """The questions of one paper, or of all, in the order of their first attempts."""
        condition = ("WHERE paper = ?", paper) if paper else ("",)
        attempts: dict[tuple[str, int], list[Attempt]] = defaultdict(list)
        for paper_id, attempt in self._attempts(*condition):
            attempts[paper_id, question_number(attempt.result.label)].append(attempt)
        query = f"SELECT paper, number, kind, profile FROM questions JOIN papers ON id = paper {condition[0]}"
        questions = {(row[0], row[1]): row[2:] for row in self._run(query, *condition[1:])}
        return [
            Answered(*place, questions[place][0], _PROFILE.decode(questions[place][1]), made)
            for place, made in attempts.items()
            if place in questions  # unless another process has just reset the history
        ]

    def reset(self) -> None:
        with self.transaction():
            self._run("DELETE FROM papers")
        self._run("VACUUM")

    def _headings(self, condition: str, *values: object) -> list[Heading]:
        return [Heading(*row) for row in self._run(f"SELECT * FROM papers {condition}", *values)]

    def _attempts(self, condition: str, *values: object) -> Iterator[tuple[str, Attempt]]:
        query = f"SELECT paper, number, time, hints, result FROM attempts {condition} ORDER BY id"
        for paper, number, time, hints, result in self._run(query, *values):
            yield paper, Attempt(number, time, hints, _RESULT.decode(result))

    def _run(self, query: str, *values: object) -> list[Any]:
        with explained(self.path):
            return self._connection.execute(query, values).fetchall()


def _json(record: msgspec.Struct) -> str:
    return msgspec.json.encode(record).decode()
