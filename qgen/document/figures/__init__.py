"""Figures, each defined once as shapes computed from its settings."""
