"""The value of an expression or of one operation, in the whole function library."""

from qgen.maths.operations import EVALUATOR

evaluate = EVALUATOR.evaluate
apply_operation = EVALUATOR.apply
