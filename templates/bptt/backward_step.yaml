title: One step of the backward pass
topic: bptt
difficulty: 2
skills: [14, 16]
tags: [calculation, figure]
minutes: 10
given:
  n: one_of(2, 2, 3)
  v: integer(2, 3)
  step: integer(2, 4)
  W_hh: matrix(n, n, decimal(-0.9, 0.9))
  W_hy: matrix(v, n, decimal(-0.9, 0.9))
  b_y: vector(v, decimal(-0.5, 0.5))
  h_now: vector(n, decimal(-0.8, 0.8))
  u: vector(n, decimal(-1.2, 1.2))  # the input term and the bias together, which the question does not need
  g_next: vector(n, decimal(-1.5, 1.5))
  y: one_hot(v)
require:
  - 0.4 < max(abs(h_next)) < 0.95
  - abs(sum(p) - 1) < 0.001
notation:
  h_now: h_t
  h_next: h_{t+1}
  g_next: g_{t+1}
  p: \hat{y}_t
  y: y_t
text: |
  A tagger has $h_t = \tanh(a_t)$, with $a_t = W_{xh} x_t + W_{hh} h_{t-1} + b_h$, and predicts
  $\hat{y}_t = \operatorname{softmax}(W_{hy} h_t + b_y)$. Vectors are columns. Its loss $L$ is the sum of the cross-entropies
  $L_t = -y_t^\top \ln \hat{y}_t$ with one-hot targets $y_t$, and $g_t = \partial L / \partial h_t$ is the total gradient at a state.

  << figure("unrolled", steps=5, losses=true, highlight=step, sources=true) >>

  The backward pass has reached step $t = << step >>$. Take these values as exact:
  << show(W_hh, W_hy, h_now, h_next, g_next, p, y) >>
steps:
  h_next:
    value: tanh(W_hh @ h_now + u)
    handed: 1
  o: W_hy @ h_now + b_y
  p:
    value: softmax(o)
    handed: 2
  e:
    value: p - y
    is: grad(-y @ log(p), o)
    symbol: e_t
    why: With softmax and cross-entropy, the gradient $e_t$ at the logits is the prediction minus the target.
    mistakes:
      error_reversed:
        value: y - p
        tags: [B8]
        say: The gradient at the logits is $\hat{y}_t - y_t$. You used $y_t - \hat{y}_t$, so reverse that term's sign.
  vertical:
    value: W_hy.T @ e
    is: grad(-y @ log(p), h_now)
    symbol: \frac{\partial L_t}{\partial h_t}
    why: The transpose of the output matrix carries it down to the state.
    ask: Compute $\partial L_t / \partial h_t$, the gradient from this step's own output.
    marks: 1.5
  delta:
    value: (1 - h_next**2) * g_next
    is: grad(g_next @ h_next, u)
    symbol: \delta_{t+1}
    why: Going back through tanh multiplies each entry by its slope.
    ask: Compute $\delta_{t+1} = \partial L / \partial a_{t+1}$.
    mistakes:
      tanh_derivative_dropped:
        value: g_next
        tags: [B3]
        say: The way back passes through tanh. Multiply each entry of $g_{t+1}$ by $1 - h_{t+1}^2$.
      derivative_at_wrong_step:
        value: (1 - h_now**2) * g_next
        tags: [B5]
        say: The tanh of $a_{t+1}$ gives $h_{t+1}$, so its slope is $1 - h_{t+1}^2$, not $1 - h_t^2$.
  horizontal:
    value: W_hh.T @ delta
    is: grad(g_next @ h_next, h_now)
    symbol: r_t
    why: The transpose of the recurrent matrix carries that back one step.
    note: Some texts print $W_{hh}^\top (1 - h_{t+1}^2) \odot g_{t+1}$ without brackets. The product of the two vectors comes first.
    ask: Compute the gradient $r_t$ that reaches $h_t$ from all the later losses.
    marks: 1.5
    mistakes:
      transpose_dropped:
        value: W_hh @ delta
        tags: [B4]
        say: Going backwards, multiply by $W_{hh}^\top$. The matrix is square, so no shape error warns you.
      read_left_to_right:
        value: (W_hh.T @ (1 - h_next**2)) * g_next
        tags: [B12]
        say: You applied $W_{hh}^\top$ to the slopes alone. Multiply the slopes by $g_{t+1}$ first, and then apply the matrix.
  g:
    value: vertical + horizontal
    is: grad(g_next @ h_next - y @ log(p), h_now)
    symbol: g_t
    why: The state is used twice, so the gradients of its two uses add.
    ask: Compute $g_t$.
    mistakes:
      future_path_dropped:
        value: vertical
        tags: [B1]
        say: Later losses depend on this state too. Add the gradient that comes back from the next step.
      output_path_dropped:
        value: horizontal
        tags: [B2]
        say: This state has an output and a loss of its own. Add $\partial L_t / \partial h_t$.
