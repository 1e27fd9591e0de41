title: The cost of a second direction
topic: params
difficulty: 2
skills: [4, 35]
tags: [calculation, figure]
minutes: 7
use: [_shared/cells]
given:
  d: integer(4, 40, 2)
  h: integer(5, 50, 5)
  v: integer(3, 17)
text: |
  A tagger reads word vectors of size $d = << d >>$ with one << cell.name >> layer of $h = << h >>$ units. A dense layer with
  biases then scores $v = << v >>$ tags for each word. Its designer makes the layer bidirectional, with $h$ units in each
  direction and the two states concatenated. Initial states are not parameters.

  << figure("unrolled", steps=3, bidirectional=true, weights=false, initial=false) >>
steps:
  G:
    value: cell.blocks
    why: $G$ counts the blocks of weights, << "of which the candidate and every gate have one each" if cell != "rnn" else "of which a simple RNN has one" >>.
  B:
    value: convention.biases[cell]
    why: $B$ counts the bias vectors in a block.
  P:
    value: G * h * (d + h + B)
    why: $P$ counts the parameters of one direction.
    ask: How many parameters does the original, one-way recurrent layer have?
    mistakes:
      candidate_missed:
        when: cell != "rnn"
        value: (G - 1) * h * (d + h + B)
        tags: [P12]
        say: The candidate has its own weights, as each gate does. Count it as one more block.
      gates_without_weights:
        when: cell != "rnn"
        value: h * (d + h + B)
        tags: [P11]
        say: Every gate has its own weights and biases. Multiply by the number of gates plus one.
      recurrent_matrix_missed:
        value: G * h * (d + B)
        tags: [P18]
        say: Each unit also reads the previous state. Add a square matrix to each block.
  S:
    value: '[v, 2 * h]'
    type: shape
    why: The shape $S$ has a row for each tag, and a column for each unit of the two directions.
    ask: In the bidirectional model the dense layer maps a column vector $s$ to $W s + b$. Give the shape of $W$, as (rows, columns).
    mistakes:
      directions_averaged:
        value: '[v, h]'
        tags: [P14, A8]
        say: The two states are concatenated, not averaged. The dense layer reads $2h$ numbers.
  head:
    value: S[1] * S[2] + v
    why: The dense layer has the entries of $W$ and one bias for each tag.
  total:
    value: 2 * P + head
    is: 2 * G * h * (d + h + B) + v * (2 * h + 1)
    why: Each direction has its own copy of the recurrent layer.
    ask: How many parameters does the whole bidirectional model have?
    marks: 2
    mistakes:
      directions_share_weights:
        value: P + head
        tags: [P13]
        say: The two directions do not share weights. Count the recurrent layer twice.
      whole_model_doubled:
        value: 2 * (P + v * (h + 1))
        tags: [P15]
        say: You doubled the whole model. The dense layer's weights double, but it still has one bias for each tag.
      one_wide_layer:
        value: G * 2 * h * (d + 2 * h + B) + head
        say: That is one layer of $2h$ units. The directions do not read each other, so count two layers of $h$ units.
  original:
    value: P + v * (h + 1)
    why: The one-way model has one direction, and a dense layer that reads $h$ numbers.
  gap:
    value: total - original
    is: P + v * h
    why: The gap is one more direction and $v h$ more dense weights.
    note: Some texts say that the dense layer's parameters double. Its weights do, and its biases do not.
    ask: How many more parameters is that than the whole one-way model has?
