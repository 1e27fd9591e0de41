"""A cause of wrong answers is a change to a question's steps: one that an author declared, or one that was found."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache

from qgen.maths.tree import Call, Expr, rewrite

Changes = Mapping[str, Expr]
"""New expressions for some steps or givens."""
NodePath = tuple[int, ...]
"""The argument to take at each level, from an expression's root down to one node."""
ROUNDED_EARLY = "rounded_early"


class Cause:
    """`declared` is a mistake's position in the graph, or None for a slip that was found.

    A slip's `words` complete "You get 0.4 if ...", with `{0}`, `{1}` for its `subjects`. A slip with no
    `changes` could give the answer, but was not seen to.
    """

    __slots__ = ("changes", "declared", "kind", "step", "subjects", "words")

    def __init__(
        self,
        changes: Changes,
        step: str = "",
        kind: str = "",
        words: str = "",
        subjects: tuple[Expr, ...] = (),
        declared: int | None = None,
    ) -> None:
        self.changes, self.declared = changes, declared
        self.step, self.kind, self.words, self.subjects = step, kind, words, subjects


def made_together(steps: Changes, several: Iterable[Changes]) -> dict[str, Expr] | None:
    """The changes as one. None if two of them rewrite the same piece of a step."""
    together: dict[str, Expr] = {}
    for changes in several:
        for name, expr in changes.items():
            if name in together and together[name] != expr:
                base, other = steps.get(name), together[name]
                if base is None or (both := _carried(base, expr, other) or _carried(base, other, expr)) is None:
                    return None
                expr = both
            together[name] = expr
    return together


def _carried(old: Expr, new: Expr, onto: Expr) -> Expr | None:
    """`onto`, with the change that makes `new` out of `old`; None if the piece that changes is not in it."""
    while isinstance(old, Call) and isinstance(new, Call) and (old.op, len(old.args)) == (new.op, len(new.args)):
        differing = [pair for pair in zip(old.args, new.args, strict=True) if pair[0] != pair[1]]
        if len(differing) != 1:
            break
        old, new = differing[0]
    changed = rewrite(onto, lambda node: new if node == old else node)
    return None if changed == onto else changed


@lru_cache(maxsize=4096)
def stem(name: str) -> str:
    """A name without its subscript: `W` for both `W_f` and `W_o`."""
    return name.partition("_")[0]


def changed_at(expr: Expr, path: NodePath, change: Callable[..., Expr]) -> Expr:
    """The expression with one node passed through `change`."""
    if not path:
        return change(expr)
    assert isinstance(expr, Call)
    at, args = path[0], expr.args
    return Call(expr.op, (*args[:at], changed_at(args[at], path[1:], change), *args[at + 1 :]))


def nodes_with_paths(expr: Expr, path: NodePath = ()) -> Iterator[tuple[NodePath, Expr]]:
    """Every node, in the order in which it is worked out: children first."""
    if isinstance(expr, Call):
        for at, arg in enumerate(expr.args):
            yield from nodes_with_paths(arg, (*path, at))
    yield path, expr
