title: The parts of an LSTM step
topic: lstm
difficulty: 1
skills: [78]
tags: [concept, symbolic]
minutes: 6
tables:
  stages:
    forget:
      text: Compute the forget gate.
      why: It needs the input and the previous hidden state alone.
      waits_for: []
    writing:
      text: Compute the input gate and the candidate.
      why: They need the input and the previous hidden state alone.
      waits_for: []
    output:
      text: Compute the output gate.
      why: It needs the input and the previous hidden state alone, so it may come anywhere before the last stage.
      waits_for: []
    update:
      text: Form the new cell state.
      why: This needs the forget gate, the input gate and the candidate.
      waits_for: [forget, writing]
    readout:
      text: Form the new hidden state.
      why: This needs the new cell state and the output gate.
      waits_for: [update, output]
  ranges:
    fraction: Between 0 and 1
    signed: Between $-1$ and 1
    unbounded: Any real number
  quantities:
    forget:
      group: old_gate
      lies: fraction
      text: The forget gate $f_t$
      why: It is a sigmoid.
    input:
      group: old_gate
      lies: fraction
      text: The input gate $i_t$
      why: It is a sigmoid.
    output:
      group: output
      lies: fraction
      text: The output gate $o_t$
      why: It is a sigmoid.
    content:
      group: content
      lies: signed
      text: The candidate $\tilde{C}_t$
      why: It is a tanh.
    written:
      group: content
      lies: signed
      text: The amount that one step adds to the memory
      why: It is a sigmoid times a tanh.
    hidden:
      group: hidden
      lies: signed
      text: The hidden state $h_t$
      why: It is a sigmoid times a tanh.
    cell:
      group: cell
      lies: unbounded
      text: The cell state $C_t$
      why: It is a sum that can build up over many steps, and is not squashed.
    kept:
      group: cell
      lies: unbounded
      text: The part of the old memory that one step keeps
      why: It is a fraction of the old cell state, which has no fixed bound.
    pre_activation:
      group: pre_activation
      lies: unbounded
      text: A gate's pre-activation
      why: It is a weighted sum that has not been squashed yet.
    erased:
      group: complement
      lies: fraction
      text: The fraction of the old memory that one step erases
      why: It is $1 - f_t$, and $f_t$ is a sigmoid.
    withheld:
      group: complement
      lies: fraction
      text: The fraction of the candidate that is not written
      why: It is $1 - i_t$, and $i_t$ is a sigmoid.
    passed_up:
      group: hidden
      lies: signed
      text: The vector that the next layer receives
      why: It is the hidden state, a sigmoid times a tanh.
    squashed:
      group: output
      lies: signed
      text: The vector that the output gate multiplies
      why: It is the tanh of the cell state.
    content_sum:
      group: pre_activation
      lies: unbounded
      text: The candidate's pre-activation
      why: It is a weighted sum that has not been squashed yet.
    scaled:
      group: cell
      lies: unbounded
      text: The vector that the forget gate multiplies
      why: It is the old cell state, which has no fixed bound.
    gate_gap:
      group: gap
      lies: signed
      text: The difference $f_t - i_t$
      why: Each gate lies between 0 and 1, and either may be the larger.
    gate_product:
      group: gap
      lies: fraction
      text: The product $f_t \odot f_{t-1}$ of two successive forget gates
      why: It is a product of two fractions.
  blocks:
    forget:
      name: forget gate
      symbol: f_t
    input:
      name: input gate
      symbol: i_t
    content:
      name: candidate
      symbol: \tilde{C}_t
    output:
      name: output gate
      symbol: o_t
symbols:
  n: size
  d: size
  x: vector(d)
  h_prev: vector(n)
  C_prev: vector(n)
  W: matrix(n, n + d)
  b: vector(n)
given:
  asked: rows(quantities, 4, "group")
  block: row(blocks)
notation:
  x: x_t
  h_prev: h_{t-1}
  C_prev: C_{t-1}
text: |
  At step $t$, a standard LSTM without peephole connections is given the input $x_t$, the hidden state $h_{t-1}$ and the cell state $C_{t-1}$, all column vectors.
steps:
  order:
    type: ordering
    options: stages
    value: stages.waits_for
    ask: Put the work of one step in an order in which each stage has what it needs. Any such order is right.
    marks: 1.5
  bounds:
    type: matching
    items: asked
    options: ranges
    shuffle: false
    value: asked.lies
    ask: Over all weights and sequences, which is the narrowest range that holds the entries of each vector? An option may be used any number of times.
    marks: 2
  joined:
    value: tanh(W @ concat(h_prev, x) + b) if block == "content" else sigmoid(W @ concat(h_prev, x) + b)
    symbol: << block.symbol >>
    why: The recurrent matrix and the input matrix stand side by side in $W$, so the vectors are stacked in that order. << "The candidate takes tanh." if block == "content" else "A gate takes the sigmoid." >>
    note: Some summaries leave the bias out of this form. Joining the matrices does not remove it.
    ask: >-
      The << block.name >> has the bias $b$ and a single matrix $W$, whose first columns are the recurrent weights and whose other columns are the input weights.
      Write it as a formula, with $[u, v]$ for $u$ stacked on $v$.
    marks: 1.5
    mistakes:
      wrong_squashing:
        value: sigmoid(W @ concat(h_prev, x) + b) if block == "content" else tanh(W @ concat(h_prev, x) + b)
        tags: [G3]
        say: Gates take the sigmoid, and the candidate takes tanh.
      reads_cell_state:
        value: tanh(W @ concat(C_prev, x) + b) if block == "content" else sigmoid(W @ concat(C_prev, x) + b)
        tags: [G10]
        say: The recurrent weights act on the hidden state $h_{t-1}$, not on the cell state.
      stacked_in_other_order:
        value: tanh(W @ concat(x, h_prev) + b) if block == "content" else sigmoid(W @ concat(x, h_prev) + b)
        say: The recurrent weights come first in $W$, so $h_{t-1}$ goes first in the stack.
      bias_missed:
        value: tanh(W @ concat(h_prev, x)) if block == "content" else sigmoid(W @ concat(h_prev, x))
        say: The block still has its bias. Add $b$ before squashing.
