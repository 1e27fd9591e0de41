"""Parameter counts against the course's worked examples, and against a list of each model's arrays."""

import csv
from math import prod
from pathlib import Path

import pytest

from qgen.maths.evaluate import evaluate

BLOCKS = {"rnn": 1, "gru": 3, "lstm": 4}
CONVENTIONS = ("textbook", "pytorch", "keras")
EXAMPLES = list(csv.DictReader(Path(__file__).with_name("parameter_counts.csv").read_text("utf-8").splitlines()))
seeds = pytest.mark.parametrize("seed", range(8))


def arrays(cell, d, widths, v, convention, directions=1):
    biases = 2 if convention == "pytorch" or (convention, cell) == ("keras", "gru") else 1
    shapes = []
    for h in widths:
        shapes += [(h, d), (h, h), *[(h,)] * biases] * BLOCKS[cell] * directions
        d = h * directions
    return [*shapes, (v, d), (v,)]


def count(*model):
    return sum(map(prod, arrays(*model)))


def widths_of(drawn):
    return [drawn[f"h_{layer}"] for layer in range(1, drawn["L"] + 1)]


@pytest.mark.parametrize("convention", CONVENTIONS)
@pytest.mark.parametrize("example", EXAMPLES, ids=lambda row: "-".join(list(row.values())[:7]))
def test_stack_gives_the_worked_examples(solve, example, convention):
    d, v, widths = int(example["d"]), int(example["v"]), [int(h) for h in example["h"].split()]
    both = example["bidirectional"] == "1"
    drawn = solve("params/stack", cell=example["cell"], d=d, h=widths, v=v, bidirectional=both, convention=convention)
    # The template always has biases and never an embedding.
    biases = drawn["D"] * drawn["G"] * drawn["B"] * sum(widths) + v
    total = drawn["total"] + int(example["vocabulary"]) * d - (0 if example["biases"] == "1" else biases)
    assert total == int(example[convention])


@pytest.mark.parametrize(
    ("template", "mistake", "step", "sizes", "wrong"),
    [
        ("stack", "input_width_everywhere", "total", (10, [8, 4], 3), 227),
        ("stack", "input_width_everywhere", "total", (100, [256, 256], 10), 185_354),
        ("stack", "biases_missed", "total", (2, [2, 2], 2), 22),
        ("stack_matrices", "links_missed", "weights", (2, [2, 2], 2), 16),
        ("stack_matrices", "links_missed", "total", (2, [2, 2], 2), 22),
        ("stack_matrices", "output_biases_only", "total", (2, [2, 2], 2), 22),
        ("stack_matrices", "biases_included", "weights", (2, [2, 2], 2), 26),
        ("stack_matrices", "stack_as_bidirectional", "weights", (2, [2, 2], 2), 40),
        ("stack_matrices", "bias_for_each_matrix", "total", (2, [2, 2], 2), 30),
        ("bidirectional", "directions_averaged", "total", (2, 2, 1), 23),
        ("bidirectional", "whole_model_doubled", "total", (2, 2, 1), 26),
    ],
)
def test_mistakes_give_the_known_wrong_counts(mistake_value, template, mistake, step, sizes, wrong):
    pins = dict(zip("dhv", sizes, strict=True), convention="textbook") | (
        {"cell": "rnn"} if template != "stack_matrices" else {}
    )
    if template == "stack":
        pins["bidirectional"] = False
    assert mistake_value(f"params/{template}", mistake, step, **pins) == wrong


def test_other_templates_give_the_worked_examples(solve):
    small = solve("params/stack_matrices", d=2, h=[2, 2], v=2, convention="textbook")
    assert (small["matrices"], small["weights"], small["total"]) == (5, 20, 26)
    assert solve("params/stack_matrices", d=100, h=[256, 128], v=10)["S"] == [128, 256]
    both = solve("params/bidirectional", cell="rnn", d=2, h=2, v=1, convention="textbook")
    assert (both["original"], both["total"]) == (13, 25)
    depth = solve("params/gru_against_stack", d=100, h=256, v=10, convention="textbook")
    assert (depth["P_A"], depth["P_B"], round(depth["ratio"], 3)) == (276_746, 225_290, 1.228)
    gates = solve("params/gru_against_lstm", d=300, h=512, v=10_000, from_gru=True, convention="textbook")
    assert (gates["P_G"], gates["P_L"], round(gates["model_change"], 4)) == (1_248_768, 1_665_024, 0.0653)


@seeds
def test_simple_rnn(solve, seed):
    q = solve("params/simple_rnn", seed)
    shapes = arrays("rnn", q["d"], [q["h"]], q["v"], q["convention"])
    assert (tuple(q["S_xh"]), tuple(q["S_hy"])) == (shapes[0], shapes[-2])
    assert (q["layer"], q["total"]) == (sum(map(prod, shapes[:-2])), sum(map(prod, shapes)))


@seeds
def test_sharing(solve, seed):
    q = solve("params/sharing", seed)
    shared, bare = (count("rnn", q["d"], [q["h"]], v, q["convention"]) for v in (q["v"], 0))

    def unshared(steps):
        return sum(shared if q["every_step"] or t == steps - 1 else bare for t in range(steps))

    assert (q["P_A"], q["P_B"]) == (shared, unshared(q["T"]))
    assert q["saving"] == pytest.approx(1 - shared / unshared(q["T"]))
    assert q["added"] == unshared(q["T"] + q["extra"]) - unshared(q["T"])


