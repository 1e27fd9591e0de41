title: Small
duration: 1 hour 30 minutes
questions:
  - template: sums/chain
    given: {w: 0.8, x: 5}
  - sums/kinds
  - words/kinds
