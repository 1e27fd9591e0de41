import math
import random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qgen.answers.base import Option
from qgen.answers.candidates import Unreadable
from qgen.answers.limits import MAX_ANSWER_LENGTH
from qgen.answers.registry import AnyAnswer
from qgen.answers.sheet.parsing import parse_sheet
from qgen.answers.types.array import Matrix, Vector
from qgen.answers.types.choice import Choice
from qgen.answers.types.integer import Integer
from qgen.answers.types.matching import Matching
from qgen.answers.types.number import Number
from qgen.answers.types.ordering import Ordering
from qgen.answers.types.select import Select
from qgen.answers.types.shape import Shape
from qgen.answers.types.short_text import ShortText
from qgen.answers.types.true_false import TrueFalse
from qgen.errors import QgenError
from qgen.maths.precision import Precision
from qgen.maths.values import entries, shape_of
from qgen.simulation.typing_styles import retyped

quick = settings(max_examples=300)
KEYS = list("pqrst")
OPTIONS = tuple(Option(key, f"the {key * 3} gate") for key in KEYS)
EXAMPLES = [
    Integer(33024),
    Number(0.5, 0.001, Precision()),
    Vector([0.5, -1.5], [0.001] * 2, Precision()),
    Matrix([[1, 2], [3, 4]], [[0.0] * 2] * 2, None),
    Shape([3, 4]),
    Choice(OPTIONS, "p"),
    Select(OPTIONS, ("p",)),
    TrueFalse(OPTIONS[:2], ("p",)),
    Matching(OPTIONS[:2], OPTIONS, ("q", "p")),
    Ordering(OPTIONS[:2], ("p", "q"), (("p", "q"),)),
    ShortText("softmax"),
]
PIECES = [
    *"0123456789.,;:-+*/^=()[]{}%#$&|'\"\\ \n_?xeTFAB²¼−×≈①İß\u200b",
    *("nan", "inf", "10^", "e308", "000", " or ", " and ", "\\frac", "array(", "^T", "1a:", "\n  - ", "0.5"),
]
WORKING = ("a = {}", "45 + 13 = {}", "s = 2*3 = {}.5", "v = [1, 2, 3, {}]", "rows: {}")
noise = st.lists(st.sampled_from(PIECES), max_size=14).map("".join) | st.text(max_size=20)
precisions = st.builds(Precision, st.integers(1, 5), st.booleans())
reals = st.builds(lambda digits, power: digits * 10.0**power, st.integers(-99999, 99999), st.integers(-14, 3))
subsets = st.sets(st.sampled_from(KEYS)).map(sorted).map(tuple)


@st.composite
def arrays(draw):
    precision = draw(st.none() | precisions)
    width = draw(st.integers(1, 3))
    row = st.lists(reals if precision else st.integers(-2000, 2000), min_size=width, max_size=width)
    rows = draw(st.lists(row, min_size=1, max_size=3))
    units = [[precision.unit(key) if precision else 0.0 for key in row] for row in rows]
    return Matrix(rows, units, precision) if draw(st.booleans()) else Vector(rows[0], units[0], precision)


answers = st.one_of(
    st.builds(Integer, st.integers(-(10**6), 10**6) | st.integers(0, 10**30)),
    st.builds(lambda key, precision: Number(key, precision.unit(key), precision), reals, precisions),
    arrays(),
    st.builds(Shape, st.lists(st.integers(1, 5000), min_size=1, max_size=4)),
    st.builds(Choice, st.just(OPTIONS), st.sampled_from(KEYS)),
    st.builds(Select, st.just(OPTIONS), subsets),
    st.builds(TrueFalse, st.just(OPTIONS), subsets),
    st.builds(Matching, st.just(OPTIONS), st.just(OPTIONS), st.tuples(*[st.sampled_from(KEYS)] * 5)),
    st.permutations(KEYS).map(lambda order: Ordering(OPTIONS, tuple(order), (tuple(order[:2]),))),
    st.just(ShortText("Forget gate", ("f",))),
)


@quick
@given(answers)
def test_every_style_reads_back_as_right_through_a_sheet(answer):
    rng = random.Random(0)
    for typed in {retyped(answer, rng) for _ in range(60)}:
        entry = parse_sheet(f"1a: {typed}\n", "answers.yaml").entries["1a"]
        assert answer.compare(answer.read(entry.text)).right, typed


@quick
@given(answers, st.lists(st.tuples(st.sampled_from(WORKING), st.integers(-999, 999)), min_size=1, max_size=2))
def test_working_above_the_answer_does_not_change_it(answer, lines):
    rng, working = random.Random(0), "".join(f"{line.format(result)}\n" for line, result in lines)
    # Under `a = 1`, a lone number may be a column's second entry, and `≈ 2` goes on from it.
    is_clear = answer.is_shape or (answer.axes is not None and 1 not in shape_of(answer.value()))
    for typed in {retyped(answer, rng).removeprefix("≈ ") for _ in range(30)} if is_clear else ():
        assert answer.compare(answer.read(working + typed)).right, working + typed


@quick
@given(answers)
def test_keys_survive_json_and_rekeying(answer):
    assert msgspec.json.decode(msgspec.json.encode(answer), type=AnyAnswer) == answer
    assert answer.rekeyed(answer.value()).accepts(answer.value())


def read_or_refuse(typed):
    for answer in EXAMPLES:
        try:
            reading = answer.read(typed)
        except Unreadable:
            continue
        numbers = [entry for entry in entries(reading.value) if isinstance(entry, float)]
        assert sum(not math.isfinite(number) for number in numbers) <= reading.shown.count("?")
        assert answer.compare(reading).right == answer.accepts(reading.value) or "?" in reading.shown


@quick
@given(noise)
def test_any_text_is_read_or_refused(typed):
    read_or_refuse(typed)


@pytest.mark.parametrize(
    "piece", ["9", "1,", "1 ", "(", "a ", "1=", "9^", "0.", "\\frac{", "A,", "-", "1 because ", "1 m/"]
)
def test_the_longest_answers_are_read_or_refused(piece):
    read_or_refuse(piece * (MAX_ANSWER_LENGTH // len(piece)))
    for answer in EXAMPLES:
        with pytest.raises(Unreadable, match="longer"):
            answer.read(piece * (MAX_ANSWER_LENGTH + 1))


@quick
@given(noise)
def test_no_answer_costs_the_next(typed):
    try:
        sheet = parse_sheet(f"1a: {typed}\n7b: 42\n", "answers.yaml")
    except QgenError:
        pytest.fail("one answer spoilt the sheet")
    assert sheet.entries["7b"].text == "42"
