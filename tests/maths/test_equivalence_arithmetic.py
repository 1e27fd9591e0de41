"""Floats, decimals and mpmath's numbers give a formula the same verdict."""

import subprocess
import sys
from decimal import localcontext

import mpmath
import pytest

from qgen.maths.equivalence.judge import are_equal
from qgen.maths.equivalence.precise import Evaluation, numbers_for
from qgen.maths.parse import parse
from qgen.maths.symbols import Symbol

SYMBOLS = {"x": Symbol("real", "x"), "n": Symbol("size", "n")}


@pytest.mark.parametrize("function", ["exp", "tanh", "log", "sqrt"])
@pytest.mark.parametrize("x", ["1e-200", "3e-50", "0.7", "39.5", "12345.678"])
def test_decimal_functions_agree_with_mpmath_to_seventy_digits(function, x):
    expr = parse(f"{function}(x)")
    value = Evaluation(expr, lambda _, number: number(x), numbers_for(256, expr)).value
    with mpmath.workdps(100):
        assert abs(mpmath.mpf(str(value)) / getattr(mpmath, function)(mpmath.mpf(x)) - 1) < 1e-70


@pytest.mark.parametrize(
    ("answer", "is_right"),
    [
        ("(x + 1e20) - 1e20", True),
        ("(x + 1e80) - 1e80", True),
        ("(x + exp(38)) - exp(38) + sin(0)", True),
        ("((1 + x * 1e-18) - 1) * 1e18", True),
        ("x * (n - n) ** 0", True),
        ("x * sum(ones(n) / ones(n)) / n", True),
        ("x + 1e-30", False),
        ("x * 1.0001", False),
        ("tan(x)", False),
    ],
)
def test_rounding_neither_makes_nor_hides_a_difference(answer, is_right):
    with localcontext(prec=3):  # a host program's setting
        assert are_equal(parse("x"), parse(answer), SYMBOLS) == is_right


def test_common_formulas_and_plainly_wrong_ones_need_no_mpmath():
    program = """
import sys
from qgen.maths.equivalence.judge import are_equal
from qgen.maths.parse import parse
from qgen.maths.symbols import Symbol
verdicts = [are_equal(parse("tanh(x)"), parse(x), {"x": Symbol("real", "x")}) for x in ("2*sigmoid(2*x) - 1", "tan(x)")]
assert verdicts == [True, False] and "mpmath" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", program], check=True)
