import shutil

import pytest

from tests.support.small_class import IDS, Sitter, generate


@pytest.fixture(scope="session")
def small_course(tmp_path_factory):
    folder = tmp_path_factory.mktemp("course")
    generate(folder, "--roster", folder / "roster.csv")
    return folder


@pytest.fixture
def sitters(run, small_course, tmp_path):
    """The exam is in `exam`, and nobody has handed anything in."""
    shutil.copytree(small_course, tmp_path, dirs_exist_ok=True)
    return [Sitter(student) for student in IDS]


@pytest.fixture
def handed_in(sitters):
    """Each student has a sheet in `sheets` that earns 7 of 10."""
    return [sitter.hand_in() for sitter in sitters]