@seeds
def test_stack_matrices(solve, seed):
    q = solve("params/stack_matrices", seed)
    shapes = arrays("rnn", q["d"], widths_of(q), q["v"], q["convention"])
    matrices = [shape for shape in shapes if len(shape) == 2]
    assert (tuple(q["S"]), q["matrices"], q["weights"]) == (matrices[2], len(matrices), sum(map(prod, matrices)))
    assert q["biases"] == sum(shape[0] for shape in shapes if len(shape) == 1)


@seeds
def test_bidirectional(solve, seed):
    q = solve("params/bidirectional", seed)
    model = q["cell"], q["d"], [q["h"]], q["v"], q["convention"]
    assert tuple(q["S"]) == arrays(*model, 2)[-2]
    assert (q["total"], q["gap"]) == (count(*model, 2), count(*model, 2) - count(*model))


@seeds
def test_gated_layer(solve, seed):
    q = solve("params/gated_layer", seed)
    model = q["gated"], q["d"], [q["h"]], q["v"], q["convention"]
    assert q["S"] == [BLOCKS[q["gated"]] * q["h"], q["d"] + q["h"]]
    assert (q["block"] * BLOCKS[q["gated"]], q["total"]) == (sum(map(prod, arrays(*model)[:-2])), count(*model))


@seeds
def test_gru_against_lstm(solve, seed):
    q = solve("params/gru_against_lstm", seed)
    order = ("gru", "lstm") if q["from_gru"] else ("lstm", "gru")
    for step, v in (("layer_change", 0), ("model_change", q["v"])):
        old, new = (count(cell, q["d"], [q["h"]], v, q["convention"]) for cell in order)
        assert q[step] == pytest.approx(abs(new / old - 1))


@seeds
def test_gru_against_stack(solve, seed):
    q = solve("params/gru_against_stack", seed)
    gru = count("gru", q["d"], [q["h"]], q["v"], q["convention"])
    two, fits, over = (
        count("rnn", q["d"], [q["h"]] * layers, q["v"], q["convention"]) for layers in (2, q["layers"], q["layers"] + 1)
    )
    assert (q["P_A"], q["P_B"]) == (gru, two)
    assert fits <= q["times"] * gru < over


@seeds
def test_find_width(solve, seed):
    q = solve("params/find_width", seed)
    found, fits, over, seven = (
        count(q["cell"], q["d"], [h], q["v"], q["convention"]) for h in (q["width"], q["widest"], q["widest"] + 1, 7)
    )
    assert (found, evaluate(q["P"], {"h": 7})) == (q["N"], seven)
    assert fits <= q["limit"] < over


@seeds
def test_formulas(solve, seed):
    q = solve("params/formulas", seed)
    rule = q["convention"], 2 if q["bidirectional"] else 1
    one, two = (count(q["cell"], 11, [7] * layers, 0, *rule) for layers in (1, 2))
    values = [evaluate(q[step], {"d": 11, "h": 7, "v": 3, "L": 5}) for step in ("first", "upper", "total")]
    assert values == [one, two - one, count(q["cell"], 11, [7] * 5, 3, *rule)]
    assert q["count"] == count(q["cell"], q["inputs"], [q["units"]] * q["layers"], q["scores"], *rule)


@pytest.mark.parametrize("seed", range(25))
def test_one_slip_explains_the_wrong_total(solve, seed):
    q = solve("params/wrong_total", seed)
    d, first, second, v = q["d"], q["h_1"], q["h_2"], q["v"]
    shapes = arrays("rnn", d, [first, second], v, "textbook")
    slips = {
        "input_width": [*shapes[:3], (second, d), *shapes[4:]],
        "link": shapes[:3] + shapes[4:],
        "no_biases": shapes[:2] + shapes[3:5] + shapes[6:],
        "two_biases": arrays("rnn", d, [first, second], v, "pytorch"),
        "equal_widths": arrays("rnn", d, [first, first], v, "textbook"),
        "head": shapes[:-2],
        "recurrent": shapes[:1] + shapes[2:4] + shapes[5:],
    }
    assert q["total"] == sum(map(prod, shapes))
    assert [slip for slip, wrong in slips.items() if sum(map(prod, wrong)) == q["claimed"]] == [q["cause"]]


@pytest.mark.parametrize("seed", range(25))
def test_the_faulty_line_is_the_first_wrong_one(solve, seed):
    q = solve("params/faulty_line", seed)
    cell, d, widths, rule = q["cell"], q["d"], [q["h_1"], q["h_2"]], q["convention"]
    lower, both, whole = (count(cell, d, h, v, rule, 2) for h, v in ((widths[:1], 0), (widths, 0), (widths, q["v"])))
    right = {"one": lower // 2, "two": lower, "three": both - lower, "four": whole - both}
    wrong = [line for number, line in enumerate(right, 1) if q[f"line_{number}"] != right[line]]
    assert wrong[0] == q["faulty"]
    assert (q["total"], q["one_way"]) == (whole, count(cell, d, widths, q["v"], rule))


@pytest.mark.parametrize(
    ("template", "pins", "rule"),
    [
        ("params/stack", {"cell": "gru"}, "each gate or candidate of a GRU has two bias vectors."),
        ("params/gated_layer", {"gated": "lstm"}, "each gate or candidate of an LSTM has one bias vector."),
        ("params/simple_rnn", {}, "each simple RNN layer has one bias vector."),
    ],
)
def test_a_question_states_the_bias_rule_of_its_own_cell(variant, template, pins, rule):
    assert variant(template, convention="keras", **pins).question.text.endswith(rule)
