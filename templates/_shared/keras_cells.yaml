# Keras code fixes its own bias rule, so a bank's `convention` does not apply to it.
tables:
  keras_cells:
    rnn:
      layer: SimpleRNN
      blocks: 1
      biases: 1
      rule: A `SimpleRNN` has one bias vector.
      why: of which a `SimpleRNN` has one
    gru:
      layer: GRU
      blocks: 3
      biases: 2
      rule: By Keras's default, each gate and the candidate of a `GRU` has two bias vectors.
      why: one for each of the two gates and one for the candidate
    lstm:
      layer: LSTM
      blocks: 4
      biases: 1
      rule: Each gate and the candidate of an `LSTM` has one bias vector.
      why: one for each of the three gates and one for the candidate
given:
  cell: row(keras_cells)
