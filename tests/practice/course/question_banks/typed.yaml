title: Typed
questions:
  - sums/kinds
