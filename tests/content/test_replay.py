from random import Random

import pytest

from qgen.authoring.library import Library
from qgen.engine.draw.corrections import corrected
from qgen.engine.draw.papers import assemble
from qgen.engine.draw.variants import VariantDrawer
from qgen.engine.key.key_format import decode_key, encode_key
from qgen.engine.key.record import Cover, Exam


@pytest.mark.parametrize("name", Library().template_ids())
def test_a_stored_question_comes_back_whole_and_its_template_gives_it_again(name, library):
    template = library.template(name)
    paper = assemble([VariantDrawer(template).draw(Random(seed)).question for seed in range(3)])
    exam = Exam(Cover("Test"), library.scheme("standard"), "0", (paper,))
    stored = decode_key(encode_key(exam), "key.json")
    assert stored == exam
    for question in stored.papers[0].questions:
        assert corrected(question, template).parts == question.parts
