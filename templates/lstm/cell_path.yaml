title: The gradient along the cell state
topic: lstm
difficulty: 2
skills: [69, 75, 79]
tags: [calculation, concept, reverse, figure]
minutes: 10
use: [_shared/path_statements]
index:
  t: 1..T
given:
  T: integer(3, 5)
  f[t]: decimal(0.55, 0.98)
  g: one_of(-1, 1) * decimal(1.2, 3.0)
  b_f: one_of(1, 1.5, 2, 2.5, 3)
  N: one_of(5, 6, 8, 10, 12)
  M: one_of(50, 80, 100, 150, 200)
  p: one_of(0.01, 0.05, 0.1, 0.25, 0.5)
  shown: rows(path_statements, 4, "group")
require:
  - 0 < sum(shown.holds) < 4
notation:
  arriving: g_0
  f_start: f
  f_needed: f^{*}
  factor: \text{factor}
text: |
  An LSTM's *direct path*, in bold below, leads from one cell state to the next, with the gates and the candidate treated as constants.

  << figure("lstm", path=true) >>

  Over steps 1 to << T >>, one unit's forget gate takes the values << show(f) >>.
steps:
  arriving:
    value: g * prod(f[t], t)
    why: Along this path $\partial C_t / \partial C_{t-1} = f_t$, so each step scales the gradient by its forget gate. Let $g_0$ be what reaches $C_0$.
    note: The path is a constant error carousel only while the forget gate is 1. Below 1, the gradient still decays.
    ask: The gradient of the loss at $C_{<< T >>}$ is $g = << g >>$. What gradient reaches $C_0$ along the direct path?
    marks: 1.5
    mistakes:
      thought_lossless:
        value: g
        tags: [V6]
        say: The cell path has no matrix, but it is still gated. Multiply by each step's forget gate.
      first_step_missed:
        value: g * prod(f[t], t, 2, T)
        tags: [V1]
        say: That reaches $C_1$. Going on to $C_0$ takes the factor $f_1$ too.
      gate_read_as_erased:
        value: g * prod(1 - f[t], t)
        tags: [G8]
        say: The forget gate gives the fraction kept. Multiply by $f_t$, not by $1 - f_t$.
  f_start:
    value: sigmoid(b_f)
    why: With negligible weights, the gate is the sigmoid of its bias.
  factor:
    value: f_start**N
    why: The same factor applies at each of the $N$ steps.
    note: A bias of 0 would halve the gradient at each step, which is why the forget bias is often started at a positive value.
    ask: Before training, another unit's forget gate has negligible weights and the bias $b_f = << b_f >>$. By what factor does its direct path scale a gradient over << N >> steps?
    marks: 1.5
    mistakes:
      bias_ignored:
        value: 0.5**N
        say: The gate is 0.5 only if its pre-activation is 0. Here it is $\sigma(b_f)$.
  f_needed:
    value: p**(1 / M)
    why: The gate $f^{*}$, raised to the number of steps $M$, must equal the wanted factor $p$.
    ask: Which constant forget gate scales a gradient by exactly << p >> over << M >> steps?
    decimals: 4
  claims:
    type: true_false
    options: shown
    value: shown.holds
    ask: Is each statement true or false for an LSTM?
    marks: 2
