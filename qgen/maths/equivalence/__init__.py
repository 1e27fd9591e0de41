"""Whether two expression trees agree all over their symbols' domains."""
