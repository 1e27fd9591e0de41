"""A formula, judged by its meaning."""

from contextlib import suppress
from functools import lru_cache
from typing import Self

from msgspec.structs import replace

from qgen.answers.base import Answer, AskedStep, Comparison, FormulaPrinter, Reading, Slip
from qgen.answers.candidates import UNSIZED_IDENTITY, Candidate, NotAnAnswer, Unreadable
from qgen.answers.inputs import AnswerInput
from qgen.languages.language import ENGLISH, Language
from qgen.maths.equivalence.judge import Judge, are_equal, judge_of
from qgen.maths.equivalence.precise import TooMuchWork
from qgen.maths.operations import IDENTITIES, OPERATIONS
from qgen.maths.parse import parse
from qgen.maths.shape_inference import Shapes, shape_text
from qgen.maths.shape_rules import Misfit, Shape
from qgen.maths.symbols import Symbol
from qgen.maths.tree import Call, Expr, Lit, Name, call, is_call, names_in, rewrite, substitute, walk
from qgen.maths.values import MathError, Value

_MOST_NAMES_LISTED = 14
_SIGN = Slip("sign", "Your formula is the negative of the right one. Check the signs.")
_TRANSPOSED = Slip("transposed", "Your formula is the transpose of the right one. Check which way round it goes.")


