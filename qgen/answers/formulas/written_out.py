"""Functions in terms of simpler ones, for a key that must be typed without them."""

from qgen.maths.operations import IDENTITIES
from qgen.maths.parse import parse
from qgen.maths.tree import Call, Expr, Name, is_call, rewrite, substitute

_DEFINITIONS = {
    "sigmoid": "1 / (1 + exp(-x))",
    "tanh": "(exp(x) - exp(-x)) / (exp(x) + exp(-x))",
    "softmax": "exp(x) / sum(exp(x))",
    "relu": "max(x, 0)",
    "abs": "(x**2) ** (1 / 2)",
    "sqrt": "x ** (1 / 2)",
    "norm": "sum(x**2) ** (1 / 2)",
}


def barred_functions(key: Expr, without: tuple[str, ...]) -> frozenset[str]:
    """Those listed, and the function of a key such as `sigmoid(z)`, where naming it would say nothing."""
    while is_call(key, *IDENTITIES):
        key = key.args[0]
    listed = frozenset("log" if name == "ln" else name for name in without)
    match key:
        case Call("sigmoid" | "tanh" | "softmax" as function, (Name(),)):
            return listed | {function}
    return listed


def written_out(expr: Expr, functions: frozenset[str]) -> Expr:
    def defined(node: Expr) -> Expr:
        if isinstance(node, Call) and node.op in functions and node.op in _DEFINITIONS:
            return substitute(parse(_DEFINITIONS[node.op]), {"x": node.args[0]})
        return node

    return rewrite(expr, defined)
