"""The keys of examples/deep-learning, against PyTorch's own layers and optimisers."""

from random import Random

import pytest
import torch
from pytest import approx
from torch import nn
from torch.nn import functional

from docs.refresh import ROOT
from qgen.authoring.library import Library
from qgen.engine.draw.variants import VariantDrawer
from qgen.maths.values import to_plain

COURSE = Library([ROOT / "examples" / "deep-learning"])


@pytest.fixture(params=range(4))
def draw(request):
    def values(template):
        attempt = VariantDrawer(COURSE.template(template)).draw(Random(request.param)).attempt
        return {name: to_plain(value) for name, value in attempt.values.items()}

    return values


def tensor(values):
    return torch.tensor(values, dtype=torch.float64, requires_grad=True)


def agree(key, expected):
    return torch.allclose(tensor(key).flatten(), expected.flatten(), atol=1e-6)


def count(*layers):
    return sum(weights.numel() for layer in layers for weights in layer.parameters())


def test_sizes(draw):
    v = draw("convolution/sizes")
    x, layers = torch.zeros(v["c_0"], v["n_0"], v["n_0"]), []
    for at in range(1, v["L"] + 1):
        layers.append(nn.Conv2d(len(x), *(v[f"{name}_{at}"] for name in "cksp")))
        x = layers[-1](x)
        assert v[f"n_{at}"] == x.shape[-1]
    assert (v["output"], v["total"]) == (list(x.shape), count(*layers))


def test_the_table_of_layers(draw):
    v = draw("convolution/layer_table")
    convolution, pooling = nn.Conv2d(v["c"], v["F"], v["k"]), nn.MaxPool2d(2)
    convolved = convolution(torch.zeros(v["c"], v["n"], v["n"]))
    pooled = pooling(convolved)
    assert [v["convolved"], v["pooled"]] == [list(convolved.shape), list(pooled.shape)]
    layers = (convolution, pooling, nn.Linear(pooled.numel(), v["v"]))
    assert [v["P_conv"], v["P_pool"], v["P_dense"]] == list(map(count, layers))


def test_separable(draw):
    v = draw("convolution/separable")
    m, n, k = v["m"], v["n"], v["k"]
    standard = count(nn.Conv2d(m, n, k, bias=False))
    separable = count(nn.Conv2d(m, m, k, groups=m, bias=False), nn.Conv2d(m, n, 1, bias=False))
    assert [v["standard"], v["separable"], v["ratio"]] == approx([standard, separable, standard / separable])


def test_the_receptive_field(draw):
    v = draw("convolution/receptive_field")
    x = y = tensor([[0] * 80])
    for at in (1, 2, 3):
        y = functional.conv1d(y, tensor([[[1] * v[f"k_{at}"]]]), stride=v[f"s_{at}"])
        assert v[f"r_{at}"] == torch.autograd.grad(y[0, 0], x, retain_graph=True)[0].count_nonzero()


def test_convolve_and_pool(draw):
    v = draw("convolution/convolve_and_pool")
    K = tensor([[v["K"]]])
    Y = functional.conv2d(tensor([v["X"]]), K)
    P = functional.max_pool2d(Y, 2)
    dY, dK = torch.autograd.grad(P, (Y, K), tensor([v["G"]]))
    assert all(map(agree, (v["Y"], v["P"], v["dY"], v["dK"]), (Y, P, dY, dK)))


def test_attention(draw):
    v = draw("attention/scaled")
    q, K = tensor([v["q"]]), tensor(v["K"])
    assert agree(v["z"], functional.scaled_dot_product_attention(q, K, tensor(v["V"])))
    assert agree(v["alpha"], functional.scaled_dot_product_attention(q, K, torch.eye(v["m"]).double()))
    assert agree(v["s"], q @ K.T * v["d"] ** -0.5)


def test_the_causal_mask(draw):
    v = draw("attention/causal_mask")
    Q, K = tensor(v["Q"]), tensor(v["K"])
    assert agree(v["S"], Q @ K.T * 2**-0.5)
    assert agree(v["A"], functional.scaled_dot_product_attention(Q, K, torch.eye(3).double(), is_causal=True))
    assert agree(v["o_2"], functional.scaled_dot_product_attention(Q, K, tensor(v["V"]), is_causal=True)[1])


def test_several_heads(draw):
    v = draw("attention/multi_head")
    layer, x = nn.MultiheadAttention(v["d"], v["H"], batch_first=True), torch.zeros(v["B"], v["T"], v["d"])
    _, weights = layer(x, x, x, average_attn_weights=False)
    assert v["queries"] == [*weights.shape[:3], layer.head_dim]
    assert (v["scores"], v["parameters"]) == (weights.numel(), count(layer))


def test_positions(draw):
    v = draw("attention/positions")
    angles = tensor([[v["p"]], [v["p"] + v["k"]]]) / v["N"] ** tensor([0, 2 / 4])
    here, there = torch.stack([angles.sin(), angles.cos()], dim=-1).flatten(1)
    assert agree(v["e"], here)
    assert agree(v["overlap"], here @ there)


