"""An author's expression, in Python's syntax, as a tree. Python parses it; nothing runs it.

Besides operations, the tree may hold `attribute`, `subscript` and `if`, which unrolling resolves.
"""

import ast
import re
import warnings
from functools import lru_cache, reduce

from qgen.maths.operations import FUNCTIONS
from qgen.maths.tree import Call, Expr, Lit, Name, call
from qgen.maths.values import MathError
from qgen.phrases import counted

MAX_LENGTH = 4000
MAX_DEPTH = 100

_OPERATORS: dict[type[ast.AST], str] = {
    ast.Add: "add",
    ast.Sub: "sub",
    ast.Mult: "mul",
    ast.Div: "div",
    ast.FloorDiv: "floordiv",
    ast.Mod: "mod",
    ast.Pow: "pow",
    ast.MatMult: "matmul",
    ast.Lt: "lt",
    ast.LtE: "le",
    ast.Gt: "gt",
    ast.GtE: "ge",
    ast.Eq: "eq",
    ast.NotEq: "ne",
    ast.And: "and",
    ast.Or: "or",
}
OVER_INDEX = ("sum", "prod", "each")
"""These can also take an index and its bounds."""
_TRUTH = {"true": True, "false": False}
# `lambda` is a natural name for a symbol, and Python's keyword.
_LAMBDA = "ǂlambda"


@lru_cache(maxsize=8192)
def parse(text: str) -> Expr:
    """The tree of an expression in a template's language. Raises `MathError` for any other text."""
    if len(text) > MAX_LENGTH:
        raise MathError(f"An expression may have at most {MAX_LENGTH:,} characters. Split it into steps.")
    source = re.sub(r"\blambda\b", _LAMBDA, " ".join(text.replace("−", "-").split()))
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source, mode="eval")
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        reason = error.msg if isinstance(error, SyntaxError) else "it is nested too deeply"
        hint = " Write every product with * or @." if re.search(r"(\b\d+|\)) ?[A-Za-z(]", text) else ""
        raise MathError(f"Cannot read the expression `{text.strip()}`: {reason}.{hint}") from None
    return _convert(tree.body, 0)


def _convert(node: ast.expr, depth: int) -> Expr:
    if depth > MAX_DEPTH:
        raise MathError(f"An expression may nest at most {MAX_DEPTH} deep. Split it into steps.")

    def each(*nodes: ast.expr) -> tuple[Expr, ...]:
        return tuple(_convert(child, depth + 1) for child in nodes)

    match node:
        case ast.Constant(value=str(text)):
            return Lit(text.replace(_LAMBDA, "lambda"))
        case ast.Constant(value=int() | float() as number):
            return Lit(number)
        case ast.Name(id=name):
            return Lit(_TRUTH[name]) if name in _TRUTH else Name(name.replace(_LAMBDA, "lambda"))
        case ast.UnaryOp(op=ast.USub(), operand=ast.Constant(value=int() | float() as number)):
            return Lit(-number)
        case ast.UnaryOp(op=ast.USub() | ast.Not() as op, operand=operand):
            return Call("neg" if isinstance(op, ast.USub) else "not", each(operand))
        case ast.UnaryOp(op=ast.UAdd(), operand=operand):
            return each(operand)[0]
        case ast.BinOp(op=ast.BitXor()):
            raise MathError("Write a power with **, and a transpose with .T, in place of ^.")
        case ast.BinOp(left=left, op=op, right=right) if type(op) in _OPERATORS:
            return Call(_OPERATORS[type(op)], each(left, right))
        case ast.BoolOp(op=op, values=operands):
            return reduce(lambda a, b: call(_OPERATORS[type(op)], a, b), each(*operands))
        case ast.Compare(left=left, ops=ops, comparators=rest) if all(type(op) in _OPERATORS for op in ops):
            sides = each(left, *rest)
            tests: list[Expr] = [Call(_OPERATORS[type(op)], sides[i : i + 2]) for i, op in enumerate(ops)]
            return reduce(lambda a, b: call("and", a, b), tests)
        case ast.IfExp(test=test, body=body, orelse=other):
            return Call("if", each(test, body, other))
        case ast.List(elts=items) | ast.Tuple(elts=items) if items:
            return Call("list", each(*items))
        case ast.Attribute(value=owner, attr=attribute):
            return call("attribute", *each(owner), Lit(attribute))
        case ast.Subscript(value=owner, slice=ast.Tuple(elts=positions)):
            return Call("subscript", each(owner, *positions))
        case ast.Subscript(value=owner, slice=position):
            return Call("subscript", each(owner, position))
        case ast.Slice(lower=first, upper=last, step=step):
            one = ast.Constant(1)
            return Call("slice", each(first or one, step or one, *([last] if last else [])))
        case ast.Call(func=ast.Name(id=function), args=arguments, keywords=keywords):
            function = "log" if function == "ln" else function
            _check_keywords(function, len(arguments), [str(keyword.arg) for keyword in keywords])
            return Call(function, (*each(*arguments), *(Call(f"{k.arg}=", each(k.value)) for k in keywords)))
    raise MathError(
        f"`{ast.unparse(node)}` is not part of the expression language, which has numbers, names, lists, "
        "slices, arithmetic, comparisons, `a if c else b` and plain function calls such as tanh(x)."
    )


def _check_keywords(name: str, count: int, keywords: list[str]) -> None:
    function = FUNCTIONS.get(name)
    known = function.keywords if function else ()
    listed = ", ".join(f"`{keyword}=`" for keyword in known)
    for keyword in keywords:
        if keyword not in known:
            others = f"It has {listed}." if known else "Give its arguments in order, without names."
            raise MathError(f"`{name}` has no keyword `{keyword}`. {others}")
        if keywords.count(keyword) > 1:
            raise MathError(f"`{name}` has `{keyword}=` twice.")
    if function and known and not function.takes(count) and (keywords or name not in OVER_INDEX):
        wanted = counted(function.least, "argument")
        raise MathError(f"`{name}` takes {wanted}, not {count}. Anything else goes by name: {listed}.")
