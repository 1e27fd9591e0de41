"""Rounding to decimals, against the decimal module."""

from decimal import ROUND_HALF_UP, Decimal

from hypothesis import given, settings
from hypothesis import strategies as st

from qgen.maths.precision import Precision


@settings(derandomize=True, max_examples=400)
@given(st.integers(-(10**7), 10**7), st.sampled_from([0, 4, 5, 6]), st.integers(0, 8), st.integers(0, 6))
def test_halves_round_away_from_zero_and_zero_has_no_sign(leading, last, places, digits):
    written = Decimal(10 * leading + last).scaleb(-places)
    rounded = written.quantize(Decimal(1).scaleb(-digits), ROUND_HALF_UP)
    assert Precision(digits).round(float(written)) == float(rounded)
    assert Precision(digits).text(float(written)) == f"{rounded or abs(rounded):f}"