def test_batch_norm(draw):
    v = draw("normalisation/batch_norm")
    x, scale = tensor(v["x"])[:, None], {"weight": tensor([v["gamma"]]), "bias": tensor([v["beta"]]), "eps": 1e-12}
    assert agree(v["s"], x.var(correction=0))
    assert agree(v["y"], functional.batch_norm(x, None, None, training=True, **scale))
    assert agree(v["z"], functional.batch_norm(x, tensor([v["m"]]).detach(), tensor([v["v"]]).detach(), **scale)[0])


def test_layer_norm(draw):
    v = draw("normalisation/layer_norm")
    assert agree(v["Y"], functional.layer_norm(tensor(v["X"]), [3], eps=1e-12))
    assert agree(v["r"], functional.rms_norm(tensor(v["X"]), [3], eps=1e-12)[0])


def test_the_numbers_that_share_a_mean(draw):
    v = draw("normalisation/statistics")
    x = torch.zeros(v["B"], v["C"], v["n"], v["n"])
    x[0, 0, 0, 0] = 1
    batch, group = nn.BatchNorm2d(v["C"]), nn.GroupNorm(v["G"], v["C"])
    assert [v["batch"], v["group"]] == [batch(x).count_nonzero(), group(x).count_nonzero()]
    assert v["parameters"] == count(batch)


def stepped(optimiser, start, gradients, **settings):
    """The weights after each update. A gradient is a function of the weights."""
    w, path = tensor(start), []
    running = optimiser([w], **settings)
    for gradient in gradients:
        w.grad = torch.as_tensor(gradient(w.detach()), dtype=torch.float64)
        running.step()
        path.append(w.detach().clone())
    return path, running.state[w]


def test_adam(draw):
    v = draw("optimisers/adam")
    gradients = [lambda _: v["g_1"], lambda _: v["g_2"]]
    path, state = stepped(torch.optim.Adam, v["theta_0"], gradients, lr=v["alpha"], betas=(v["beta_1"], v["beta_2"]))
    expected = (state["exp_avg"], state["exp_avg_sq"] / (1 - v["beta_2"] ** 2), path[-1])
    assert all(map(agree, (v["m_2"], v["v_hat_2"], v["theta_2"]), expected))


def test_momentum(draw):
    v = draw("optimisers/momentum")
    path, _ = stepped(torch.optim.SGD, v["w_0"], [lambda w: v["k"] * w] * 2, lr=v["eta"], momentum=v["beta"])
    assert all(map(agree, (v["w_1"], v["w_2"]), path))
    path, _ = stepped(torch.optim.SGD, 0, [lambda _: 1] * 200, lr=1, momentum=v["beta"])
    assert agree(v["gain"], path[-2] - path[-1])


@pytest.mark.parametrize("name", ["SGD", "Adam", "AdamW"])
def test_weight_decay(draw, name):
    v = draw("optimisers/weight_decay")
    path, _ = stepped(getattr(torch.optim, name), v["w"], [lambda _: v["g"]], lr=v["eta"], weight_decay=v["lambda"])
    assert agree(v[name.lower()], path[0])


def test_curvature(draw):
    v = draw("optimisers/curvature")
    H = tensor(v["H"]).detach()
    low, high = torch.linalg.eigvalsh(H).tolist()
    assert [v["t"], v["D"], v["lambda_max"]] == approx([low + high, low * high, high])
    for share, converges in ((0.97, True), (1.03, False)):
        path, _ = stepped(torch.optim.SGD, [1, 1], [lambda w: H @ w] * 100, lr=share * v["rates"][1])
        assert (path[-1].norm() < 1) == converges


def test_dropout(draw):
    v = draw("training/dropout")
    torch.manual_seed(0)
    h = tensor(v["h"])
    tries = (functional.dropout(h, v["p"]) for _ in range(2000))
    y = next(y for y in tries if (y != 0).int().tolist() == v["m"])
    assert agree(v["y"], y)
    assert agree(v["dh"], torch.autograd.grad(y, h, tensor(v["g"]))[0])


def test_k_means(draw):
    v = draw("clustering/k_means")
    X = tensor(v["X"])
    nearest = torch.cdist(X, tensor(v["C"])).argmin(dim=1)
    means = torch.stack([X[nearest == cluster].mean(dim=0) for cluster in (0, 1)])
    assert v["z"] == (nearest + 1).tolist()
    assert agree(v["M"], means)
    assert agree(v["J"], functional.mse_loss(X, means[nearest], reduction="sum"))


def test_early_stopping(draw):
    """The scheduler waits out `patience` bad epochs and acts on the next, so it is given one fewer."""
    v = draw("training/early_stopping")
    optimiser = torch.optim.SGD([tensor(0)], lr=1)
    scheduler = torch.optim.lr_scheduler.ReduceLROnPlateau(optimiser, patience=v["patience"] - 1)
    losses = iter(v["validation"])
    while optimiser.param_groups[0]["lr"] == 1:
        scheduler.step(next(losses))
    assert (v["validation"][v["kept"] - 1], v["last"]) == (scheduler.best, scheduler.last_epoch)
