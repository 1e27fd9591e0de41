import pytest
import torch
from pytest import approx

each_seed = pytest.mark.parametrize("seed", range(4))
ORDER = "ifco"
"""PyTorch's order of blocks: input gate, forget gate, candidate, output gate."""


def tensor(values):
    return torch.tensor(values, dtype=torch.float64)


def lstm_cell(weight_ih, weight_hh, bias):
    cell = torch.nn.LSTMCell(weight_ih.shape[1], weight_hh.shape[1], dtype=torch.float64)
    cell.load_state_dict({"weight_ih": weight_ih, "weight_hh": weight_hh, "bias_ih": bias, "bias_hh": 0 * bias})
    return cell


@each_seed
def test_step(solve, seed):
    got = solve("lstm/step", seed)
    cell = lstm_cell(*(torch.cat([tensor(got[f"{stem}_{block}"]) for block in ORDER]) for stem in "WUb"))
    h, c = cell(tensor(got["x"]), (tensor(got["h_prev"]), tensor(got["C_prev"])))
    assert got["h"] == approx(h.tolist())
    assert got["C"] == approx(c.tolist())


@each_seed
def test_fused(solve, seed):
    got = solve("lstm/fused", seed, packing=ORDER)
    weights = tensor(got["W"]).T
    cell = lstm_cell(weights[:, :-1], weights[:, -1:], tensor(got["b"]))
    h, c = cell(tensor(got["x"]), (tensor([got["h_prev"]]), tensor([got["C_prev"]])))
    assert (got["h"], got["C"]) == approx((h.item(), c.item()))


@each_seed
def test_carousel(solve, seed):
    got = solve("lstm/carousel", seed)
    bias = tensor([tensor(got["i_2"]).logit().item(), got["a_f"], got["a_c"], 0])
    cell = lstm_cell(tensor([[0]] * 4), tensor([[0], [got["u_f"]], [got["u_c"]], [0]]), bias)
    c = tensor([got["C_1"]]).requires_grad_()
    cell(tensor([0]), (got["o_1"] * c.tanh(), c))[1].backward()
    assert got["total"] == approx(c.grad.item())


@each_seed
def test_the_widest_gru_within_an_lstms_count(solve, seed):
    got = solve("comparison/first_choice", seed)

    def count(kind, units):
        return sum(p.numel() for name, p in kind(got["d"], units).named_parameters() if name != "bias_hh")

    assert got["lstm_count"] == count(torch.nn.LSTMCell, got["n"])
    assert count(torch.nn.GRUCell, got["widest"]) <= got["lstm_count"] < count(torch.nn.GRUCell, got["widest"] + 1)
