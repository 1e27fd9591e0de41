"""The symbols that a formula is asked in."""

from typing import Literal

from msgspec import Struct

from qgen.maths.tree import Expr, names_in

Domain = Literal["size", "real", "positive", "vector", "matrix"]


class Symbol(Struct, frozen=True, omit_defaults=True):
    domain: Domain
    """A `size` is a positive integer."""
    latex: str
    sizes: tuple[Expr, ...] = ()
    """A vector's length or a matrix's rows and columns, in `size` symbols: `h`, `h + d`, `3`."""

    @property
    def size_names(self) -> tuple[str, ...]:
        return tuple(name for size in self.sizes for name in names_in(size))
