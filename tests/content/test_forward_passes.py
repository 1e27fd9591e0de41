import math

import numpy as np
import pytest
from numpy.testing import assert_allclose

SEEDS = range(4)
COURSE = {
    "x": [[1, 0], [0, 1], [1, 1]],
    "W_xh": [[0.5, 0.3], [0.2, 0.4], [0.1, 0.6]],
    "W_hh": [[0.1, 0, 0], [0, 0.1, 0], [0, 0, 0.1]],
    "b_h": [0, 0, 0],
}


def states(drawn):
    found = [np.array(drawn["h_0"])]
    for t in range(1, drawn["T"] + 1):
        found.append(np.tanh(np.dot(drawn["W_xh"], drawn[f"x_{t}"]) + np.dot(drawn["W_hh"], found[-1]) + drawn["b_h"]))
    return found


@pytest.mark.parametrize("seed", SEEDS)
def test_classify(solve, seed):
    drawn = solve("forward/classify", seed)
    h = states(drawn)
    powers = np.exp(np.dot(drawn["W_hy"], h[-1]) + drawn["b_y"])
    assert_allclose(drawn["a_1"], np.arctanh(h[1]), atol=1e-9)
    assert_allclose(drawn[f"h_{drawn['T']}"], h[-1], atol=1e-9)
    assert_allclose(drawn["p"], powers / powers.sum())
    assert drawn["predicted"] == powers.argmax() + 1


@pytest.mark.parametrize("seed", SEEDS)
def test_zero_state(solve, seed):
    drawn = solve("forward/zero_state", seed)
    assert not any(drawn["h_0"])
    assert_allclose([drawn[f"h_{t}"] for t in range(drawn["T"] + 1)], states(drawn), atol=1e-9)


@pytest.mark.parametrize(("template", "start"), [("forward/classify", {"h_0": [0, 0, 0]}), ("forward/zero_state", {})])
def test_the_course_forward_pass(solve, template, start):
    drawn = solve(template, **COURSE, **start)
    assert_allclose(drawn["h_1"], [0.462117, 0.197375, 0.099668], atol=1e-6)
    assert_allclose(drawn["h_3"], [0.682245, 0.564675, 0.637773], atol=1e-6)


def test_zero_weights_leave_the_last_input_alone(mistake_value):
    wrong = mistake_value("forward/zero_state", "zero_state_as_zero_weights", "h_3", **COURSE)
    assert_allclose(wrong, np.tanh([0.8, 0.6, 0.7]))


@pytest.mark.parametrize("seed", SEEDS)
def test_saturation(solve, seed):
    drawn = solve("forward/saturation", seed)
    a = np.arctanh(drawn["h"])
    assert_allclose(drawn["slope"], np.cosh(a) ** -2)
    assert_allclose(drawn["delta"], drawn["g"] / np.cosh(a) ** 2)
    assert_allclose(drawn["a_unit"], a[drawn["j"] - 1])
    assert_allclose(np.cosh(drawn["a_edge"]) ** -2, drawn["limit"])
    assert set(drawn["saturated"]) == set(np.array(["first", "second", "third", "fourth"])[abs(a) > drawn["a_edge"]])


@pytest.mark.parametrize("seed", SEEDS)
def test_sequence_loss(solve, seed):
    drawn = solve("forward/sequence_loss", seed)
    real = [drawn[f"p_{t}"][drawn[f"c_{t}"] - 1] for t in range(1, drawn["T"] + 1) if drawn[f"m_{t}"]]
    assert len(real) < drawn["T"]
    assert_allclose(drawn["L_sum"], -math.log(math.prod(real)))
    assert_allclose(drawn["L_mean"], -np.log(real).mean())
    assert_allclose(drawn["L_last"], -math.log(real[-1]))


def test_the_course_sequence_loss(solve):
    predictions = [
        [0.7, 0.1, 0.1, 0.05, 0.05],
        [0.1, 0.1, 0.65, 0.1, 0.05],
        [0.8, 0.05, 0.05, 0.05, 0.05],
        [0.05, 0.05, 0.1, 0.75, 0.05],
        [0.2, 0.2, 0.2, 0.2, 0.2],
    ]
    drawn = solve("forward/sequence_loss", N=4, v=5, p=predictions, c=[1, 3, 1, 4, 1])
    assert_allclose([drawn["L_sum"], drawn["L_mean"], drawn["L_last"]], [1.298283, 0.324571, 0.287682], atol=1e-6)
