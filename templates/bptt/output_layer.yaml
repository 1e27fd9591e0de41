title: Gradients of the output layer
topic: bptt
difficulty: 1
skills: [14, 15, 17]
tags: [calculation]
minutes: 9
index:
  t: 1..T
given:
  T: integer(2, 3)
  n: integer(2, 2)                  # the hidden size; h names the states
  v: 3 if T == 2 else integer(2, 3)
  W_hy: matrix(v, n, decimal(-0.9, 0.9))
  b_y: vector(v, decimal(-0.5, 0.5))
  h[t]: vector(n, decimal(-0.9, 0.9))
  y[t]: one_hot(v)
require:
  - abs(sum(p[t]) - 1) < 0.001
text: |
  An RNN labels each of the << T >> notes of a phrase with one of << v >> classes. With column vectors, its output layer and loss are
  $$o_t = W_{hy} h_t + b_y, \qquad p_t = \operatorname{softmax}(o_t), \qquad L = -\sum_{t=1}^{<< T >>} y_t^\top \ln p_t.$$
  The output weights, the states, the predictions and the one-hot targets follow. Take them as exact.
  << show(W_hy, h, p, y) >>
steps:
  o[t]: W_hy @ h[t] + b_y
  p[t]:
    value: softmax(o[t])
    handed: 2
  e[t]:
    value: p[t] - y[t]
    is: grad(sum(-y[k] @ log(p[k]), k, 1, T), o[t])
    symbol: e_{<< t >>}
    why: With softmax and cross-entropy, the gradient $e_t$ at the logits is the prediction minus the target.
    ask: Compute $e_{<< t >>} = \partial L / \partial o_{<< t >>}$.
    at: [T]
    decimals: 2
    mistakes:
      error_reversed:
        value: y[t] - p[t]
        tags: [B8]
        say: The sign is reversed. The gradient at the logits is the prediction minus the target.
      gradient_at_probabilities:
        value: -y[t] / p[t]
        tags: [B8]
        say: You used $\partial L / \partial p_t$. Go on through the softmax to the logits, where the gradient is $p_t - y_t$.
  g_last:
    value: W_hy.T @ e[T]
    is: grad(sum(-y[t] @ log(p[t]), t), h[T])
    symbol: \frac{\partial L}{\partial h_{<< T >>}}
    why: No step follows the last one, so its state reaches the loss through its own output only.
    ask: Compute $\partial L / \partial h_{<< T >>}$.
    mistakes:
      tanh_slope_added:
        value: (W_hy.T @ e[T]) * (1 - h[T]**2)
        say: You went on through a tanh, to the pre-activation. No tanh lies between the state and the logits.
  db_y:
    value: sum(e[t], t)
    is: grad(sum(-y[t] @ log(p[t]), t), b_y)
    why: The bias is added to the logits at every step, so it collects all their gradients.
    ask: Compute $\partial L / \partial b_y$.
    decimals: 2
  dW_hy:
    value: sum(outer(e[t], h[t]), t)
    is: grad(sum(-y[t] @ log(p[t]), t), W_hy)
    why: Each step adds the outer product of its logit gradient and its state.
    note: Some texts put $\partial L / \partial p_t$ in this sum. The weights feed the logits, so it takes $p_t - y_t$.
    ask: Compute $\partial L / \partial W_{hy}$, a matrix with the shape of $W_{hy}$.
    marks: 2
mistakes:
  not_summed_over_time:
    tags: [B6]
    change:
      db_y: e[T]
      dW_hy: outer(e[T], h[T])
    say: That is the last step's term alone. The output layer is shared, so add a term for every step.
  mean_for_sum:
    tags: [O4]
    change:
      db_y: sum(e[t], t) / T
      dW_hy: sum(outer(e[t], h[t]), t) / T
    say: You averaged over the steps. This loss is a sum, so its gradient is a sum too.
