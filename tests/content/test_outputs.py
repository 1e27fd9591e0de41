from collections import Counter

import numpy as np
import pytest
from pytest import approx

from qgen.maths.evaluate import evaluate

seeds = pytest.mark.parametrize("seed", range(5))
COURSE_EXAMPLE = {"z": [0.8, 2.1, -0.3], "c": 2}


def sigmoid(z):
    return 1 / (1 + np.exp(-np.array(z)))


def softmax(z):
    return np.exp(z) / np.exp(z).sum()


def test_the_tasks_are_many_and_evenly_spread(library):
    needs = Counter(str(row.cell("needs")) for row in library.template("outputs/choose").tables["tasks"].rows)
    assert set(needs) == {"softmax", "sigmoid", "linear"}
    assert min(needs.values()) >= 16


@pytest.mark.parametrize(
    ("task", "activation", "loss"),
    [("language", "softmax", "categorical"), ("rainy_towns", "sigmoid", "binary"), ("wind", "linear", "squared")],
)
def test_a_task_gets_its_activation_and_loss(solve, task, activation, loss):
    values = solve("outputs/choose", task=task, k=5)
    assert (values["activation"], values["loss"], values["units"]) == (activation, loss, 5)


def test_softmax_on_the_course_example(solve, mistake_value):
    values = solve("outputs/softmax", **COURSE_EXAMPLE)
    assert values["y_hat"] == approx([0.1999133275, 0.7335413065, 0.0665453660])
    assert values["L"] == approx(0.3098713687)
    assert values["gradient"] == approx([0.1999133275, -0.2664586935, 0.0665453660])
    wrong = mistake_value("outputs/softmax", "sigmoids_for_exclusive_classes", "y_hat", **COURSE_EXAMPLE)
    assert wrong == approx([0.690, 0.891, 0.426], abs=5e-4)


@seeds
def test_softmax(solve, seed):
    v = solve("outputs/softmax", seed)
    label = np.eye(v["K"])[v["c"] - 1]
    assert v["y_hat"] == approx(softmax(v["z"]))
    assert v["L"] == approx(np.log(np.exp(v["z"]).sum()) - label @ v["z"])
    assert label @ softmax(v["z"] + v["rise"] * label) == approx(v["target"])


@seeds
def test_several_labels(solve, seed):
    v = solve("outputs/multilabel", seed)
    z, y = np.array(v["z"]), np.array(v["y"])
    assert v["y_hat"] == approx(sigmoid(z))
    assert v["L"] == approx((np.logaddexp(0, z) - y * z).sum())
    assert sigmoid(v["z_cut"]) == approx(v["cut"])


@seeds
def test_one_sigmoid_equals_a_two_way_softmax(solve, seed):
    v = solve("outputs/two_class", seed)
    logits = np.array([v["w_1"], v["w_2"]]) @ v["h"] + [v["b_1"], v["b_2"]]
    assert v["p_1"] == approx(softmax(logits)[0])
    assert v["p_1"] == approx(sigmoid(np.dot(v["w"], v["h"]) + v["b"]))
    assert softmax([v["gap"], 0])[0] == approx(v["q"])


@pytest.mark.parametrize("seed", range(20))
def test_outputs_are_keyed_by_their_printed_numbers(variant, solve, seed):
    v = solve("outputs/identify", seed)
    fits = {
        "softmax": lambda y: y.min() > 0 and y.sum() == approx(1),
        "sigmoid": lambda y: y.min() > 0 and y.max() < 1,
        "tanh": lambda y: abs(y).max() < 1,
        "relu": lambda y: y.min() >= 0,
    }
    parts = variant("outputs/identify", seed).question.parts
    for part, activation in zip(parts[:3], ("softmax", "sigmoid", v["other"]), strict=True):
        for option in part.answer.options:
            printed = np.array(option.text.strip("$()").split(","), dtype=float)
            assert (option.key in part.answer.key) == fits[activation](printed)
    assert sigmoid(v["z"]) == approx(v["s"])
    assert np.exp(v["gap"]) == approx(v["r_1"] / v["r_2"])


@seeds
def test_regression(solve, seed):
    v = solve("outputs/regression", seed)
    states, targets = (np.array([v[f"{name}_{t + 1}"] for t in range(v["T"])]) for name in "hy")
    errors = states @ v["w"] + v["b"] - targets
    assert v["L"] == approx(errors @ errors / 2)
    assert v["gradient"] == approx(states.T @ errors)
    assert v["least"] == approx(((np.clip(targets, -1, 1) - targets) ** 2).sum() / 2)


@seeds
def test_the_derived_gradient(solve, seed):
    v = solve("outputs/derivative", seed)
    p, rare = sigmoid(v["z"]), v["label"]
    assert v["gradient"] == approx(v["a"] * (p - rare))
    assert evaluate(v["by_logit"], {"p": 0.3, "y": 1 - rare}) == approx(0.3 - (1 - rare))
    assert v["squared_gradient"] == approx((p - rare) * np.exp(-v["z"]) * p**2)
