import shutil
from pathlib import Path
from random import Random

import pytest

from qgen.practice.app import create_app
from qgen.practice.catalogue import open_catalogue
from qgen.practice.database import history_file
from qgen.practice.history import History
from qgen.practice.journal import Journal
from qgen.practice.tutor import Tutor
from tests.practice.students import START


def fail(error):
    raise error


class Sitting:
    """One run of the app, on a clock that the test moves."""

    def __init__(self, bank, topics, warn):
        self.now = START
        self.history = History(history_file())
        self.journal = Journal(self.history, lambda: self.now)
        self.tutor = Tutor(open_catalogue(bank, topics, warn), self.journal, Random(0), warn)
        self.client = create_app(self.tutor).test_client()

    def open(self):
        return self.client.get("/").location

    def text(self, address):
        return self.client.get(address, follow_redirects=True).text

    def post(self, address, **fields):
        """Fields are named by their part's letter, in question 1."""
        return self.client.post(address, data={f"1{name}": value for name, value in fields.items()})

    def verdicts(self):
        attempts = (attempt.result for question in self.history.answered() for attempt in question.attempts)
        return [(result.label, result.verdict) for result in attempts]


@pytest.fixture
def course(tmp_path, monkeypatch):
    """A copy of the tests' course as the working folder, with no built-in templates and a data folder of its own."""
    shutil.copytree(Path(__file__).with_name("course"), tmp_path, dirs_exist_ok=True)
    monkeypatch.setattr("qgen.authoring.library.BUILT_IN", tmp_path.resolve())
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("QGEN_DATA", str(tmp_path / "data"))
    return tmp_path


@pytest.fixture
def start(course, request):
    def started(bank="chain", topics=(), warn=fail):
        sitting = Sitting(bank, topics, warn)
        request.addfinalizer(sitting.history.close)
        return sitting

    return started
