"""An answer that is one number."""

from qgen.answers.brackets import unbracketed
from qgen.answers.numerals import Scale, numeral, plain_number
from qgen.answers.statement import read_stated


def read_number(typed: str, scale: Scale) -> int | float:
    """An exact integer where whole numbers are asked for and one is typed; otherwise a float."""
    plain = plain_number(typed, scale)
    if plain is not None:
        return plain
    return read_stated(typed, lambda text: numeral(unbracketed(text), scale), "one number")
