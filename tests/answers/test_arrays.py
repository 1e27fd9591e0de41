import numpy as np
import pytest

from qgen.answers.candidates import NotAnAnswer, Unreadable
from qgen.answers.types.array import Matrix, Vector
from qgen.answers.types.shape import Shape
from qgen.maths.precision import Precision

VECTOR = Vector([0.5, -1.5], [0.001] * 2, Precision())
MATRIX = Matrix([[0.1, 0.2], [0.3, 0.4]], [[0.001] * 2] * 2, Precision())
ROW = Matrix([[0.5, -1.5]], [[0.001] * 2], Precision())
COLUMN = Matrix([[0.5], [-1.5]], [[0.001]] * 2, Precision())
SHAPE = Shape([32, 5, 128])

RIGHT = [
    (
        VECTOR,
        "[0.5, -1.5] | [0.5 -1.5] | [0.5; -1.5] | (0.5, -1.5) | 0.5, -1.5 | [0.5, -1.5]^T | [[0.5], [-1.5]]"
        " | [0,5; -1,5] | array([ 0.5, -1.5]) | [1/2, -3/2] | [0,5, -1,5] | [0,5 -1,5] | 0.5 -1.5 | [.5,-1.5,]"
        " | [[0.5, -1.5]] | [0.5, -1.5]ᵀ | [0.5 -1.5]' | h = [0.5, −1.5] | <0.5, -1.5> | ⟨0.5, -1.5⟩ | 0.5\n-1.5"
        " | tensor([ 0.5000, -1.5000], grad_fn=<AddBackward0>) | np.array([0.5, -1.5]).T | [0.5, - 1.5]"
        " | [np.float64(0.5), np.float64(-1.5)] | [5 x 10^-1, -1.5e0] | [5*10^(-1), -1 1/2] | [½, -1½]"
        " | \\begin{pmatrix}0.5\\\\-1.5\\end{pmatrix} | [0.5, -1.5]^\\top | [0.5, -1.5] (3 d.p.) | {0.5, -1.5}"
        " | [0.5, -1.5]. | [1, -3]/2 = [0.5, -1.5] | ['0.5', '-1.5'] | [0.5,\n-1.5] | 0,5\n-1,5"
        " | \\left[\\frac{1}{2}, -\\frac{3}{2}\\right] | ［0.5，-1.5］ | 0.5 and -1.5 | [0.5, (-1.5)]"
        " | tf.Tensor([ 0.5 -1.5], shape=(2,), dtype=float32) | [■(0.5@-1.5)]",
    ),
    (
        MATRIX,
        "[[0.1, 0.2], [0.3, 0.4]] | [0.1 0.2; 0.3 0.4] | [[0.1 0.2] [0.3 0.4]] | [0.1, 0.2; 0.3, 0.4;]"
        " | \\begin{bmatrix}0.1 & 0.2\\\\0.3 & 0.4\\end{bmatrix} | [[0.1 0.2]\n [0.3 0.4]] | 0.1 0.2\n0.3 0.4"
        " | [0.1, 0.2], [0.3, 0.4] | ((0.1, 0.2), (0.3, 0.4)) | [[0.1, 0.3], [0.2, 0.4]]^T | [0,1 0,2; 0,3 0,4]"
        " | [[0,1; 0,2]; [0,3; 0,4]] | tensor([[0.1, 0.2],\n[0.3, 0.4]]) | [0.1 0.2, 0.3 0.4] | 0.1\t0.2\n0.3\t0.4"
        " | \\left[\\begin{array}{cc}0.1&0.2\\\\0.3&0.4\\\\\\end{array}\\right] | [[[0.1, 0.2], [0.3, 0.4]]]"
        " | dW = [[.1,.2],[.3,.4]] | 0.1, 0.2,\n0.3, 0.4 | |0.1 0.2|\n|0.3 0.4| | [[0.1,\n0.2], [0.3,\n0.4]]"
        " | (■(0.1&0.2@0.3&0.4))",
    ),
    (ROW, "[0.5, -1.5] | [[0.5, -1.5]] | [0.5 -1.5] | [0.5; -1.5]^T"),
    (COLUMN, "[0.5, -1.5] | [[0.5], [-1.5]] | [0.5; -1.5] | [0.5, -1.5]^T"),
    (Vector([1024, 3], [0, 0], None), "[1,024, 3] | [1024,3] | [1 024, 3] | [1,024; 3] | [1024.0, 3.]"),
    (Vector([1, 200, 3], [0, 0, 0], None), "[1,200,3] | [1,200, 3] | [1 200 3]"),
    (Matrix([[1, 2], [3, 4]], [[0, 0]] * 2, None), "[1,2;3,4] | [[1,2],[3,4]] | 1 2; 3 4"),
    (Matrix([[1, 0], [0, 1]], [[0, 0]] * 2, None), "[1,0;0,1] | [[1,0],[0,1]]"),
    (
        SHAPE,
        "(32, 5, 128) | [32,5,128] | 32 x 5 x 128 | 32×5×128 | 32,5,128 | torch.Size([32, 5, 128]) | 32 5 128"
        " | 32 by 5 by 128 | R^{32x5x128} | ℝ^(32×5×128) | \\mathbb{R}^{32 \\times 5 \\times 128} | 32*5*128"
        " | (B, T, H) = (32, 5, 128) | (batch=32, T=5, h=128) | shape (32, 5, 128) | a 32x5x128 tensor"
        " | H ∈ R^{32×5×128} | (32 X 5 X 128) | TensorShape([32, 5, 128]) | (32, 5, 128,) | shape: 32, 5, 128",
    ),
    (Shape([64]), "(64,) | 64 | [64] | (64) | R^64 | ℝ⁶⁴ | a vector of length 64"),
    (
        Shape([256, 100]),
        "256,100 | (256,100) | 256 rows, 100 columns | 256-by-100 | 256 x 100 matrix | 256 100",
    ),
    (Shape([1024, 300]), "1,024 x 300 | (1,024, 300) | 1024,300"),
    (Shape([4, 1]), "(4, 1) | 4x1 | 4 × 1 (batch × time) | (4, 1) (B, T) | 4 x 1 = B x T"),
]


