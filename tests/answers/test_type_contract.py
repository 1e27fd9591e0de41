"""The contract that every answer type keeps. A new type adds one step to `STEPS`."""

from random import Random

import msgspec
import pytest

from qgen.answers.registry import ANSWER_TYPES, AnyAnswer, candidates
from qgen.answers.sheet.descriptions import described_inputs, description_lines
from qgen.engine.draw.papers import assemble
from qgen.simulation.students import simulated_answers
from tests.support.templates import draw
from tests.support.trials import marked

ROWS = "tables:\n  rows:\n    p: {text: First, fits: true}\n    q: {text: Second, fits: false}\n"
STEPS = {
    "integer": "value: '12'",
    "number": "value: '0.25'",
    "vector": "value: '[0.5, 2]'",
    "matrix": "value: '[[1, 2], [3, 4]]'",
    "shape": "value: '[32, 5]'",
    "formula": "value: '2*z + 1'",
    "choice": """value: '"p"', options: rows""",
    "select": """value: '["p"]', options: rows""",
    "true_false": """value: '["p"]', options: rows""",
    "matching": """value: '["q", "p"]', items: rows, options: rows""",
    "ordering": """value: '["q", "p"]', options: rows""",
    "text": "value: softmax",
    "written": "model: Gates add., rubric: [Names the sum]",
    "set": "value: '[2, -1.5]'",
    "interval": "value: '[0.5, inf]'",
    "sequence": """value: '["it", "is"]'""",
    "code": "value: 'loss.backward()'",
}


@pytest.fixture(params=ANSWER_TYPES)
def paper(request):
    step = f"{{ask: Find it., type: {request.param}, {STEPS[request.param]}}}"
    return assemble([draw(f"{ROWS * ('rows' in step)}symbols: {{z: real}}\nsteps:\n  s: {step}").question])


def test_its_key_is_stored_whole(paper):
    answer = paper.parts[0].answer
    assert msgspec.json.decode(msgspec.json.encode(answer), type=AnyAnswer) == answer


def test_its_typed_key_earns_the_marks(paper):
    answer = paper.parts[0].answer
    for one in (answer, answer.rekeyed(answer.value())):
        assert marked(paper, {"1a": one.typed()}, "strict")[0].verdict == ("review" if answer.is_prose else "correct")


def test_it_is_read_alike_with_no_key(paper):
    answer = paper.parts[0].answer
    assert candidates(answer.input(), answer.typed())[0].shown == answer.read(answer.typed()).shown
    described = described_inputs(description_lines({"1a": answer.input()}), {"1a": 1})["1a"]
    if not answer.is_selection:  # the sheet's comments list the options
        assert candidates(described, answer.typed())


@pytest.mark.parametrize("seed", range(4))
def test_a_simulated_error_is_read_and_earns_nothing(paper, seed):
    verdict = marked(paper, simulated_answers(paper, 0, Random(seed)), "strict")[0].verdict
    assert verdict in ("blank", "review" if paper.parts[0].answer.is_prose else "wrong")
