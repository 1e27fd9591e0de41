"""Every built-in template, against simulated students. benchmarks/fairness.py runs the same trials at length."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from tests.support import trials

TEMPLATES = trials.LIBRARY.template_ids()


@cache
def papers(template):
    return trials.papers(template, 6)


@pytest.mark.parametrize("template", TEMPLATES)
def test_honest_rounding_loses_no_mark(template):
    rng = Random(0)
    assert [
        loss for paper in papers(template) for losses in trials.honest_attempts(paper, rng) for loss in losses
    ] == []


@pytest.mark.parametrize("template", TEMPLATES)
def test_one_repeated_value_earns_no_follow_through(template):
    results = [result for paper in papers(template)[:2] for sheet in trials.filler_sheets(paper) for result in sheet]
    assert [result for result in results if result.verdict == "follow_through"] == []


def test_mistakes_are_named_and_random_answers_are_not():
    rng, named, guesses = Random(0), [], Counter()
    for paper in (paper for template in TEMPLATES for paper in papers(template)):
        named += [is_named for is_named, _, _ in trials.injected_mistakes(paper, rng)]
        guesses += trials.random_wrong_answers(paper, rng)
    assert sum(named) / len(named) >= 0.99
    assert guesses["named"] / guesses["wrong"] < 0.02
