title: Finding the width from a count
topic: params
difficulty: 3
skills: [5, 66, 77]
tags: [reverse, symbolic]
minutes: 10
use: [_shared/cells]
symbols:
  h: size
given:
  d: integer(5, 60, 5)
  v: integer(2, 12)
  units: integer(12, 90)
  N: cell.blocks * units * (d + units + convention.biases[cell]) + v * (units + 1)
  limit: 1000 * ((one_of(2, 3, 4, 5) * N) // 1000 + 1)
notation:
  limit: N_{\max}
text: |
  A saved model has a single one-way << cell.name >> layer, which reads inputs of size $d = << d >>$, and a dense layer
  with biases that gives $v = << v >>$ scores. It has $N$ = << N|grouped >> parameters in all. The recurrent layer's width $h$ was
  not recorded. Initial states are not parameters.
steps:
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
  P:
    value: G * h * (h + (d + B)) + v * (h + 1)
    why: Add the recurrent layer's blocks and the dense layer.
    ask: Write the model's number of parameters as a formula in $h$ alone.
    marks: 2
    mistakes:
      head_ignored:
        value: G * h * (h + (d + B))
        tags: [P10]
        say: The dense layer is part of the model. Add $v(h + 1)$.
      recurrent_matrix_missed:
        value: G * h * (d + B) + v * (h + 1)
        tags: [P18]
        say: Each block also has a square recurrent matrix. The count is quadratic in $h$.
  b:
    value: G * (d + B) + v
    why: Collect the powers of $h$, to write the count as $G h^2 + b h + v$.
  width:
    value: (sqrt(b**2 + 4 * G * (N - v)) - b) / (2 * G)
    type: integer
    symbol: h
    is: units
    why: Set the count equal to $N$, and take the quadratic's positive root.
    ask: Find $h$.
    marks: 2
  square:
    value: G * width**2
    type: integer
    symbol: \text{recurrent weights}
    why: Each block has one $h \times h$ matrix.
    ask: How many of the model's parameters are recurrent (hidden-to-hidden) weights?
  widest:
    value: floor((sqrt(b**2 + 4 * G * (limit - v)) - b) / (2 * G))
    type: integer
    symbol: h_{\max}
    why: The count grows with $h$, so solve the same quadratic for the limit and round down.
    ask: A device can hold $N_{\max}$ = << limit|grouped >> parameters. What is the greatest width $h$ at which the model fits?
    mistakes:
      scaled_in_proportion:
        value: floor(width * limit / N)
        say: The count is not proportional to $h$, since it has a term in $h^2$. Solve the quadratic again.
      rounded_up:
        value: floor((sqrt(b**2 + 4 * G * (limit - v)) - b) / (2 * G)) + 1
        say: That width is just over the limit. Round the root down.
