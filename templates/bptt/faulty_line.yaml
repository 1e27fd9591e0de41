title: The faulty line of a derivation
topic: bptt
difficulty: 2
skills: [17, 21]
tags: [faulty-line, calculation]
minutes: 11
use: [_shared/bptt_faults]
index:
  t: 1..2
tables:
  results:
    dW_hy:
      text: $\partial L / \partial W_{hy}$
      why: It rests on line 1 alone, so the fault << "affects" if "dW_hy" in lines[fault.line].spoils else "misses" >> it.
    g_T:
      text: $g_T$
      why: It rests on line 2 alone, so the fault << "affects" if "g_T" in lines[fault.line].spoils else "misses" >> it.
    delta_T:
      text: $\delta_T$
      why: It rests on lines 2 and 3, so the fault << "affects" if "delta_T" in lines[fault.line].spoils else "misses" >> it.
    g_1:
      text: $g_1$
      why: It rests on lines 2, 3 and 4, so the fault << "affects" if "g_1" in lines[fault.line].spoils else "misses" >> it.
    dW_hh:
      text: $\partial L / \partial W_{hh}$
      why: It rests on lines 2, 3, 4 and 5, so the fault << "affects" if "dW_hh" in lines[fault.line].spoils else "misses" >> it.
    dW_xh:
      text: $\partial L / \partial W_{xh}$
      why: It rests on lines 2, 3, 4 and 6, so the fault << "affects" if "dW_xh" in lines[fault.line].spoils else "misses" >> it.
    db_h:
      text: $\partial L / \partial b_h$
      why: It rests on lines 2, 3, 4 and 7, so the fault << "affects" if "db_h" in lines[fault.line].spoils else "misses" >> it.
given:
  fault: row(faults)
  w_xh: decimal(0.3, 0.9)
  w_hh: one_of(-1, 1, 1) * decimal(0.4, 0.9)
  w_hy: '[decimal(0.4, 1.2), decimal(-1.2, -0.4)] * one_of(-1, 1)'
  h_0: one_of(-1, 1) * decimal(0.3, 0.7)
  x[t]: one_of(-1, 1)
  y[t]: one_hot(2)
require:
  - 0.2 < abs(h[t]) < 0.85
notation:
  w_hh: W_{hh}
  w_hy: W_{hy}
  g[t]: g_{<< t >>}
text: |
  An RNN runs for $T > 1$ steps from a fixed, non-zero $h_0$. With column vectors and one-hot targets $y_t$,
  $$a_t = W_{xh} x_t + W_{hh} h_{t-1} + b_h, \qquad h_t = \tanh(a_t), \qquad p_t = \operatorname{softmax}(W_{hy} h_t + b_y),$$
  and its loss is $L = -\sum_{t=1}^{T} y_t^\top \ln p_t$. Let $e_t = p_t - y_t$, $g_t = \partial L / \partial h_t$ and
  $\delta_t = \partial L / \partial a_t$. Each gradient has the shape of its variable; $\odot$ and the square of a vector act entry by entry.
  A student derives the backward pass as follows. Exactly one line is not a true equation.

  <% for row in lines %><< loop.index >>. $<< fault.wrong if fault.line == row else row.right >>$<% if row == "recursion" %>, for $t < T$<% endif %>
  <% endfor %>
steps:
  faulty:
    type: choice
    options: lines
    shuffle: false
    value: fault.line
    note: The line should read $<< lines[fault.line].right >>$.
    ask: Which line is faulty?
    marks: 2
  spoilt:
    type: select
    options: results
    shuffle: false
    value: lines[faulty].spoils
    why: A fault spoils its own line's result, and every result that is computed from it.
    ask: The student codes all seven lines as written. For general weights and data, which results does the fault affect?
    marks: 1.5
  a[t]:
    value: w_xh * x[t] + w_hh * h[t-1]
  h[t]:
    value: tanh(a[t])
    handed: 2
  o[t]: w_hy * h[t]
  p[t]: softmax(o[t])
  e[t]:
    value: p[t] - y[t]
    is: grad(-y[t] @ log(p[t]), o[t])
    handed: 2
  g[t]:
    value: w_hy @ e[t] + w_hh * delta[t+1] if t == 1 else w_hy @ e[t]
    is: grad(-y[1] @ log(p[1]) - y[2] @ log(p[2]), h[t])
    why: << "The first state feeds its own output and the next step." if t == 1 else "The last state feeds its own output only." >>
    ask: |
      With all seven lines correct, run the backward pass on a network with one unit, two classes and $T = 2$. Take these values as exact:
      << show(w_hh, w_hy, h_0, h[1], h[2], e) >>
      Compute $g_1$.
    at: [1]
    marks: 1.5
    mistakes:
      output_path_dropped:
        value: w_hh * delta[t+1] if t == 1 else w_hy @ e[t]
        tags: [B2]
        say: Step 1 has a loss of its own. Add $W_{hy}^\top e_1$.
      slope_dropped:
        value: w_hy @ e[t] + w_hh * g[t+1] if t == 1 else w_hy @ e[t]
        tags: [B3]
        say: The way back passes through step 2's tanh. Use $\delta_2$, not $g_2$.
  delta[t]:
    value: g[t] * (1 - h[t]**2)
    is: grad(-y[1] @ log(p[1]) - y[2] @ log(p[2]), a[t])
    why: Going back through tanh multiplies by its slope.
    mistakes:
      square_forgotten:
        value: g[t] * (1 - h[t])
        tags: [B9]
        say: The slope of tanh is $1 - h_t^2$. Square the state before subtracting it.
      slope_of_previous:
        when: fault == "slope_of_previous"
        value: g[t] * (1 - h[t-1]**2)
        tags: [B5]
        say: You followed the faulty line. The slope at step $t$ is $1 - h_t^2$.
  dw_hh:
    value: sum(delta[t] * h[t-1], t)
    is: grad(-y[1] @ log(p[1]) - y[2] @ log(p[2]), w_hh)
    symbol: \frac{\partial L}{\partial W_{hh}}
    why: Both steps use the recurrent weight, each on the state before it.
    ask: For the same network, compute $\partial L / \partial W_{hh}$.
    mistakes:
      sum_stops_early:
        value: delta[1] * h[0]
        tags: [B7]
        say: The weight is used at the last step too. Add $\delta_2 h_1$.
      current_state:
        when: fault == "current_state"
        value: sum(delta[t] * h[t], t)
        tags: [B5]
        say: You followed the faulty line. At step $t$ the weight multiplies $h_{t-1}$.
      recurrent_without_slope:
        when: fault == "recurrent_without_slope"
        value: sum(g[t] * h[t-1], t)
        tags: [B3]
        say: You followed the faulty line. The sum takes $\delta_t$, not $g_t$.
