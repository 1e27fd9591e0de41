"""Templates written inside a test."""

import textwrap
from random import Random

from qgen.authoring.library import Library
from qgen.authoring.schema import TemplateSpec
from qgen.authoring.spec_reader import read_section
from qgen.authoring.template import merged
from qgen.authoring.validate import validate
from qgen.authoring.yaml_nodes import parse_yaml
from qgen.engine.draw.papers import assemble
from qgen.engine.draw.variants import VariantDrawer
from tests.support.trials import marked


def _merged(text):
    return merged("test", read_section(parse_yaml(text, "test.yaml"), TemplateSpec, "the template"), Library().included)


def load(text):
    """`title` and `text` are added at the end if they are missing, so that lines stay. That text reads each given."""
    text = textwrap.dedent(text).lstrip("\n")
    text += "" if "\ntitle:" in f"\n{text}" else "\ntitle: Test"
    template = _merged(text)
    if not template.spec.text:
        givens = ", ".join(dict.fromkeys(key.partition("[")[0] for key in template.given))
        template = _merged(f"{text}\ntext: Test<% if [{givens}] %><% endif %>")
    validate(template)
    return template


def draw(text, seed=0, **pins):
    return VariantDrawer(load(text), pins).draw(Random(seed))


def mark(text, *answers, scheme="standard", **pins):
    paper = assemble([draw(text, **pins).question])
    return marked(paper, {part.label: answer for part, answer in zip(paper.parts, answers, strict=True)}, scheme)


def verdicts(text, *answers, **options):
    return [result.verdict for result in mark(text, *answers, **options)]
