"""Tokens as a tree. The grammar needs shapes as it goes: they decide what `^T`, `*` and `[a, b]` mean."""

from collections.abc import Callable
from itertools import takewhile

from qgen.answers.candidates import Unreadable
from qgen.answers.formulas.products import JUXTAPOSED, Factor, Products
from qgen.answers.formulas.terms import IDENTITY, Term, Terms
from qgen.answers.formulas.tokens import Choices, Lexer, Token, exact
from qgen.answers.limits import MAX_NESTING
from qgen.answers.reading.brackets import CLOSERS
from qgen.maths.operations import OPERATIONS
from qgen.maths.tree import Lit, Name, call, is_call
from qgen.phrases import counted

_PRODUCT_SIGNS = ("*", "×", "·", "@", "⊙", "/", "//")
_POWER_SIGNS = ("^", "**", ".^")
_STARTS = frozenset({"number", "symbol", "function", "constant", r"\frac", *CLOSERS})
_EULER = call("exp", Lit(1))
_LETTERS = {"e": Term(_EULER), "I": IDENTITY}


class Parser:
    def __init__(self, lexer: Lexer, terms: Terms, choices: Choices) -> None:
        self._tokens, self._terms, self._choices = lexer.tokens(choices), terms, choices
        self._products = Products(terms, choices)
        self._at = self._nesting = 0
        self._last = self._next = self._tokens[0]
        self._open = [""]
        self._has_floor_division = any(token.kind == "//" for token in self._tokens)

    def formula(self) -> Term:
        term = self._sum()
        self._expect("end")
        return term

    def _take(self, *kinds: str) -> Token | None:
        token = self._next
        if token.kind not in kinds:
            return None
        self._at += 1
        self._last, self._next = token, self._tokens[min(self._at, len(self._tokens) - 1)]
        return token

    def _expect(self, *kinds: str) -> Token:
        if token := self._take(*kinds):
            return token
        before = "".join(" " * token.spaced + token.text for token in self._tokens[: self._at][-6:]).strip()
        what = "the end" if self._next.kind == "end" else f"`{self._next.text or 'T'}`"
        raise Unreadable(f"{what} is out of place{before and f' after `{before}`'}")

    def _sum(self) -> Term:
        is_negated = not self._has_floor_division and self._is_negated()  # `-n//b` is (-n)//b.
        total = self._terms.apply("neg", self._product()) if is_negated else self._product()
        while sign := self._take("+", "-"):
            total = self._terms.entrywise("add" if sign.kind == "+" else "sub", total, self._product())
        return total

    def _is_negated(self) -> bool:
        negative = False
        while sign := self._take("+", "-"):
            negative ^= sign.kind == "-"
        return negative

    def _product(self) -> Term:
        return self._extended(self._signed(), lambda: self._next.kind in _PRODUCT_SIGNS or self._factor_follows())

    def _factor_follows(self) -> bool:
        if self._next.kind == self._last.kind == "number":
            raise Unreadable("two numbers stand side by side")
        return self._next.kind in _STARTS or (self._next.kind == "|" and self._open[-1] != "|")

    def _factor_touches(self) -> bool:
        return self._factor_follows() and not self._next.spaced

    def _extended(self, first: Term, goes_on: Callable[[], bool]) -> Term:
        """`first` and the factors after it, for as long as `goes_on` says."""
        factors = [Factor(JUXTAPOSED, first)]
        while goes_on():
            sign = token.kind if (token := self._take(*_PRODUCT_SIGNS)) else JUXTAPOSED
            factors.append(Factor(sign, self._divisor() if sign in ("/", "//") else self._signed()))
        return self._products.chain(factors)

    def _divisor(self) -> Term:
        """`1/2h` is written for both h/2 and 1/(2h), but `b/2a` for b/(2a). `1/2 h` and `1/2(h + 1)` are halves."""
        may_be_fraction = self._tokens[self._at - 2].kind == self._next.kind == "number"
        divisor = self._signed()
        last = self._last.kind
        fenced = last in CLOSERS.values() or (last == "number" and self._next.kind in CLOSERS)
        if divisor.rank == 1 and self._next.kind == "·" and self._choices.takes_other("matmul", is_notation=True):
            return self._products.times(divisor, self._expect("·").kind, self._signed())  # `a·b/a·a`
        if self._factor_touches() and not fenced:
            if self._choices.takes_other("tight divisor", even=may_be_fraction) == may_be_fraction:
                return self._extended(divisor, self._factor_touches)
        elif self._factor_follows() and self._choices.takes_other("long divisor"):
            return self._extended(divisor, self._factor_follows)
        return divisor

    def _signed(self) -> Term:
        return self._terms.apply("neg", self._power()) if self._is_negated() else self._power()

    def _power(self) -> Term:
        self._nesting += 1
        if self._nesting > MAX_NESTING + 1:
            raise Unreadable(f"a formula may nest at most {MAX_NESTING} deep")
        term = self._atom()
        while sign := self._take("transpose", ".dot", "!", *_POWER_SIGNS):
            if sign.kind == "transpose":
                term = self._transposed(term, sign)
            elif sign.kind == ".dot":
                term = self._products.times(term, "@", self._atom())
            elif sign.kind == "!":
                term = term if self._choices.takes_other("exclamation") else self._terms.apply("factorial", term)
            else:
                term = self._raised(term, self._exponent(term), sign)
        self._nesting -= 1
        return term

    def _exponent(self, base: Term) -> Term:
        """`h^2d` is usually h²d, but `e^-2z` is usually exp(-2z)."""
        exponent = self._signed()
        if self._last.kind not in CLOSERS.values() and self._factor_touches():
            is_usually_long = base.expr == _EULER and self._next.kind == "symbol"
            if is_usually_long != self._choices.takes_other("exponent"):
                exponent = self._extended(exponent, self._exponent_goes_on)
        return self._over(exponent, *(("/", "*") if base.expr == _EULER else ("/",)))

    def _exponent_goes_on(self) -> bool:
        return self._factor_touches() and not (self._next.kind == "(" and self._choices.takes_other("exponent's end"))

    def _over(self, bare: Term, *signs: str) -> Term:
        """`e^-z/2` and `tanh z/2` usually halve the result, but may mean to halve z. Likewise `cos 2*x`."""
        unfenced = self._last.kind not in CLOSERS.values()
        taken = ""
        while unfenced and self._next.kind in signs and self._choices.takes_other(f"over {taken}{self._next.kind}"):
            taken += (sign := self._expect(*signs).kind)
            bare = self._products.times(bare, sign, self._divisor() if sign == "/" else self._signed())
            unfenced = not self._next.spaced
        return bare

    def _raised(self, base: Term, exponent: Term, sign: Token) -> Term:
        if base.expr == _EULER:
            return self._terms.apply("exp", exponent)
        square = base.rank == 2 and base.shape[0] == base.shape[1] and exponent.is_number
        if square and sign.kind != ".^" and not self._choices.takes_other("entrywise power"):
            return self._terms.apply("matrix_power", base, exponent)
        return self._terms.entrywise("pow", base, exponent)

    def _transposed(self, term: Term, sign: Token) -> Term:
        """Where T is a symbol too, a number is raised to it, and a vector or matrix is usually transposed."""
        if sign.text and ((term.is_number and self._terms.knows_shapes) or self._choices.takes_other("power T")):
            return self._raised(term, self._terms.leaf(Name(sign.text)), sign)
        if term.is_number and self._terms.knows_shapes:
            raise Unreadable("this transposes a single number")
        return self._terms.transposed(term)

    def _atom(self) -> Term:
        token = self._expect(*_STARTS, "|")
        match token.kind:
            case "number":
                return Term(exact(token.text))
            case "symbol":
                return self._terms.leaf(Name(token.text))
            case "constant":
                return _LETTERS.get(token.text) or Term(call(token.text))
            case "function":
                return self._call(token.text)
            case r"\frac":
                return self._terms.entrywise("div", *(self._group(self._expect("{").kind) for _ in range(2)))
            case "|":
                return self._between_bars()
        return self._group(token.kind)

    def _between_bars(self) -> Term:
        is_double = self._next.kind == "|" and not self._next.spaced
        inner = self._group("|")
        if is_double and inner.rank and is_call(inner.expr, "abs"):
            is_spectral = self._take("_2") and inner.rank == 2
            return self._terms.apply("sigma_max" if is_spectral else "norm", inner._replace(expr=inner.expr.args[0]))
        is_measure = inner.rank and self._choices.takes_other("bars", is_notation=True)
        return self._terms.apply("abs" if not is_measure else "norm" if inner.rank == 1 else "det", inner)

    def _group(self, opener: str) -> Term:
        return self._terms.stacked([self._terms.side_by_side(row) for row in self._rows(opener)])

    def _rows(self, opener: str) -> list[list[Term]]:
        """What stands between a pair of brackets, parted at semicolons and then at commas."""
        self._open.append(opener)
        rows = [(opener == "[" and self._spaced_arrays()) or [self._sum()]]
        while opener != "|" and (separator := self._take(",", ";")):
            if separator.kind == ";":
                rows.append([])
            rows[-1].append(self._sum())
        self._expect(CLOSERS.get(self._open.pop(), "|"))
        return rows

    def _spaced_arrays(self) -> list[Term]:
        """`[h x]` is a product in brackets, or a concatenation as MATLAB writes it."""
        symbols = list(takewhile(lambda token: token.kind == "symbol", self._tokens[self._at :]))
        ranks = {self._terms.leaf(Name(token.text)).rank for token in symbols}
        alike = len(symbols) > 1 and ranks in ({1}, {2}) and self._tokens[self._at + len(symbols)].kind == "]"
        return [self._atom() for _ in symbols] if alike and self._choices.takes_other("list") else []

    def _call(self, function: str) -> Term:
        if self._next.kind == "transpose":
            raise Unreadable(f"the derivative of {function} is not written out")
        # Pasting flattens the scripts of `log₃(x)` and `sin²(x)`.
        is_flat = self._next.kind == "number" and not self._next.spaced and self._tokens[self._at + 1].kind == "("
        is_flat = is_flat and function != "sqrt" and self._choices.takes_other("flat script")
        base = [self._atom()] if function == "log" and (is_flat or self._take("_")) else []
        power = self._take(*_POWER_SIGNS) or (self._next if is_flat and not base else None)
        exponent = self._function_power() if power else None
        if opener := self._take(*CLOSERS):
            args = [item for row in self._rows(opener.kind) for item in row]
            if function == "sqrt" and opener.kind == "[" and not args[1:] and self._take("{"):
                function, args = "pow", [self._group("{"), self._terms.apply("div", Term(Lit(1)), args[0])]
            while len(args) < OPERATIONS[function].least and self._take("{"):
                args.append(self._group("{"))
        else:
            args = [self._bare_argument(function)]
        if function == "log" and args[1:] and self._choices.takes_other("base first"):
            args.reverse()
        result = self._applied(function, args + base)
        return self._raised(result, exponent, power) if power and exponent else result

    def _function_power(self) -> Term:
        """The 2 of `tanh^2 x`. Only a positive number: `tanh^-1` would be the inverse."""
        opener = self._take(*CLOSERS)
        exponent = Term(exact(self._expect("number").text))
        if opener:
            self._expect(CLOSERS[opener.kind])
        return exponent

    def _bare_argument(self, function: str) -> Term:
        """`tanh 2x` takes what touches, and `√2h` takes one factor. Either might have meant more."""

        def is_plain_factor() -> bool:
            return self._factor_follows() and self._next.kind != "function"

        argument = self._signed()
        if function != "sqrt":
            argument = self._extended(argument, lambda: self._next.kind == "symbol" and self._factor_touches())
        if is_plain_factor() and self._choices.takes_other("argument"):
            return self._extended(argument, is_plain_factor)
        return self._over(argument, *(("/",) if function == "sqrt" else ("/", "*")))

    def _applied(self, function: str, args: list[Term]) -> Term:
        match function, args:
            case "transpose", [term]:
                return self._terms.transposed(term)
            case "concat", [joined]:
                return joined
            case "log", [_, _]:
                return self._terms.entrywise("div", *(self._terms.apply("log", arg) for arg in args))
            case _ if not OPERATIONS[function].takes(len(args)) and function != "concat":
                raise Unreadable(f"{function} does not take {counted(len(args), 'value')}")
            case "matmul", [a, b]:
                return self._products.times(a, "@", b)
            case "diag" | "outer" | "entry", _:
                args = [arg._replace(row=False) for arg in args]
        return self._terms.apply(function, *args)
