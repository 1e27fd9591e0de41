import pytest

from tests.practice.sitting import words

NUMBER = "given:\n  w: 0.413\ntext: Take << show(w) >>.\n"
FORMULA = "symbols:\n  p: real\n  q: real\ntext: Take $p$ and $q$.\n"


def opened(start, course, template):
    (course / "templates/sums/own.yaml").write_text(f"title: Own\n{template}", encoding="utf-8")
    sitting = start("sums/own")
    return sitting, sitting.open()


@pytest.mark.parametrize(
    ("head", "value", "mistaken", "typed", "giveaway"),
    [
        (NUMBER, "4 * w", "3 * w", "1.239", "It should be 1.652."),
        (NUMBER, "'[2 * w, 4 * w]'", "'[2 * w, 3 * w]'", "[0.826, 1.239]", "The last should be $4w = 1.652$."),
        (FORMULA, "p * (1 - p)", "1 - p**2", "1 - p^2", "It should be $p (1 - p)$."),
    ],
)
def test_feedback_keeps_the_answer_back_until_the_part_is_closed(start, course, head, value, mistaken, typed, giveaway):
    mistake = f"    mistakes:\n      other:\n        value: {mistaken}\n        say: That is another rule. {giveaway}\n"
    sitting, address = opened(start, course, f"{head}steps:\n  r:\n    value: {value}\n    ask: Give $r$.\n{mistake}")
    for page in (sitting.check(address, a=typed), sitting.type(address, a=typed).text, sitting.text("/progress")):
        assert "That is another rule." in page
        assert "should be" not in page
    sitting.press(address, "next")
    assert "should be" not in sitting.text("/progress")
    assert "should be" in words(sitting.press(address, "solution").text)
    assert "should be" in sitting.text("/progress")


TWO_STEPS = (
    f"{NUMBER}steps:\n  a:\n    value: 4 * w\n    ask: Give $a$.\n  b:\n    value: a + 7 * w\n    ask: Give $b$.\n"
)


def test_a_slips_arithmetic_does_not_show_an_earlier_part_that_is_open(start, course):
    sitting, address = opened(start, course, TWO_STEPS)
    page = words(sitting.check(address, b="-1.239"))  # 1.652 - 2.891
    assert "-1.239 if" in page
    assert "1.652" not in page
    assert "1.652" in words(sitting.check(address, a="1.652")).partition("-1.239 if")[2]


def test_a_checked_line_of_working_does_not_give_the_answer(start, course):
    sitting, address = opened(start, course, TWO_STEPS)
    sitting.send(address, {"1a": {"answer": "1.752", "working": "4 * 0.413 = 1.752"}})
    page = words(sitting.check(address))
    assert "Line 1 is the first wrong line" in page
    assert "1.652" not in page


def test_unfinished_working_does_not_run_on_into_the_answer(start, course):
    sitting, address = opened(start, course, TWO_STEPS)
    sitting.send(address, {"1a": {"answer": "1.652", "working": "a = 4 * 0.413 +"}})
    assert "(a) correct" in words(sitting.check(address))
