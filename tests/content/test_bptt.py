"""Keys against the course's worked examples, and against numerical derivatives of the networks as stated."""

from functools import cache

import numpy as np
import pytest
from numpy.testing import assert_allclose

from qgen.maths.evaluate import evaluate
from qgen.maths.values import from_plain, to_plain

SEEDS = range(4)
SCALAR = {"w_hh": 0.5, "w_xh": 0.8, "w_hy": 1.0, "h_0": 0, "x": [1, 2], "y": [0.3, 0.7]}
MATRIX = {
    "x": [[1, 0.5], [-0.5, 1], [0.8, -1]],
    "W_xh": [[0.5, -0.3], [0.8, 0.2]],
    "W_hh": [[0.4, -0.7], [0.3, 0.6]],
    "b_h": [0.1, -0.2],
    "h_0": [0.3, -0.5],
    "W_hy": [[0.6, -0.4], [-0.2, 0.9], [0.5, 0.3]],
    "b_y": [0.1, -0.1, 0.2],
}


def derivative(function, point):
    """By a complex step, which is exact to rounding. A Jacobian has a row for each output."""
    point = np.array(point, dtype=complex)
    nudges = np.eye(point.size).reshape(-1, *point.shape) * 1e-20j
    slopes = np.stack([np.imag(function(point + nudge)) * 1e20 for nudge in nudges], axis=-1)
    return slopes.reshape(slopes.shape[:-1] + point.shape)


def state(a, printed):
    """A tanh, shifted so that its value is the rounded one that the question prints."""
    return np.tanh(np.arctanh(printed) + 1j * np.imag(a))


def cross_entropy(logits, printed, target):
    powers = printed * np.exp(1j * np.imag(logits))
    return -np.dot(target, np.log(powers / powers.sum()))


def agree(key, expected):
    assert_allclose(key, expected, atol=1e-9)


def series(drawn, name, last):
    return [np.array(drawn[f"{name}_{t}"]) for t in range(1, last + 1)]


def test_the_course_scalar_example(solve):
    drawn = solve("bptt/scalar", **SCALAR)
    keys = [drawn[step] for step in ("h_1", "h_2", "L", "g_2", "g_1", "dw_hh", "dw_xh", "dw_hy")]
    assert_allclose(keys, [0.664037, 0.958896, 0.099775, 0.258896, 0.374460, 0.013842, 0.251035, 0.489988], atol=1e-6)


@pytest.mark.parametrize(
    ("mistake", "wrong"),
    [("future_path_dropped", 0.3640), ("output_path_dropped", 0.0104), ("tanh_derivative_dropped", 0.4935)],
)
def test_the_course_wrong_answers(mistake_value, mistake, wrong):
    assert mistake_value("bptt/scalar", mistake, "g_1", **SCALAR) == pytest.approx(wrong, abs=5e-5)


def test_the_course_matrix_example(solve):
    drawn = solve("bptt/matrix", **MATRIX, y=[[1, 0, 0], [0, 0, 1], [0, 1, 0]])
    assert_allclose(drawn["L"], 3.677619, atol=1e-6)
    assert_allclose([drawn["g_1"], drawn["g_3"]], [[-0.537145, 0.380795], [0.570042, -0.704478]], atol=1e-6)
    assert_allclose(drawn["dW_hh"], [[-0.420350, 0.067527], [-0.096343, -0.520850]], atol=1e-6)
    assert_allclose(drawn["dW_xh"], [[0.191999, -0.765305], [0.091904, 0.159821]], atol=1e-6)
    assert_allclose(drawn["dW_hy"], [[-0.448868, -0.232578], [-0.367116, 0.027522], [0.815985, 0.205056]], atol=1e-6)


def test_a_sum_that_stops_early_is_zero_after_two_steps_from_a_zero_state(solve, mistake_value):
    pins = MATRIX | {"x": [[1, 0], [0, 1]], "y": [[1, 0], [0, 1]], "W_hy": [[0.6, -0.4], [-0.2, 0.9]]}
    pins |= {"b_h": [0, 0], "b_y": [0, 0], "h_0": [0, 0]}
    assert_allclose(solve("bptt/matrix", **pins)["dW_hh"], [[0.060603, 0.087083], [-0.082164, -0.118065]], atol=1e-6)
    agree(mistake_value("bptt/matrix", "sum_stops_early", "dW_hh", **pins), np.zeros((2, 2)))


