import pytest
from hypothesis import given
from hypothesis import strategies as st

from qgen.text_decoding import decode_text


@given(st.text("01.-[], \nab−–×⁻⁸σ⊙≈∂é王\u202c"), st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le"]))
def test_unicode_comes_back_as_it_was_typed(answer, encoding):
    text = f"paper: 7F3K-9Q2M\n1a: {answer}"
    assert decode_text(text.encode(encoding)) == text


@pytest.mark.parametrize(
    "text", ["1a: 3×4\n", "1a: –0.4\n", "id;name\n17;Zoë Müller\n", "id,name\n1,José Núñez\n2,Åsa\n"]
)
def test_windows_text_comes_back_as_it_was_typed(text):
    assert decode_text(text.encode("cp1252")) == text


def test_a_stray_nul_does_not_make_text_utf_16():
    assert decode_text(b"id,name\n1,Ann\0\n2,Bob\n\n") == "id,name\n1,Ann\0\n2,Bob\n\n"
