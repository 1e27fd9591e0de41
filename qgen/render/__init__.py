"""A document as LaTeX, Typst or HTML, and the PDF engines."""
