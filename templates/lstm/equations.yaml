title: The equations of an LSTM
topic: lstm
difficulty: 2
skills: [78]
tags: [symbolic]
minutes: 8
use: [_shared/weight_layouts]
tables:
  gates:
    forget:
      job: sets how much of the old memory survives
    input:
      job: sets how much of the proposed content is stored
    output:
      job: sets how much of the memory the next layer sees
symbols:
  n: size
  d: size
  x: vector(d)
  f: vector(n)
  i: vector(n)
  o: vector(n)
  a: vector(n)
  m: vector(n)
  q: positive
  P: matrix(n, n)
  C_t: vector(n)
  W_f: matrix(n, d) if layout == "separate" else matrix(n, n + d)
  U_f: matrix(n, n)
  b_f: vector(n)
  W_i: matrix(n, d) if layout == "separate" else matrix(n, n + d)
  U_i: matrix(n, n)
  b_i: vector(n)
  W_c: matrix(n, d) if layout == "separate" else matrix(n, n + d)
  U_c: matrix(n, n)
  b_c: vector(n)
  W_o: matrix(n, d) if layout == "separate" else matrix(n, n + d)
  U_o: matrix(n, n)
  b_o: vector(n)
  h_prev: vector(n)
  C_prev: vector(n)
  C_tilde: vector(n)
given:
  gate: row(gates)
  change: >-
    one_of("input_tied", "forget_tied", "fixed_forget", "candidate_dropout", "cell_zoneout",
    "shared_output", "output_dropout", "projected", "hidden_zoneout", "cell_difference", "hidden_in_full")
notation:
  x: x_t
  f: f_t
  i: i_t
  o: o_t
  C_tilde: \tilde{C}_t
  C_prev: C_{t-1}
  h_prev: h_{t-1}
text: |
  A standard LSTM, without peephole connections, is given the column vectors $x_t$, $h_{t-1}$ and $C_{t-1}$.
  Its forget gate $f_t$ has the parameters << "$W_f$, $U_f$" if layout == "separate" else "$W_f$" >> and $b_f$.
  The input gate $i_t$, candidate $\tilde{C}_t$ and output gate $o_t$ have theirs, with the subscripts $i$, $c$ and $o$. << layout.says >>

  Write the right-hand side of each equation. From part (c) on, refer to the gates and the candidate by their symbols.
