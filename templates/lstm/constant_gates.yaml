title: A memory cell under constant gates
topic: lstm
difficulty: 2
skills: [71, 74, 79]
tags: [calculation, symbolic]
minutes: 10
index:
  t: 1..N
symbols:
  k: size
given:
  N: integer(6, 15)
  f: one_of(0.6, 0.7, 0.75, 0.8, 0.9)
  i: decimal(0.3, 0.9)
  C_tilde: one_of(-1, 1) * decimal(0.4, 0.9)
  C_0: decimal(-2.0, 2.0)
require:
  - abs(C_0 - limit) > 0.8
  - abs(C_0) > 0.4
  - abs(f + i - 1) > 0.02
notation:
  C_tilde: \tilde{C}
  limit: C_{\infty}
  first: C_1
  last: C_{<< N >>}
text: |
  Throughout a long run of steps, one LSTM unit's forget gate stays at $f = << f >>$, its input gate at $i = << i >>$ and its candidate at $\tilde{C} = << C_tilde >>$.
  Its cell state starts from << show(C_0) >>, and $C_k$ is its value after $k$ steps.
steps:
  u:
    value: i * C_tilde
    why: Every step writes the same amount, $u$.
    mistakes:
      gates_tied:
        value: (1 - f) * C_tilde
        tags: [G13]
        say: Tying the two weights is the GRU's way. An LSTM scales the candidate by its own input gate.
  first:
    value: f * C_0 + u
    why: A step keeps the fraction $f$ of the cell state, and adds the write.
    ask: Compute $C_1$.
    mistakes:
      gate_read_as_erased:
        value: (1 - f) * C_0 + u
        tags: [G8]
        say: Despite its name, the forget gate gives the fraction kept. Multiply by $f$, not by $1 - f$.
      no_forget_gate:
        value: C_0 + u
        tags: [G12]
        say: The old cell state is scaled by the forget gate before the write is added.
  limit:
    value: u / (1 - f)
    why: At the limit a step changes nothing, so $C = f C + u$.
    note: The candidate lies between $-1$ and 1, but the cell state is not confined to that range.
    ask: Which value does the cell state approach as the run goes on?
    decimals: 2
  last:
    value: limit + f**N * (C_0 - limit)
    is: f**N * C_0 + sum(f**(N - t) * u, t)
    why: Each of the $N$ steps shrinks the distance to the limit by the factor $f$.
    ask: Compute $C_{<< N >>}$.
    decimals: 2
    marks: 2
    mistakes:
      writes_not_decayed:
        value: f**N * C_0 + N * u
        say: Earlier writes are part of the cell state, so they decay too. Sum them as a geometric series.
      one_write_only:
        value: f**N * C_0 + u
        say: The cell is written to at every step, not once. Sum the writes as a geometric series.
  closed:
    value: C_0 + u * k
    symbol: C'_k
    why: With no forget gate, the old cell state is kept whole and the writes pile up.
    note: This cell grows without limit on an endless stream, which is why the forget gate was added in 2000.
    ask: The LSTM of 1997 had no forget gate. With the same $i$, $\tilde{C}$ and $C_0$, give its cell state after $k$ steps as a formula in $k$.
    mistakes:
      old_state_dropped:
        value: u * k
        say: Having no forget gate means that nothing is forgotten. The start $C_0$ stays in the sum.
