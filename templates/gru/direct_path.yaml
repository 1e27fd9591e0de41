title: The GRU's direct path
topic: gru
difficulty: 2
skills: [68, 69]
tags: [calculation, concept, reverse, figure]
minutes: 9
use: [_shared/gru_update, _shared/path_statements]
index:
  t: 1..T
given:
  T: integer(3, 5)
  # The gate keeps most of the old state under either convention.
  z[t]: decimal(0.05, 0.35) if z_weights == "candidate" else decimal(0.65, 0.95)
  w: decimal(0.6, 0.9)
  s: decimal(0.4, 0.8)
  N: one_of(20, 25, 30, 40, 50)
  p: one_of(0.05, 0.1, 0.2, 0.25, 0.5)
  shown: rows(path_statements, 4, "group")
require:
  - 0 < sum(shown.holds) < 4
notation:
  direct: m_{\mathrm{GRU}}
  plain: m_{\mathrm{RNN}}
  z_needed: z_t
text: |
  A GRU's *direct path*, in bold below, leads from one state to the next through the blend alone, with the gates and the candidate treated as constants.

  << figure("gru", path=true, z_weights=z_weights) >>

  Over steps 1 to << T >>, one unit's update gate takes the values << show(z) >>.
steps:
  direct:
    value: prod(1 - z[t], t) if z_weights == "candidate" else prod(z[t], t)
    why: Each step multiplies the gradient by the old state's weight, $<< z_weights.kept >>$. Call the product $m$.
    note: Some texts say that this path does not shrink the gradient. It does, but at a rate that the network can learn.
    ask: By what factor is a gradient multiplied along the direct path from $h_{<< T >>}$ back to $h_0$?
    figures: 3
    marks: 1.5
    mistakes:
      thought_lossless:
        value: 1
        tags: [V6]
        say: The direct path has no matrix, but it is still gated. Multiply the factors $<< z_weights.kept >>$.
      first_step_missed:
        value: prod(1 - z[t], t, 2, T) if z_weights == "candidate" else prod(z[t], t, 2, T)
        tags: [V1]
        say: That reaches $h_1$. Going on to $h_0$ takes the factor of step 1 too.
  plain:
    value: (w * s)**T
    why: A plain RNN multiplies by its weight $w$ and by the tanh slope $s$ at each of the $T$ steps.
    ask: A one-unit plain tanh RNN has recurrent weight << w >>, and the slope of its tanh is << s >> at each step. Give its factor over the same steps.
    figures: 3
    mistakes:
      slope_left_out:
        value: w**T
        tags: [V2]
        say: Each step also passes through tanh. Multiply by its slope every time.
  z_needed:
    value: 1 - p**(1 / N) if z_weights == "candidate" else p**(1 / N)
    why: The old state's weight, $<< z_weights.kept >>$, raised to the number of steps $N$, must equal the wanted factor $p$.
    ask: Which constant value of the update gate makes the direct path's factor over << N >> steps equal to << p >>?
    marks: 1.5
  claims:
    type: true_false
    options: shown
    value: shown.holds
    ask: Is each statement true or false for a GRU?
    marks: 2
