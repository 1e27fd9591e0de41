title: Recovering a model from its summary
topic: keras
difficulty: 3
skills: [38, 39]
tags: [reverse]
minutes: 9
use: [_shared/keras_cells]
tables:
  layers:
    rnn: {text: '`SimpleRNN`', why: A `SimpleRNN` has one block of weights.}
    gru: {text: '`GRU`', why: A `GRU` has three blocks of weights.}
    lstm: {text: '`LSTM`', why: An `LSTM` has four blocks of weights.}
given:
  V: integer(1500, 9500, 1000)
  size: integer(20, 120, 10)
  units: integer(12, 72, 4)
  v: integer(3, 15)
  T: integer(25, 95, 10)
  bidirectional: one_of(True, False)
  D: 2 if bidirectional else 1
  P_E: V * size
  P_R: D * cell.blocks * units * (size + units + cell.biases)
  P_H: v * (D * units + 1)
text: |
  A Keras tagger reads $T = << T >>$ tokens from a vocabulary of $V = << V >>$ and gives $v = << v >>$ scores for each. Its summary
  survives only in part.

  | Layer | Parameters |
  |---|---|
  | `Embedding` | $P_E$ = << P_E|grouped >> |
  | << "`Bidirectional`, wrapping a recurrent layer" if bidirectional else "A one-way recurrent layer" >> | $P_R$ = << P_R|grouped >> |
  | `TimeDistributed(Dense)` | $P_H$ = << P_H|grouped >> |

  The layers have Keras's defaults: << "the directions are concatenated, " if bidirectional else "" >>the dense layer has biases, and each gate, candidate or
  `SimpleRNN` has one bias vector, except that those of a `GRU` have two.
steps:
  e:
    value: P_E / V
    type: integer
    is: size
    why: The embedding has one row for each token, and no biases.
    ask: What is the size of an embedded vector?
  h:
    value: (P_H / v - 1) / D
    type: integer
    is: units
    why: The dense layer has $v(D h + 1)$ parameters, where $D = << D >>$ counts the directions.
    ask: How many units does the recurrent layer have<< " in each direction" if bidirectional else "" >>?
    marks: 2
    mistakes:
      both_directions:
        when: bidirectional
        value: P_H / v - 1
        tags: [P14, A8]
        say: That is the width of the two directions together. Halve it.
      bias_as_unit:
        when: not bidirectional
        value: P_H / v
        tags: [P5]
        say: One of each score's parameters is its bias. Subtract 1.
  G:
    value: P_R / (D * h * (e + h + 1))
    why: One block of weights has about $h(e + h + 1)$ parameters in each direction. So this quotient, to the nearest whole number, counts the blocks.
  kind:
    type: choice
    options: layers
    value: where(G > 3.5, "lstm", where(G > 2, "gru", "rnn"))
    ask: Which recurrent layer is it?
  S:
    value: '[8, T, D * h]'
    type: shape
    symbol: \text{shape}
    why: A tagger's recurrent layer returns its output at every step.
    ask: Give the shape of the tensor that enters the last layer, for a batch of 8 sequences.
    mistakes:
      time_axis_dropped:
        value: '[8, D * h]'
        tags: [A7]
        say: Every token needs scores, so the layer must return sequences. Keep the time axis.
