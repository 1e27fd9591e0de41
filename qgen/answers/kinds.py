"""Every answer type, as `key.json` tells them apart."""

from typing import TypeAlias

from qgen.answers.array import Matrix, Vector
from qgen.answers.choice import Choice
from qgen.answers.formula import Formula
from qgen.answers.integer import Integer
from qgen.answers.matching import Matching
from qgen.answers.number import Number
from qgen.answers.ordering import Ordering
from qgen.answers.select import Select
from qgen.answers.shape import Shape
from qgen.answers.text import ShortText
from qgen.answers.true_false import TrueFalse
from qgen.answers.written import Written

AnyAnswer: TypeAlias = (
    Integer
    | Number
    | Vector
    | Matrix
    | Shape
    | Formula
    | Choice
    | Select
    | TrueFalse
    | Matching
    | Ordering
    | ShortText
    | Written
)
