"""Gradients against autograd. Where a question prints rounded states, the network is shifted onto them."""

import pytest
import torch
from numpy.testing import assert_allclose
from torch.nn.functional import cross_entropy

pytestmark = pytest.mark.parametrize("seed", range(10))


class Leaves(dict):
    """A draw's values as tensors that take gradients."""

    def __init__(self, drawn):
        self.drawn = drawn
        self.steps = range(1, drawn.get("T", 2) + 1)

    def __missing__(self, name):
        self[name] = torch.tensor(self.drawn[name], dtype=torch.float64, requires_grad=True)
        return self[name]

    def state(self, name, a):
        self[name] = torch.tanh(a - a.detach() + self[name].detach().atanh())
        return self[name]

    def logits(self, name, o):
        return o - o.detach() + self[name].detach().log()

    def assert_gradients(self, loss, **variables):
        for step, variable in variables.items():
            (gradient,) = torch.autograd.grad(loss, self[variable], retain_graph=True)
            assert_allclose(self.drawn[step], gradient, atol=1e-9, err_msg=step)


def test_scalar(solve, seed):
    v, loss = Leaves(solve("bptt/scalar", seed)), 0
    for t in v.steps:
        v[f"h_{t}"] = torch.tanh(v["w_hh"] * v[f"h_{t - 1}"] + v["w_xh"] * v[f"x_{t}"])
        loss += (v["w_hy"] * v[f"h_{t}"] - v[f"y_{t}"]) ** 2 / 2
    v.assert_gradients(loss, dw_hh="w_hh", dw_xh="w_xh", dw_hy="w_hy", **{f"g_{t}": f"h_{t}" for t in v.steps})


def test_matrix(solve, seed):
    v, loss = Leaves(solve("bptt/matrix", seed)), 0
    for t in v.steps:
        v[f"h_{t}"] = torch.tanh(v["W_hh"] @ v[f"h_{t - 1}"] + v["W_xh"] @ v[f"x_{t}"] + v["b_h"])
        loss += cross_entropy(v["W_hy"] @ v[f"h_{t}"] + v["b_y"], v[f"y_{t}"])
    v.assert_gradients(loss, dW_hh="W_hh", dW_xh="W_xh", dW_hy="W_hy", **{f"g_{t}": f"h_{t}" for t in v.steps})


def test_two_paths(solve, seed):
    v = Leaves(solve("bptt/two_paths", seed))
    v.state("h_2", v["w_hh"] * v["h_1"])
    first, second = ((v["w_hy"] * v[f"h_{t}"] - v[f"y_{t}"]) ** 2 / 2 for t in v.steps)
    v.assert_gradients(first, vertical="h_1")
    v.assert_gradients(second, horizontal="h_1")
    v.assert_gradients(first + second, g_1="h_1")


def test_jacobian(solve, seed):
    v = Leaves(solve("bptt/jacobian", seed))
    jacobian = torch.autograd.functional.jacobian(lambda h: v.state("h_next", v["W_hh"] @ h), v["h_now"])
    assert_allclose(v.drawn["J"], jacobian if v.drawn["layout"] == "numerator" else jacobian.T, atol=1e-9)
    v.assert_gradients(v["g_next"] @ v.state("h_next", v["W_hh"] @ v["h_now"]), back="h_now")


@pytest.mark.parametrize(
    ("activation", "phi"),
    [("logistic", torch.sigmoid), ("softplus", torch.nn.Softplus()), ("swish", torch.nn.SiLU())],
)
def test_activation(solve, seed, activation, phi):
    v = Leaves(solve("bptt/activation", seed, activation=activation))
    own, a = v["v_value"] * v["h_t"], v["w_value"] * v["h_t"] + v["u"]
    v.assert_gradients(own + v["g_value"] * phi(a), g_number="h_t")
    v.assert_gradients(own + v["g_value"] * a.relu(), g_relu="h_t")


def test_backward_step(solve, seed):
    v = Leaves(solve("bptt/backward_step", seed))
    own = cross_entropy(v.logits("p", v["W_hy"] @ v["h_now"]), v["y"])
    v.assert_gradients(own, vertical="h_now")
    v.assert_gradients(own + v["g_next"] @ v.state("h_next", v["W_hh"] @ v["h_now"]), g="h_now")


def test_output_layer(solve, seed):
    v = Leaves(solve("bptt/output_layer", seed))
    loss = sum(cross_entropy(v.logits(f"p_{t}", v["W_hy"] @ v[f"h_{t}"] + v["b_y"]), v[f"y_{t}"]) for t in v.steps)
    v.assert_gradients(loss, dW_hy="W_hy", db_y="b_y", g_last=f"h_{v.steps[-1]}")


def test_last_step_loss(solve, seed):
    v = Leaves(solve("bptt/last_step_loss", seed))
    for t in v.steps:
        h = v.state(f"h_{t}", v["W_hh"] @ v[f"h_{t - 1}"] + v["W_xh"] @ v[f"x_{t}"] + v["b_h"])
    loss = cross_entropy(v.logits("p", v["W_hy"] @ h), v["y"])
    v.assert_gradients(loss, dW_xh="W_xh", db_h="b_h", **{f"g_{t}": f"h_{t}" for t in v.steps})


def test_truncated(solve, seed):
    v = Leaves(solve("bptt/truncated", seed))
    for step, cut in (("full", 0), ("truncated", v.drawn["T"] - v.drawn["k"])):
        h = v[f"h_{cut}"].detach()
        for t in v.steps[cut:]:
            h = v.state(f"h_{t}", v["w_hh"] * h + v["w_xh"] * v[f"x_{t}"])
        v.assert_gradients((v["w_hy"] * h - v["y"]) ** 2 / 2, **{step: "w_xh"})


def test_two_layer(solve, seed):
    v = Leaves(solve("bptt/two_layer", seed))
    low = high = loss = 0
    for t in v.steps:
        low = v.state(f"h_1_{t}", v["u_1"] * v[f"x_{t}"] + v["w_1"] * low)
        high = v.state(f"h_2_{t}", v["u_2"] * low + v["w_2"] * high)
        loss += (v["w_hy"] * high - v[f"y_{t}"]) ** 2 / 2
    v.assert_gradients(loss, du_1="u_1", **{f"g_{n}_{t}": f"h_{n}_{t}" for n in (1, 2) for t in v.steps})


def test_the_mended_derivation(solve, seed):
    v = Leaves(solve("bptt/faulty_line", seed))
    loss = sum(v[f"e_{t}"] @ v["w_hy"] * v.state(f"h_{t}", v["w_hh"] * v[f"h_{t - 1}"]) for t in v.steps)
    v.assert_gradients(loss, g_1="h_1", dw_hh="w_hh")
