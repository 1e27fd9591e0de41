"""One number, as people write it."""

from typing import NamedTuple


class Scale(NamedTuple):
    """All that a reader may know of the key. It settles whether `1,248` is above a thousand."""

    whole: bool
    size: float
