"""Long runs of names that touch each other."""

import pytest

from qgen.answers.candidates import Unreadable
from qgen.answers.types.formula import Formula
from qgen.maths.parse import parse
from qgen.maths.symbols import Symbol

CUBE = Formula(parse("h**3"), {"h": Symbol("real", "h_t")})


@pytest.mark.parametrize("name", ["h", "h_t", "h(t)", "h[t]"])
def test_touching_names_are_a_product_until_there_are_too_many(name):
    assert CUBE.compare(CUBE.read(name * 3)).right
    with pytest.raises(Unreadable, match="at most 400 names"):
        CUBE.read(name * 490)
