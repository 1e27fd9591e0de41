from itertools import count

import numpy as np
import pytest
from pytest import approx

seeds = pytest.mark.parametrize("seed", range(6))


@pytest.mark.parametrize(("w", "s", "multiplier"), [(0.85, 0.5, 8.697404543823767e-08), (1.5, 1.0, 2216.8378200531)])
def test_step_20_is_19_steps_from_step_1(solve, w, s, multiplier):
    values = solve("gradients/decay", w=w, s=s, early=1, late=20)
    assert (values["k"], values["m"]) == (19, approx(multiplier))


def test_the_course_figure_is_diagnosed(mistake_value):
    wrong = mistake_value("gradients/decay", "later_index_as_distance", "m", w=0.85, s=0.5, early=1, late=20)
    assert wrong == approx(3.6963969311251004e-08)


@seeds
def test_decay(solve, seed):
    v = solve("gradients/decay", seed)
    assert v["m"] == approx(np.prod([v["w"] * v["s"] for _ in range(v["early"], v["late"])]))
    assert v["fate"] == ("vanishes" if v["m"] < 1 else "explodes")


@pytest.mark.parametrize("fault", ["slope", "factor", "links", "product"])
def test_only_the_keyed_line_is_faulty(solve, fault):
    v = solve("gradients/faulty_estimate", fault=fault)
    sound = {
        "slope": v["s_shown"] == approx(1 - v["held"] ** 2),
        "factor": v["f_shown"] == approx(v["w"] * v["s_shown"]),
        "links": v["k_shown"] == v["late"] - v["early"],
    }
    assert sound == {line: line != v["line"] for line in sound}


@seeds
def test_horizon(solve, seed):
    v = solve("gradients/horizon", seed)
    factor, limit = v["weight"] * v["slope"], 10.0 ** v["p"]
    assert v["first"] == next(k for k in count(1) if (factor**k < limit if v["shrinks"] else factor**k > limit))
    assert (v["needed"] * v["slope"]) ** v["span"] == approx(limit)


def test_clipping_on_the_course_example(solve):
    values = solve("gradients/clipping", g=[3, 4], c=2)
    assert (values["size"], values["clipped"]) == (5, approx([1.2, 1.6]))


@pytest.mark.parametrize(("g", "c"), [([0.3, 0.4], 2), ([3, 4], 5)])
def test_clipping_leaves_a_small_gradient_alone(solve, g, c):
    assert solve("gradients/clipping", g=g, c=c)["clipped"] == approx(g)


@seeds
def test_clipping(solve, seed):
    v = solve("gradients/clipping", seed)
    direction = v["g"] / np.linalg.norm(v["g"])
    assert v["theta_new"] == approx(v["theta"] - v["eta"] * v["c"] * direction)
    assert v["next_size"] == approx(np.linalg.norm(v["g_next"]))


@seeds
def test_a_linear_recurrence_does_what_its_radius_says(solve, seed):
    v = solve("gradients/spectral", seed)
    back = np.array(v["W"]).T
    assert v["lam"] == approx(sorted(np.linalg.eigvals(back), reverse=True))
    assert v["g_two_back"] == approx(back @ back @ v["g_T"])
    far = np.linalg.norm(np.linalg.matrix_power(back, 300) @ v["g_T"])
    assert v["fate"] == ("vanishes" if far < 1 else "explodes")


def test_a_singular_value_above_one_settles_nothing(solve):
    values = solve("gradients/singular", W=[[0.5, 2], [0, 0.5]])
    assert (values["rho"], values["sigma"]) == approx((0.5, 2.118033988749895))
    assert (set(values["linear"]), values["with_tanh"]) == ({"dies_out", "stretched"}, "open")


@seeds
def test_singular_values(solve, seed):
    v = solve("gradients/singular", seed)
    assert v["sigma"] == approx(np.linalg.norm(v["W"], 2))
    assert ("dies_out" in v["linear"]) == (np.linalg.norm(np.linalg.matrix_power(v["W"], 300)) < 1)


@seeds
def test_jacobians(solve, seed):
    v = solve("gradients/jacobians", seed)
    second, third = ((1 - np.array(v[state]) ** 2)[:, None] * v["W"] for state in ("h_2", "h_3"))
    assert v["P"] == approx(third @ second)
    assert v["g_1"] == approx(v["g_3"] @ third @ second)


def test_paths_on_the_course_example(solve, mistake_value):
    values = solve("gradients/paths", T=50, L=4, t=1)
    assert (values["n"], values["states"], values["routes"]) == (52, 200, 22100)
    assert mistake_value("gradients/paths", "steps_times_layers", "n", T=50, L=4, t=1) == 200


@seeds
def test_routes_counted_layer_by_layer(solve, seed):
    v = solve("gradients/paths", seed)
    routes = np.ones(v["T"] - v["t"] + 1, dtype=int)
    for _ in range(v["L"] - 1):
        routes = routes.cumsum()
    assert v["routes"] == routes[-1]


@seeds
def test_the_plot_and_its_key_agree(solve, seed):
    v = solve("gradients/plot", seed)
    assert v["clip"] == ("first", "second", "third")[np.argmax(v["factors"])]
    assert v["f"] == approx(min(v["factors"]))
    assert v["k"] * np.log10(v["f"]) == approx(-v["depth"])
    assert v["w"] * (1 - v["h"] ** 2) == approx(v["f"])


@pytest.mark.parametrize(
    ("symptom", "remedy"), [("nan_after_spike", "clipping"), ("fades_backwards", "gates"), ("sharp_edge", "window")]
)
def test_a_symptom_gets_its_remedy(solve, symptom, remedy):
    assert solve("gradients/symptoms", symptom=symptom)["remedy"] == remedy


def test_a_users_matrix_need_not_be_triangular(solve):
    values = solve("gradients/singular", W=[[2, -2], [2, -2]])
    assert (values["rho"], values["sigma"]) == approx((0, 4), abs=1e-6)


def test_a_factor_of_one_neither_vanishes_nor_explodes(solve):
    assert solve("gradients/decay", w=2, s=0.5)["fate"] == "settles"
    assert solve("gradients/spectral", W=[[1, 0], [0, 0.5]])["fate"] == "settles"
