tables:
  cells:
    rnn: {name: simple RNN, a_name: a simple RNN, blocks: 1}
    gru: {name: GRU, a_name: a GRU, blocks: 3}
    lstm: {name: LSTM, a_name: an LSTM, blocks: 4}
