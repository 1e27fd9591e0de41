"""The functions that people mistake for each other, or set up wrongly on a calculator."""

from collections.abc import Callable

from qgen.maths.tree import Call, Expr, Lit, call, is_call, walk

_TWO = Lit(2)


def as_operation(op: str) -> Callable[[Call], Expr]:
    """A change that applies the operation `op` to a call's arguments, in place of its own."""
    return lambda node: Call(op, node.args)


def _of(function: Callable[[Expr], Expr]) -> Callable[[Call], Expr]:
    return lambda node: function(node.args[0])


def in_degrees(node: Call) -> Expr:
    """The function of an angle in degrees. One that is converted already, or is a multiple of π, stays as it is."""
    is_converted = any(is_call(inner, "radians", "pi") for inner in walk(node))
    return node if is_converted else call(node.op, call("radians", *node.args))


def _rounded_quotient(op: str) -> Callable[[Call], Expr]:
    return lambda node: call(op, Call("div", node.args))


def _with_kernel_flipped(node: Call) -> Expr:
    image, kernel, *settings = node.args
    axes = call("axis=", call("list", Lit(-2), Lit(-1)) if node.op == "conv2d" else Lit(-1))
    return call(node.op, image, call("flip", kernel, axes), *settings)


def _with_other_divisor(node: Call) -> Expr:
    kept = tuple(arg for arg in node.args if not is_call(arg, "ddof="))
    return Call(node.op, kept if kept != node.args else (*kept, call("ddof=", Lit(1))))


_OTHER_DIVISOR = (1.5, _with_other_divisor, "the divisors n and n − 1 are confused")
_DEGREES = (1.6, in_degrees, "the angle is taken in degrees")
CONFUSIONS: dict[str, list[tuple[float, Callable[[Call], Expr], str]]] = {
    "tanh": [
        (1.5, as_operation("sigmoid"), "the sigmoid is used for tanh"),
        (2, as_operation("tan"), "tan is used for tanh"),
        (3, _of(lambda x: call("tan", call("radians", x))), "tan, in degrees, is used for tanh"),
        (3.5, as_operation("relu"), "ReLU is used for tanh"),
    ],
    "sigmoid": [
        (1.5, as_operation("tanh"), "tanh is used for the sigmoid"),
        (2, _of(lambda x: call("sigmoid", call("neg", x))), "the sigmoid's exponent loses its minus sign"),
    ],
    "log": [
        (1, as_operation("log10"), "the logarithm is taken to base 10"),
        (2, lambda node: call("div", node, call("log", _TWO)), "the logarithm is taken to base 2"),
    ],
    "log10": [(1, as_operation("log"), "the natural logarithm is used")],
    "log2": [
        (1, as_operation("log"), "the natural logarithm is used"),
        (1.5, as_operation("log10"), "the logarithm is taken to base 10"),
    ],
    "exp": [
        (2.5, _of(lambda x: call("pow", Lit(10), x)), "10 is raised to the power in place of e"),
        (2.5, _of(lambda x: call("pow", _TWO, x)), "2 is raised to the power in place of e"),
        (2.5, _of(lambda x: call("exp", call("neg", x))), "the exponent has the wrong sign"),
    ],
    "sin": [
        _DEGREES,
        (1.5, as_operation("cos"), "cos is used for sin"),
        (3, as_operation("tan"), "tan is used for sin"),
    ],
    "cos": [_DEGREES, (1.5, as_operation("sin"), "sin is used for cos")],
    "tan": [_DEGREES, (3, as_operation("tanh"), "tanh is used for tan")],
    "sqrt": [(3.5, _of(lambda x: call("div", x, _TWO)), "the number is halved in place of taking its root")],
    "relu": [(3, as_operation("abs"), "ReLU keeps the size of a negative number")],
    "floor": [(1.5, as_operation("ceil"), "it is rounded up, not down")],
    "ceil": [(1.5, as_operation("floor"), "it is rounded down, not up")],
    "floordiv": [
        (1.5, _rounded_quotient("ceil"), "the quotient is rounded up, not down"),
        (2.5, as_operation("div"), "the quotient is not rounded down"),
    ],
    "max": [(2, as_operation("min"), "the smallest is taken for the largest")],
    "min": [(2, as_operation("max"), "the largest is taken for the smallest")],
    "argmax": [(2, as_operation("argmin"), "the smallest is taken for the largest")],
    "argmin": [(2, as_operation("argmax"), "the largest is taken for the smallest")],
    "sum": [(2, as_operation("mean"), "the mean is taken for the sum")],
    "mean": [(1.5, as_operation("sum"), "the sum is not divided by the number of terms")],
    "max_pool": [(2, as_operation("avg_pool"), "each window's mean is taken for its maximum")],
    "avg_pool": [(2, as_operation("max_pool"), "each window's maximum is taken for its mean")],
    "conv1d": [(1.5, _with_kernel_flipped, "the kernel is flipped")],
    "conv2d": [(1.5, _with_kernel_flipped, "the kernel is flipped")],
    "tril": [(2, as_operation("triu"), "the upper triangle is taken for the lower")],
    "triu": [(2, as_operation("tril"), "the lower triangle is taken for the upper")],
    "var": [(2, as_operation("std"), "the standard deviation is given for the variance"), _OTHER_DIVISOR],
    "std": [(1.5, as_operation("var"), "the square root of the variance is left out"), _OTHER_DIVISOR],
    "prod": [(2.5, as_operation("sum"), "the factors are added")],
    "inv": [
        (2, lambda node: call("mul", call("det", *node.args), node), "the division by the determinant is left out")
    ],
    "softmax": [
        (2, as_operation("exp"), "the exponentials are not divided by their sum"),
        (2, _of(lambda x: call("div", x, call("sum", x))), "softmax leaves out the exponentials"),
        (2.5, as_operation("sigmoid"), "the sigmoid is used for softmax"),
    ],
    "norm": [
        (1.5, lambda node: call("pow", node, _TWO), "the norm's square root is left out"),
        (2, _of(lambda x: call("sum", call("abs", x))), "the entries' sizes are added for the norm"),
    ],
}
"""By operation: each confusion's rarity, its change to the call, and the words that complete "You get 0.4 if ..."."""
