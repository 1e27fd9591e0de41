title: Counting a gated layer block by block
topic: params
difficulty: 1
skills: [66, 77]
tags: [calculation]
minutes: 5
use: [_shared/cell_kinds, _shared/biases]
given:
  gated: one_of("gru", "lstm")
  counted: gated
  d: integer(10, 100, 10)
  h: one_of(8, 12, 16, 24, 32, 48, 64, 128)
  v: integer(2, 12)
text: |
  One << cells[gated].name >> layer has $h = << h >>$ units and reads inputs of size $d = << d >>$. Its parameters come in
  *blocks*. A block has one input matrix, one recurrent matrix and biases, and gives $h$ pre-activations. Initial
  states are not parameters.
steps:
  G:
    value: cells[gated].blocks
    why: The blocks are the << "reset and update gates" if gated == "gru" else "forget, input and output gates" >> and the candidate.
    ask: How many blocks does the layer have?
    mistakes:
      candidate_missed:
        value: cells[gated].blocks - 1
        tags: [P12]
        say: You counted the gates alone. The candidate has its own weights too.
      other_cell:
        when: gated == "gru"
        value: 4
        tags: [P12]
        say: Four blocks make an LSTM. A GRU has two gates and a candidate.
  B:
    value: convention.biases[gated]
    why: $B$ counts the bias vectors in a block.
  block:
    value: h * (d + h + B)
    why: Each unit has a weight for each input, a weight for each unit, and its biases.
    ask: How many parameters does one block have?
    mistakes:
      recurrent_matrix_missed:
        value: h * (d + B)
        tags: [P18]
        say: A block also reads $h_{t-1}$. Add the $h^2$ entries of its recurrent matrix.
      biases_missed:
        value: h * (d + h)
        tags: [P4]
        say: A block has biases too. Add $h$ for each bias vector.
  S:
    value: '[G * h, d + h]'
    type: shape
    symbol: \operatorname{shape}(W)
    why: Each block gives $h$ rows, and each row has $d$ input weights and $h$ recurrent weights.
    ask: |
      Each block's two matrices, which act on column vectors, are set side by side. The blocks are then stacked, one above
      another, into a single matrix $W$ with no biases. Give its shape, as (rows, columns).
    mistakes:
      one_block_only:
        value: '[h, d + h]'
        tags: [P11]
        say: That is one block's matrix, but every gate has its own weights. Stack the rows of all the blocks.
      state_columns_missed:
        value: '[G * h, d]'
        tags: [P18]
        say: The recurrent matrices stand beside the input matrices. That makes $d + h$ columns.
  total:
    value: G * block + v * (h + 1)
    is: prod(S) + G * B * h + v * h + v
    why: Add the blocks and the dense layer, which has a weight for each unit and a bias for each of its $v$ scores.
    ask: A dense layer with biases maps $h_t$ to $v = << v >>$ scores. How many parameters does the whole model have?
    mistakes:
      head_ignored:
        value: G * block
        tags: [P10]
        say: The dense layer is part of the model. Add its weights and biases.
      head_in_every_block:
        value: G * (block + v * (h + 1))
        say: There is just one dense layer. Multiply the block alone, then add the dense layer.
