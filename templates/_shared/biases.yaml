# The template gives `counted`: the key of its cell, or "several". Only the rule for that cell is stated.
tables:
  bias_rules:
    textbook:
      biases: {rnn: 1, gru: 1, lstm: 1}
      says: Each << biased[counted].text >> has one bias vector.
    pytorch:
      biases: {rnn: 2, gru: 2, lstm: 2}
      says: As in PyTorch, each << biased[counted].text >> has two bias vectors.
    keras:
      biases: {rnn: 1, gru: 2, lstm: 1}
      says: As in Keras, each << biased[counted].in_keras >>.
  biased:
    rnn: {text: simple RNN layer, in_keras: simple RNN layer has one bias vector}
    gru: {text: gate or candidate, in_keras: gate or candidate of a GRU has two bias vectors}
    lstm: {text: gate or candidate, in_keras: gate or candidate of an LSTM has one bias vector}
    several:
      text: gate, candidate or simple RNN layer
      in_keras: gate or candidate has two bias vectors in a GRU and one in an LSTM. A simple RNN layer has one
given:
  convention: row(bias_rules)
conventions: [convention]
