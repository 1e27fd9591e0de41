"""From a template to a frozen paper: unroll, draw, evaluate, derive tolerances."""
