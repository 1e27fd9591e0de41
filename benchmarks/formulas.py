"""Judging scalar formulas, with nothing cached, against SymPy's `parse_expr` plus `equals`.

Run: python -m benchmarks.formulas
"""

from collections.abc import Callable

import sympy
from sympy.core.cache import clear_cache
from sympy.parsing.sympy_parser import parse_expr

from benchmarks.timing import cpu_time
from qgen.answers.formulas.vocabulary import vocabulary_of
from qgen.answers.types.formula import Formula
from qgen.maths.equivalence.judge import judge_of
from qgen.maths.parse import parse
from qgen.maths.symbols import Domain, Symbol

ROUNDS = 3
ASSUMPTIONS = {"size": {"integer": True, "positive": True}, "real": {"real": True}}

# A key, its symbols, and each answer as typed and as SymPy can read it.
CASES: list[tuple[str, dict[str, Domain], dict[str, str]]] = [
    (
        "4*h*(d+h+1)",
        {"h": "size", "d": "size", "v": "size"},
        {
            "4h(d+h+1)": "4*h*(d+h+1)",
            "4*(h*d + h^2 + h)": "4*(h*d + h**2 + h)",
            "4hd + 4h² + 4h": "4*h*d + 4*h**2 + 4*h",
            "4×h×(d+h+1)": "4*h*(d+h+1)",
            "4h（d+h+1）": "4*h*(d+h+1)",
            "[d+h+1]*4h": "(d+h+1)*4*h",
            r"4 \cdot h (d+h+1)": "4*h*(d+h+1)",
            "P = 4h(d+h+1)": "4*h*(d+h+1)",
            "4": "4",
            "3h(d+h+1)": "3*h*(d+h+1)",
            "4hd + 8h + 4h": "4*h*d + 8*h + 4*h",
            "4h(d+h)": "4*h*(d+h)",
            # (h+d)^4999 is left out, since SymPy's time on it would swamp all the rest.
        },
    ),
    (
        "2*lam*N*E",
        {"lam": "real", "N": "size", "E": "size"},
        {"2 lam N E": "2*lam*N*E", "2*E*N*lam": "2*E*N*lam", "2*lam*N*exp(1)": "2*lam*N*exp(1)"},
    ),
    (
        "1/(1+exp(-2*z))",
        {"z": "real"},
        {
            "tanh(z)/2 + 1/2": "tanh(z)/2 + 1/2",
            "sigmoid(2z)": "1/(1+exp(-2*z))",
            "σ(2z)": "1/(1+exp(-2*z))",
            r"\frac{1}{1+e^{-2z}}": "1/(1+exp(-2*z))",
            "sigmoid(z)": "1/(1+exp(-z))",
            "1/1+exp(-2z)": "1/1+exp(-2*z)",
        },
    ),
    (
        "log(n-50)",
        {"n": "size"},
        {"ln(2n-100) - ln(2)": "log(2*n-100) - log(2)", "log(n)-log(50)": "log(n)-log(50)"},
    ),
]


def with_qgen(key: str, domains: dict[str, Domain], typed: str, _: str) -> float:
    answer = Formula(parse(key), {name: Symbol(domain, name) for name, domain in domains.items()})
    judge_of.cache_clear()
    vocabulary_of.cache_clear()
    return cpu_time(lambda: answer.compare(answer.read(typed)))


def with_sympy(key: str, domains: dict[str, Domain], _: str, rewritten: str) -> float:
    names = {name: sympy.Symbol(name, **ASSUMPTIONS[domain]) for name, domain in domains.items()}
    clear_cache()
    expected = parse_expr(key, names)
    return cpu_time(lambda: parse_expr(rewritten, names).equals(expected))


def total(judge: Callable[[str, dict[str, Domain], str, str], float]) -> float:
    return sum(judge(key, domains, *texts) for key, domains, answers in CASES for texts in answers.items())


def main() -> None:
    ours, theirs = (min(total(judge) for _ in range(ROUNDS)) for judge in (with_qgen, with_sympy))
    count = sum(len(answers) for *_, answers in CASES)
    print(f"{count} answers: qgen {ours * 1000:.0f} ms, SymPy {theirs * 1000:.0f} ms, {theirs / ours:.0f}x")


if __name__ == "__main__":
    main()