steps:
  s_f:
    value: W_f @ x + U_f @ h_prev if layout == "separate" else W_f @ (concat(h_prev, x) if layout == "state_first" else concat(x, h_prev))
    why: That is the forget gate. Let $s_f$ be its weighted sum of the input and the previous hidden state.
  forget_gate:
    when: gate == "forget"
    value: sigmoid(s_f + b_f)
    symbol: f_t
    why: A gate adds its bias and takes the sigmoid. The other two gates have the same form.
    ask: Give the equation of the gate that << gate.job >>.
  s_i:
    value: W_i @ x + U_i @ h_prev if layout == "separate" else W_i @ (concat(h_prev, x) if layout == "state_first" else concat(x, h_prev))
    why: That is the input gate. Let $s_i$ be its weighted sum of the input and the previous hidden state.
  input_gate:
    when: gate == "input"
    value: sigmoid(s_i + b_i)
    symbol: i_t
    why: A gate adds its bias and takes the sigmoid. The other two gates have the same form.
    ask: Give the equation of the gate that << gate.job >>.
    mistakes:
      gates_tied:
        value: 1 - f
        tags: [G13]
        say: Tying the two weights is the GRU's way. An LSTM's input gate has its own parameters.
  s_o:
    value: W_o @ x + U_o @ h_prev if layout == "separate" else W_o @ (concat(h_prev, x) if layout == "state_first" else concat(x, h_prev))
    why: That is the output gate. Let $s_o$ be its weighted sum of the input and the previous hidden state.
  output_gate:
    when: gate == "output"
    value: sigmoid(s_o + b_o)
    symbol: o_t
    why: A gate adds its bias and takes the sigmoid. The other two gates have the same form.
    ask: Give the equation of the gate that << gate.job >>.
  s_c:
    value: W_c @ x + U_c @ h_prev if layout == "separate" else W_c @ (concat(h_prev, x) if layout == "state_first" else concat(x, h_prev))
    why: Let $s_c$ be the candidate's weighted sum. Unlike a GRU's, it has no gate inside it.
  proposal:
    value: tanh(s_c + b_c)
    symbol: \tilde{C}_t
    why: The candidate is content, so it uses tanh.
    ask: Give the candidate $\tilde{C}_t$.
    mistakes:
      sigmoid_for_candidate:
        value: sigmoid(s_c + b_c)
        tags: [G3]
        say: The candidate uses tanh, so that a write can be negative.
      linear_candidate:
        value: s_c + b_c
        tags: [G11]
        say: That is the candidate's pre-activation. Pass it through tanh.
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
    mistakes:
      tanh_missed:
        value: o * C_t
        tags: [G11]
        say: Squash the cell state with tanh before the output gate scales it.
      output_gate_missed:
        value: tanh(C_t)
        tags: [G13]
        say: The output gate decides how much is shown. Multiply by $o_t$.
  # The last part is one of these. Each builds on an earlier answer, so that it follows through.
  input_tied:
    when: change == "input_tied"
    value: subs(cell_update, i, 1 - f)
    symbol: C'_t
    using: [x, h_prev, C_prev, f, i, o, C_tilde]
    why: Put $1 - f_t$ for $i_t$ in the cell update. The result is a weighted mean, like a GRU's blend.
    ask: To save parameters, a variant uses the complement of the forget gate in place of the input gate. Give its cell state.
    marks: 1.5
  forget_tied:
    when: change == "forget_tied"
    value: subs(cell_update, f, 1 - i)
    symbol: C'_t
    using: [x, h_prev, C_prev, f, i, o, C_tilde]
    why: Put $1 - i_t$ for $f_t$ in the cell update. The result is a weighted mean, like a GRU's blend.
    ask: To save parameters, a variant uses the complement of the input gate in place of the forget gate. Give its cell state.
    marks: 1.5
  fixed_forget:
    when: change == "fixed_forget"
    value: subs(cell_update, f, a)
    symbol: C'_t
    using: [x, h_prev, C_prev, f, i, o, C_tilde, a]
    why: Put $a$ for $f_t$ in the cell update. Each unit then forgets at a fixed rate, whatever it reads.
    ask: A variant has no forget gate, and uses a learned vector $a$ of fractions in its place. Give its cell state.
    marks: 1.5
  candidate_dropout:
    when: change == "candidate_dropout"
    value: subs(cell_update, C_tilde, m * C_tilde)
    symbol: C'_t
    using: [x, h_prev, C_prev, f, i, o, C_tilde, m]
    why: Multiply the candidate by the mask. The old memory is not masked, so dropout does not wear it away.
    ask: In training, a mask $m$ of zeros and ones sets some entries of the candidate to zero, with no rescaling. Give the cell state that results.
    marks: 1.5
  cell_zoneout:
    when: change == "cell_zoneout"
    value: m * C_prev + (1 - m) * cell_update
    symbol: C'_t
    using: [x, h_prev, C_prev, f, i, o, C_tilde, m]
    why: The mask picks the old value, and its complement picks the usual update.
    ask: A mask $m$ of zeros and ones is drawn. Units with a 1 keep their old cell state, and the rest update as usual. Give the cell state that results, without using $C_t$.
    marks: 1.5
  shared_output:
    when: change == "shared_output"
    value: subs(readout, o, i)
    symbol: h'_t
    using: [x, h_prev, f, i, o, C_t]
    why: Put $i_t$ for $o_t$ in the hidden state. The cell can then no longer show a value without writing to it.
    ask: To save parameters, a variant has no output gate, and uses $i_t$ in its place. Give its hidden state, in terms of $C_t$.
    marks: 1.5
  output_dropout:
    when: change == "output_dropout"
    value: m * readout / q
    symbol: h'_t
    using: [x, h_prev, f, i, o, C_t, m, q]
    why: Multiply the hidden state by the mask, and divide by $q$.
    ask: In training, the next layer gets the hidden state after dropout. A mask $m$ of zeros and ones drops some entries, and the rest are divided by $q$. Give what it gets, in terms of $C_t$.
    marks: 1.5
  projected:
    when: change == "projected"
    value: P @ readout
    symbol: h'_t
    using: [x, h_prev, f, i, o, C_t, P]
    why: The matrix acts on the whole entry-wise product, so the product needs brackets.
    ask: A variant multiplies the usual hidden state by a square matrix $P$, and hands on the result. Give that result, in terms of $C_t$.
    marks: 1.5
  hidden_zoneout:
    when: change == "hidden_zoneout"
    value: m * h_prev + (1 - m) * readout
    symbol: h'_t
    using: [x, h_prev, f, i, o, C_t, m]
    why: The mask picks the old value, and its complement picks the usual update.
    ask: A mask $m$ of zeros and ones is drawn. Units with a 1 keep their old hidden state, and the rest update as usual. Give the hidden state that results, in terms of $C_t$.
    marks: 1.5
  cell_difference:
    when: change == "cell_difference"
    value: cell_update - C_prev
    symbol: \Delta C
    using: [x, h_prev, C_prev, f, i, o, C_tilde]
    why: Subtract the old cell state from the update. The change is what is written, $i_t \odot \tilde{C}_t$, less what is forgotten, $(1 - f_t) \odot C_{t-1}$.
    ask: Give the change in the cell state over the step, $C_t - C_{t-1}$, without using $C_t$.
    marks: 1.5
  hidden_in_full:
    when: change == "hidden_in_full"
    value: subs(readout, C_t, cell_update)
    symbol: h_t
    using: [x, h_prev, C_prev, f, i, o, C_tilde]
    why: Put the cell update in place of $C_t$.
    ask: Give the hidden state again, in terms of $C_{t-1}$ rather than $C_t$.
    marks: 1.5
