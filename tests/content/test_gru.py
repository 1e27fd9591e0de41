import numpy as np
import pytest
from pytest import approx

EXAMPLE = {
    "x": [1, -0.5],
    "h_prev": [0.4, -0.6],
    "W_r": [[0.5, -0.2], [0.3, 0.8]],
    "U_r": [[0.1, 0.4], [-0.7, 0.2]],
    "b_r": [0.1, -0.1],
    "W_z": [[-0.4, 0.6], [0.7, 0.1]],
    "U_z": [[0.3, -0.5], [0.2, 0.6]],
    "b_z": [-0.2, 0.3],
    "W": [[0.9, -0.3], [-0.5, 0.4]],
    "U": [[0.6, 0.8], [-0.4, 0.5]],
    "b": [0.05, -0.15],
}
both_updates = pytest.mark.parametrize("z_weights", ["candidate", "old"])
both_resets = pytest.mark.parametrize("reset", ["before", "after"])
each_seed = pytest.mark.parametrize("seed", range(3))


def sigmoid(a):
    return 1 / (1 + np.exp(-a))


def arrays(got, names):
    return [np.array(got[name]) for name in names.split()]


def blend(z_weights, z, old, candidate):
    return old + z * (candidate - old) if z_weights == "candidate" else candidate + z * (old - candidate)


def scalar_step(got, z_weights, h):
    r = sigmoid(got["w_r"] * got["x"] + got["u_r"] * h)
    z = sigmoid(got["w_z"] * got["x"] + got["u_z"] * h)
    return blend(z_weights, z, h, np.tanh(got["w"] * got["x"] + got["u"] * r * h))


def accepts(variant, step, typed):
    answer = next(part.answer for part in variant.question.parts if part.step == step)
    return answer.accepts(answer.read(typed).value)


@pytest.mark.parametrize(
    ("z_weights", "reset", "h"),
    [
        ("candidate", "before", [0.5502026559743901, -0.7217749821643121]),
        ("old", "before", [0.6427386674615972, -0.6623133029332817]),
        ("old", "after", [0.610070711068716, -0.6565287061960623]),
    ],
)
def test_step_matches_the_worked_examples(solve, z_weights, reset, h):
    got = solve("gru/step", z_weights=z_weights, reset=reset, **EXAMPLE)
    assert got["r"] == approx([0.6224593312018546, 0.35434369377420455])
    assert got["z"] == approx([0.382252125230751, 0.6615031592029523])
    assert got["h"] == approx(h)


def test_the_other_conventions_are_diagnosed(mistake_value):
    swapped = mistake_value("gru/step", "z_weights_old", "h", z_weights="candidate", reset="before", **EXAMPLE)
    moved = mistake_value("gru/step", "reset_after", "h", z_weights="old", reset="before", **EXAMPLE)
    assert swapped == approx([0.642739, -0.662313], abs=1e-6)
    assert moved == approx([0.610071, -0.656529], abs=1e-6)


@each_seed
@both_updates
@both_resets
def test_step(solve, seed, z_weights, reset):
    got = solve("gru/step", seed, z_weights=z_weights, reset=reset)
    x, h, w_r, u_r, b_r, w_z, u_z, b_z, w, u, b = arrays(got, "x h_prev W_r U_r b_r W_z U_z b_z W U b")
    r = np.diag(sigmoid(w_r @ x + u_r @ h + b_r))
    candidate = np.tanh(w @ x + (u @ r if reset == "before" else r @ u) @ h + b)
    assert got["h"] == approx(blend(z_weights, sigmoid(w_z @ x + u_z @ h + b_z), h, candidate))


def test_shares_match_the_worked_example(solve):
    assert solve("gru/blend", z_weights="candidate", z=[0.6, 0.69], k=2)["kept"] == approx(0.31)


@each_seed
@both_updates
def test_blend(solve, seed, z_weights):
    got = solve("gru/blend", seed, z_weights=z_weights)
    z, old, candidate, z_other = arrays(got, "z h_prev h_tilde z_other")
    other, unit = "old" if z_weights == "candidate" else "candidate", got["k"] - 1
    assert got["h"] == approx(blend(z_weights, z, old, candidate))
    assert got["h"] == approx(blend(other, z_other, old, candidate))
    assert blend(z_weights, got["z_wanted"], old[unit], candidate[unit]) == approx(got["wanted"])


@each_seed
@both_updates
def test_direct_path(solve, seed, z_weights):
    got = solve("gru/direct_path", seed, z_weights=z_weights)
    gates = np.array([got[f"z_{t}"] for t in range(1, got["T"] + 1)])
    assert got["direct"] == approx(blend(z_weights, gates, 1, 0).prod())
    assert got["plain"] == approx(got["w"] ** got["T"] * got["s"] ** got["T"])
    assert blend(z_weights, got["z_needed"], 1, 0) ** got["N"] == approx(got["p"])


