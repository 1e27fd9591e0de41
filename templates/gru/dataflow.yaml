title: The order of work in a GRU
topic: gru
difficulty: 1
skills: [67]
tags: [concept, symbolic]
minutes: 6
tables:
  stages:
    reset_gate:
      text: Compute the reset gate.
      why: It needs the input and the previous state alone.
      waits_for: []
    update_gate:
      text: Compute the update gate.
      why: It needs the input and the previous state alone, so it may come anywhere before the blend. Some texts say that it waits for the candidate, but only the blend does.
      waits_for: []
    filtering:
      text: Use a gate to scale the past's contribution to the candidate.
      why: This needs the reset gate.
      waits_for: [reset_gate]
    proposal:
      text: Apply tanh to get the candidate.
      why: This needs the filtered past.
      waits_for: [filtering]
    blend:
      text: Form the new state.
      why: This needs the update gate and the candidate.
      waits_for: [update_gate, proposal]
  results:
    reset_gate:
      text: The reset gate $r_t$
      why: It depends on its own parameters, the input and the previous state, and on nothing else.
    update_gate:
      text: The update gate $z_t$
      why: It depends on its own parameters, the input and the previous state, and on nothing else.
    proposal:
      text: The candidate $\tilde{h}_t$
      why: It depends on its own parameters and on the reset gate, but not on the update gate.
    blend:
      text: The new state $h_t$
      why: It depends on the update gate and the candidate, and through the candidate on the reset gate.
  blocks:
    reset:
      name: reset gate
      changes: [reset_gate, proposal, blend]
    update:
      name: update gate
      changes: [update_gate, blend]
    content:
      name: candidate
      changes: [proposal, blend]
  gates:
    reset:
      name: reset gate
      letter: r
    update:
      name: update gate
      letter: z
symbols:
  n: size
  d: size
  x: vector(d)
  h_prev: vector(n)
  W_g: matrix(n, n + d)
  b_g: vector(n)
given:
  altered: row(blocks)
  gate: row(gates)
  state_first: one_of(True, False)
  units: one_of(16, 32, 48, 64, 128)
  inputs: one_of(5, 10, 12, 20, 50, 100)
notation:
  x: x_t
  h_prev: h_{t-1}
  units: n
  inputs: d
text: |
  A GRU has $n = << units >>$ units and reads inputs of size $d = << inputs >>$. At step $t$ it is given the column vectors $x_t$ and $h_{t-1}$.
steps:
  order:
    type: ordering
    options: stages
    value: stages.waits_for
    ask: Put the work of one step in an order in which each stage has what it needs. Any such order is right.
    marks: 2
  affected:
    type: select
    options: results
    value: altered.changes
    ask: The << altered.name >>'s bias is altered, while $x_t$, $h_{t-1}$ and all other parameters stay the same. Which results of this step can change?
  joined_gate:
    value: sigmoid(W_g @ concat(h_prev, x) + b_g) if state_first else sigmoid(W_g @ concat(x, h_prev) + b_g)
    symbol: << gate.letter >>_t
    why: Setting the two matrices side by side, and stacking the two vectors in the same order, gives the same sum.
    note: Some summaries leave the bias out of this form. Joining the matrices does not remove it.
    ask: >-
      The << gate.name >>'s two matrices are joined into one, $W_g$, whose first columns act on << "$h_{t-1}$" if state_first else "$x_t$" >>. Its bias is $b_g$.
      Write the gate as a formula, with $[u, v]$ for $u$ stacked on $v$.
    mistakes:
      stacked_in_other_order:
        value: sigmoid(W_g @ concat(x, h_prev) + b_g) if state_first else sigmoid(W_g @ concat(h_prev, x) + b_g)
        say: The vectors must be stacked in the order of the matrix's columns. Swap them.
      bias_missed:
        value: sigmoid(W_g @ concat(h_prev, x)) if state_first else sigmoid(W_g @ concat(x, h_prev))
        say: The gate still has its bias. Add $b_g$ inside the sigmoid.
  joined_shape:
    type: shape
    value: '[units, units + inputs]'
    symbol: \text{shape}
    why: There is a row for each unit, and a column for each entry of the stacked vector.
    ask: Give the shape of $W_g$ in numbers, as (rows, columns).
    mistakes:
      state_columns_missed:
        value: '[units, inputs]'
        say: The joined matrix acts on the previous state too. Add a column for each unit.
