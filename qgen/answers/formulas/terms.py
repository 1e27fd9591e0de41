"""Trees built piece by piece, each piece knowing its shape and whether it is a row or a column."""

from typing import NamedTuple

from qgen.answers.candidates import Unreadable
from qgen.maths.parse import MAX_DEPTH
from qgen.maths.shape_inference import Shapes
from qgen.maths.shape_rules import Misfit, Shape
from qgen.maths.tree import Call, Expr, Lit, call, is_call

_ON_NUMBERS = ("add", "sub", "mul", "div", "neg")


class Term(NamedTuple):
    expr: Expr
    shape: Shape = ()
    row: bool = False
    """A transposed vector. NumPy has no such thing, so it shows only in the choice of product."""
    identity: bool = False
    """`expr` times an identity matrix whose size is not yet known."""
    depth: int = 0

    @property
    def rank(self) -> int:
        return len(self.shape)

    @property
    def is_column(self) -> bool:
        return self.rank == 1 and not self.row

    @property
    def is_number(self) -> bool:
        return not self.shape and not self.identity

    def is_call(self, *ops: str) -> bool:
        return is_call(self.expr, *ops)


IDENTITY = Term(Lit(1), identity=True)


class Terms:
    """Every method raises `Misfit` for shapes that cannot go together, if `knows_shapes`.

    If not, each name passes for a number, and whatever is done to it is kept.
    """

    def __init__(self, shapes: Shapes, knows_shapes: bool) -> None:
        self.shapes, self.knows_shapes = shapes, knows_shapes

    def leaf(self, expr: Expr) -> Term:
        return Term(expr, self.shapes.of(expr))

    def apply(self, op: str, *args: Term) -> Term:
        exprs, shapes, rows, identities, depths = zip(*args, strict=True)
        expr, shape = Call(op, exprs), Shape()
        identity = any(identities) and not any(shapes) and _keeps_identity(op, identities)
        try:
            if any(identities) and not identity:
                raise Misfit("the shapes do not fit: `I` is a square matrix, and nothing here gives its size")
            if any(shapes) or op not in _ON_NUMBERS:
                shape = self.shapes.result(expr, shapes)
        except Misfit:
            if self.knows_shapes:
                raise
        if max(depths) >= MAX_DEPTH:
            raise Unreadable(f"a formula may chain at most {MAX_DEPTH} operations")
        return Term(expr, shape, len(shape) == 1 and any(rows), identity, max(depths) + 1)

    def misfit(self, a: Term, b: Term) -> Misfit:
        return self.shapes.misfit((a.expr, b.expr), (a.shape, b.shape))

    def _sized(self, term: Term, shape: Shape) -> Term:
        """A multiple of `I` as a matrix that goes with one of this shape."""
        if not term.identity or len(shape) != 2:
            return term
        eye = self.leaf(call("eye", shape[0].expr))
        return eye if term.expr == Lit(1) else self.apply("mul", term._replace(identity=False), eye)

    def transposed(self, term: Term) -> Term:
        if term.rank == 2 or not (term.rank or self.knows_shapes):
            return self.apply("transpose", term)
        return term._replace(row=term.is_column)

    def entrywise(self, op: str, a: Term, b: Term) -> Term:
        a, b = self._sized(a, b.shape), self._sized(b, a.shape)
        if (a.is_column and b.rank == 2) or (a.rank == 2 and b.is_column):
            raise self.misfit(a, b)
        return self.apply(op, a, b)

    def side_by_side(self, items: list[Term]) -> Term:
        """`[a, b]`: numbers make a vector, written-out vectors make rows, and the rest is joined."""
        if len(items) == 1:
            return items[0]
        listed = all(item.is_number for item in items) or all(item.is_call("list") for item in items)
        return self.apply("list" if listed else "concat", *items)

    def stacked(self, rows: list[Term]) -> Term:
        """`[a; b]`: columns are joined end to end, and rows or matrices go one above the other."""
        if len(rows) > 1 and all(row.rank == 2 for row in rows):
            return self.transposed(self.apply("concat", *map(self.transposed, rows)))
        if len(rows) > 1 and all(row.row for row in rows):
            return self.apply("list", *rows)
        return self.side_by_side(rows)


def _keeps_identity(op: str, identities: tuple[bool, ...]) -> bool:
    """Whether an operation on numbers and multiples of `I` gives a multiple of `I`."""
    return op in ("neg", "mul") or (op == "div" and not identities[1]) or (op in ("add", "sub") and all(identities))
