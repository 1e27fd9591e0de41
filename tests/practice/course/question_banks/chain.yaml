title: Chain
questions:
  - template: sums/chain
    given:
      w: 0.8
      x: 5
