import multiprocessing
from concurrent.futures import ProcessPoolExecutor

import pytest

from qgen.workflows import parallel


@pytest.fixture
def spawned_workers(monkeypatch):
    """Two workers that start as they do on macOS and Windows. A test that starts none fails."""
    pools = []

    def spawning_pool(workers, _, initializer):
        pools.append(ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), initializer))
        return pools[-1]

    monkeypatch.setattr(parallel, "worker_count", lambda: 2)
    monkeypatch.setattr("concurrent.futures.ProcessPoolExecutor", spawning_pool)
    yield
    assert pools
