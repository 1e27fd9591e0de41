tables:
  bias_rules:
    textbook:
      biases: {rnn: 1, gru: 1, lstm: 1}
      says: Each gate, candidate or simple RNN layer has one bias vector.
    pytorch:
      biases: {rnn: 2, gru: 2, lstm: 2}
      says: As in PyTorch, each gate, candidate or simple RNN layer has two bias vectors.
    keras:
      biases: {rnn: 1, gru: 2, lstm: 1}
      says: As in Keras, each gate or candidate has two bias vectors in a GRU and one in an LSTM. A simple RNN layer has one.
given:
  convention: row(bias_rules)
conventions: [convention]
