title: Cell state and hidden state
topic: gates
difficulty: 1
skills: [33, 78]
tags: [concept, calculation]
minutes: 5
use: [_shared/state_roles]
tables:
  states:
    cell: The cell state only
    hidden: The hidden state only
    both: Both states
    neither: Neither state
  rivals:
    rnn:
      name: simple RNN
    gru:
      name: GRU
given:
  asked: rows(state_roles, 4, "group")
  rival: row(rivals)
  n: one_of(24, 32, 48, 64, 96, 128, 256)
  L: integer(2, 4)
  T: 50 * integer(2, 9)
text: |
  A keyword spotter listens to one audio stream with << L >> stacked one-way LSTM layers of $n = << n >>$ units each.
  The cells are standard ones, without peephole connections. It has heard << T >> frames so far, and is not being trained.
steps:
  roles:
    type: matching
    items: asked
    options: states
    shuffle: false
    value: asked.state
    ask: Which of a layer's states fits each description? An option may be used any number of times.
    marks: 2
  lstm_numbers:
    value: 2 * L * n
    symbol: \text{numbers kept}
    why: Each of the $L$ layers keeps two vectors, $C_t$ and $h_t$. Earlier frames need not be stored.
    ask: How many numbers, weights aside, must the model keep from one frame to the next?
    mistakes:
      one_state_kept:
        value: L * n
        tags: [G10]
        say: An LSTM layer hands on both its cell state and its hidden state. Count the two.
      history_kept:
        value: 2 * L * n * T
        say: Earlier states are needed only for training. To run, the latest ones are enough.
  rival_numbers:
    value: L * n
    symbol: \text{numbers kept}
    why: A << rival.name >> layer has a single state, which is both its memory and its output.
    ask: How many would it keep with << rival.name >> layers of the same width instead?
    mistakes:
      second_state_assumed:
        value: 2 * L * n
        say: Only the LSTM has a separate cell state. Count one vector for each layer.
