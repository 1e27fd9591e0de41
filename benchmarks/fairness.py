"""Marks lost to rounding, mistakes named, and false diagnoses, over every built-in template.

Run: python -m benchmarks.fairness [DRAWS_PER_TEMPLATE] [TEMPLATE ...]
"""

import sys
from collections import Counter
from random import Random

from qgen.workflows.parallel import in_parallel
from tests.support import trials


def measure(job: tuple[str, int]) -> Counter[str]:
    template, draws = job
    counts, rng = Counter[str](), Random(template)
    for paper in trials.papers(template, draws):
        if any(map(trials.is_computed, paper.parts)):
            for losses in trials.honest_attempts(paper, rng):
                counts.update(attempts=1, lost=len(losses))
                for habit, result in losses:
                    print(f"{template}: rounding {habit}, {result.label} = {result.typed} is {result.verdict}")
        for named, mistake, result in trials.injected_mistakes(paper, rng):
            counts.update(injected=1, diagnosed=named, accepted=result.verdict == "correct")
            counts[f"{template}: {mistake} not named"] += not named
        counts += trials.random_wrong_answers(paper, rng)
    return +counts


def main() -> None:
    draws = int(sys.argv[1]) if sys.argv[1:] else 50
    templates = sys.argv[2:] or trials.LIBRARY.template_ids()
    total = sum(in_parallel(measure, [(template, draws) for template in templates]), Counter[str]())
    for miss in sorted(key for key in total if ":" in key):
        print(f"{miss} in {total[miss]} of {draws} draws")
    print(f"Honest attempts: {total['attempts']:,}; parts that lost marks: {total['lost']}")
    print(f"Injected mistakes: {total['injected']:,}; named: {total['diagnosed'] / total['injected']:.2%}", end="")
    print(f"; accepted as right: {total['accepted']}")
    print(f"Random wrong answers: {total['wrong']:,}; given a mistake's name: {total['named'] / total['wrong']:.2%}")


if __name__ == "__main__":
    main()