def test_the_course_examples_survive_rounding_the_printed_values(solve):
    paths = solve("bptt/two_paths", **SCALAR)
    assert_allclose([paths["vertical"], paths["horizontal"], paths["g_1"]], [0.3640, 0.0104, 0.3745], atol=0.005)
    last = solve("bptt/last_step_loss", **MATRIX, y=[0, 1, 0])
    assert_allclose([last["g_1"], last["db_h"]], [[-0.222521, -0.400902], [0.288581, -1.707276]], atol=0.015)
    assert_allclose(last["dW_xh"], [[0.248066, -0.505337], [-0.516208, -0.175011]], atol=0.015)
    for layout, rows in (("numerator", np.array), ("denominator", np.transpose)):
        step = solve("bptt/jacobian", layout=layout, W_hh=MATRIX["W_hh"], h_now=[-0.444313, 0.090054], u=[0.8, 0.24])
        assert_allclose(rows(step["J"]), [[0.297014, -0.519774], [0.292381, 0.584761]], atol=0.01)


@pytest.mark.parametrize("seed", SEEDS)
def test_two_paths(solve, seed):
    v = solve("bptt/two_paths", seed)

    def losses(h_1):
        return (v["w_hy"] * np.array([h_1, state(v["w_hh"] * h_1, v["h_2"])]) - [v["y_1"], v["y_2"]]) ** 2 / 2

    agree(v["L"], losses(v["h_1"]).sum())
    agree([v["vertical"], v["horizontal"]], derivative(losses, v["h_1"]))
    agree(v["g_1"], derivative(losses, v["h_1"]).sum())


@pytest.mark.parametrize("layout", ["numerator", "denominator"])
@pytest.mark.parametrize("seed", SEEDS)
def test_jacobian(solve, seed, layout):
    v = solve("bptt/jacobian", seed, layout=layout)
    jacobian = derivative(lambda h: state(v["W_hh"] @ h, v["h_next"]), v["h_now"])
    agree(v["J"], jacobian if layout == "numerator" else jacobian.T)
    agree(v["back"], v["g_next"] @ jacobian)
    agree(v["shift"], v["change"] * jacobian[:, v["k"] - 1])


ACTIVATIONS = {
    "logistic": lambda a, k: 1 / (1 + np.exp(-a)),
    "softplus": lambda a, k: np.log(1 + np.exp(a)),
    "sine": lambda a, k: np.sin(k * a),
    "steep": lambda a, k: np.tanh(k * a),
    "swish": lambda a, k: a / (1 + np.exp(-a)),
    "bump": lambda a, k: np.exp(-(a**2) / k),
    "rational": lambda a, k: a / (k + a**2),
}


@pytest.mark.parametrize(("seed", "activation"), list(enumerate(ACTIVATIONS)))
def test_activation(solve, seed, activation):
    v = solve("bptt/activation", seed, activation=activation)

    def gradient(phi):
        return derivative(lambda h: v["v_value"] * h + v["g_value"] * phi(v["w_value"] * h + v["u"]), v["h_t"])

    agree(v["g_number"], gradient(lambda a: ACTIVATIONS[activation](a, v["k"])))
    agree(v["g_relu"], gradient(lambda a: a * (a.real > 0)))


@pytest.mark.parametrize("seed", SEEDS)
def test_backward_step(solve, seed):
    v = solve("bptt/backward_step", seed)
    own = derivative(lambda h: cross_entropy(v["W_hy"] @ h, v["p"], v["y"]), v["h_now"])
    later = derivative(lambda h: v["g_next"] @ state(v["W_hh"] @ h, v["h_next"]), v["h_now"])
    agree([v["vertical"], v["horizontal"], v["g"]], [own, later, own + later])


@pytest.mark.parametrize("seed", SEEDS)
def test_output_layer(solve, seed):
    v = solve("bptt/output_layer", seed)
    steps = list(zip(*(series(v, name, v["T"]) for name in "hpy"), strict=True))
    agree(v["dW_hy"], derivative(lambda w: sum(cross_entropy(w @ h, p, y) for h, p, y in steps), v["W_hy"]))
    agree(v["db_y"], derivative(lambda b: sum(cross_entropy(b, p, y) for _, p, y in steps), v["b_y"]))
    agree(v["g_last"], derivative(lambda h: cross_entropy(v["W_hy"] @ h, *steps[-1][1:]), steps[-1][0]))


@pytest.mark.parametrize("seed", SEEDS)
def test_last_step_loss(solve, seed):
    v = solve("bptt/last_step_loss", seed)

    def loss(h=v["h_0"], first=1, weights=v["W_xh"], bias=v["b_h"]):
        for t in range(first, v["T"] + 1):
            h = state(np.dot(weights, v[f"x_{t}"]) + np.dot(v["W_hh"], h) + bias, v[f"h_{t}"])
        return cross_entropy(v["W_hy"] @ h, v["p"], v["y"])

    agree(v["g_1"], derivative(lambda h: loss(h, first=2), v["h_1"]))
    agree(v["db_h"], derivative(lambda b: loss(bias=b), v["b_h"]))
    agree(v["dW_xh"], derivative(lambda w: loss(weights=w), v["W_xh"]))


