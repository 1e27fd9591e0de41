"""The words of an answer, and the short lists of those that change what a value beside them means."""

import re
import unicodedata
from functools import lru_cache
from itertools import pairwise

from qgen.answers.reading.normalising import normalised
from qgen.maths.operations import CONSTANTS, OPERATIONS


def word_list(words: str) -> frozenset[str]:
    """Words that are parted by spaces. An underscore joins a pair of words."""
    return frozenset(word.replace("_", " ") for word in words.split())


THEREFORE = "so|therefore|hence|thus"
"""The words that open a conclusion, as alternatives for a pattern."""
RETRACTIONS = word_list("or maybe perhaps possibly but unless otherwise instead actually wrong incorrect")
HEDGES = RETRACTIONS | word_list(
    "not no nor never isn't either if except versus vs "
    "at_least at_most up_to within than between ≠ != ≤ ≥ < > ± ∓ +- "
    "columnwise column_wise column_major col_major by_col by_cols by_column by_columns"
)
ARITHMETIC = word_list(
    "minus plus neg negative negated negation negating negate opposite over above below under divided square squared "
    "cube cubed root power twice double doubled half halved third thirds quarter quarters transpose transposed inverse "
    "reciprocal complement reverse reversed magnitude absolute exp log logarithm ln sqrt tanh sigmoid sin cos "
    "tan pi one two three four five six seven eight nine ten eleven twelve"
)
"""It is not enough that the question uses one of these: it must use it with the same next word."""
QUALIFIERS = (
    word_list("twenty thirty forty fifty sixty seventy eighty ninety")
    | word_list("hundred thousand million billion trillion dozen lakh crore bn mil mill mille")
    | word_list("tausend millionen milliarde milliarden milliard millon mio mrd")
    | word_list("more less fewer extra times multiple each every single apiece without excluding")
    | word_list("upper lower almost nearly until before beyond")
    # These may stand for a minus sign.
    | word_list("decrease decreased drop dropped fall fell down reduced deficit west south downward backward left")
)
"""It is not enough that the question's text uses one of these: the part itself must."""
FUNCTION_WORDS = frozenset({"e", "frac", *(word for one in (OPERATIONS | CONSTANTS).values() for word in one.typed)})


def words_in(text: str) -> list[str]:
    """Each run of letters and digits, in lower case."""
    return re.findall(r"[^\W_]+(?:'t)?", normalised(text).casefold())


@lru_cache(maxsize=4096)
def first_of(listed: frozenset[str], text: str) -> str:
    """The first listed word, pair of words or sign in normalised text, in lower case. Empty if there is none."""
    pieces = re.findall(r"\w+(?:'t)?|!=|\+-(?= )|[^\s-]", text.casefold().replace("+/-", "+-"))
    return next(filter(listed.__contains__, (*pieces, *map(" ".join, pairwise(pieces)))), "")


@lru_cache(maxsize=4096)
def stem(word: str) -> str:
    """A word without its case, accents and English ending, so that `Explodes` is `exploding`."""
    if not word.isascii():
        word = "".join(char for char in unicodedata.normalize("NFD", word) if not unicodedata.combining(char))
    return re.sub(r"(?<=\w{3})(?:ie|y|ing|ed|e|'?s){1,4}$", "", word.casefold())
