title: The four equations of a GRU
topic: gru
difficulty: 2
skills: [67]
tags: [symbolic]
minutes: 7
use: [_shared/gru_conventions, _shared/weight_layouts]
symbols:
  n: size
  d: size
  x: vector(d)
  r: vector(n)
  z: vector(n)
  a: vector(n)
  m: vector(n)
  q: positive
  W_r: matrix(n, d) if layout == "separate" else matrix(n, n + d)
  U_r: matrix(n, n)
  W_z: matrix(n, d) if layout == "separate" else matrix(n, n + d)
  U_z: matrix(n, n)
  b_z: vector(n)
  W: matrix(n, d)
  U: matrix(n, n)
  b: vector(n)
  b_r: vector(n)
  h_prev: vector(n)
  h_tilde: vector(n)
given:
  change: >-
    one_of("fixed_reset", "tied_reset", "one_gate", "output_dropout", "difference",
    "candidate_dropout", "zoneout", "fixed_update")
notation:
  x: x_t
  r: r_t
  z: z_t
  h_prev: h_{t-1}
  h_tilde: \tilde{h}_t
text: |
  A GRU reads the input $x_t$ and its previous state $h_{t-1}$, which are column vectors.
  Its candidate $\tilde{h}_t$ has the input matrix $W$, the recurrent matrix $U$ and the bias $b$.
  Its reset gate $r_t$ has the parameters << "$W_r$, $U_r$" if layout == "separate" else "$W_r$" >> and $b_r$,
  and its update gate $z_t$ has << "$W_z$, $U_z$" if layout == "separate" else "$W_z$" >> and $b_z$. << layout.says >>

  Write each equation's right-hand side. Refer to the gates and the candidate by their symbols once you have given them, and use brackets to show what a matrix acts on.
