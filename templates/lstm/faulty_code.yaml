title: The faulty line in an LSTM
topic: lstm
difficulty: 2
skills: [73, 92]
tags: [calculation, faulty-line]
minutes: 9
tables:
  # Two faults for each line, so that no line is the likeliest answer.
  faults:
    tanh_forget:
      line: forget
      code: f = tanh(a_f)
    complement_forget:
      line: forget
      code: f = sigmoid(-a_f)
    tied_input:
      line: input
      code: i = 1 - f
    shared_input:
      line: input
      code: i = sigmoid(a_f)
    sigmoid_content:
      line: content
      code: g = sigmoid(a_g)
    linear_content:
      line: content
      code: g = a_g
    tanh_output:
      line: output
      code: o = tanh(a_o)
    shared_output:
      line: output
      code: o = sigmoid(a_i)
    swapped_update:
      line: update
      code: c = i * c_prev + f * g
    hidden_update:
      line: update
      code: c = f * h_prev + i * g
    linear_readout:
      line: readout
      code: h = o * c
    stale_readout:
      line: readout
      code: h = o * tanh(c_prev)
  lines:
    forget:
      text: Line 1
      code: f = sigmoid(a_f)
      why: This line is << "faulty" if fault.line == "forget" else "sound" >>. The forget gate should be the sigmoid of its own pre-activation, `f = sigmoid(a_f)`.
    input:
      text: Line 2
      code: i = sigmoid(a_i)
      why: This line is << "faulty" if fault.line == "input" else "sound" >>. The input gate should be the sigmoid of its own pre-activation, `i = sigmoid(a_i)`.
    content:
      text: Line 3
      code: g = tanh(a_g)
      why: This line is << "faulty" if fault.line == "content" else "sound" >>. The candidate should be squashed to between $-1$ and 1, `g = tanh(a_g)`.
    output:
      text: Line 4
      code: o = sigmoid(a_o)
      why: This line is << "faulty" if fault.line == "output" else "sound" >>. The output gate should be the sigmoid of its own pre-activation, `o = sigmoid(a_o)`.
    update:
      text: Line 5
      code: c = f * c_prev + i * g
      why: This line is << "faulty" if fault.line == "update" else "sound" >>. The forget gate should scale the old cell state and the input gate the candidate, `c = f * c_prev + i * g`.
    readout:
      text: Line 6
      code: h = o * tanh(c)
      why: This line is << "faulty" if fault.line == "readout" else "sound" >>. The output gate should scale the squashed new cell state, `h = o * tanh(c)`.
given:
  fault: row(faults)
  a_f: decimal(0.4, 2.0)
  a_i: decimal(-1.5, 1.5)
  a_g: one_of(-1, 1) * decimal(0.8, 1.8)
  a_o: decimal(0.1, 2.0)
  c_prev: one_of(-1, 1) * decimal(0.9, 1.6)
  h_prev: decimal(0.2, 0.5) * sign(c_prev)
require:
  - abs(h_run - h) > 0.03
notation:
  f_run: f'
  i_run: i'
  g_run: g'
  o_run: o'
  c_run: c'
  h_run: h'
text: |
  This code is meant to take one step of a standard LSTM, but one line is faulty. The pre-activations `a_f`, `a_i`, `a_g` and `a_o`
  of the forget gate, input gate, candidate and output gate have been computed correctly.

  ```
  <% for line in lines %><< loop.index >>  << fault.code if fault.line == line else line.code >>
  <% endfor %>```

  It is tested on one unit, with `a_f` = $<< a_f >>$, `a_i` = $<< a_i >>$, `a_g` = $<< a_g >>$, `a_o` = $<< a_o >>$, `c_prev` = $<< c_prev >>$ and `h_prev` = $<< h_prev >>$.
steps:
  faulty:
    type: choice
    options: lines
    shuffle: false
    value: fault.line
    ask: Which line is faulty?
  f_run:
    value: tanh(a_f) if fault == "tanh_forget" else sigmoid(-a_f) if fault == "complement_forget" else sigmoid(a_f)
    why: Line 1 gives the forget gate.
  i_run:
    value: 1 - f_run if fault == "tied_input" else sigmoid(a_f) if fault == "shared_input" else sigmoid(a_i)
    why: Line 2 gives the input gate.
  g_run:
    value: sigmoid(a_g) if fault == "sigmoid_content" else a_g if fault == "linear_content" else tanh(a_g)
    why: Line 3 gives the candidate.
  c_run:
    value: i_run * c_prev + f_run * g_run if fault == "swapped_update" else f_run * (h_prev if fault == "hidden_update" else c_prev) + i_run * g_run
    why: Line 5 gives the cell state. Primes mark the values of the code as it is written.
    ask: Which value of `c` does the code compute, as it is written?
    marks: 1.5
  o_run:
    value: tanh(a_o) if fault == "tanh_output" else sigmoid(a_i) if fault == "shared_output" else sigmoid(a_o)
    why: Line 4 gives the output gate.
  h_run:
    value: o_run * c_run if fault == "linear_readout" else o_run * tanh(c_prev if fault == "stale_readout" else c_run)
    why: Line 6 gives the hidden state.
    ask: Which value of `h` does it compute, as it is written?
  c:
    value: c_run if fault.line == "readout" or fault.line == "output" else sigmoid(a_f) * c_prev + sigmoid(a_i) * tanh(a_g)
    why: << "The cell state is unchanged." if fault.line == "readout" or fault.line == "output" else "The mend changes the cell state, so work it out again." >>
  o:
    value: sigmoid(a_o) if fault.line == "output" else o_run
    why: << "Work out the output gate with line 4 mended." if fault.line == "output" else "The output gate is unchanged." >>
  h:
    value: o * tanh(c)
    why: The hidden state is the squashed cell state, scaled by the output gate.
    ask: Which value of `h` does it compute once the line is mended?
    marks: 1.5
    mistakes:
      tanh_missed:
        value: o * c
        tags: [G11]
        say: The hidden state is `o * tanh(c)`. Squash the cell state first.
      output_gate_missed:
        value: tanh(c)
        tags: [G13]
        say: The output gate decides how much is shown. Multiply by `o`.
