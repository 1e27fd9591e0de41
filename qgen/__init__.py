"""Exam-practice generator and auto-grader."""

__version__ = "0.1.0"
