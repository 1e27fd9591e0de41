"""Whether a choice's right option can be told without knowing the subject."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from qgen.answers.base import Answer
from qgen.authoring.tables import stays_last
from qgen.checking.finding import Finding
from qgen.document.images.image_store import with_alt_texts
from qgen.engine.draw.variants import Variant
from qgen.errors import Place


def telling_options(variants: Sequence[Variant]) -> Iterator[Finding]:
    """An error if the right option favours one letter, and advice if it is usually much the longest."""
    choices: dict[tuple[str, Place], list[Answer]] = defaultdict(list)
    for variant in variants:
        for part in variant.question.parts:
            if part.answer.control == "one":
                choices[part.step, variant.attempt.structure.place_of(part.step)].append(part.answer)
    for (step, place), answers in choices.items():
        right, count = Counter(answer.typed() for answer in answers).most_common(1)[0]
        expected = sum(1 / max(1, sum(not stays_last(o.text) for o in answer.options)) for answer in answers)
        # A question that draws nothing and keeps its options' order has one letter, as on any fixed paper.
        is_fixed = not variants[0].attempt.structure.random and len({answer.options for answer in answers}) == 1
        # An option that is itself a letter always stands under it.
        is_fixed = is_fixed or all(any(option.says(right) for option in answer.options) for answer in answers)
        is_favoured = not is_fixed and count > 1.25 * expected + 3.5 * math.sqrt(expected)
        if is_favoured and not all(stays_last(answer.options[-1].text) and _is_last(answer) for answer in answers):
            yield Finding(f"The right option of `{step}` is {right} in {count / len(answers):.0%} of draws.", place)
        if sum(map(_is_much_the_longest, answers)) > max(5, 0.6 * len(answers)):
            yield Finding(f"The length of `{step}`'s right option gives it away.", place, is_error=False)


def _is_last(answer: Answer) -> bool:
    return bool(answer.options[-1].key == answer.value())


def _is_much_the_longest(answer: Answer) -> bool:
    lengths = {option.key: len(with_alt_texts(option.text)) for option in answer.options}
    return lengths.pop(answer.value()) > 1.2 * max(lengths.values()) + 5
