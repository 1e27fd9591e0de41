title: From an LSTM's gates to its states
topic: lstm
difficulty: 1
skills: [71, 72]
tags: [calculation]
minutes: 6
given:
  n: integer(2, 3)
  f: vector(n, decimal(0.1, 0.9))
  i: vector(n, decimal(0.1, 0.9))
  o: vector(n, decimal(0.1, 0.9))
  C_tilde: vector(n, decimal(-0.9, 0.9))
  C_prev: vector(n, one_of(-1, 1) * decimal(0.5, 2.0))
  h_prev: vector(n, decimal(0.1, 0.4)) * sign(C_prev)
notation:
  f: f_t
  i: i_t
  o: o_t
  C: C_t
  h: h_t
  C_tilde: \tilde{C}_t
  C_prev: C_{t-1}
  h_prev: h_{t-1}
  kept: \text{kept}
  written: \text{written}
text: |
  At one step, a standard LSTM with << n >> units has these forget, input and output gates, and this candidate:
  << show(f, i, o, C_tilde) >>
  Its previous cell state and hidden state are
  << show(C_prev, h_prev) >>
steps:
  kept:
    value: f * C_prev
    why: The forget gate's value is the fraction of the old cell state that is kept.
    ask: Compute what is left of the old memory once the forget gate has acted.
    decimals: 2
    mistakes:
      gate_read_as_erased:
        value: (1 - f) * C_prev
        tags: [G8]
        say: Despite its name, the forget gate gives the fraction kept. Multiply by $f_t$, not by $1 - f_t$.
      hidden_state_carried:
        value: f * h_prev
        tags: [G10]
        say: The forget gate acts on the old cell state, $C_{t-1}$, not on $h_{t-1}$.
      gate_reported:
        value: f
        tags: [G2]
        say: That is the gate itself. Multiply it by $C_{t-1}$, entry by entry.
  written:
    value: i * C_tilde
    why: The input gate scales the candidate.
    ask: Compute the vector that this step adds to the memory.
    decimals: 2
    mistakes:
      gates_tied:
        value: (1 - f) * C_tilde
        tags: [G13]
        say: Tying the two weights is the GRU's way. An LSTM scales the candidate by its own input gate.
      output_gate_writes:
        value: o * C_tilde
        tags: [G9]
        say: The output gate plays no part in the cell state. The candidate is scaled by $i_t$.
  C:
    value: kept + written
    why: The new cell state is their sum, with no squashing.
    ask: Compute the new cell state $C_t$.
    decimals: 2
    mistakes:
      no_forget_gate:
        value: C_prev + written
        tags: [G12]
        say: The old cell state is scaled by the forget gate before the write is added.
      cell_squashed:
        value: tanh(kept + written)
        tags: [G11]
        say: The cell state is stored as it is. Tanh is applied only on the way to $h_t$.
  h:
    value: o * tanh(C)
    why: The hidden state is the squashed cell state, scaled by the output gate.
    ask: Compute the vector that the cell passes up to the next layer.
    marks: 2
    mistakes:
      tanh_missed:
        value: o * C
        tags: [G11]
        say: Squash the cell state first. The hidden state is $o_t \odot \tanh(C_t)$.
      output_gate_missed:
        value: tanh(C)
        tags: [G13]
        say: The output gate decides how much is shown. Multiply by $o_t$.
      cell_state_as_output:
        value: C
        tags: [G10]
        say: The cell state stays within its layer. The next layer reads $h_t = o_t \odot \tanh(C_t)$.
mistakes:
  gates_swapped:
    tags: [G9]
    change:
      kept: i * C_prev
      written: f * C_tilde
    say: You swapped two gates. The forget gate scales the old cell state, and the input gate scales the candidate.
