title: Setting the gates
topic: gates
difficulty: 2
skills: [65, 76]
tags: [concept, reverse]
minutes: 7
use: [_shared/gru_update]
tables:
  lstm_settings:
    hold:
      text: $f_t \approx 1$ and $i_t \approx 0$
    replace:
      text: $f_t \approx 0$ and $i_t \approx 1$
    add:
      text: $f_t \approx 1$ and $i_t \approx 1$
    clear:
      text: $f_t \approx 0$ and $i_t \approx 0$
  lstm_wishes:
    pause:
      needs: hold
      text: Remember who is speaking throughout a pause, whatever noise arrives.
      why: The old value is kept whole, and nothing is written.
    clause:
      needs: hold
      text: Carry the subject's number unchanged across a long relative clause.
      why: The old value is kept whole, and nothing is written.
    padding:
      needs: hold
      text: Pass over a padding token as if it were not there.
      why: The old value is kept whole, and nothing is written.
    price:
      needs: replace
      text: Store the price just quoted in place of the previous one.
      why: The old value is dropped, and the candidate is written whole.
    key_change:
      needs: replace
      text: Switch from the old musical key to the one that has just begun.
      why: The old value is dropped, and the candidate is written whole.
    correction:
      needs: replace
      text: Discard a booking date and record the caller's correction.
      why: The old value is dropped, and the candidate is written whole.
    brackets:
      needs: add
      text: Raise a count of open brackets when another one opens.
      why: The old value is kept whole, and the candidate is added to it.
    rainfall:
      needs: add
      text: Include this hour's rain in a running total.
      why: The old value is kept whole, and the candidate is added to it.
    evidence:
      needs: add
      text: Pile a new piece of evidence on top of all that came before.
      why: The old value is kept whole, and the candidate is added to it.
    document:
      needs: clear
      text: Return to zero at the end of a document, whatever the candidate is.
      why: The old value is dropped, and nothing is written.
    logout:
      needs: clear
      text: Empty the memory when a user logs out, and store nothing new.
      why: The old value is dropped, and nothing is written.
    rally:
      needs: clear
      text: Wipe a stroke count when the rally ends, and ignore the current input.
      why: The old value is dropped, and nothing is written.
  behaviours:
    copy:
      text: It copies its previous state.
      why: That happens when the blend gives the old state all the weight, whatever the reset gate is.
    restart:
      text: It starts afresh from the current input alone.
      why: That happens when the candidate has all the weight and $r_t \approx 0$ hides the past from it.
    plain:
      text: It acts as a plain tanh RNN.
      why: That happens when the candidate has all the weight and $r_t \approx 1$ shows it the whole past.
    zero:
      text: It sets its state to zero, whatever the input.
      why: The two weights of the blend add up to 1, so no setting of the gates drops both terms.
given:
  asked: rows(lstm_wishes, 4)
  candidate_share: one_of(0, 1, 1)
  z: candidate_share if z_weights == "candidate" else 1 - candidate_share
  r: one_of(0, 1)
  C_prev: one_of(-1, 1) * decimal(1.2, 3.0)
  C_tilde: decimal(-0.9, 0.9)
  i: decimal(0.2, 0.9)
  f_used: decimal(0.15, 0.85)
  C: round(f_used * C_prev + i * C_tilde, 3)
  o_used: decimal(0.15, 0.85)
  h: round(o_used * tanh(C), 2)
require:
  - abs(C) > 0.6
notation:
  C_prev: C_{t-1}
  C_tilde: \tilde{C}_t
  C: C_t
  i: i_t
  f: f_t
  o: o_t
  h: h_t
text: |
  A standard LSTM unit has forget, input and output gates $f_t$, $i_t$ and $o_t$, candidate $\tilde{C}_t$, cell state $C_t$ and
  hidden state $h_t$. The last part is about a GRU, with reset gate $r_t$ and update gate $z_t$.
steps:
  wishes:
    type: matching
    items: asked
    options: lstm_settings
    value: asked.needs
    ask: Which setting gives the LSTM's cell state each behaviour? A setting may be used any number of times.
    marks: 2
  f:
    value: (C - i * C_tilde) / C_prev
    why: Solve $C_t = f_t C_{t-1} + i_t \tilde{C}_t$ for the forget gate.
    ask: The LSTM unit has << show(C_prev, C_tilde, i) >>. Which $f_t$ gives << show(C) >>?
    mistakes:
      gate_read_as_erased:
        value: 1 - (C - i * C_tilde) / C_prev
        tags: [G8]
        say: That is the fraction erased. The forget gate's value is the fraction kept.
      gates_tied:
        value: 1 - i
        tags: [G13]
        say: An LSTM's forget and input gates need not add up to 1. Solve the cell update for $f_t$.
  o:
    value: h / tanh(C)
    why: Solve $h_t = o_t \tanh(C_t)$ for the output gate.
    ask: Which $o_t$ then gives << show(h) >>?
    mistakes:
      tanh_missed:
        value: h / C
        tags: [G11]
        say: The output gate multiplies $\tanh(C_t)$, not $C_t$ itself.
  behaviour:
    type: choice
    options: behaviours
    value: '"copy" if z == (0 if z_weights == "candidate" else 1) else "plain" if r == 1 else "restart"'
    ask: At one step, every unit of the GRU has $z_t \approx << z >>$ and $r_t \approx << r >>$. What does the GRU do?
    mistakes:
      reset_thought_to_erase:
        when: candidate_share == 0 and r == 0
        value: restart
        tags: [G5]
        say: The reset gate acts only inside the candidate, and here the blend gives the candidate no weight.
