from itertools import product

import pytest
from pytest import approx

each_seed = pytest.mark.parametrize("seed", range(6))


@each_seed
def test_largest_states_match_a_search_over_gates(solve, seed):
    got = solve("comparison/features", seed)
    gates = [tenth / 10 for tenth in range(11)]
    assert got["gru_bound"] == approx(max((1 - z) * got["m"] + z * got["c"] for z in gates))
    assert got["lstm_bound"] == approx(max(f * got["m"] + i * got["c"] for f, i in product(gates, gates)))


def test_the_lstm_count_matches_the_worked_example(solve):
    assert solve("comparison/first_choice", d=100, n=256)["lstm_count"] == 365_568


@each_seed
def test_the_widest_gru_matches_a_search(solve, seed):
    got = solve("comparison/first_choice", seed)
    fitting = [m for m in range(1, 300) if 3 * (m * got["d"] + m * m + m) <= got["lstm_count"]]
    assert got["widest"] == fitting[-1]


@each_seed
def test_merged_steps_match_a_loop(solve, seed):
    got = solve("comparison/linear_recurrence", seed)
    for start in (0, 1):
        h = start
        for t in range(1, 5):
            h = got[f"a_{t}"] * h + got[f"b_{t}"]
        assert got["A_all"] * start + got["B_all"] == approx(h)
    pieces, rounds = got["T"], 0
    while pieces > 1:
        pieces, rounds = pieces - pieces // 2, rounds + 1
    assert got["rounds"] == rounds