@pytest.mark.parametrize("seed", SEEDS)
def test_truncated(solve, seed):
    v = solve("bptt/truncated", seed)

    def loss(w, cut):
        h = v[f"h_{cut}"]
        for t in range(cut + 1, v["T"] + 1):
            h = state(w * v[f"x_{t}"] + v["w_hh"] * h, v[f"h_{t}"])
        return (v["w_hy"] * h - v["y"]) ** 2 / 2

    agree(v["truncated"], derivative(lambda w: loss(w, v["T"] - v["k"]), v["w_xh"]))
    agree(v["full"], derivative(lambda w: loss(w, 0), v["w_xh"]))


@pytest.mark.parametrize("seed", SEEDS)
def test_two_layer(solve, seed):
    v = solve("bptt/two_layer", seed)

    def loss(nudges, u=v["u_1"]):
        low = high = total = 0
        for t in range(1, v["T"] + 1):
            low = state(u * v[f"x_{t}"] + v["w_1"] * low, v[f"h_1_{t}"]) + nudges[0, t - 1]
            high = state(v["u_2"] * low + v["w_2"] * high, v[f"h_2_{t}"]) + nudges[1, t - 1]
            total += (v["w_hy"] * high - v[f"y_{t}"]) ** 2 / 2
        return total

    still = np.zeros((2, v["T"]))
    agree([series(v, "g_1", v["T"]), series(v, "g_2", v["T"])], derivative(loss, still))
    agree(v["du_1"], derivative(lambda u: loss(still, u), v["u_1"]))


@pytest.mark.parametrize("seed", range(8))
def test_grid(solve, seed):
    v = solve("bptt/grid", seed)

    @cache
    def path_lengths(layer, t):
        if layer < v["l_end"] or t < v["t_end"]:
            return []
        onward = path_lengths(layer - 1, t) + path_lengths(layer, t - 1)
        return [length + 1 for length in onward] or [0]

    assert path_lengths(v["L"], v["T"]) == [v["length"]] * v["paths"]


@pytest.mark.parametrize("seed", SEEDS)
def test_the_mended_derivation(solve, seed):
    v = solve("bptt/faulty_line", seed)

    def loss(h_1, w):
        return np.dot(v["e_1"], v["w_hy"]) * h_1 + np.dot(v["e_2"], v["w_hy"]) * state(w * h_1, v["h_2"])

    agree(v["g_1"], derivative(lambda h: loss(h, v["w_hh"]), v["h_1"]))
    agree(v["dw_hh"], derivative(lambda w: loss(state(w * v["h_0"], v["h_1"]), w), v["w_hh"]))


RECURRENT_ACTIVATIONS = {name: ACTIVATIONS[name] for name in ("logistic", "softplus", "steep")} | {
    "hyperbolic": lambda a, k: np.tanh(a),
    "tall": lambda a, k: k * np.tanh(a),
    "steep_logistic": lambda a, k: 1 / (1 + np.exp(-k * a)),
}


@pytest.mark.parametrize("activation", list(RECURRENT_ACTIVATIONS))
@pytest.mark.parametrize(("head", "weight"), [("classes", "W"), ("halved", "U"), ("squared", "W"), ("labels", "b")])
def test_recursion_formula(solve, activation, head, weight):
    v = solve("bptt/recursion_formula", activation=activation, head=head, weight=weight)
    rng = np.random.default_rng(0)
    shapes = {"U": (3, 2), "W": (3, 3), "V": (4, 3), "b": 3, "x_t": 2, "h_prev": 3, "g_t": 3, "g_next": 3}
    at = {name: rng.normal(size=shape) for name, shape in shapes.items()} | {"y_t": np.eye(4)[1]}

    def step(h, w=at["W"], u=at["U"], b=at["b"]):
        return RECURRENT_ACTIVATIONS[activation](u @ at["x_t"] + w @ h + b, v["k"])

    def predict(h):
        if head == "labels":
            return 1 / (1 + np.exp(-at["V"] @ h))
        return np.exp(at["V"] @ h) / np.exp(at["V"] @ h).sum() if head == "classes" else at["V"] @ h

    def loss(h):
        if head == "classes":
            return -at["y_t"] @ np.log(predict(h))
        if head == "labels":
            return -np.log(np.where(at["y_t"], predict(h), 1 - predict(h))).sum()
        return ((predict(h) - at["y_t"]) ** 2).sum() / (2 if head == "halved" else 1)

    h = step(at["h_prev"])
    at |= {"h_t": h, "h_next": step(h), "y_hat": predict(h)}
    expected = {
        "vertical": derivative(loss, h),
        "J": derivative(step, h),
        "recursion": derivative(lambda h: loss(h) + at["g_next"] @ step(h), h),
        "term": derivative(lambda m: at["g_t"] @ step(at["h_prev"], **{weight.lower(): m}), at[weight]),
    }
    for name, value in expected.items():
        agree(to_plain(evaluate(v[name], {symbol: from_plain(x.tolist()) for symbol, x in at.items()})), value)
