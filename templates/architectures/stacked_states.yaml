title: States of a two-layer RNN
topic: architectures
difficulty: 2
skills: [44, 45]
tags: [calculation, figure]
minutes: 12
index:
  t: 1..2
given:
  d: one_of(2, 2, 3)
  n_1: integer(2, 2)
  n_2: integer(2, 2)
  U_1: matrix(n_1, d, decimal(-0.9, 0.9))
  W_1: matrix(n_1, n_1, decimal(-0.9, 0.9))
  U_2: matrix(n_2, n_1, decimal(-0.9, 0.9))
  W_2: matrix(n_2, n_2, decimal(-0.9, 0.9))
  x[t]: vector(d, integer(-1, 2))
  wide_d: one_of(13, 26, 40, 80)
  wide_1: one_of(96, 128, 256)
  wide_2: one_of(32, 48, 64)
require:
  - 0.3 < max(abs(h[1, t])) < 0.97
notation:
  U_1: W_{xh}^{(1)}
  W_1: W_{hh}^{(1)}
  U_2: W_{xh}^{(2)}
  W_2: W_{hh}^{(2)}
  h[l, t]: h^{(<< l >>)}_{<< t >>}
  wide_1: n_1
  wide_2: n_2
text: |
  A speech model stacks two simple RNN layers, as drawn. Write $h^{(l)}_t$ for the state of layer $l$ at step $t$.
  Each layer multiplies its input by $W_{xh}^{(l)}$ and its previous state by $W_{hh}^{(l)}$, adds the two and applies tanh.
  Vectors are columns, there are no bias terms, and both layers start from a zero state.

  << figure("unrolled", steps=2, layers=2, outputs="none") >>

  Take << show(U_1, W_1, U_2, W_2, x) >>
steps:
  h[1, 1]:
    value: tanh(U_1 @ x[1])
    why: Layer 1 reads the input. Its previous state is zero.
    ask: Compute $h^{(1)}_1$.
  h[2, 1]:
    value: tanh(U_2 @ h[1, 1])
    why: Layer 2 reads the state of layer 1 at the same step. Its own previous state is zero.
    ask: Compute $h^{(2)}_1$.
  h[1, 2]:
    value: tanh(U_1 @ x[2] + W_1 @ h[1, 1])
    why: Layer 1 recurs on its own previous state. Nothing comes down from layer 2.
    ask: Compute $h^{(1)}_2$.
    marks: 1.5
    mistakes:
      feedback_from_above:
        when: n_1 == n_2
        value: tanh(U_1 @ x[2] + W_1 @ h[2, 1])
        tags: [A5]
        say: Layer 1 never reads layer 2. Its recurrent term uses its own previous state, $h^{(1)}_1$.
  h[2, 2]:
    value: tanh(U_2 @ h[1, 2] + W_2 @ h[2, 1])
    why: Layer 2 reads the new state of layer 1, and recurs on its own previous state.
    ask: Compute $h^{(2)}_2$.
    marks: 1.5
    mistakes:
      lower_state_one_step_late:
        value: tanh(U_2 @ h[1, 1] + W_2 @ h[2, 1])
        tags: [A3]
        say: Layer 2 reads layer 1 at the same step. Use $h^{(1)}_2$ as its input, not $h^{(1)}_1$.
      recurs_on_lower_layer:
        when: n_1 == n_2
        value: tanh(U_2 @ h[1, 2] + W_2 @ h[1, 1])
        tags: [A3]
        say: Each layer recurs on its own past. Multiply $W_{hh}^{(2)}$ by $h^{(2)}_1$, not by $h^{(1)}_1$.
  upper_shape:
    type: shape
    value: '[wide_2, wide_1]'
    symbol: \text{shape}
    why: The matrix has a row for each of the $n_2$ units of layer 2, and a column for each of the $n_1$ units that it reads.
    ask: The full-size model has << wide_d >> inputs, << wide_1 >> units in layer 1 and << wide_2 >> in layer 2. Give the shape of its $W_{xh}^{(2)}$, rows first.
    mistakes:
      shape_from_input:
        value: '[wide_2, wide_d]'
        tags: [A4]
        say: Layer 2 reads the state of layer 1, not the input. Give it a column for each unit of layer 1.
mistakes:
  upper_layer_reads_input:
    when: d == n_1
    tags: [A4]
    change:
      h[2, 1]: tanh(U_2 @ x[1])
      h[2, 2]: tanh(U_2 @ x[2] + W_2 @ h[2, 1])
    say: Only layer 1 reads $x_t$. The input of layer 2 is $h^{(1)}_t$.
  recurrence_dropped:
    tags: [A1]
    change:
      h[1, 2]: tanh(U_1 @ x[2])
      h[2, 2]: tanh(U_2 @ h[1, 2])
    say: The previous states are zero at step 1 only. At step 2, add each layer's recurrent term.
