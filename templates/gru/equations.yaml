title: The four equations of a GRU
topic: gru
difficulty: 2
skills: [67]
tags: [symbolic]
minutes: 7
use: [_shared/gru_conventions]
symbols:
  n: size
  d: size
  x: vector(d)
  r: vector(n)
  z: vector(n)
  U_r: matrix(n, n)
  b_r: vector(n)
  W_z: matrix(n, d)
  U_z: matrix(n, n)
  b_z: vector(n)
  W: matrix(n, d)
  U: matrix(n, n)
  b: vector(n)
  W_r: matrix(n, d)
  h_prev: vector(n)
  h_tilde: vector(n)
notation:
  x: x_t
  r: r_t
  z: z_t
  h_prev: h_{t-1}
  h_tilde: \tilde{h}_t
text: |
  A GRU reads the input $x_t$ and its previous state $h_{t-1}$, which are column vectors. Its reset gate $r_t$ has the parameters $W_r$, $U_r$, $b_r$,
  its update gate $z_t$ has $W_z$, $U_z$, $b_z$, and its candidate $\tilde{h}_t$ has $W$, $U$, $b$. Each $W$ acts on the input, and each $U$ is recurrent.
  Write each equation's right-hand side. Refer to earlier results by their symbols, and put brackets round an entry-wise product that a matrix acts on.
steps:
  reset_gate:
    value: sigmoid(W_r @ x + U_r @ h_prev + b_r)
    symbol: r_t
    why: A gate is the sigmoid of its own weighted sum of the input and the previous state.
    ask: Give the reset gate $r_t$.
  update_gate:
    value: sigmoid(W_z @ x + U_z @ h_prev + b_z)
    symbol: z_t
    why: The update gate has the same form, with its own weights. It does not wait for the candidate.
    ask: Give the update gate $z_t$.
    mistakes:
      one_gate_for_both:
        value: sigmoid(W_r @ x + U_r @ h_prev + b_r)
        tags: [G4]
        say: Each gate has its own parameters. Use $W_z$, $U_z$ and $b_z$.
  proposal:
    value: tanh(W @ x + U @ (r * h_prev) + b) if reset == "before" else tanh(W @ x + r * (U @ h_prev) + b)
    symbol: \tilde{h}_t
    using: [x, h_prev, r, z, W, U, b]
    why: The candidate is a plain RNN's update, with the past scaled by the reset gate.
    ask: Give the candidate $\tilde{h}_t$.
    marks: 2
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
    marks: 2
    mistakes:
      reset_in_blend:
        value: (1 - r) * h_prev + r * h_tilde if z_weights == "candidate" else r * h_prev + (1 - r) * h_tilde
        tags: [G5]
        say: The reset gate acts only inside the candidate. The blend uses the update gate.
mistakes:
  tanh_for_gates:
    tags: [G3]
    change:
      reset_gate: tanh(W_r @ x + U_r @ h_prev + b_r)
      update_gate: tanh(W_z @ x + U_z @ h_prev + b_z)
    say: Gates use the sigmoid, so that they lie between 0 and 1. Tanh is for the candidate.
  biases_missed:
    change:
      reset_gate: sigmoid(W_r @ x + U_r @ h_prev)
      update_gate: sigmoid(W_z @ x + U_z @ h_prev)
    say: Each gate has a bias too. Add it inside the sigmoid.