@each_seed
@both_updates
def test_full_derivative_matches_a_finite_difference(solve, seed, z_weights):
    got = solve("gru/full_derivative", seed, z_weights=z_weights)
    above, below = (scalar_step(got, z_weights, got["h_prev"] + shift) for shift in (1e-6, -1e-6))
    assert got["total"] == approx((above - below) / 2e-6, abs=1e-7)


@each_seed
@both_updates
@both_resets
def test_row_vectors(solve, seed, z_weights, reset):
    got = solve("gru/row_vectors", seed, z_weights=z_weights, reset=reset)
    x, h, r, w_xz, w_hz, b_z, w_xh, w_hh, b_h = arrays(got, "x h_prev r W_xz W_hz b_z W_xh W_hh b_h")
    z = sigmoid(x @ w_xz + h @ w_hz + b_z)
    candidate = np.tanh(x @ w_xh + ((r * h) @ w_hh if reset == "before" else r * (h @ w_hh)) + b_h)
    assert got["h"] == approx(blend(z_weights, z, h, candidate))
    assert sigmoid(-x @ w_xz - h @ w_hz + got["b_other"]) == approx(1 - z)
    assert got["gate_shape"] == [got["B"], 2]


@both_updates
def test_each_fault_is_keyed_as_its_printed_code_runs(library, variant, solve, z_weights):
    for fault in library.template("gru/faulty_code").tables["faults"].keys:
        got = solve("gru/faulty_code", fault=fault, z_weights=z_weights)
        listing = variant("gru/faulty_code", fault=fault, z_weights=z_weights).question.text.split("```")[1]
        names = {name.replace("_", ""): got[name] for name in ("w_r", "u_r", "w_z", "u_z", "w", "u", "x")}
        names |= {"h": got["h_prev"], "sigmoid": sigmoid, "tanh": np.tanh}
        exec("\n".join(line[3:] for line in listing.splitlines()), names)
        assert (got["g_run"], got["h_run"]) == approx((names["g"], names["h"]))
        assert got["h"] == approx(scalar_step(got, z_weights, got["h_prev"]))


@pytest.mark.parametrize(
    ("z_weights", "reset", "step", "typed", "right"),
    [
        ("candidate", "before", "reset_gate", "r_t = σ(W_r x_t + U_r h_{t-1} + b_r)", True),
        ("candidate", "before", "update_gate", "sigmoid(Wz*x + Uz*h_prev + bz)", True),
        ("candidate", "before", "proposal", "tanh(W·x_t + U·(r_t ⊙ h_{t-1}) + b)", True),
        ("candidate", "after", "proposal", "tanh(W·x_t + U·(r_t ⊙ h_{t-1}) + b)", False),
        ("candidate", "after", "proposal", "tanh(W x + r*(U h_prev) + b)", True),
        ("candidate", "before", "blend", "(1 - z_t) ⊙ h_{t-1} + z_t ⊙ h~_t", True),
        ("old", "before", "blend", "(1 - z_t) ⊙ h_{t-1} + z_t ⊙ h~_t", False),
        ("old", "before", "blend", "z*h_prev + (1-z)*h_tilde", True),
    ],
)
def test_equations_as_students_type_them(variant, z_weights, reset, step, typed, right):
    drawn = variant("gru/equations", z_weights=z_weights, reset=reset, layout="separate")
    assert accepts(drawn, step, typed) == right


@pytest.mark.parametrize(("layout", "right"), [("state_first", True), ("input_first", False)])
def test_equations_with_joined_matrices(variant, layout, right):
    assert accepts(variant("gru/equations", layout=layout), "update_gate", "σ(W_z [h_{t-1}, x_t] + b_z)") == right


@pytest.mark.parametrize(
    ("change", "typed"),
    [
        ("fixed_reset", "tanh(Wx + U(a*h_prev) + b)"),
        ("tied_reset", "tanh(Wx + U((1-z)*h_prev) + b)"),
        ("one_gate", "tanh(W x_t + U(z_t ⊙ h_{t-1}) + b)"),
        ("output_dropout", "m*((1-z)*h_prev + z*h_tilde)/q"),
        ("difference", "z*(h_tilde - h_prev)"),
        ("candidate_dropout", "(1-z)*h_prev + z*m*h_tilde"),
        ("zoneout", "h_prev + (1-m)*z*(h_tilde - h_prev)"),
        ("fixed_update", "(1-a)*h_prev + a*h_tilde"),
    ],
)
def test_altered_equations(variant, change, typed):
    assert accepts(variant("gru/equations", z_weights="candidate", reset="before", change=change), change, typed)


def test_the_joined_gate(variant, solve):
    typed = "σ(W_g·[h_{t-1}, x_t] + b_g)"
    assert accepts(variant("gru/dataflow", state_first=True), "joined_gate", typed)
    assert not accepts(variant("gru/dataflow", state_first=False), "joined_gate", typed)
    assert solve("gru/dataflow", units=256, inputs=100)["joined_shape"] == [256, 356]
