"""A simulated student with a pocket calculator. It shares nothing with the code that derives tolerances."""

import math
from decimal import ROUND_HALF_UP, Decimal

import numpy as np

from qgen.maths.operations import OPERATIONS
from qgen.maths.tree import Call, Lit, Name

HABITS = ("every operation", "each function and product", "each step", "at random", "never")


def round_by_hand(number, precision):
    if isinstance(number, bool | int | str) or not number:
        return number
    exact = Decimal(f"{float(number):.14g}")
    by_figures = 2 - exact.adjusted()
    if precision is None:
        places = max(3, by_figures)
    else:
        places = by_figures + precision.digits - 3 if precision.significant else precision.digits
    if places > 14 - exact.adjusted():
        return float(exact)
    return float(exact.quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP))


def each(function, value):
    return np.frompyfunc(function, 1, 1)(value) if isinstance(value, np.ndarray) else function(value)


class HandSolver:
    def __init__(self, question, habit, rng, mistake=None):
        self.habit, self.rng = habit, rng
        self.steps = question.graph.steps | (mistake.changes if mistake else {})
        self.known = {name: value for name, value in question.givens().items() if name not in self.steps}
        self.true = question.solve()
        self.precision = None

    def answer(self, part):
        """The part's value as written down. Work done for earlier numeric parts is used again."""
        self.precision = getattr(part.answer, "precision", None)
        before = dict(self.known)
        value = self.step(part.step)
        if self.precision is None:
            self.known = before
            return value
        written = each(lambda entry: round_by_hand(entry, self.precision), value)
        if self.habit != "never":
            self.known[part.step] = written
        return written

    def step(self, name):
        if name not in self.known:
            if isinstance(self.true.get(name), Lit | Name | Call):
                return self.true[name]
            self.known[name] = self.rounded(self.work(self.steps[name]), "each step")
        return self.known[name]

    def rounded(self, value, level):
        if isinstance(value, tuple | Lit | Name | Call):
            return value

        def maybe(entry):
            rounds = (
                self.rng.random() < 0.5
                if self.habit == "at random"
                else self.habit in HABITS[: HABITS.index(level) + 1]
            )
            return round_by_hand(entry, self.precision) if rounds else entry

        return each(maybe, value)

    def inner(self, value):
        return self.rounded(value, "every operation")

    def work(self, expr):
        if isinstance(expr, Lit):
            return expr.value
        if isinstance(expr, Name):
            return self.step(expr.name)
        args = [self.work(arg) for arg in expr.args]
        spelt_out = getattr(self, f"_{expr.op}", OPERATIONS[expr.op].apply)
        if expr.op in ("list", "entry", "transpose", "neg", "concat", "diag", "where", "lookup", "abs", "max", "min"):
            return spelt_out(*args)  # nothing is computed, so nothing is rounded
        return self.rounded(spelt_out(*args), "each function and product")

    def _matmul(self, a, b):
        if b.ndim == 2:
            return np.array([self._matmul(a, column) for column in b.T], dtype=object).T
        return self.inner(a * b).sum(axis=-1)

    def _sigmoid(self, x):
        return 1 / self.inner(1 + self.inner(each(math.exp, -x)))

    def _softmax(self, scores):
        powers = self.inner(each(math.exp, scores))
        return powers / self.inner(powers.sum(axis=-1, keepdims=True))

    def _norm(self, vector):
        return math.sqrt(self.inner(self.inner(vector * vector).sum()))
