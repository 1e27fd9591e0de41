import re

import numpy as np
import pytest
from pytest import approx

seeds = pytest.mark.parametrize("seed", range(8))


def printed_table(text):
    """The next token's probabilities, by the token fed."""
    header, _, *rows = (line.strip("| ").split(" | ") for line in text.splitlines() if line.startswith("|"))
    return {fed: dict(zip(header[1:], map(float, cells), strict=True)) for fed, *cells in rows}


@seeds
def test_decoding_from_the_printed_table(variant, solve, seed):
    question, v = variant("seq2seq/decoding", seed).question, solve("seq2seq/decoding", seed)
    table = printed_table(question.text)
    assert [sum(row.values()) for row in table.values()] == approx([1] * 4)
    tokens, probability = ["START"], 1
    while tokens[-1] != "END":
        row = table[tokens[-1]]
        tokens.append(max(row, key=row.get))
        probability *= row[tokens[-1]]
    fed = question.parts[0].answer
    assert next(option.text for option in fed.options if option.key == fed.key) == tokens[v["asked"] - 1]
    assert (v["length"], v["probability"]) == (len(tokens) - 1, approx(probability))
    first, second = re.search(r'"(\w+), (\w+), END"', question.parts[-1].ask).groups()
    assert v["L"] == approx(-np.log(table["START"][first] * table[first][second] * table[second]["END"]))


@seeds
def test_context(solve, seed):
    v = solve("seq2seq/context", seed)
    state = np.zeros(2)
    for t in range(v["T"]):
        state = np.tanh(v["W"] @ state + np.array(v["u"]) * v[f"x_{t + 1}"])
    assert v["c"] == approx(state)
    assert v["s_1"] == approx(np.tanh(v["V"] @ state + v["e_0"]))


@pytest.mark.parametrize(("lstm", "size"), [(True, 8000), (False, 4000)])
def test_an_lstm_hands_over_two_states(solve, lstm, size):
    assert solve("seq2seq/context", lstm=lstm, L=4, n=1000)["size"] == size


@seeds
def test_attention(solve, seed):
    v = solve("seq2seq/attention", seed)
    states = np.array([v[f"h_{t + 1}"] for t in range(v["T"])])

    def context(scores):
        return np.average(states, axis=0, weights=np.exp(scores))

    scores, nudge = states @ v["s"], 1e-5 * np.eye(v["T"])[v["j"] - 1]
    assert v["c"] == approx(context(scores))
    assert v["gradient"] == approx((context(scores + nudge) - context(scores - nudge))[0] / 2e-5)


def test_the_price_of_attention(solve):
    values = solve("seq2seq/bottleneck", n=256, T=500, U=30)
    assert (values["plain"], values["attended"], values["scores"]) == (256, 128_000, 15_000)


def test_the_end_token_has_a_loss(solve):
    assert solve("seq2seq/layouts", T=7, U=9)["terms"] == 10
