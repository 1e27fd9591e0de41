title: Matrices and biases of a deep RNN
topic: params
difficulty: 2
skills: [45, 49, 51, 52]
tags: [calculation, figure]
minutes: 8
use: [_shared/biases]
index:
  l: 1..L
given:
  counted: '"rnn"'
  L: integer(2, 4)
  d: integer(3, 20)
  h[l]: integer(3, 16)
  v: integer(2, 6)
require:
  - d != h[1] and h[1] != h[2]
notation:
  h[l]: m_{<< l >>}
text: |
  A deep RNN stacks $L = << L >>$ one-way simple RNN layers on inputs of size $d = << d >>$. The layers' widths, bottom first,
  are << show(h) >>. A dense output layer with biases gives $v = << v >>$ scores. Vectors are columns, so a matrix $W$
  acts as $W x$. No two matrices are fused, and initial states are not parameters. The figure shows three steps, with
  $h_t^{(l)}$ for the state of layer $l$ at step $t$.

  << figure("unrolled", steps=3, layers=L, weights=false, initial=false) >>
steps:
  n[1]:
    value: d
    why: The first layer reads the data.
  n[l]:
    value: h[l-1]
    why: A higher layer $l$ reads the state of the layer below, which sets the size $n_l$ of its input.
  S:
    value: '[h[2], n[2]]'
    type: shape
    symbol: \text{shape}
    why: The matrix has a row for each unit of layer 2, and a column for each entry of its input.
    ask: Give the shape of the input matrix of layer 2, as (rows, columns).
    mistakes:
      transposed:
        value: '[n[2], h[2]]'
        tags: [A6]
        say: In $W x$ the shape is destination by source. Give a row to each unit of layer 2.
  matrices:
    value: 2 * L + 1
    why: Each of the $L$ layers has an input matrix and a recurrent matrix, and the output layer has one matrix.
    note: Some texts reach $3L$ by listing the matrices between layers separately. Those are the upper layers' input matrices.
    ask: How many weight matrices does the model have, the output layer's included?
    mistakes:
      links_counted_twice:
        value: 3 * L
        tags: [P17]
        say: The matrix between two layers is the upper layer's input matrix. Count it once.
  W[l]:
    value: h[l] * (n[l] + h[l])
    symbol: \text{weights}_{<< l >>}
    why: Each unit has a weight for each input and for each unit of its own layer.
  weights:
    value: sum(W[l], l) + v * h[L]
    why: Add the layers' weights and the output matrix.
    ask: How many weights does the model have, not counting biases?
    marks: 2
    mistakes:
      biases_included:
        value: sum(W[l], l) + v * h[L] + convention.biases["rnn"] * sum(h[l], l) + v
        tags: [P5]
        say: That count includes the biases. Count the matrices' entries alone.
      stack_as_bidirectional:
        value: 2 * (sum(W[l], l) + v * h[L])
        tags: [P7]
        say: Stacked layers all run one way. Nothing is doubled, as it would be for two directions.
      layers_share_weights:
        value: W[1] + v * h[L]
        tags: [P8]
        say: Weights are shared over time, but not between layers. Count every layer.
      equal_widths:
        value: W[1] + (L - 1) * 2 * h[1]**2 + v * h[1]
        tags: [P9]
        say: You gave every layer the first layer's width. Use each layer's own.
      head_ignored:
        value: sum(W[l], l)
        tags: [P10]
        say: The output matrix holds weights too. Add its entries.
  B:
    value: convention.biases["rnn"]
    why: $B$ counts the bias vectors of one recurrent layer.
  biases:
    value: B * sum(h[l], l) + v
    why: A bias vector has one entry for each unit of its layer.
    ask: How many bias parameters does the model have, the output layer's included?
    mistakes:
      output_biases_only:
        value: v
        tags: [P4]
        say: The recurrent layers have biases too. Add them for every unit.
      bias_for_each_matrix:
        when: convention != "pytorch"
        value: 2 * sum(h[l], l) + v
        tags: [P6]
        say: You gave each matrix a bias vector, as PyTorch does. Here a layer has just one.
  total:
    value: weights + biases
    is: sum(h[l] * (n[l] + h[l] + B), l) + v * (h[L] + 1)
    why: Every parameter is a weight or a bias.
    ask: How many parameters does the model have in all?
    marks: 0.5
mistakes:
  input_width_everywhere:
    tags: [P2, A4]
    change:
      n[l]: d
    say: Only the first layer reads $x_t$. Each other layer reads the state of the layer below.
  links_missed:
    tags: [P3, P17]
    change:
      matrices: L + 2
      weights: h[1] * d + sum(h[l]**2, l) + v * h[L]
    say: You left out the matrices between layers. Each upper layer needs one to read the layer below.
