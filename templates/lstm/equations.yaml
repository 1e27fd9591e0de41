title: The six equations of an LSTM
topic: lstm
difficulty: 2
skills: [78]
tags: [symbolic]
minutes: 8
symbols:
  n: size
  d: size
  x: vector(d)
  f: vector(n)
  i: vector(n)
  o: vector(n)
  C_t: vector(n)
  W_f: matrix(n, d)
  U_f: matrix(n, n)
  b_f: vector(n)
  W_i: matrix(n, d)
  U_i: matrix(n, n)
  b_i: vector(n)
  W_c: matrix(n, d)
  U_c: matrix(n, n)
  b_c: vector(n)
  W_o: matrix(n, d)
  U_o: matrix(n, n)
  b_o: vector(n)
  h_prev: vector(n)
  C_prev: vector(n)
  C_tilde: vector(n)
notation:
  x: x_t
  f: f_t
  i: i_t
  o: o_t
  C_tilde: \tilde{C}_t
  C_prev: C_{t-1}
  h_prev: h_{t-1}
text: |
  A standard LSTM, without peephole connections, is given the column vectors $x_t$, $h_{t-1}$ and $C_{t-1}$. Its forget gate $f_t$ has the parameters $W_f$, $U_f$, $b_f$.
  The input gate $i_t$, candidate $\tilde{C}_t$ and output gate $o_t$ have theirs, with the subscripts $i$, $c$ and $o$. Each $W$ acts on the input, and each $U$ is recurrent.
  Write each equation's right-hand side, and refer to earlier results by their symbols.
steps:
  forget_gate:
    value: sigmoid(W_f @ x + U_f @ h_prev + b_f)
    symbol: f_t
    why: A gate is the sigmoid of its own weighted sum of the input and the previous hidden state.
    ask: Give the forget gate $f_t$.
  input_gate:
    value: sigmoid(W_i @ x + U_i @ h_prev + b_i)
    symbol: i_t
    why: The input gate has the same form, with its own parameters.
    ask: Give the input gate $i_t$.
    marks: 0.5
    mistakes:
      gates_tied:
        value: 1 - f
        tags: [G13]
        say: Tying the two weights is the GRU's way. An LSTM's input gate has its own parameters.
  proposal:
    value: tanh(W_c @ x + U_c @ h_prev + b_c)
    symbol: \tilde{C}_t
    why: The candidate is content, so it uses tanh. Unlike a GRU's, it has no gate inside it.
    ask: Give the candidate $\tilde{C}_t$.
    mistakes:
      sigmoid_for_candidate:
        value: sigmoid(W_c @ x + U_c @ h_prev + b_c)
        tags: [G3]
        say: The candidate uses tanh, so that a write can be negative.
      linear_candidate:
        value: W_c @ x + U_c @ h_prev + b_c
        tags: [G11]
        say: That is the candidate's pre-activation. Pass it through tanh.
  output_gate:
    value: sigmoid(W_o @ x + U_o @ h_prev + b_o)
    symbol: o_t
    why: The output gate has the same form as the other two.
    ask: Give the output gate $o_t$.
    marks: 0.5
  cell_update:
    value: f * C_prev + i * C_tilde
    symbol: C_t
    using: [x, h_prev, C_prev, f, i, o, C_tilde]
    why: Keep a fraction of the old cell state, and add a fraction of the candidate.
    ask: Give the cell state $C_t$.
    marks: 1.5
    mistakes:
      gates_swapped:
        value: i * C_prev + f * C_tilde
        tags: [G9]
        say: You swapped two gates. The forget gate scales the old cell state, and the input gate scales the candidate.
      no_forget_gate:
        value: C_prev + i * C_tilde
        tags: [G12]
        say: That is the update of 1997. The standard cell scales $C_{t-1}$ by the forget gate.
      gate_read_as_erased:
        value: (1 - f) * C_prev + i * C_tilde
        tags: [G8]
        say: Despite its name, the forget gate gives the fraction kept. Multiply by $f_t$, not by $1 - f_t$.
      hidden_state_carried:
        value: f * h_prev + i * C_tilde
        tags: [G10]
        say: The forget gate acts on the old cell state, $C_{t-1}$, not on $h_{t-1}$.
      cell_squashed:
        value: tanh(f * C_prev + i * C_tilde)
        tags: [G11]
        say: The cell state is stored as it is. Tanh is applied only on the way to $h_t$.
  readout:
    value: o * tanh(C_t)
    symbol: h_t
    using: [x, h_prev, f, i, o, C_t]
    why: The hidden state is the squashed cell state, scaled by the output gate.
    ask: Give the hidden state $h_t$, in terms of $C_t$.
    marks: 1.5
    mistakes:
      tanh_missed:
        value: o * C_t
        tags: [G11]
        say: Squash the cell state with tanh before the output gate scales it.
      output_gate_missed:
        value: tanh(C_t)
        tags: [G13]
        say: The output gate decides how much is shown. Multiply by $o_t$.
mistakes:
  gates_read_cell_state:
    tags: [G10]
    change:
      forget_gate: sigmoid(W_f @ x + U_f @ C_prev + b_f)
      input_gate: sigmoid(W_i @ x + U_i @ C_prev + b_i)
      proposal: tanh(W_c @ x + U_c @ C_prev + b_c)
      output_gate: sigmoid(W_o @ x + U_o @ C_prev + b_o)
    say: The recurrent matrices act on the hidden state $h_{t-1}$, not on the cell state.
  tanh_for_gates:
    tags: [G3]
    change:
      forget_gate: tanh(W_f @ x + U_f @ h_prev + b_f)
      input_gate: tanh(W_i @ x + U_i @ h_prev + b_i)
      output_gate: tanh(W_o @ x + U_o @ h_prev + b_o)
    say: Gates use the sigmoid, so that they lie between 0 and 1. Tanh is for the candidate.
  biases_missed:
    change:
      forget_gate: sigmoid(W_f @ x + U_f @ h_prev)
      input_gate: sigmoid(W_i @ x + U_i @ h_prev)
      proposal: tanh(W_c @ x + U_c @ h_prev)
      output_gate: sigmoid(W_o @ x + U_o @ h_prev)
    say: Each gate, and the candidate, has a bias too. Add it before squashing.
