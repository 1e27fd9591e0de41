import numpy as np
import pytest
from pytest import approx

SEEDS = range(6)


def sigmoid(a):
    return 1 / (1 + np.exp(-np.asarray(a)))


def test_filter_matches_the_worked_example(solve):
    values = [5.0, -30.0, 0.58, -2.0]
    got = solve("gates/filter", a=values, v=values, k=3)
    assert got["g"] == approx([0.9933071490757153, 9.357622968839299e-14, 0.6410674063348171, 0.11920292202211755])
    assert got["y"] == approx([4.966535745378576, -2.8072868906517896e-12, 0.37181909567419386, -0.2384058440442351])
    assert got["y_hard"] == [5, 0, 0.58, 0]


@pytest.mark.parametrize("seed", SEEDS)
def test_filter(solve, seed):
    got = solve("gates/filter", seed)
    a, v = np.array(got["a"]), np.array(got["v"])
    assert got["y"] == approx(v * sigmoid(a))
    assert got["blocked"] == approx(sigmoid(-a[got["k"] - 1]))
    assert got["y_hard"] == list(v * (a > 0))


@pytest.mark.parametrize("seed", SEEDS)
def test_the_new_bias_passes_the_wanted_share(solve, seed):
    got = solve("gates/opening", seed)
    rest = np.dot(got["w"], got["x"]) + np.dot(got["u"], got["h_prev"])

    def filtered(bias):
        return got["v"] * sigmoid(rest + bias)

    assert got["y"] == approx(filtered(got["b"]))
    assert got["dy_db"] == approx((filtered(got["b"] + 1e-6) - filtered(got["b"] - 1e-6)) / 2e-6)
    assert filtered(got["b_new"]) == approx(got["v"] * got["percent"] / 100)


def test_sigmoid_and_tanh_match_the_worked_example(solve):
    got = solve("gates/sigmoid_or_tanh", a=[0.58, -2.0])
    assert got["squashed"] == approx([0.6410674063348171, 0.11920292202211755])
    assert got["signed"] == approx([0.5226654296858207, -0.9640275800758169])


@pytest.mark.parametrize(("design", "matrices"), [("gru", 6), ("lstm", 8)])
def test_each_block_has_two_matrices(solve, design, matrices):
    assert solve("gates/label_cell", design=design)["matrices"] == matrices


@pytest.mark.parametrize("seed", SEEDS)
def test_the_recovered_gates_give_the_stated_states(solve, seed):
    got = solve("gates/settings", seed)
    assert 0 < got["f"] < 1
    assert 0 < got["o"] < 1
    assert got["f"] * got["C_prev"] + got["i"] * got["C_tilde"] == approx(got["C"])
    assert got["o"] * np.tanh(got["C"]) == approx(got["h"])


@pytest.mark.parametrize(
    ("z_weights", "z", "r", "behaviour"),
    [
        ("candidate", 0, 0, "copy"),
        ("candidate", 0, 1, "copy"),
        ("candidate", 1, 0, "restart"),
        ("candidate", 1, 1, "plain"),
        ("old", 1, 0, "copy"),
        ("old", 0, 0, "restart"),
        ("old", 0, 1, "plain"),
    ],
)
def test_extreme_gru_gates(solve, z_weights, z, r, behaviour):
    assert solve("gates/settings", z_weights=z_weights, z=z, r=r)["behaviour"] == behaviour


def test_an_lstm_carries_twice_the_state(solve):
    got = solve("gates/two_states", L=3, n=64)
    assert (got["lstm_numbers"], got["rival_numbers"]) == (384, 192)
