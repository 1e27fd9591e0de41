"""What checking one part's working finds."""

from msgspec import Struct

from qgen.grading.explaining.causes import Cause
from qgen.grading.results import CheckedLine


class Fault(Struct, frozen=True):
    line: int
    say: str
    """Markdown: what is wrong in the line. Empty if all that is known is that it gives a wrong answer."""
    cause: Cause | None = None
    """The change to the steps that gives the student's answer, if the fault is the reason for it."""
    is_slip: bool = False
    """Whether the fault is in arithmetic or copying, and the method as written leads to the right answer."""


class CheckedWorking(Struct, frozen=True):
    lines: tuple[CheckedLine, ...]
    fault: Fault | None
    """In the first wrong line."""
    shows_method: bool
    """Whether it has arithmetic of the student's own, none of which is false."""
    is_beyond_slips: bool = False
    """Whether the answer comes of false arithmetic and of more besides, so that a slip could give it only by luck."""
