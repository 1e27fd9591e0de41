import numpy as np
import pytest
from pytest import approx

EXAMPLE = {
    "x": [1, -0.5],
    "h_prev": [0.4, -0.6],
    "C_prev": [0.8, -1.2],
    "W_f": [[0.5, -0.2], [0.3, 0.8]],
    "U_f": [[0.1, 0.4], [-0.7, 0.2]],
    "b_f": [1.0, 0.5],
    "W_i": [[-0.4, 0.6], [0.7, 0.1]],
    "U_i": [[0.3, -0.5], [0.2, 0.6]],
    "b_i": [-0.2, 0.3],
    "W_c": [[0.9, -0.3], [-0.5, 0.4]],
    "U_c": [[0.6, 0.8], [-0.4, 0.5]],
    "b_c": [0.05, -0.15],
    "W_o": [[0.2, 0.7], [-0.6, -0.1]],
    "U_o": [[-0.3, 0.1], [0.5, -0.8]],
    "b_o": [0.3, 0.1],
}
each_seed = pytest.mark.parametrize("seed", range(5))


def sigmoid(a):
    return 1 / (1 + np.exp(-a))


def states(before, f, i, c, o):
    """The new cell state and hidden state, from the four pre-activations."""
    cell = sigmoid(f) * np.array(before) + sigmoid(i) * np.tanh(c)
    return cell, sigmoid(o) * np.tanh(cell)


def accepts(variant, step, typed):
    answer = next(part.answer for part in variant.question.parts if part.step == step)
    return answer.accepts(answer.read(typed).value)


def test_step_matches_the_worked_example(solve):
    got = solve("lstm/step", **EXAMPLE)
    assert got["f"] == approx([0.8021838885585817, 0.5])
    assert got["i"] == approx([0.382252125230751, 0.6615031592029523])
    assert got["C_tilde"] == approx([0.6962576726866815, -0.864275412846011])
    assert got["o"] == approx([0.4925005624493796, 0.5572478545985555])
    assert got["C"] == approx([0.907893085939566, -1.1717209160190722])
    assert got["h"] == approx([0.354659241483692, -0.4596308871086406])


@each_seed
def test_step(solve, seed):
    got = solve("lstm/step", seed)
    sums = {k: np.dot(got[f"W_{k}"], got["x"]) + np.dot(got[f"U_{k}"], got["h_prev"]) + got[f"b_{k}"] for k in "fico"}
    cell, hidden = states(got["C_prev"], **sums)
    assert got["C"] == approx(cell)
    assert got["h"] == approx(hidden)


@each_seed
def test_update(solve, seed):
    got = solve("lstm/update", seed)
    cell = np.multiply(got["f"], got["C_prev"]) + np.multiply(got["i"], got["C_tilde"])
    assert got["C"] == approx(cell)
    assert got["h"] == approx(np.tanh(cell) * got["o"])


@pytest.mark.parametrize("packing", ["ifco", "fico", "ifoc", "icfo"])
def test_fused(solve, packing):
    got = solve("lstm/fused", packing=packing)
    sums = np.array([*got["x"], got["h_prev"]]) @ got["W"] + got["b"]
    assert (got["C"], got["h"]) == approx(states(got["C_prev"], **dict(zip(packing, sums, strict=True))))


def test_fused_shapes(solve):
    got = solve("lstm/fused", inputs=100, units=256, B=8)
    assert (got["weight_shape"], got["batch_shape"]) == ([356, 1024], [8, 256])


@each_seed
def test_constant_gates_match_a_loop(solve, seed):
    got = solve("lstm/constant_gates", seed)
    cells = [got["C_0"]]
    for _ in range(400):
        cells.append(got["f"] * cells[-1] + got["i"] * got["C_tilde"])
    assert (got["first"], got["last"], got["limit"]) == approx((cells[1], cells[got["N"]], cells[-1]))


def test_the_cell_without_a_forget_gate_grows_linearly(variant):
    drawn = variant("lstm/constant_gates", C_0=-0.7, i=0.4, C_tilde=0.8)
    assert accepts(drawn, "closed", "0.32k - 0.7")
    assert not accepts(drawn, "closed", "0.32k")


