"""Typed formulas: spelling, grammar, shapes and equivalence."""
