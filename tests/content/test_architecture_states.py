from itertools import accumulate

import numpy as np
import pytest
from numpy.testing import assert_allclose

SEEDS = range(6)


def run_layer(inputs, input_weights, recurrent_weights):
    def step(state, x):
        return np.tanh(np.dot(input_weights, x) + np.dot(recurrent_weights, state))

    return list(accumulate(inputs, step, initial=np.zeros(np.shape(recurrent_weights)[:1])))[1:]


def both_directions(drawn):
    x = [drawn[f"x_{t}"] for t in range(1, drawn["T"] + 1)]
    forward, backward = run_layer(x, drawn["u_f"], drawn["w_f"]), run_layer(x[::-1], drawn["u_b"], drawn["w_b"])
    return np.column_stack([forward, backward[::-1]])


@pytest.mark.parametrize("seed", SEEDS)
def test_bidirectional_states(solve, seed):
    drawn = solve("architectures/bidirectional_states", seed)
    h, k = both_directions(drawn), drawn["k"]
    assert_allclose([drawn[f"f_{k}"], drawn[f"b_{k}"]], h[k - 1])
    assert_allclose(drawn["score"], h[k - 1] @ drawn["v"] + drawn["c"])
    assert_allclose(drawn["summary"], [h[-1, 0], h[0, 1]])


@pytest.mark.parametrize("seed", SEEDS)
def test_stacked_bidirectional(solve, seed):
    drawn = solve("architectures/stacked_bidirectional", seed)
    h = both_directions(drawn)[:: 1 if drawn["upper"] == "forward" else -1]
    assert_allclose(drawn[f"h_{drawn['start']}"], h[0])
    assert_allclose([drawn[f"s_{drawn['start']}"], drawn[f"s_{drawn['k']}"]], run_layer(h, drawn["u"], drawn["w"])[:2])


@pytest.mark.parametrize("upper", ["forward", "backward"])
@pytest.mark.parametrize(("silenced", "u"), [("forward", [0, 0.7]), ("backward", [0.7, 0])])
def test_stacked_bidirectional_reach(solve, upper, silenced, u):
    drawn = solve("architectures/stacked_bidirectional", upper=upper, silenced=silenced)
    last, k = drawn["T"], drawn["k"]

    def second_state(values):
        return run_layer(both_directions(values)[:: 1 if upper == "forward" else -1], u, drawn["w"])[1]

    felt = [t for t in range(1, last + 1) if second_state(drawn | {f"x_{t}": 0.1}) != second_state(drawn)]
    spans = {"own": (k, k), "past": (1, k), "future": (k, last), "whole": (1, last)}
    first, final = spans[drawn["reach"]]
    assert felt == list(range(first, final + 1))


@pytest.mark.parametrize("seed", SEEDS)
def test_bidirectional_reach(solve, seed):
    drawn = solve("architectures/bidirectional_reach", seed)
    last, k = drawn["T"], drawn["k"]
    backward = {t: range(t, last + 1) for t in range(1, last + 1)}
    read = backward[k] if drawn["half"] == "backward" else range(1, k + 1)
    offered = {"first": 1, "before": k - 1, "own": k, "after": k + 1, "last": last}
    assert set(drawn["reached"]) == {key for key, t in offered.items() if t in read}
    assert drawn["changed"] == sum(drawn["j"] in inputs for inputs in backward.values())
    assert len(backward[drawn["position"]]) == drawn["seen"]
    assert drawn["states_shape"] == [last, 2 * drawn["n"]]


@pytest.mark.parametrize("seed", SEEDS)
def test_stacked_states(solve, seed):
    drawn = solve("architectures/stacked_states", seed)
    lower = run_layer([drawn["x_1"], drawn["x_2"]], drawn["U_1"], drawn["W_1"])
    assert_allclose([drawn["h_1_1"], drawn["h_1_2"]], lower, atol=1e-9)
    assert_allclose([drawn["h_2_1"], drawn["h_2_2"]], run_layer(lower, drawn["U_2"], drawn["W_2"]), atol=1e-9)
    assert drawn["upper_shape"] == [drawn["wide_2"], drawn["wide_1"]]


def test_the_course_stack(solve):
    drawn = solve(
        "architectures/stacked_states",
        x=[[0.8, 0.3, 0.5, 0.2], [0.4, 0.7, 0.3, 0.6]],
        U_1=[[0.5, 0.2, 0.1, 0.3], [0.1, 0.6, 0.4, 0.2], [0.3, 0.1, 0.7, 0.4]],
        W_1=[[0.1, 0, 0], [0, 0.1, 0], [0, 0, 0.1]],
        U_2=[[0.4, 0.6, 0.2], [0.3, 0.1, 0.5]],
        W_2=[[0.1, 0], [0, 0.1]],
    )
    assert_allclose(drawn["h_2_1"], [0.540093, 0.464476], atol=1e-6)
    assert_allclose(drawn["h_1_2"], [0.538142, 0.632883, 0.604645], atol=1e-6)
    assert_allclose(drawn["h_2_2"], [0.646886, 0.517926], atol=1e-6)