steps:
  s_r:
    value: W_r @ x + U_r @ h_prev if layout == "separate" else W_r @ (concat(h_prev, x) if layout == "state_first" else concat(x, h_prev))
    why: Let $s_r$ be the reset gate's weighted sum of the input and the previous state.
  reset_gate:
    value: sigmoid(s_r + b_r)
    symbol: r_t
    why: A gate adds its bias and takes the sigmoid.
    ask: Give the reset gate $r_t$.
  s_z:
    value: W_z @ x + U_z @ h_prev if layout == "separate" else W_z @ (concat(h_prev, x) if layout == "state_first" else concat(x, h_prev))
    why: The update gate has a weighted sum of its own, $s_z$.
  update_gate:
    value: sigmoid(s_z + b_z)
    symbol: z_t
    why: It has the same form as the reset gate, and does not wait for the candidate.
    ask: Give the update gate $z_t$.
    marks: 0.5
    mistakes:
      one_gate_for_both:
        value: sigmoid(s_r + b_r)
        tags: [G4]
        say: Each gate has its own parameters. Use those with the subscript $z$.
  proposal:
    value: tanh(W @ x + U @ (r * h_prev) + b) if reset == "before" else tanh(W @ x + r * (U @ h_prev) + b)
    symbol: \tilde{h}_t
    using: [x, h_prev, r, z, W, U, b]
    why: The candidate is a plain RNN's update, with the past scaled by the reset gate.
    ask: Give the candidate $\tilde{h}_t$.
    marks: 1.5
    mistakes:
      reset_left_out:
        value: tanh(W @ x + U @ h_prev + b)
        tags: [G7]
        say: That is a plain RNN's update. The recurrent term should be $<< reset.term >>$.
      update_gate_in_candidate:
        value: tanh(W @ x + U @ (z * h_prev) + b) if reset == "before" else tanh(W @ x + z * (U @ h_prev) + b)
        tags: [G5]
        say: The gate inside the candidate is the reset gate. The update gate belongs in the blend.
      sigmoid_for_candidate:
        value: sigmoid(W @ x + U @ (r * h_prev) + b) if reset == "before" else sigmoid(W @ x + r * (U @ h_prev) + b)
        tags: [G3]
        say: The candidate uses tanh. The sigmoid is for the gates.
  blend:
    value: (1 - z) * h_prev + z * h_tilde if z_weights == "candidate" else z * h_prev + (1 - z) * h_tilde
    symbol: h_t
    using: [x, h_prev, r, z, h_tilde]
    why: The new state is a weighted mean of the old state and the candidate, with no matrix and no squashing.
    ask: Give the new state $h_t$.
    marks: 1.5
    mistakes:
      reset_in_blend:
        value: (1 - r) * h_prev + r * h_tilde if z_weights == "candidate" else r * h_prev + (1 - r) * h_tilde
        tags: [G5]
        say: The reset gate acts only inside the candidate. The blend uses the update gate.
  # The last part is one of these. Each builds on an earlier answer, so that it follows through.
  fixed_reset:
    when: change == "fixed_reset"
    value: subs(proposal, r, a)
    symbol: \tilde{h}'_t
    using: [x, h_prev, r, z, W, U, b, a]
    why: Put $a$ for $r_t$ in the candidate. The cell can then no longer choose when to ignore the past.
    ask: A variant has no reset gate, and uses a learned vector $a$ of fractions in its place. Give its candidate.
    marks: 1.5
  tied_reset:
    when: change == "tied_reset"
    value: subs(proposal, r, 1 - z)
    symbol: \tilde{h}'_t
    using: [x, h_prev, r, z, W, U, b]
    why: Put $1 - z_t$ for $r_t$ in the candidate.
    ask: To save parameters, a variant uses the complement of the update gate in place of the reset gate. Give its candidate.
    marks: 1.5
  one_gate:
    when: change == "one_gate"
    value: subs(proposal, r, z)
    symbol: \tilde{h}'_t
    using: [x, h_prev, r, z, W, U, b]
    why: Put $z_t$ for $r_t$ in the candidate.
    ask: To save parameters, a variant has no reset gate, and uses $z_t$ in its place. Give its candidate.
    marks: 1.5
  output_dropout:
    when: change == "output_dropout"
    value: m * blend / q
    symbol: h'_t
    using: [x, h_prev, r, z, h_tilde, m, q]
    why: Multiply the whole blend by the mask, and divide by $q$.
    ask: In training, the next layer gets the new state after dropout. A mask $m$ of zeros and ones drops some entries, and the rest are divided by $q$. Give what it gets, without using $h_t$.
    marks: 1.5
  difference:
    when: change == "difference"
    value: blend - h_prev
    symbol: \Delta h
    using: [x, h_prev, r, z, h_tilde]
    why: Subtract the old state from the blend. The state moves part of the way towards the candidate.
    ask: Give the change in the state over the step, $h_t - h_{t-1}$, without using $h_t$.
    marks: 1.5
  candidate_dropout:
    when: change == "candidate_dropout"
    value: subs(blend, h_tilde, m * h_tilde)
    symbol: h'_t
    using: [x, h_prev, r, z, h_tilde, m]
    why: Multiply the candidate by the mask. The old state is not masked, so dropout does not touch the direct path.
    ask: In training, a mask $m$ of zeros and ones sets some entries of the candidate to zero, with no rescaling. Give the new state that results.
    marks: 1.5
  zoneout:
    when: change == "zoneout"
    value: m * h_prev + (1 - m) * blend
    symbol: h'_t
    using: [x, h_prev, r, z, h_tilde, m]
    why: The mask picks the old value, and its complement picks the usual update.
    ask: A mask $m$ of zeros and ones is drawn. Units with a 1 keep their old state, and the rest update as usual. Give the new state that results, without using $h_t$.
    marks: 1.5
  fixed_update:
    when: change == "fixed_update"
    value: subs(blend, z, a)
    symbol: h'_t
    using: [x, h_prev, r, z, h_tilde, a]
    why: Put $a$ for $z_t$ in the blend. The state is then a moving average of the candidates.
    ask: A variant has no update gate, and uses a learned vector $a$ of fractions in its place. Give its new state.
    marks: 1.5
mistakes:
  stacked_in_other_order:
    when: layout != "separate"
    change:
      s_r: W_r @ (concat(x, h_prev) if layout == "state_first" else concat(h_prev, x))
      s_z: W_z @ (concat(x, h_prev) if layout == "state_first" else concat(h_prev, x))
    say: The vectors must be stacked in the order of the matrix's columns. Swap them.
  tanh_for_gates:
    tags: [G3]
    change:
      reset_gate: tanh(s_r + b_r)
      update_gate: tanh(s_z + b_z)
    say: Gates use the sigmoid, so that they lie between 0 and 1. Tanh is for the candidate.
  biases_missed:
    change:
      reset_gate: sigmoid(s_r)
      update_gate: sigmoid(s_z)
    say: Each gate has a bias too. Add it inside the sigmoid.
