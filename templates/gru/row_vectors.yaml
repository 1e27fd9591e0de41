title: A GRU in row-vector layout
topic: gru
difficulty: 3
skills: [63, 64, 91]
tags: [calculation]
minutes: 14
use: [_shared/gru_conventions]
given:
  d: integer(2, 3)
  n: integer(2, 2)
  B: one_of(8, 16, 32, 64)
  W_xz: matrix(d, n, decimal(-0.9, 0.9))
  W_hz: matrix(n, n, decimal(-0.9, 0.9))
  b_z: vector(n, decimal(-0.5, 0.5))
  W_xh: matrix(d, n, decimal(-0.9, 0.9))
  W_hh: matrix(n, n, one_of(-1, 1) * decimal(0.4, 0.9))
  b_h: vector(n, decimal(-0.5, 0.5))
  x: vector(d, one_of(-1, 1, 1, 2))
  h_prev: vector(n, one_of(-1, 1) * decimal(0.4, 0.9))
  r: shuffled([decimal(0.1, 0.4), decimal(0.6, 0.9)])
require:
  - max(abs(h_tilde)) < 0.96
notation:
  x: x_t
  r: r_t
  z: z_t
  h: h_t
  h_prev: h_{t-1}
  h_tilde: \tilde{h}_t
  b_other: b'_z
text: |
  A library stores each example as a row, and multiplies by weights on the right. Its GRU has the update gate and candidate
  $$z_t = \sigma(x_t W_{xz} + h_{t-1} W_{hz} + b_z), \qquad \tilde{h}_t = \tanh(x_t W_{xh} + << "(r_t \\odot h_{t-1}) W_{hh}" if reset == "before" else "r_t \\odot (h_{t-1} W_{hh})" >> + b_h),$$
  with $b_z = (<< b_z|join >>)$, $b_h = (<< b_h|join >>)$ and
  << show(W_xz, W_hz, W_xh, W_hh) >>
  One example has $x_t = (<< x|join >>)$ and $h_{t-1} = (<< h_prev|join >>)$, and its reset gate comes to $r_t = (<< r|join >>)$.
steps:
  z:
    value: sigmoid(W_xz.T @ x + W_hz.T @ h_prev + b_z)
    why: A row times a matrix takes one *column* of the matrix for each unit. The working shows vectors as columns, so each matrix is transposed.
    ask: Compute $z_t$.
    marks: 1.5
  past:
    value: W_hh.T @ (r * h_prev) if reset == "before" else r * (W_hh.T @ h_prev)
    symbol: p
    why: Let $p$ be the past's contribution to the candidate.
    mistakes:
      reset_left_out:
        value: W_hh.T @ h_prev
        tags: [G7]
        say: The candidate sees the past through the reset gate. Multiply by $r_t$ where the equation shows it.
  h_tilde:
    value: tanh(W_xh.T @ x + past + b_h)
    why: The candidate adds the input's contribution and the bias.
    ask: Compute $\tilde{h}_t$.
    marks: 1.5
  h:
    value: (1 - z) * h_prev + z * h_tilde if z_weights == "candidate" else z * h_prev + (1 - z) * h_tilde
    why: The blend works entry by entry, so the layout does not affect it.
    ask: Compute $h_t$.
    mistakes:
      reset_in_blend:
        value: (1 - r) * h_prev + r * h_tilde if z_weights == "candidate" else r * h_prev + (1 - r) * h_tilde
        tags: [G5]
        say: The reset gate acts only inside the candidate. The blend uses the update gate.
  gate_shape:
    type: shape
    value: '[B, n]'
    symbol: \text{shape}
    why: The gate has a row for each of the $B$ examples, and a column for each of the $n$ units.
    ask: A batch of << B >> examples goes through this step at once. Give the shape of its update gate, as (rows, columns).
  b_other:
    value: -b_z
    why: The other convention needs the gate $1 - z_t$, and $1 - \sigma(a) = \sigma(-a)$. So $W_{xz}$, $W_{hz}$ and $b_z$ all change sign.
    ask: >-
      The model moves to a library whose update gate weights the << "old state" if z_weights == "candidate" else "candidate" >>, and which is otherwise the same.
      The gate's parameters are converted so that $h_t$ stays the same for all inputs. Give the new $b_z$.
    decimals: 1
    mistakes:
      bias_complemented:
        value: 1 - b_z
        say: It is the gate's value that becomes $1 - z_t$. For that, its pre-activation must change sign.
      bias_copied:
        value: b_z
        tags: [G6]
        say: With the same parameters, the two sides of the blend would swap weights. Negate the gate's parameters.
mistakes:
  weights_on_the_left:
    tags: [A6]
    change:
      z: sigmoid((W_xz @ x if d == n else W_xz.T @ x) + W_hz @ h_prev + b_z)
      past: W_hh @ (r * h_prev) if reset == "before" else r * (W_hh @ h_prev)
      h_tilde: tanh((W_xh @ x if d == n else W_xh.T @ x) + past + b_h)
    say: You used the rows of the square matrices. With the vector on the left, each unit takes a column.
