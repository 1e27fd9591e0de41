import pytest

from qgen.maths.parse import parse
from qgen.maths.text import expr_text
from qgen.maths.tree import Name

RANKS = {"u": 1, "v": 1, "W @ u": 1, "u * v": 1, "W": 2, "M": 2}


def rank(expr):
    return next((rank for text, rank in RANKS.items() if parse(text) == expr), 0)


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("4*h*(d+h+1)", "4*h*(d + h + 1)"),
        ("a-(b-c)", "a - (b - c)"),
        ("a/(b*c)", "a/(b*c)"),
        ("a/b*c", "(a/b)*c"),
        ("a*-b + -2", "a*(-b) + (-2)"),
        ("(-a)**2 - a**b**c", "(-a)^2 - a^(b^c)"),
        ("-(a+b)", "-(a + b)"),
        ("25/100 + 1e-7", "0.25 + 0.0000001"),
        ("expand(a*b)", "a*b"),
        ("max(a, 0)", "max(a, 0)"),
        ("[[1, a], [0, 1]]", "[[1, a], [0, 1]]"),
        ("sigmoid(W @ u + v)", "sigmoid(W u + v)"),
        ("W @ (u * v)", "W (u .* v)"),
        ("v * (W @ u)", "v .* (W u)"),
        ("u @ v", "u^T v"),
        ("u @ W", "(u^T W)^T"),
        ("outer(u, v)", "u v^T"),
        ("transpose(W) @ M", "W^T M"),
        ("W * M", "W .* M"),
        ("W ** 2", "W.^2"),
        ("W + u", "W + u^T"),
        ("concat(u, v)", "[u, v]"),
    ],
)
def test_text(source, text):
    assert expr_text(parse(source), rank) == text


def test_without_ranks_everything_is_a_number():
    assert expr_text(parse("u * v")) == "u*v"
    assert expr_text(Name("h_prev")) == "h_prev"
