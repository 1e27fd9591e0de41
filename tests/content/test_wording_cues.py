"""No pool of statements can be answered from a cue word or from length."""

from collections import Counter
from random import Random

import pytest
import yaml
from pytest import approx

from docs.refresh import ROOT
from qgen.checking.wording_cues import (
    ABSOLUTES,
    HEDGES,
    NEGATIONS,
    LabelledText,
    telling_wording,
    wording_cues,
    words_in,
)
from qgen.engine.draw.variants import VariantDrawer
from tests.support.templates import load

# Their rows name a cell's parts, so that a word such as "gate" is the very thing to be known.
NAMES_OF_PARTS = {"sigmoid_or_tanh.places.uses", "dataflow.quantities.lies"}


def labelled_pools():
    """Each table of ten or more texts, with each column that sorts them into a few kinds."""
    for path in sorted([*ROOT.glob("templates/**/*.yaml"), *ROOT.glob("examples/*/templates/**/*.yaml")]):
        for name, table in yaml.load(path.read_bytes(), yaml.CSafeLoader).get("tables", {}).items():
            rows = [row for row in table.values() if isinstance(row, dict) and "text" in row]
            for column in rows[0].keys() - {"group", "why"} if len(rows) >= 10 else ():
                pool = [LabelledText(row["text"], str(row[column])) for row in rows]
                if 2 <= len({label for _, label in pool}) <= len(pool) / 3:
                    yield f"{path.stem}.{name}.{column}", pool


POOLS = dict(labelled_pools())


@pytest.mark.parametrize("name", sorted(POOLS.keys() - NAMES_OF_PARTS))
def test_no_word_or_length_beats_chance_by_ten_points(name):
    assert [cue for cue in wording_cues(POOLS[name]) if cue.lead >= 0.1] == []


@pytest.mark.parametrize("family", ["can may", HEDGES, ABSOLUTES, NEGATIONS], ids=lambda family: family[:9])
def test_over_all_the_pools_a_family_of_words_is_as_often_true_as_false(family):
    statements = [statement for name, pool in POOLS.items() if name.endswith(".holds") for statement in pool]
    labels = Counter(label for text, label in statements if words_in(text) & set(family.split()))
    assert labels.total() >= 40
    assert 0.4 < labels["True"] / labels.total() < 0.6


def test_a_cue_is_scored_as_a_guesser_would_score():
    pool = [LabelledText("It may", True)] * 4 + [LabelledText("It can", True), LabelledText("It can", False)]
    pool += [LabelledText("It did", False)] * 4
    hedge = next(cue for cue in wording_cues(pool) if "hedge" in cue.name)
    assert (hedge.right, hedge.lead) == (9, approx(0.4))
    assert hedge.luck == approx(3 * 5 / 210)  # three families; 5 of the 210 sets of six hold all five true ones


def advice(true, false, kind="true_false"):
    rows = "".join(
        f"    r{n}{holds}: {{holds: {holds}, text: '{text.format(n=n + 10)}'}}\n"
        for n in range(8)
        for holds, text in (("true", true), ("false", false))
    )
    steps = f"steps:\n  facts:\n    type: {kind}\n    options: shown\n    value: shown.holds\n    ask: Which hold?"
    drawer = VariantDrawer(load(f"tables:\n  pool:\n{rows}given:\n  shown: rows(pool, 4)\n{steps}"))
    found = list(telling_wording([drawer.draw(Random(seed)) for seed in range(40)]))
    assert not any(finding.is_error for finding in found)
    return " ".join(finding.message for finding in found)


@pytest.mark.parametrize("kind", ["true_false", "select"])
@pytest.mark.parametrize(
    ("true", "false", "cue"),
    [
        ("Unit {n} may fire", "Unit {n} did fire", "A hedge"),
        ("Unit {n} does fire", "Unit {n} must fire", "An absolute"),
        ("Zelle {n} feuert immer", "Zelle {n} feuert heute", 'The word "heute"'),
        ("Unit {n} gives $x + y + z$", "Unit {n} gives $x$", "A length of over 17 characters"),
    ],
)
def test_check_advises_on_a_cue(true, false, cue, kind):
    said = advice(true, false, kind)
    assert said.startswith(cue)
    assert "16 of the 16 statements of `facts`" in said


def test_statements_worded_alike_get_no_advice():
    assert advice("Unit {n} may give $x$", "Unit {n} may give $y$") == ""


def test_no_built_in_template_gets_advice(library):
    for name in library.template_ids():
        drawer = VariantDrawer(library.template(name))
        has_options = any(part.answer.is_selection for part in drawer.draw(Random(0)).question.parts)
        variants = [drawer.draw(Random(seed)) for seed in range(10 if has_options else 0)]
        assert list(telling_wording(variants)) == [], name
