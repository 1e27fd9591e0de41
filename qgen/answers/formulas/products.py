"""What a chain of factors means, by the signs between them and by their shapes."""

from functools import reduce
from typing import NamedTuple

from qgen.answers.formulas.terms import IDENTITY, Term, Terms
from qgen.answers.formulas.tokens import Choices
from qgen.maths.tree import Lit

JUXTAPOSED = " "


class Factor(NamedTuple):
    sign: str
    """What joins it to the factor before."""
    term: Term


class Products:
    """Matrix products bind more tightly than `⊙`, so `r ⊙ U h` is `r ⊙ (U h)`."""

    def __init__(self, terms: Terms, choices: Choices) -> None:
        self._terms, self._choices = terms, choices

    def chain(self, factors: list[Factor]) -> Term:
        if len(factors) == 1:
            return factors[0].term
        runs: list[list[Factor]] = []
        for factor in self._regrouped(factors):
            if factor.sign == "⊙" or not runs:
                runs.append([])
            runs[-1].append(factor)
        return reduce(self._entrywise, map(self._run, runs))

    def times(self, a: Term, sign: str, b: Term) -> Term:
        terms = self._terms
        if sign in ("/", "//"):
            return terms.entrywise("div" if sign == "/" else "floordiv", a, b)
        if IDENTITY in (a, b):
            kept = b if a == IDENTITY else a
            return kept._replace(identity=not kept.rank)
        if (a.identity and b.rank) or (a.rank and b.identity):  # `2I x` is `2x`.
            return terms.apply("mul", a._replace(identity=False), b._replace(identity=False))
        if not a.rank or not b.rank:
            return terms.apply("matmul" if sign == "@" and not terms.knows_shapes else "mul", a, b)
        if a.is_column and b.row:
            return terms.apply("outer", a, b)
        if a.rank == b.rank == 1 and a.row == b.row and sign != "@":
            other = "matmul" if sign == "·" else "cross" if sign == "×" and a.shape[0].expr == Lit(3) else ""
            return terms.apply(other if other and self._choices.takes_other(other, is_notation=True) else "mul", a, b)
        # `[h, x]^T` is a usual way to write a column, and to NumPy `x.T` is `x`.
        if a.rank == 2 and b.row and sign != "@" and not b.is_call("concat", "list"):
            raise terms.misfit(a, b._replace(shape=terms.apply("list", b).shape))
        product = terms.apply("matmul", a, b)
        return product._replace(row=product.rank == 1 and a.row)

    def _regrouped(self, factors: list[Factor]) -> list[Factor]:
        """`W a ⊙ b` is usually `(W a) ⊙ b`, but is also written for `W (a ⊙ b)`."""
        if not any(factor.term.rank == 2 or factor.term.row for factor in factors):
            return factors
        kept = factors[:1]
        for factor in factors[1:]:
            last = kept[-1]
            vectors = last.term.is_column and factor.term.is_column and factor.sign != "@" and last.sign != "/"
            if vectors and self._choices.takes_other("element-wise first"):
                op = "div" if factor.sign == "/" else "mul"
                kept[-1] = last._replace(term=self._terms.apply(op, last.term, factor.term))
            else:
                kept.append(factor)
        return kept

    def _run(self, factors: list[Factor]) -> Term:
        product, at = factors[0].term, 1
        while at < len(factors):
            end = _gated_until(factors, at) if product.is_column else None
            if end is None:
                product, at = self.times(product, *factors[at]), at + 1
            else:
                product, at = self._terms.apply("mul", product, self._run(factors[at:end])), end
        return product

    def _entrywise(self, a: Term, b: Term) -> Term:
        terms = self._terms
        vector, matrix = (a, b) if a.is_column else (b, a)
        if not vector.is_column or matrix.rank != 2:
            return terms.entrywise("mul", a, b)
        # A vector can scale a matrix's rows or its columns. In `g ⊙ a x^T` it is plainly the rows.
        if (vector is a and b.is_call("outer")) or not self._choices.takes_other("scaling", even=True):
            return terms.apply("matmul", terms.apply("diag", vector), matrix)
        return terms.apply("matmul", matrix, terms.apply("diag", vector))


def _gated_until(factors: list[Factor], start: int) -> int | None:
    """The end of `U h` in `r * U h`: after a vector, matrices act on the column that follows them."""
    first = factors[start]
    if first.term.rank != 2 or first.sign in ("@", "/"):
        return None
    for end, factor in enumerate(factors[start:], start + 1):
        if factor.term.rank == 1:
            # In `x W * r` the matrix clings to the vector before it, as it does when vectors are rows.
            looser = factor.sign == "/" or (first.sign == JUXTAPOSED and factor.sign != JUXTAPOSED)
            return end if factor.term.is_column and not looser else None
    return None
