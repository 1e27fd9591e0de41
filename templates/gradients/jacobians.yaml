title: A product of Jacobians
topic: gradients
difficulty: 3
skills: [9, 89]
tags: [calculation]
minutes: 12
index:
  t: 2..3
given:
  W: matrix(2, 2, decimal(-1.4, 1.4))
  h_1: vector(2, decimal(-0.6, 0.6))
  u[t]: vector(2, decimal(-0.9, 0.9))
  g_3: vector(2, one_of(-2, -1, 1, 2))
require:
  - max(abs(h[t])) < 0.85
  - min(abs(h[t])) > 0.05
  - abs(W[1, 2] - W[2, 1]) > 0.25
notation:
  J[t]: J_{<< t >>}
  P: P
  g_1: g_1
text: |
  A two-unit RNN has $h_t = \tanh(W h_{t-1} + U x_t)$, with column vectors. Its only loss, $L$, is at step 3, and $g_t = \partial L / \partial h_t$ is a column.
  Entry $(i, j)$ of a Jacobian $\partial a / \partial b$ is $\partial a_i / \partial b_j$. A forward pass gives the states below.
  << show(W, h_1, h[2], h[3], g_3) >>
steps:
  h[t]:
    value: tanh(W @ h[t-1] + u[t])
    handed: 1
  L: g_3 @ h[3]
  s[t]:
    value: 1 - h[t]**2
    why: $s_t$ holds the slopes of tanh at step $t$.
    mistakes:
      slope_at_wrong_step:
        value: 1 - h[t-1]**2
        tags: [B5]
        say: The tanh between $h_{t-1}$ and $h_t$ produces $h_t$, so its slope is $1 - h_t^2$.
  J[t]:
    value: diag(s[t]) @ W
    is: grad(h[t], h[t-1])
    why: Row $i$ of $W$ feeds unit $i$, so it is scaled by that unit's slope.
    ask: Compute the Jacobian $J_{<< t >>} = \partial h_{<< t >>} / \partial h_{<< t - 1 >>}$.
    at: [2, 3]
    marks: 1.5
    mistakes:
      tanh_factor_left_out:
        value: W
        tags: [V2]
        say: Each step also passes through tanh. Scale row $i$ of $W$ by unit $i$'s slope.
      columns_scaled:
        value: W @ diag(s[t])
        say: The tanh acts after $W$, so its slopes scale the rows and not the columns.
      other_layout:
        value: W.T @ diag(s[t])
        say: That is the Jacobian's transpose, which some texts call the Jacobian. Here each row belongs to an entry of $h_t$.
  P:
    value: J[3] @ J[2]
    is: grad(h[3], h_1)
    why: A change in $h_1$ goes through $J_2$ first, so $J_2$ stands on the right.
    ask: Compute $P = \partial h_3 / \partial h_1$.
    marks: 2
    mistakes:
      order_reversed:
        value: J[2] @ J[3]
        say: Matrices do not commute. The later step's Jacobian goes on the left.
      entry_by_entry:
        value: J[3] * J[2]
        say: That multiplies entry by entry. The chain rule takes the matrix product.
      jacobians_added:
        value: J[3] + J[2]
        say: Along one path, the chain rule multiplies. Take the matrix product.
  g_1:
    value: P.T @ g_3
    is: grad(L, h_1)
    why: A column gradient goes back through the Jacobian's transpose.
    ask: Compute $g_1$.
    mistakes:
      transpose_dropped:
        value: P @ g_3
        tags: [B4]
        say: Going backwards, multiply by $P^\top$. The matrix is square, so no shape error warns of this.
