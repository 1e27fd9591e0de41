"""Format-neutral blocks: text, maths, tables, figures."""
