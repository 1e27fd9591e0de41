import json
from random import Random

import pytest

from docs.refresh import ROOT, SYLLABUS, content_page, mistake_codes
from qgen.authoring.library import Library
from qgen.engine.draw.papers import choose_slots, draw_paper
from qgen.engine.draw.variants import VariantDrawer

LIBRARY = Library()
TEMPLATES = [LIBRARY.template(name) for name in LIBRARY.template_ids()]


def test_every_skill_and_mistake_of_the_course_is_examined():
    assert {int(skill) for template in TEMPLATES for skill in template.spec.skills} == SYLLABUS["skills"].keys()
    codes = {f"{letter}{n + 1}" for letter, group in SYLLABUS["mistakes"].items() for n in range(group["count"])}
    assert (len(codes), set().union(*map(mistake_codes, TEMPLATES))) == (64, codes)


def test_the_table_in_the_docs_is_current():
    assert (ROOT / "docs" / "content.md").read_text(encoding="utf-8") == content_page(), "run `python docs/refresh.py`"


@pytest.mark.parametrize("template", TEMPLATES, ids=lambda template: template.id)
def test_ten_attempts_rarely_repeat_and_everything_is_explained(template):
    drawer = VariantDrawer(template)
    variants = [drawer.draw(Random(seed)) for seed in range(10)]
    assert len({variant.question.content() for variant in variants}) >= 8
    assert [mistake.name for mistake in template.mistakes if not mistake.spec.say] == []
    for part in (part for variant in variants for part in variant.question.parts):
        explained = {"choice": "options", "select": "options", "true_false": "items", "matching": "items"}
        listed = getattr(part.answer, explained.get(part.answer.kind, ""), ())
        assert [(part.step, option.key) for option in listed if not option.why] == []


def test_every_topic_has_a_drill():
    assert {f"drills/{template.topic}" for template in TEMPLATES} <= LIBRARY.files("question_banks").keys()


@pytest.mark.parametrize(
    ("bank", "marks", "least", "most"),
    [("quiz", 20, 12, 32), ("practice", 50, 45, 100), ("midterm", 50, 48, 62), ("final", 120, 145, 180)],
)
def test_a_bank_has_one_total_and_fits_its_time(bank, marks, least, most):
    for seed in map(str, range(8)):
        paper = draw_paper(choose_slots(LIBRARY.bank(bank), LIBRARY, seed), seed)
        assert paper.marks == marks
        assert least <= sum(question.minutes for question in paper.questions) <= most
        assert "written" not in {part.answer.kind for part in paper.parts}


def test_the_default_paper_has_all_four_core_families(run):
    run("generate", "--format", "tex")
    topics = json.loads(run("grade", "exam/answers.yaml", "--json").stdout)["papers"][0]["topics"]
    assert {"params", "bptt", "outputs", "gates"} <= topics.keys()
