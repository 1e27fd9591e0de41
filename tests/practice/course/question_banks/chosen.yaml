title: Chosen
questions:
  - words/kinds
