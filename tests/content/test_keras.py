"""The Keras templates against counts that Keras 3.16 reports, and against windows cut one by one."""

import pytest

from qgen.maths.evaluate import evaluate

# Each cell's kernel, recurrent kernel and bias, as Keras lays them out.
WEIGHTS = {
    "rnn": lambda d, h: d * h + h * h + h,
    "gru": lambda d, h: d * 3 * h + h * 3 * h + 2 * 3 * h,
    "lstm": lambda d, h: d * 4 * h + h * 4 * h + 4 * h,
}
seeds = pytest.mark.parametrize("seed", range(10))


@pytest.mark.parametrize(
    ("cell", "both", "v", "counts"),
    [
        ("rnn", False, 2, [1_280_000, 12_352, 130, 1_292_482]),
        ("rnn", True, 10, [1_280_000, 24_704, 1_290, 1_305_994]),
        ("gru", True, 10, [1_280_000, 74_496, 1_290, 1_355_786]),
        ("lstm", True, 10, [1_280_000, 98_816, 1_290, 1_380_106]),
    ],
)
def test_summary_gives_the_worked_examples(solve, cell, both, v, counts):
    q = solve("keras/summary", cell=cell, V=10_000, e=128, h=64, v=v, bidirectional=both, tagger=both)
    assert [q[step] for step in ("table", "recurrent", "head", "total")] == counts


@pytest.mark.parametrize(
    ("sequences", "both", "shape"),
    [(False, False, [2, 64]), (True, False, [2, 5, 64]), (True, True, [2, 5, 128]), (False, True, [2, 128])],
)
def test_shapes_gives_the_worked_examples(solve, sequences, both, shape):
    q = solve("keras/shapes", B=2, T=5, e=128, h_1=64, h_2=64, v=3, both_1=both, both_2=both, sequences=sequences)
    assert (q["S_0"], q["S_1"], q["S_2"], q["S_3"]) == ([2, 5, 128], [2, 5, shape[-1]], shape, [*shape[:-1], 3])


def test_linear_count_gives_the_worked_example(solve):
    formula = solve("keras/linear_count", cell="rnn", h=64)["P"]
    assert [evaluate(formula, {"d": d}) for d in (0, 128)] == [4_160, 12_352]


@seeds
def test_linear_count(solve, seed):
    q = solve("keras/linear_count", seed)
    layer = WEIGHTS[q["cell"]]
    assert evaluate(q["model"], {"d": 7}) == 7 * q["V"] + 2 * layer(7, q["h"])
    assert q["N"] == q["found"] * q["V"] + 2 * layer(q["found"], q["h"])


@seeds
def test_the_recovered_model_has_the_summary(solve, seed):
    q = solve("keras/read_summary", seed)
    directions = 2 if q["bidirectional"] else 1
    assert (q["P_E"], q["P_R"]) == (q["V"] * q["e"], directions * WEIGHTS[q["kind"]](q["e"], q["h"]))
    assert (q["P_H"], q["S"]) == (q["S"][-1] * q["v"] + q["v"], [8, q["T"], directions * q["h"]])


@pytest.mark.parametrize(
    ("task", "shape", "gradient"), [("grammar", [8, 20, 64], "all_both"), ("spam", [8, 64], "last_direct")]
)
def test_return_sequences(solve, task, shape, gradient):
    q = solve("keras/return_sequences", task=task, B=8, T=20, h=64)
    assert (q["S"], q["gradient"]) == (shape, gradient)


@pytest.mark.parametrize(
    ("fault", "every_step", "flags", "outcome", "written"),
    [
        ("bottom", True, "False True True", "next_layer", [8, 24]),
        ("middle", False, "True False False", "next_layer", [8, 48]),
        ("top", True, "True True False", "loss", [8, 96]),
        ("top", False, "True True True", "loss", [8, 20, 96]),
    ],
)
def test_broken_stack(solve, variant, fault, every_step, flags, outcome, written):
    pins = {"fault": fault, "every_step": every_step, "B": 8, "T": 20, "h": [24, 48, 96], "v": 3}
    q, code = solve("keras/broken_stack", **pins), variant("keras/broken_stack", **pins).question.text
    assert [call.split(")")[0] for call in code.split("return_sequences=")[1:]] == flags.split()
    assert (q["outcome"], q["written"], q["repaired"]) == (outcome, written, [8, 20, 3] if every_step else [8, 3])


def test_windows_gives_the_worked_example(solve):
    q = solve("keras/windows", N=100_000, w=100, s=100, p=80)
    assert (q["windows"], q["train"], q["test"]) == (1000, 800, 200)


@seeds
def test_windows(solve, seed):
    q = solve("keras/windows", seed)
    samples = range(1, q["N"] + 1)
    windows = [cut for at in range(0, q["N"], q["s"]) if len(cut := samples[at : at + q["w"]]) == q["w"]]
    border = len(windows) * q["p"] // 100
    train, test = windows[:border], windows[border:]
    assert (q["windows"], q["test"], q["start"]) == (len(windows), len(test), test[0][0])
    assert q["overlapping"] == sum(window[-1] >= test[0][0] for window in train)
