title: Shapes and parameters of a simple RNN
topic: params
difficulty: 1
skills: [4, 5]
tags: [calculation, figure]
minutes: 5
use: [_shared/biases]
tables:
  settings:
    wrist: {reads: readings from a wrist sensor, scores: activities}
    speech: {reads: frames of speech, scores: sound classes}
    words: {reads: word vectors, scores: tags}
    turbine: {reads: hourly reports from a turbine, scores: operating states}
    pen: {reads: samples of a pen stroke, scores: stroke types}
given:
  counted: '"rnn"'
  setting: row(settings)
  d: integer(3, 30)
  h: integer(8, 64, 4)
  v: integer(3, 12)
  T: integer(15, 90, 5)
require:
  - d != h and h != v and d != v
text: |
  A simple RNN with $h = << h >>$ hidden units reads $T = << T >>$ << setting.reads >>, each a column vector of
  $d = << d >>$ numbers. At every step it scores $v = << v >>$ << setting.scores >>. The state $h_t$ is the tanh of
  $W_{xh} x_t + W_{hh} h_{t-1}$ plus bias, and the scores are $W_{hy} h_t + b_y$. The initial state is not a parameter.

  << figure("unrolled", steps=T) >>
steps:
  S_xh:
    value: '[h, d]'
    type: shape
    symbol: \operatorname{shape}(W_{xh})
    why: A matrix that acts on a column vector has a row for each output and a column for each input.
    ask: Give the shape of $W_{xh}$, as (rows, columns).
    marks: 0.5
    mistakes:
      input_matrix_transposed:
        value: '[d, h]'
        tags: [A6]
        say: That shape suits a row vector, as in $x W$. In $W x$ the columns must match the input's size.
  S_hy:
    value: '[v, h]'
    type: shape
    symbol: \operatorname{shape}(W_{hy})
    why: It turns a state into scores.
    ask: Give the shape of $W_{hy}$, as (rows, columns).
    marks: 0.5
    mistakes:
      output_matrix_transposed:
        value: '[h, v]'
        tags: [A6]
        say: The subscripts name the source first, but the shape is destination by source. Give a row to each score.
  B:
    value: convention.biases["rnn"]
    why: $B$ counts the recurrent layer's bias vectors.
  layer:
    value: h * d + h**2 + B * h
    why: Add the entries of $W_{xh}$, those of the square $W_{hh}$, and the biases.
    ask: How many parameters does the recurrent layer have?
    mistakes:
      counted_at_every_step:
        value: T * (h * d + h**2 + B * h)
        tags: [P1]
        say: Every step uses the same weights. Count them once, and do not multiply by $T$.
      recurrent_matrix_missed:
        value: h * d + B * h
        tags: [P18]
        say: Each unit also reads the previous state. Add the $h^2$ entries of $W_{hh}$.
      biases_missed:
        value: h * d + h**2
        tags: [P4]
        say: The hidden units have biases too. Add $h$ for each bias vector.
  head:
    value: v * h + v
    why: The output layer has $W_{hy}$ and one bias for each score.
    ask: How many parameters does the output layer have?
    mistakes:
      output_counted_at_every_step:
        value: T * (v * h + v)
        tags: [P1]
        say: One output layer serves all the steps. Do not multiply by $T$.
      output_biases_missed:
        value: v * h
        tags: [P5]
        say: You counted the weights alone. Add the $v$ entries of $b_y$.
  total:
    value: layer + head
    is: h * (d + h + B) + v * (h + 1)
    why: The same parameters serve every step, so $T$ plays no part.
    ask: How many parameters does the model need in all to read a sequence of << 2 * T >> steps?
    mistakes:
      doubled_with_length:
        value: 2 * (layer + head)
        tags: [P1]
        say: A longer sequence reuses the same parameters more often. The count does not change.
      head_ignored:
        value: layer
        tags: [P10]
        say: The output layer is part of the model. Add its weights and biases.
