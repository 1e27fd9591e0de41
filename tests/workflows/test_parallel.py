import gc
import operator
import os
import subprocess
import sys
from multiprocessing import active_children

import pytest

from qgen.errors import QgenError
from qgen.workflows import parallel


@pytest.fixture(autouse=True)
def two_workers(monkeypatch):
    monkeypatch.setattr(parallel, "worker_count", lambda: 2)


@pytest.mark.parametrize("count", [0, 1, 50, 51, 2001])
def test_batches_give_one_result_for_each_item_and_leave_collection_on(count):
    reports = []
    results = parallel.in_batches(list, range(count), 50, lambda done, total: reports.append((done, total)))
    assert list(results) == list(range(count))
    assert reports == sorted(reports) and reports[-1:] == [(count, count)] * bool(count)
    assert gc.isenabled()


def test_results_come_in_the_jobs_order():
    assert list(parallel.in_parallel(len, ["a" * size for size in (10**6, 3, 10**5, 0)])) == [10**6, 3, 10**5, 0]


def test_a_failed_job_stops_workers_that_are_busy_reporting():
    for _ in range(15):
        with pytest.raises(ValueError, match="oops"):
            list(parallel.in_parallel(int, ["oops", *"1" * 100]))
        assert not active_children()


def test_a_killed_worker_is_an_error_and_no_hang():
    with pytest.raises(QgenError, match="was killed"):
        list(parallel.in_parallel(os._exit, [1, 1]))


def test_workers_are_replaced_after_so_many_jobs():
    workers = list(parallel.in_parallel(operator.call, [os.getpid] * 4, jobs_per_pool=2))
    assert len(workers) == 4
    assert set(workers[:2]).isdisjoint([*workers[2:], os.getpid()])


def test_workers_can_use_typst_after_their_parent_has_in_a_script_with_no_guard(tmp_path):
    (tmp_path / "drawing.py").write_text(
        "import typst\n\ndef draw(text):\n    return typst.compile(text.encode())[:4]\n", encoding="utf-8"
    )
    (script := tmp_path / "script.py").write_text(
        "from drawing import draw\n"
        "from qgen.workflows.parallel import in_parallel\n"
        "pages = 'a #pagebreak() b #pagebreak() c'\n"
        "print(draw(pages), *in_parallel(draw, [pages + 'd', pages + 'e']))\n",
        encoding="utf-8",
    )
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, timeout=60, check=True)
    assert done.stdout.split() == ["b'%PDF'"] * 3
