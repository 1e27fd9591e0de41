title: The faulty line in a GRU
topic: gru
difficulty: 2
skills: [63, 92]
tags: [calculation, faulty-line]
minutes: 9
use: [_shared/gru_update]
tables:
  # Two faults for each line, so that no line is the likeliest answer.
  faults:
    tanh_reset:
      line: reset_line
      code: r = tanh(wr * x + ur * h)
    blind_reset:
      line: reset_line
      code: r = sigmoid(wr * x + ur * x)
    shared_update:
      line: update_line
      code: z = sigmoid(wr * x + ur * h)
    filtered_update:
      line: update_line
      code: z = sigmoid(wz * x + uz * r * h)
    sigmoid_content:
      line: content_line
      code: g = sigmoid(w * x + u * r * h)
    wrong_gate_content:
      line: content_line
      code: g = tanh(w * x + u * z * h)
    reset_blend:
      line: blend_line
      code: << "h = (1 - r) * h + r * g" if z_weights == "candidate" else "h = r * h + (1 - r) * g" >>
    untied_blend:
      line: blend_line
      code: h = z * h + z * g
  lines:
    reset_line:
      text: Line 1
      code: r = sigmoid(wr * x + ur * h)
      why: This line is << "faulty" if fault.line == "reset_line" else "sound" >>. The reset gate should be a sigmoid of the input and the state, `r = sigmoid(wr * x + ur * h)`.
    update_line:
      text: Line 2
      code: z = sigmoid(wz * x + uz * h)
      why: This line is << "faulty" if fault.line == "update_line" else "sound" >>. The update gate should have its own weights and see the whole state, `z = sigmoid(wz * x + uz * h)`.
    content_line:
      text: Line 3
      code: g = tanh(w * x + u * r * h)
      why: This line is << "faulty" if fault.line == "content_line" else "sound" >>. The candidate should be a tanh that sees the state through the reset gate, `g = tanh(w * x + u * r * h)`.
    blend_line:
      text: Line 4
      code: << "h = (1 - z) * h + z * g" if z_weights == "candidate" else "h = z * h + (1 - z) * g" >>
      why: This line is << "faulty" if fault.line == "blend_line" else "sound" >>. The update gate and its complement should weight the blend, `<< "h = (1 - z) * h + z * g" if z_weights == "candidate" else "h = z * h + (1 - z) * g" >>`.
given:
  fault: row(faults)
  w_r: decimal(-0.9, 0.9)
  u_r: one_of(-1, 1) * decimal(0.8, 1.8)
  w_z: decimal(-0.9, 0.9)
  u_z: one_of(-1, 1) * decimal(0.8, 1.8)
  w: decimal(-0.9, 0.9)
  u: one_of(-1, 1) * decimal(0.8, 1.8)
  x: one_of(-1, 1)
  h_prev: one_of(-1, 1) * decimal(0.4, 0.9)
require:
  - abs(h_run - h) > 0.03
notation:
  r_run: r'
  z_run: z'
  g_run: g'
  h_run: h'
  h: h_t
  h_prev: h_{t-1}
text: |
  This code is meant to update the state `h` of a one-unit GRU without biases, but one line is faulty. The reset gate's weights are `wr` and `ur`,
  the update gate's `wz` and `uz`, and the candidate's `w` and `u`.

  ```
  <% for line in lines %><< loop.index >>  << fault.code if fault.line == line else line.code >>
  <% endfor %>```

  It is tested with `wr` = $<< w_r >>$, `ur` = $<< u_r >>$, `wz` = $<< w_z >>$, `uz` = $<< u_z >>$, `w` = $<< w >>$, `u` = $<< u >>$, `x` = $<< x >>$ and `h` = $<< h_prev >>$.
steps:
  faulty:
    type: choice
    options: lines
    shuffle: false
    value: fault.line
    ask: Which line is faulty?
  r_run:
    value: tanh(w_r * x + u_r * h_prev) if fault == "tanh_reset" else sigmoid(w_r * x + u_r * (x if fault == "blind_reset" else h_prev))
    why: Line 1 gives the reset gate.
  z_run:
    value: r_run if fault == "shared_update" else sigmoid(w_z * x + (u_z * r_run if fault == "filtered_update" else u_z) * h_prev)
    why: Line 2 gives the update gate.
  g_run:
    value: sigmoid(w * x + u * r_run * h_prev) if fault == "sigmoid_content" else tanh(w * x + u * (z_run if fault == "wrong_gate_content" else r_run) * h_prev)
    why: Line 3 gives the candidate. Primes mark the values of the code as it is written, and $h_{t-1}$ is the starting `h`.
    ask: Which value of `g` does the code compute, as it is written?
    marks: 1.5
  h_run:
    value: >-
      z_run * h_prev + z_run * g_run if fault == "untied_blend"
      else ((1 - r_run) * h_prev + r_run * g_run if z_weights == "candidate" else r_run * h_prev + (1 - r_run) * g_run) if fault == "reset_blend"
      else (1 - z_run) * h_prev + z_run * g_run if z_weights == "candidate" else z_run * h_prev + (1 - z_run) * g_run
    why: Line 4 gives the new state.
    ask: What is `h` after line 4, as the code is written?
  r:
    value: sigmoid(w_r * x + u_r * h_prev) if fault.line == "reset_line" else r_run
    why: << "Work out the reset gate with line 1 mended." if fault.line == "reset_line" else "The reset gate is unchanged." >>
  z:
    value: sigmoid(w_z * x + u_z * h_prev) if fault.line == "update_line" else z_run
    why: << "Work out the update gate with line 2 mended." if fault.line == "update_line" else "The update gate is unchanged." >>
  g:
    value: g_run if fault.line == "update_line" or fault.line == "blend_line" else tanh(w * x + u * r * h_prev)
    why: << "The candidate is unchanged." if fault.line == "update_line" or fault.line == "blend_line" else "The mend changes the candidate, so work it out again." >>
  h:
    value: (1 - z) * h_prev + z * g if z_weights == "candidate" else z * h_prev + (1 - z) * g
    why: The update gate blends the old state with the candidate.
    ask: What is `h` after line 4, once the faulty line is mended?
    marks: 1.5
    mistakes:
      reset_in_blend:
        value: (1 - r) * h_prev + r * g if z_weights == "candidate" else r * h_prev + (1 - r) * g
        tags: [G5]
        say: The reset gate acts only inside the candidate. The blend uses the update gate.