class Formula(Answer, frozen=True, tag="formula"):
    key: Expr
    """Its only names are symbols."""
    symbols: dict[str, Symbol]
    without: tuple[str, ...] = ()
    """Functions that the answer is asked to write out, and so may not use."""

    control = "formula"

    @classmethod
    def from_step(cls, step: AskedStep) -> Self:
        if problem := _problem_of(step.value, tuple(step.symbols.items()), step.without):
            raise MathError(f"Its formula cannot be judged: {problem}")
        return cls(step.value, step.symbols, step.without)

    def markdown(self, formula_latex: FormulaPrinter, language: Language = ENGLISH) -> str:
        return f"${formula_latex(self.key)}$"

    def form(self, language: Language = ENGLISH) -> str:
        names = list(self.symbols)  # Used or not, so that the list tells nothing of the key.
        if len(names) > _MOST_NAMES_LISTED:
            form = language.say("a formula in the question's symbols, typed like {names}", names=", ".join(names[-3:]))
        else:
            form = language.say("a formula in {names}", names=", ".join(names)) if names else language.say("a formula")
        if not self.without:
            return form
        barred = f" {language.say('or')} ".join(self.without)
        return language.say("{form}, without using {functions}", form=form, functions=barred)

    def typed(self) -> str:
        barred = self._barred_in(self.key)

        def written_out(node: Expr) -> Expr:
            if is_call(node, *barred) and (definition := OPERATIONS[node.op].definition):
                return substitute(parse(definition), {"x": node.args[0]})
            return node

        return Shapes(self.symbols).text(rewrite(self.key, written_out))

    @classmethod
    def parse(cls, text: str, asked: AnswerInput) -> list[Candidate]:
        # The grammar is slow to import, and many papers ask for no formula.
        from qgen.answers.formulas.readings import formula_readings

        return formula_readings(text, asked)

    def settle(self, candidates: list[Candidate]) -> Reading:
        """The usual reading. Raises `Unreadable` where another would change the verdict."""
        try:
            usual, *others = self._by_likelihood(candidates)
            if usual.value is None:
                raise Unreadable(usual.shown)
            expr = self._sized(usual.value)
            is_right = self._is_right(expr)
            for other in others:
                doubts = other.departures - usual.departures
                # A usual reading that is right stands; an unusual one that is right is not marked wrong unseen.
                matters = other.value is not None and doubts and (not is_right or all(doubt.even for doubt in doubts))
                if matters and self._is_right(self._sized(other.value)) != is_right:
                    raise Unreadable(f"it can be read as `{usual.shown}` or as `{other.shown}`")
        except TooMuchWork:
            raise Unreadable("the formula takes too much arithmetic to check") from None
        if barred := self._barred_in(expr):
            raise NotAnAnswer(f"the task is to write {barred[0]} out without using it")
        if UNSIZED_IDENTITY in walk(expr):
            raise NotAnAnswer("the shapes do not fit: `I` is a matrix")
        return Reading(expr, usual.shown if expr is usual.value else Shapes(self.symbols).text(expr))

    def _by_likelihood(self, candidates: list[Candidate]) -> list[Candidate]:
        """Where `h` only measures the key's arrays, the state `h_t` is its usual meaning. `u·v` means what fits."""
        used = set(names_in(self.key))
        mere = {f"size {size}" for name in used for size in self.symbols[name].size_names if size not in used}
        flipped = {doubt for one in candidates for doubt in one.departures if doubt.kind in mere}
        readable = (one for one in candidates if one.value is not None)
        notations = [one for one in readable if all(doubt.is_notation for doubt in one.departures ^ flipped)]
        if len(notations) > 1:
            wanted = self._shape(self.key)
            fittest = max(notations, key=lambda one: (self._is_right(one.value), self._shape(one.value) == wanted))
            flipped = set(fittest.departures)
        listed = [replace(one, departures=one.departures ^ flipped) for one in candidates]
        return sorted(listed, key=lambda one: (sum(d.is_about_a_size for d in one.departures), len(one.departures)))

    def _sized(self, expr: Expr) -> Expr:
        """A bare `I`, `0` or `1` takes the key's size."""
        lengths = [length.expr for length in self._shape(self.key)]
        if is_call(expr, "mul") and expr.args[1] == UNSIZED_IDENTITY and len(lengths) == 2:
            eye = call("eye", lengths[0])
            return eye if expr.args[0] == Lit(1) else call("mul", expr.args[0], eye)
        if expr == Lit(0) and lengths:
            return call("zeros", *lengths)
        return call("ones", *lengths) if expr == Lit(1) and len(lengths) == 1 else expr

    def _barred_in(self, expr: Expr) -> list[str]:
        """Those listed, and the function of a key such as `sigmoid(z)`, where naming it would say nothing."""
        key, barred = self.key, {"log" if name == "ln" else name for name in self.without}
        while is_call(key, *IDENTITIES):
            key = key.args[0]
        if is_call(key, "sigmoid", "tanh", "softmax") and [*map(type, key.args)] == [Name]:
            barred.add(key.op)
        return sorted(barred & {node.op for node in walk(expr) if isinstance(node, Call)}) if barred else []

    def _is_right(self, expr: Expr) -> bool:
        return not self._barred_in(expr) and self._judge().accepts(expr)

    def accepts(self, value: Value) -> bool:
        return are_equal(self.key, value, self.symbols)

    def diagnose(self, value: Value) -> Comparison:
        given, wanted = self._shape(value), self._shape(self.key)
        if self.accepts(call("neg", value)):
            return Comparison(False, _SIGN)
        if len(given) == 2 and self.accepts(call("transpose", value)):
            return Comparison(False, _TRANSPOSED)
        misshapen = Slip("wrong_shape", f"Your formula gives {shape_text(given)}, not {shape_text(wanted)}.")
        return Comparison(False, misshapen if given != wanted else None)

    def problem(self) -> str | None:
        """Why answers cannot be judged against this key, if they cannot."""
        try:
            Shapes(self.symbols).of(self.key)
            if not self._judge().can_judge():
                return "the formula has no value anywhere in its symbols' domains"
            if not self.accepts(self.read(self.typed()).value):
                return f"the formula does not read back from its typed form `{self.typed()}`"
        except Misfit as misfit:
            return str(misfit)
        except TooMuchWork:
            return "the formula takes too much arithmetic to check; give its arrays symbolic sizes, or split it"
        except Unreadable as error:
            return f"the formula cannot be typed as an answer: {error.reason}"
        return None

    def _shape(self, expr: Expr) -> Shape:
        with suppress(Misfit):
            return Shapes(self.symbols).of(expr)
        return ()

    def _judge(self) -> Judge:
        return judge_of(self.key, tuple(self.symbols.items()))


@lru_cache(maxsize=256)
def _problem_of(key: Expr, symbols: tuple[tuple[str, Symbol], ...], without: tuple[str, ...]) -> str | None:
    """A class shares its keys, so each is proved once."""
    return Formula(key, dict(symbols), without).problem()
