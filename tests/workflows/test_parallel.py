import operator
import os
from multiprocessing import active_children

import pytest

from qgen.errors import QgenError
from qgen.workflows import parallel


@pytest.fixture(autouse=True)
def two_workers(monkeypatch):
    monkeypatch.setattr(parallel, "worker_count", lambda: 2)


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
