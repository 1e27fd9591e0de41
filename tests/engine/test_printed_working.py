from qgen.engine.solution import solved_step
from tests.support.templates import draw, verdicts

LINE = """
    symbols:
      d: size
    given:
      n: integer(2, 9)
    steps:
      line: 3 * d + 5
      constant: subs(line, d, 0)
      total:
        value: n * constant
        units: [MB]
        ask: Q
"""


def sides(step):
    question = draw(LINE).question
    return [" ".join(side) for side in solved_step(question, step, question.solve()).working.sides]


def test_a_formula_is_not_said_to_equal_its_value_at_one_point():
    assert sides("constant")[0] == r"\left. \mathrm{line} \right|_{d = 0}"


def test_a_factor_named_by_a_word_has_a_multiplication_sign():
    assert sides("total")[0] == r"n \times \mathrm{constant}"


def test_a_steps_unit_reaches_its_reader():
    assert verdicts(LINE, "20 MB", n="4") == ["correct"]
