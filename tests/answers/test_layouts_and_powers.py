"""Cells must fill a grid, and a number must be in range however its power is written."""

import pytest

from qgen.answers.candidates import Unreadable
from qgen.answers.inputs import Cells
from qgen.answers.types.array import Matrix
from qgen.answers.types.number import Number
from qgen.maths.precision import Precision

MATRIX = Matrix([[1, 2], [3, 4]], [[0, 0]] * 2, None)
NUMBER = Number(0.5, 0.001, Precision())


@pytest.mark.parametrize(
    "entered",
    [
        "[1; 2 3]",
        "[[1, 2], [3]].T",
        "[[1, 2], []]",
        "[[1, 2], [[3], [4]]]",
        "[[[1, 2], [3, 4]], [[5, 6], [7, 8]]]",
        Cells((("1", "2"), ("3",))),
        Cells(((), ())),
        Cells(()),
    ],
)
def test_cells_that_fill_no_grid_go_to_review(entered):
    with pytest.raises(Unreadable) as raised:
        MATRIX.read(entered)
    assert type(raised.value) is Unreadable


@pytest.mark.parametrize(("typed", "value"), [("0.001e302", 1e299), ("1000e-302", 1e-299), ("0e999", 0)])
def test_the_limit_is_on_the_value_and_not_on_its_power(typed, value):
    assert NUMBER.read(typed).value == value


@pytest.mark.parametrize("typed", ["1e301", "0.1e-300", "10^" + "9" * 1900, "0." + "0" * 900 + "1e" + "9" * 900])
def test_a_number_out_of_range_goes_to_review(typed):
    with pytest.raises(Unreadable, match="outside"):
        NUMBER.read(typed)