@each_seed
def test_cell_path(solve, seed):
    got = solve("lstm/cell_path", seed)
    assert got["arriving"] == approx(got["g"] * np.prod([got[f"f_{t}"] for t in range(1, got["T"] + 1)]))
    assert got["factor"] == approx((1 + np.exp(-got["b_f"])) ** -got["N"])
    assert got["f_needed"] ** got["M"] == approx(got["p"])


@each_seed
def test_carousel_matches_a_finite_difference(solve, seed):
    got = solve("lstm/carousel", seed)

    def following(cell):
        h = got["o_1"] * np.tanh(cell)
        return sigmoid(got["u_f"] * h + got["a_f"]) * cell + got["i_2"] * np.tanh(got["u_c"] * h + got["a_c"])

    assert got["total"] == approx((following(got["C_1"] + 1e-6) - following(got["C_1"] - 1e-6)) / 2e-6, abs=1e-7)


def test_each_fault_is_keyed_as_its_printed_code_runs(library, variant, solve):
    for fault in library.template("lstm/faulty_code").tables["faults"].keys:
        got = solve("lstm/faulty_code", fault=fault)
        listing = variant("lstm/faulty_code", fault=fault).question.text.split("```")[1]
        names = {name: got[name] for name in ("a_f", "a_i", "a_g", "a_o", "c_prev", "h_prev")}
        names |= {"sigmoid": sigmoid, "tanh": np.tanh}
        exec("\n".join(line[3:] for line in listing.splitlines()), names)
        assert (got["c_run"], got["h_run"]) == approx((names["c"], names["h"]))
        assert got["h"] == approx(states(got["c_prev"], got["a_f"], got["a_i"], got["a_g"], got["a_o"])[1])


@pytest.mark.parametrize(
    ("gate", "layout", "step", "typed"),
    [
        ("forget", "separate", "forget_gate", "f_t = σ(W_f x_t + U_f h_{t-1} + b_f)"),
        ("forget", "state_first", "forget_gate", "σ(W_f·[h_{t-1}, x_t] + b_f)"),
        ("input", "separate", "input_gate", "sigmoid(Wi*x + Ui*h_prev + bi)"),
        ("input", "input_first", "input_gate", "sigmoid(Wi [x; h_prev] + bi)"),
        ("output", "separate", "output_gate", "σ(U_o h_t-1 + W_o x_t + b_o)"),
        ("output", "separate", "proposal", "tanh(W_c·x_t + U_c·h_(t-1) + b_c)"),
        ("output", "state_first", "proposal", "tanh(W_c[h_prev,x]+b_c)"),
        ("output", "separate", "cell_update", "C_t = f_t*C_t-1 + i_t*C~_t"),
        ("output", "separate", "readout", "h_t = o_t ⊙ tanh(C_t)"),
        ("output", "separate", "readout", "o * tanh(c)"),
    ],
)
def test_equations_as_students_type_them(variant, gate, layout, step, typed):
    assert accepts(variant("lstm/equations", gate=gate, layout=layout), step, typed)


@pytest.mark.parametrize(
    ("change", "typed"),
    [
        ("input_tied", "f*C_prev + (1-f)*C_tilde"),
        ("forget_tied", "C_prev + i*(C_tilde - C_prev)"),
        ("fixed_forget", "a ⊙ C_{t-1} + i_t ⊙ C~_t"),
        ("candidate_dropout", "f*C_prev + m*i*C_tilde"),
        ("cell_zoneout", "(m + (1-m)*f)*C_prev + (1-m)*i*C_tilde"),
        ("shared_output", "i_t tanh(C_t)"),
        ("output_dropout", "(m/q)*o*tanh(C_t)"),
        ("projected", "P(o*tanh(C_t))"),
        ("hidden_zoneout", "m*h_prev + (1-m)*o*tanh(C_t)"),
        ("cell_difference", "(f-1)*C_prev + i*C_tilde"),
        ("hidden_in_full", "o*tanh(f*C_prev + i*C_tilde)"),
    ],
)
def test_altered_equations(variant, change, typed):
    assert accepts(variant("lstm/equations", change=change), change, typed)


@pytest.mark.parametrize(("block", "squash"), [("forget", "σ"), ("content", "tanh")])
def test_the_joined_form(variant, block, squash):
    assert accepts(variant("lstm/dataflow", block=block), "joined", f"{squash}(W·[h_{{t-1}}, x_t] + b)")