@pytest.mark.parametrize(
    ("answer", "typed"), [(answer, typed) for answer, texts in RIGHT for typed in texts.split(" | ")]
)
def test_right_answers_are_read_in_the_keys_shape(answer, typed):
    reading = answer.read(typed)
    assert reading.value.dtype == object
    assert reading.value.tolist() == answer.key
    assert answer.compare(reading).right


@pytest.mark.parametrize(
    ("answer", "typed", "slip", "share"),
    [
        (VECTOR, "[-1.0]", "wrong_shape", 0),
        (VECTOR, "[0.5, -1.5, 0.5, -1.5]", "wrong_shape", 0),
        (VECTOR, "[-1.5, 0.5]", "wrong_order", 0),
        (VECTOR, "[-0.5, 1.5]", "sign", 0),
        (VECTOR, "[0.5, 1.5]", "sign", 0.5),
        (VECTOR, "[5, -15]", "power_of_ten", 0),
        (VECTOR, "[0.5, 7]", None, 0.5),
        (MATRIX, "0.1", "wrong_shape", 0),
        (MATRIX, "[0.1, 0.2, 0.3, 0.4]", "wrong_shape", 0),
        (MATRIX, "[[0.1, 0.3], [0.2, 0.4]]", "transposed", 0.5),
        (MATRIX, "[[0.1, 0.2], [0.3, 0.4]]^T", "transposed", 0.5),
        (ROW, "[[0.5], [-1.5]]", "transposed", 0),
        (Vector([1, 24, 3], [0, 0, 0], None), "[1,024, 3]", "wrong_shape", 0),
        (SHAPE, "(5, 32, 128)", "wrong_order", 0),
        (SHAPE, "20480", "wrong_shape", 0),
        (SHAPE, "(32, 5, 64)", None, 0),
        (Shape([3, 4]), "4 x 3", "transposed", 0),
        (Shape([64]), "(64, 1)", "wrong_shape", 0),
    ],
)
def test_slips_and_shares(answer, typed, slip, share):
    comparison = answer.compare(answer.read(typed))
    assert (comparison.right, comparison.slip and comparison.slip.name) == (False, slip)
    assert sum(piece.right for piece in comparison.pieces) == share * len(comparison.pieces)


@pytest.mark.parametrize(
    ("answer", "typed"),
    [
        *((VECTOR, typed) for typed in ("[nan, nan]", "[0.5, -1.5", "[0.5,, -1.5]", "[]", "[0.5, ...]")),
        *((VECTOR, typed) for typed in ("[0.5, -1.5] or [1, 2]", "a = 0.5, b = -1.5", "[" * 900 + "]" * 900)),
        (MATRIX, "[[0.1, 0.2], [0.3]]"),
        (MATRIX, "[[0.1, 0.2], [0.3, 0.4]] (by columns)"),
        (VECTOR, "[0,25,0,75]"),
        (MATRIX, "0.1, 0.2 / 0.3, 0.4"),
        (SHAPE, "(32, 5, 128) transposed"),
        (MATRIX, "[[0.1, 0.2], 0.3, 0.4]"),
        *((SHAPE, typed) for typed in ("(None, 5, 128)", "(32, 5.5, 128)", "32 x 5 x 128 = 20480", "(-1, 5, 128)")),
    ],
)
def test_unclear_text_goes_to_review(answer, typed):
    with pytest.raises(Unreadable) as caught:
        answer.read(typed)
    assert not isinstance(caught.value, NotAnAnswer)


@pytest.mark.parametrize(
    ("answer", "typed"),
    [
        (VECTOR, "tanh([0.5, -1.5])"),
        (VECTOR, "[0.2 + 0.3, -1.5]"),
        (VECTOR, "[1, -3] + [0.5, 2]"),
        (VECTOR, "(0.5)(-1.5)"),
        (SHAPE, "(32, 5, 2*64)"),
    ],
)
def test_restating_the_task_is_not_an_answer(answer, typed):
    with pytest.raises(NotAnAnswer):
        answer.read(typed)


def test_the_note_says_which_entries_are_wrong():
    assert MATRIX.compare(MATRIX.read("[0.1 0.9; 0.3 0.4]")).note == "Wrong at (row, column): (1, 2)."


def test_each_entry_has_its_own_tolerance():
    answer = VECTOR.with_tolerance(np.array([0.001, 0.01], dtype=object))
    assert answer.accepts(answer.read("[0.501, -1.51]").value)
    assert not answer.accepts(answer.read("[0.51, -1.501]").value)
    assert answer.accepted_range() == "[0.499 to 0.501, -1.510 to -1.490]"


def test_rekeying_copes_with_another_shape():
    other = VECTOR.rekeyed(MATRIX.value())
    assert other.accepts(VECTOR.read("[0.1 0.2; 0.3 0.401]").value)
    assert not other.accepts(VECTOR.value())
    assert VECTOR.rekeyed(2.0).accepts(VECTOR.read("2").value)
