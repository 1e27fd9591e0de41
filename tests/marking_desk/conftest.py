import shutil
from pathlib import Path
from random import Random

import pytest

import qgen
from qgen.simulation.scanning import scanned
from qgen.workflows.simulated_scans import as_jpeg, write_scan
from tests.support.small_class import IDS, Sitter, generate
from tests.workflows.scans.conftest import TEMPLATE, Desk

ESSAYS = ("They keep the gradient.", "they  keep the gradient.", "<b>Gates</b> are good.", "")
TWO_POINTS = "      - Mentions the gradient.\n      - Gives an example.\n"


@pytest.fixture(scope="session")
def typed_course(tmp_path_factory):
    folder = tmp_path_factory.mktemp("typed")
    with pytest.MonkeyPatch.context() as patch:
        from tests.support.small_class import FILES

        patch.setitem(FILES, "essay.yaml", FILES["essay.yaml"].replace("      - Mentions the gradient.\n", TWO_POINTS))
        generate(folder, "--roster", folder / "roster.csv")
    return folder


@pytest.fixture
def typed(run, typed_course, tmp_path):
    """Four students' results. Each has 7 marks beside the essay (Q2a), which is out of 3 and has two rubric points.

    The first two wrote the same essay. The last wrote none, and his Q1a cannot be read; his Q1b follows from p = 100.
    """
    shutil.copytree(typed_course, tmp_path, dirs_exist_ok=True)
    sitters = [Sitter(student).hand_in(essay=essay) for student, essay in zip(IDS, ESSAYS, strict=True)]
    sitters[3].hand_in(p="100 or 101?", q=200 + sitters[3].a)
    run("grade", "sheets", "--exam", "exam", "-o", "results")
    return sitters


def write_pages(name, pages, seed=0):
    rng = Random(seed)
    write_scan([as_jpeg(scanned(page, 0.66, rng)) for page in pages], Path(name))


def _beside_the_box(pen, boxes):
    pen.write("-1.250", boxes[0]._replace(left=40))


@pytest.fixture(scope="session")
def scanned_course(tmp_path_factory):
    home = tmp_path_factory.mktemp("scanned")
    (home / "sums.yaml").write_text(TEMPLATE, encoding="utf-8")
    (home / "roster.csv").write_text(
        "id,name\ns001,Ada Lovelace\ns002,Bao Nguyen\ns003,Cy Young\ns004,Dee Okafor\n", "utf-8"
    )
    qgen.generate(home / "sums.yaml", output=home / "exam", roster=home / "roster.csv", engine="typst")
    desk = Desk(home / "exam")
    torn, *rest = desk.pages("s004")
    torn[60:260, 1100:1420] = torn[-260:-60, -460:-220] = 90
    pages = desk.pages("s001", {"1a": "-1.750", "1b": "-13.500"}) + desk.pages("s002", {"1a": _beside_the_box})
    write_pages(home / "scans.pdf", [*pages, *desk.pages("s003", {"1a": "4.250"}), torn, *rest])
    qgen.grade(home / "scans.pdf", exam=home / "exam", output=home / "results")
    return home


@pytest.fixture
def scanned_class(run, scanned_course, tmp_path):
    """Results out of 5. In 1a, s001 has a wrong answer that 1b follows from, s002 wrote beside the box, and s003 has a
    wrong answer. The codes of s004's first page cannot be read.
    """
    shutil.copytree(scanned_course, tmp_path, dirs_exist_ok=True)
    return Desk(tmp_path / "exam")


@pytest.fixture
def with_empty_boxes(run, scanned_course, tmp_path):
    """s001 left 1b and 1d empty, and has working for 1a. s002 left them empty, and wrote nothing outside a box."""

    def with_working(pen, boxes):
        pen.write("-1.250", boxes[0])
        _beside_the_box(pen, boxes)

    shutil.copytree(scanned_course / "exam", tmp_path / "exam")
    desk, empty = Desk(tmp_path / "exam"), {"1b": "", "1d": ""}
    write_pages("scans.pdf", desk.pages("s001", empty | {"1a": with_working}) + desk.pages("s002", empty))
    run("grade", "scans.pdf", "--exam", "exam", "-o", "results")
    return desk