mistakes:
  gates_read_cell_state:
    tags: [G10]
    change:
      s_f: W_f @ x + U_f @ C_prev if layout == "separate" else W_f @ (concat(C_prev, x) if layout == "state_first" else concat(x, C_prev))
      s_i: W_i @ x + U_i @ C_prev if layout == "separate" else W_i @ (concat(C_prev, x) if layout == "state_first" else concat(x, C_prev))
      s_c: W_c @ x + U_c @ C_prev if layout == "separate" else W_c @ (concat(C_prev, x) if layout == "state_first" else concat(x, C_prev))
      s_o: W_o @ x + U_o @ C_prev if layout == "separate" else W_o @ (concat(C_prev, x) if layout == "state_first" else concat(x, C_prev))
    say: The recurrent weights act on the hidden state $h_{t-1}$, not on the cell state.
  stacked_in_other_order:
    when: layout != "separate"
    change:
      s_f: W_f @ (concat(x, h_prev) if layout == "state_first" else concat(h_prev, x))
      s_i: W_i @ (concat(x, h_prev) if layout == "state_first" else concat(h_prev, x))
      s_c: W_c @ (concat(x, h_prev) if layout == "state_first" else concat(h_prev, x))
      s_o: W_o @ (concat(x, h_prev) if layout == "state_first" else concat(h_prev, x))
    say: The vectors must be stacked in the order of the matrix's columns. Swap them.
  tanh_for_gates:
    tags: [G3]
    change:
      forget_gate: tanh(s_f + b_f)
      input_gate: tanh(s_i + b_i)
      output_gate: tanh(s_o + b_o)
    say: Gates use the sigmoid, so that they lie between 0 and 1. Tanh is for the candidate.
  biases_missed:
    change:
      forget_gate: sigmoid(s_f)
      input_gate: sigmoid(s_i)
      output_gate: sigmoid(s_o)
      proposal: tanh(s_c)
    say: Each gate, and the candidate, has a bias too. Add it before squashing.
