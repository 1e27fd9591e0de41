from functools import reduce

import pytest
from pytest import approx

seeds = pytest.mark.parametrize("seed", range(6))


@seeds
def test_reversing_the_inputs(solve, seed):
    v = solve("forward/concepts", seed)
    inputs = [v["x_1"], v["x_2"], v["x_3"]]
    forwards, backwards = (reduce(lambda h, x: v["w"] * h + x, order, 0) for order in (inputs, inputs[::-1]))
    assert v["difference"] == approx(forwards - backwards)


@seeds
def test_the_deepest_stack_that_keeps_its_gradient(solve, seed):
    v = solve("architectures/concepts", seed)
    ratios = {layers: v["f"] ** (layers - 1) for layers in range(1, 20)}
    assert v["ratio"] == approx(ratios[v["L"]])
    assert v["most"] == max(layers for layers, ratio in ratios.items() if ratio >= 10 ** -v["power"])


@seeds
def test_waiting_for_the_backward_pass(solve, seed):
    v = solve("architectures/deployment", seed)
    arrivals = [frame * v["period"] for frame in range(v["T"])]
    assert v["wait"] == arrivals[-1] - arrivals[v["t"] - 1]
    assert v["chunk"] == sum(arrival <= v["budget"] for arrival in arrivals)
