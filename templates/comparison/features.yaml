title: GRU, LSTM, both or neither?
topic: comparison
difficulty: 1
skills: [82]
tags: [concept, calculation]
minutes: 6
use: [_shared/cell_features]
tables:
  owners:
    gru: The GRU only
    lstm: The LSTM only
    both: Both
    neither: Neither
given:
  asked: rows(cell_features, 6, "group")
  m: decimal(0.50, 0.95)
  c: decimal(0.50, 0.95)
require:
  - abs(m - c) > 0.05
notation:
  gru_bound: \text{GRU bound}
  lstm_bound: \text{LSTM bound}
text: |
  Compare the standard GRU with the standard LSTM, which has a forget gate and no peephole connections.
steps:
  features:
    type: matching
    items: asked
    options: owners
    shuffle: false
    value: asked.owner
    ask: Which cell has each feature? An option may be used any number of times.
    marks: 3
  gru_bound:
    value: max(m, c)
    why: The GRU's new state is a weighted mean of its memory $m$ and its candidate $c$, so it cannot pass the larger.
    ask: >-
      A unit holds the value << m >> in its memory, and its candidate is << c >>. If its gates may take any values from 0 to 1 while the candidate stays the same,
      what is the largest new state that a GRU unit can reach in one step?
    decimals: 2
    mistakes:
      gates_untied:
        value: m + c
        say: The GRU's two weights add up to 1, so it cannot take all of both.
  lstm_bound:
    value: m + c
    why: The LSTM's forget and input gates are separate, so both can be 1.
    ask: What is the largest new cell state that an LSTM unit can reach from the same memory and candidate?
    decimals: 2
    mistakes:
      gates_tied:
        value: max(m, c)
        tags: [G13]
        say: The LSTM's forget and input gates need not add up to 1. Open both.
      cell_squashed:
        value: tanh(m + c)
        tags: [G11]
        say: The cell state is stored as it is. Tanh is applied only on the way to the hidden state.
