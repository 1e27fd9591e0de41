"""Parameter counts, shapes and sizes in bytes against PyTorch's own modules."""

import pytest
import torch
from torch import nn

CELLS = {"rnn": nn.RNN, "gru": nn.GRU, "lstm": nn.LSTM}
pytestmark = pytest.mark.parametrize("seed", range(12))


@pytest.fixture
def drawn(solve, seed):
    return lambda template: solve(template, seed, convention="pytorch")


def model(cell, d, widths, v, bidirectional=False):
    layers = nn.ModuleList()
    for h in widths:
        layers.append(CELLS[cell](d, h, bidirectional=bidirectional, batch_first=True))
        d = 2 * h if bidirectional else h
    return layers.append(nn.Linear(d, v))


def count(module):
    return sum(parameter.numel() for parameter in module.parameters())


def widths_of(q):
    return [q[f"h_{layer}"] for layer in range(1, q["L"] + 1)]


def test_stack(drawn):
    q = drawn("params/stack")
    layers = model(q["cell"], q["d"], widths_of(q), q["v"], q["bidirectional"])
    assert (q["P_1"], q[f"P_{q['L']}"], q["total"]) == (count(layers[0]), count(layers[-2]), count(layers))


def test_simple_rnn(drawn):
    q = drawn("params/simple_rnn")
    layer, head = model("rnn", q["d"], [q["h"]], q["v"])
    assert (q["S_xh"], q["S_hy"]) == ([*layer.weight_ih_l0.shape], [*head.weight.shape])
    assert (q["layer"], q["head"]) == (count(layer), count(head))


def test_sharing(drawn):
    q = drawn("params/sharing")
    steps = [nn.RNNCell(q["d"], q["h"]) for _ in range(q["T"])]
    heads = [nn.Linear(q["h"], q["v"]) for _ in range(q["T"] if q["every_step"] else 1)]
    assert (q["P_A"], q["P_B"]) == (count(steps[0]) + count(heads[0]), count(nn.ModuleList(steps + heads)))


def test_stack_matrices(drawn):
    q = drawn("params/stack_matrices")
    layers = model("rnn", q["d"], widths_of(q), q["v"])
    matrices = [parameter.numel() for parameter in layers.parameters() if parameter.dim() == 2]
    assert q["S"] == [*layers[1].weight_ih_l0.shape]
    assert (q["matrices"], q["weights"], q["total"]) == (len(matrices), sum(matrices), count(layers))


def test_bidirectional(drawn):
    q = drawn("params/bidirectional")
    one, both = (count(model(q["cell"], q["d"], [q["h"]], q["v"], flag)) for flag in (False, True))
    assert (q["total"], q["gap"]) == (both, both - one)


def test_gated_layer(drawn):
    q = drawn("params/gated_layer")
    layers = model(q["gated"], q["d"], [q["h"]], q["v"])
    fused = torch.cat([layers[0].weight_ih_l0, layers[0].weight_hh_l0], dim=1)
    assert (q["S"], q["total"]) == ([*fused.shape], count(layers))


def test_gru_against_lstm(drawn):
    q = drawn("params/gru_against_lstm")
    assert (q["P_G"], q["P_L"]) == (count(nn.GRU(q["d"], q["h"])), count(nn.LSTM(q["d"], q["h"])))


def test_gru_against_stack(drawn):
    q = drawn("params/gru_against_stack")
    assert q["P_A"] == count(model("gru", q["d"], [q["h"]], q["v"]))
    assert q["P_B"] == count(model("rnn", q["d"], [q["h"]] * 2, q["v"]))


def test_find_width(drawn):
    q = drawn("params/find_width")
    assert q["N"] == count(model(q["cell"], q["d"], [round(q["width"])], q["v"]))


def test_formulas(drawn):
    q = drawn("params/formulas")
    stack = CELLS[q["cell"]](q["inputs"], q["units"], q["layers"], bidirectional=q["bidirectional"])
    width = stack(torch.zeros(1, q["inputs"]))[0].shape[-1]
    assert q["count"] == count(stack) + count(nn.Linear(width, q["scores"]))


def test_faulty_line(drawn):
    q = drawn("params/faulty_line")
    counts = [count(model(q["cell"], q["d"], [q["h_1"], q["h_2"]], q["v"], flag)) for flag in (True, False)]
    assert [q["total"], q["one_way"]] == counts


def test_model_bytes(drawn):
    q = drawn("memory/model_bytes")
    layers = model(q["cell"], q["d"], [q["h"]], q["v"]).to(getattr(torch, q["format"]))
    assert q["bytes"] == sum(parameter.nbytes for parameter in layers.parameters())


def test_carried_state(solve, seed):
    q = solve("memory/kv_cache", seed, h=16)
    _, state = CELLS[q["cell"]](4, q["h"], q["L"])(torch.zeros(5, 1, 4))
    assert q["state"] == sum(part.half().nbytes for part in state)


def test_keras_shapes(solve, seed):
    q = solve("keras/shapes", seed)
    embedded = nn.Embedding(q["V"], q["e"])(torch.zeros(q["B"], q["T"], dtype=torch.long))
    first, _ = nn.GRU(q["e"], q["h_1"], bidirectional=q["both_1"], batch_first=True)(embedded)
    every, last = nn.GRU(first.shape[-1], q["h_2"], bidirectional=q["both_2"], batch_first=True)(first)
    second = every if q["sequences"] else torch.cat([*last], dim=1)
    output = nn.Linear(second.shape[-1], q["v"])(second)
    assert [q[f"S_{layer}"] for layer in range(4)] == [[*tensor.shape] for tensor in (embedded, first, second, output)]
