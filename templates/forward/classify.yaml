title: From inputs to a class
topic: forward
difficulty: 1
skills: [2, 3]
tags: [calculation]
minutes: 11
index:
  t: 1..T
tables:
  settings:
    wrist: {reads: readings from a wrist sensor, names: the wearer's activity}
    pump: {reads: vibration readings from a pump, names: the pump's condition}
    pen: {reads: movements of a pen, names: the stroke being drawn}
    audio: {reads: frames of a recording, names: the vowel being spoken}
given:
  setting: row(settings)
  T: integer(2, 3)
  d: integer(2, 3)
  n: integer(2, 2)                  # the hidden size; h names the states
  v: integer(3, 4)
  W_xh: matrix(n, d, decimal(-0.9, 0.9))
  W_hh: matrix(n, n, decimal(-0.9, 0.9))
  b_h: vector(n, decimal(-0.3, 0.3))
  W_hy: matrix(v, n, decimal(-1.5, 1.5))
  b_y: vector(v, decimal(-0.3, 0.3))
  h_0: vector(n, decimal(-0.5, 0.5))
  x[t]: vector(d, integer(-1, 1))
require:
  - max(abs(h[t])) < 0.97
text: |
  An RNN reads << T >> << setting.reads >> and then names << setting.names >>, as one of << v >> classes.
  With column vectors, its pre-activation and state at step $t$ are
  $$a_t = W_{xh} x_t + W_{hh} h_{t-1} + b_h, \qquad h_t = \tanh(a_t).$$
  The last state gives the logits $o = W_{hy} h_{<< T >>} + b_y$ and the probabilities $p = \operatorname{softmax}(o)$. Take
  << show(W_xh, W_hh, b_h, W_hy, b_y, h_0, x) >>
steps:
  a[t]:
    value: W_xh @ x[t] + W_hh @ h[t-1] + b_h
    why: The pre-activation mixes the new input with the previous state.
    ask: Compute $a_{<< t >>}$.
    at: [1]
    decimals: 2
    mistakes:
      recurrence_dropped:
        value: W_xh @ x[t] + b_h
        tags: [A1]
        say: The steps are not independent. Add $W_{hh} h_{t-1}$ at every step.
      weights_transposed:
        value: W_xh @ x[t] + W_hh.T @ h[t-1] + b_h
        tags: [A6]
        say: You used the columns of $W_{hh}$. With column vectors, entry $i$ of $W_{hh} h$ comes from row $i$.
      bias_left_out:
        value: W_xh @ x[t] + W_hh @ h[t-1]
        say: The bias is missing. Add $b_h$ at every step.
  h[t]:
    value: tanh(a[t])
    why: The tanh acts on each entry separately.
    ask: Compute $h_{<< t >>}$.
    at: [1, T]
    mistakes:
      tanh_left_out:
        value: a[t]
        tags: [A6]
        say: That is the pre-activation. Pass each entry through tanh to get the state.
      sigmoid_for_tanh:
        value: sigmoid(a[t])
        tags: [A6]
        say: You applied the sigmoid. This state uses tanh, which can be negative.
  o:
    value: W_hy @ h[T] + b_y
    why: Only the last state has read the whole sequence, so it gives the logits.
  p:
    value: softmax(o)
    why: Softmax raises $e$ to each logit and divides by the total.
    ask: Compute $p$.
    marks: 1.5
    mistakes:
      logits_reported:
        value: o
        say: Those are the logits. Apply softmax, so that the entries are positive and add up to 1.
  predicted:
    value: argmax(p)
    symbol: \text{class}
    units: [class]
    why: The prediction is the class with the largest probability.
    ask: Which class does the network predict? Give its number, counting from 1.
    marks: 0.5
    mistakes:
      counted_from_zero:
        value: argmax(p) - 1
        say: You counted the classes from 0. Here the first entry of $p$ is class 1.
