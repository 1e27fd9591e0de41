import json
import os
import shutil
from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner
from hypothesis import settings
from hypothesis.internal.conjecture import providers

from qgen.authoring.library import Library
from qgen.cli.commands import qgen
from qgen.engine.draw.variants import VariantDrawer
from qgen.maths.values import to_plain

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# Hypothesis also draws the constants of the modules imported so far, so a test's examples would depend on the tests
# that ran before it. It has no setting for this.
providers.is_local_module_file = lambda path: False


@pytest.fixture(scope="session")
def library():
    return Library()


@pytest.fixture(scope="session")
def variant(library):
    """Draws a built-in template, with pinned values given as Python values."""

    def draw(template, seed=0, /, **pins):
        seed = pins.pop("seed", seed)
        typed = {name: value if isinstance(value, str) else json.dumps(value) for name, value in pins.items()}
        return VariantDrawer(library.template(template), typed).draw(Random(seed), any_values=bool(pins))

    return draw


@pytest.fixture(scope="session")
def solve(variant):
    """Every given and step of a draw, as plain numbers and lists. A formula stays a tree."""
    return lambda *args, **pins: {
        name: to_plain(value) for name, value in variant(*args, **pins).attempt.values.items()
    }


@pytest.fixture(scope="session")
def mistake_value(variant):
    def value(template, mistake, step, seed=0, /, **pins):
        attempt = variant(template, seed, **pins).attempt
        position = [declared.name for declared in attempt.structure.graph.mistakes].index(mistake)
        return to_plain(attempt.structure.graph.evaluate(attempt.values, mistake=position, targets=(step,))[step])

    return value


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path_factory, monkeypatch):
    """No test reaches the user's practice history."""
    monkeypatch.setenv("QGEN_DATA", str(tmp_path_factory.getbasetemp() / "data"))


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs the command line in an empty folder. A traceback fails the test."""
    monkeypatch.chdir(tmp_path)
    return lambda *words: CliRunner().invoke(qgen, [str(word) for word in words], catch_exceptions=False)


@pytest.fixture(scope="session")
def browser():
    """Headless Chromium: the one on the path, or else Playwright's own. Open a new context in each test."""
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        on_path = shutil.which("chromium")
        if not (on_path or Path(playwright.chromium.executable_path).exists()):
            pytest.skip("Chromium is not installed")
        chromium = playwright.chromium.launch(executable_path=on_path)
        yield chromium
        chromium.close()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """A test may skip where TeX or a browser is missing, but not in CI, which installs them."""
    report = yield
    if report.skipped and os.environ.get("QGEN_TESTS_MAY_NOT_SKIP"):
        report.outcome, report.longrepr = "failed", f"Skipped in CI: {report.longrepr}"
    return report
