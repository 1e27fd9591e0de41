title: Deriving the count of a stack
topic: params
difficulty: 3
skills: [35, 49, 66, 77]
tags: [symbolic]
minutes: 9
use: [_shared/cells]
symbols:
  d: size
  h: size
  v: size
  L: size
given:
  bidirectional: one_of(True, False)
  inputs: integer(10, 50, 10)
  units: one_of(8, 12, 16, 24, 32)
  scores: integer(2, 9)
  layers: integer(3, 6)
text: |
  A model stacks $L$ << "bidirectional" if bidirectional else "one-way" >> << cell.name >> layers on inputs of size $d$. Every layer has $h$
  units<< " in each direction, and the two directions' outputs are concatenated" if bidirectional else "" >>. A dense layer with biases
  maps the top layer's output to $v$ scores. Initial states are not parameters.
steps:
  D:
    value: 2 if bidirectional else 1
    why: $D$ counts the directions, each with its own weights.
  G:
    value: cell.blocks
    why: $G$ counts the blocks of weights, << "of which the candidate and every gate have one each" if cell != "rnn" else "of which a simple RNN has one" >>.
    mistakes:
      candidate_missed:
        when: cell != "rnn"
        value: cell.blocks - 1
        tags: [P12]
        say: The candidate has its own weights, as each gate does. Count it as one more block.
  B:
    value: convention.biases[cell]
    why: $B$ counts the bias vectors in a block.
  first:
    value: D * G * h * (d + h + B)
    using: [d, h]
    why: In each block, a unit has a weight for each input, a weight for each unit of its own layer and direction, and its biases.
    ask: Give the number of parameters in the first layer, as a formula in $d$ and $h$.
    mistakes:
      directions_share_weights:
        when: bidirectional
        value: G * h * (d + h + B)
        tags: [P13]
        say: Each direction has its own weights. Double the count.
      recurrent_matrix_missed:
        value: D * G * h * (d + B)
        tags: [P18]
        say: Each unit also reads the layer's previous state. Add $h^2$ to each block.
  upper:
    value: D * G * h * ((D + 1) * h + B)
    using: [d, h]
    why: A higher layer is counted in the same way, but each unit reads the $D h$ outputs of the layer below, and the $h$ of its own.
    note: Some texts put the cost of a further layer at $h^2$. Even a one-way simple layer has two such matrices, and biases.
    ask: Give the number of parameters in each higher layer, as a formula.
    marks: 1.5
    mistakes:
      input_width_everywhere:
        value: first
        tags: [P2]
        say: Only the first layer reads the input. Replace $d$ with the size of the output below.
      link_missed:
        value: D * G * h * (h + B)
        tags: [P3]
        say: You left out the matrix that reads the layer below. Each block has that one as well as its recurrent matrix.
      directions_not_concatenated:
        when: bidirectional
        value: D * G * h * (2 * h + B)
        tags: [P16]
        say: Each direction reads both directions of the layer below. Its input has size $2h$.
  total:
    value: first + (L - 1) * upper + v * (D * h + 1)
    why: There is one first layer, then $L - 1$ higher layers and the dense layer.
    ask: Give the number of parameters in the whole model, as a formula in $d$, $h$, $v$ and $L$.
    marks: 1.5
    mistakes:
      layer_too_many:
        value: first + L * upper + v * (D * h + 1)
        say: The first layer is one of the $L$. Only $L - 1$ lie above it.
      head_ignored:
        value: first + (L - 1) * upper
        tags: [P10]
        say: The dense layer is part of the model. Add its weights and biases.
      head_reads_one_direction:
        when: bidirectional
        value: first + (L - 1) * upper + v * (h + 1)
        tags: [P14]
        say: The dense layer reads both directions, which is $2h$ numbers.
  count:
    value: subs(total, d, inputs, h, units, v, scores, L, layers)
    why: Put the sizes into the formula.
    ask: Evaluate the model's count for $d = << inputs >>$, $h = << units >>$, $v = << scores >>$ and $L = << layers >>$.
