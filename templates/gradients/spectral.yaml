title: Eigenvalues of a linear recurrence
topic: gradients
difficulty: 2
skills: [30]
tags: [calculation]
minutes: 9
tables:
  fates:
    vanishes:
      text: It vanishes, shrinking towards 0
      why: This happens when the spectral radius is below 1.
    explodes:
      text: It explodes, growing without limit
      why: This happens when the spectral radius is above 1.
    settles:
      text: It levels off above 0
      why: This would need a spectral radius of exactly 1.
given:
  lead: one_of(-1, -1, 1)
  grows: one_of(True, False)
  major: lead * (decimal(1.1, 1.5) if grows else decimal(0.6, 0.9))
  minor: one_of(-1, 1, 1) * decimal(0.2, 0.5)
  m: one_of(-1, 1)
  n: one_of(-2, 1) * m
  W: '[[1, m], [n, 1 + m * n]] @ diag([major, minor]) @ [[1 + m * n, -m], [-n, 1]]'   # so that the eigenvalues are round
  g_T: vector(2, one_of(-2, -1, 1, 2))
require:
  - abs(det([g_T, g_back])) > 0.05  # an eigenvector would not show the long-run behaviour
notation:
  trace: \tau
  determinant: \Delta
text: |
  A linear RNN has $h_t = W h_{t-1} + U x_t$, with column vectors and no activation. Its only loss, $L$, is at the last step, $T$.
  Write $g_t = \partial L / \partial h_t$, as a column. Take << show(W, g_T) >>
steps:
  g_back:
    value: W.T @ g_T
    is: grad(g_T @ (W @ state), state)
    symbol: g_{T-1}
    why: Each step back multiplies the gradient by $W^\top$.
  state:
    value: zeros(2)
    symbol: h_{T-2}
    why: The recurrence is linear, so any state gives the same gradient.
  g_two_back:
    value: W.T @ g_back
    is: grad(g_T @ (W @ (W @ state)), state)
    symbol: g_{T-2}
    ask: Compute $g_{T-2}$.
    decimals: 2
    marks: 1.5
  trace:
    value: W[1, 1] + W[2, 2]
    why: The eigenvalues solve $\lambda^2 - \tau \lambda + \Delta = 0$, where $\tau$ is the trace and $\Delta$ the determinant.
  determinant: W[1, 1] * W[2, 2] - W[1, 2] * W[2, 1]
  root:
    value: sqrt(trace**2 - 4 * determinant)
    symbol: r
    why: $r$ is the square root in the quadratic formula.
  upper:
    value: (trace + root) / 2
    symbol: \lambda_1
  lower:
    value: (trace - root) / 2
    symbol: \lambda_2
  lam:
    value: '[upper, lower]'
    ask: Find the eigenvalues of $W$, as a vector $(\lambda_1, \lambda_2)$ with $\lambda_1 > \lambda_2$.
    decimals: 2
    marks: 2
  rho:
    value: max(abs(lam[1]), abs(lam[2]))
    is: spectral_radius(W)
    why: The spectral radius is the largest absolute value of an eigenvalue.
    ask: Give the spectral radius $\rho$ of $W$.
    decimals: 2
    mistakes:
      largest_signed_eigenvalue:
        when: lead < 0
        value: max(lam)
        tags: [V4]
        say: A negative eigenvalue counts by its size. Take absolute values before choosing the largest.
      singular_value_given:
        value: sigma_max(W)
        tags: [V4]
        say: That is the largest singular value, which can exceed the spectral radius. Use the eigenvalues.
  fate:
    type: choice
    options: fates
    value: where(rho < 1, "vanishes", where(rho > 1, "explodes", "settles"))
    why: In the long run, each step multiplies the norm by about $\rho$, whatever the first few steps do.
    note: This test is exact for a linear recurrence. With tanh, the slopes matter too, and $\rho$ alone does not settle it.
    ask: What happens to the norm of $g_{T-k}$ as $k$ grows large?
    marks: 0.5
mistakes:
  transpose_dropped:
    tags: [B4]
    change:
      g_back: W @ g_T
      g_two_back: W @ g_back
    say: Going backwards, multiply by $W^\top$ and not by $W$.
