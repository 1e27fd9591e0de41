"""The installed package, away from the checkout. It borrows this environment's libraries, to need no network."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PIP = [sys.executable, "-m", "pip", "--quiet"]
OFFLINE = ["--no-deps", "--no-build-isolation", "--no-index"]


def call(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, encoding="utf-8", **options).stdout


def main_job(source, tmp_path):
    site, home = tmp_path / "site", tmp_path / "home"
    call(*PIP, "install", *OFFLINE, "--no-compile", "--target", site, source)
    home.mkdir()
    options = {"cwd": home, "env": os.environ | {"PYTHONPATH": str(site)}}
    found = call(sys.executable, "-c", "from qgen.authoring.library import BUILT_IN; print(BUILT_IN)", **options)
    assert Path(found.strip()).is_relative_to(site.resolve())
    call(sys.executable, "-m", "qgen", "generate", "--engine", "typst", **options)
    assert (home / "exam" / "exam.pdf").read_bytes().startswith(b"%PDF")
    return json.loads(call(sys.executable, "-m", "qgen", "grade", "exam/answers.yaml", "--json", **options))["papers"][
        0
    ]


def test_the_wheel_holds_one_package_and_does_the_main_job(tmp_path):
    call(*PIP, "wheel", *OFFLINE, "--wheel-dir", tmp_path, ROOT)
    (wheel,) = tmp_path.glob("qgen_exams-*.whl")
    with zipfile.ZipFile(wheel) as archive:
        assert {name.split("/")[0] for name in archive.namelist() if ".dist-info/" not in name} == {"qgen"}
    assert {part["verdict"] for part in main_job(wheel, tmp_path)["parts"]} == {"blank"}


@pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")
def test_an_install_from_a_git_url_does_the_main_job(tmp_path):
    repository = tmp_path / "repository"
    for folder in ("qgen", "templates", "question_banks", "graders"):
        shutil.copytree(ROOT / folder, repository / folder)
    for file in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / file, repository)
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    for words in (["init"], ["add", "."], ["commit", "-m", "Test"]):
        call("git", *identity, *words, cwd=repository)
    assert main_job(f"git+{repository.as_uri()}", tmp_path)["total"] > 0
