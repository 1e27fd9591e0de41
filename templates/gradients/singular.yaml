title: Spectral radius against largest singular value
topic: gradients
difficulty: 3
skills: [30, 90]
tags: [calculation, concept]
minutes: 11
tables:
  claims:
    dies_out:
      text: Whatever the gradient is at the loss, it tends to 0 as it goes further back.
      why: This holds exactly when $\rho < 1$, and here $\rho = << rho >>$.
    stretched:
      text: There is a gradient whose norm grows in one step back.
      why: This holds exactly when $\sigma_{\max} > 1$, and here $\sigma_{\max} = << sigma|fixed(2) >>$.
  verdicts:
    must_vanish:
      text: Gradients must vanish over long distances
      why: This follows when $\sigma_{\max} < 1$. No slope of tanh exceeds 1, so every step then shrinks the norm.
    must_explode:
      text: Gradients must explode over long distances
      why: Some texts say this of $\sigma_{\max} > 1$. That is necessary for explosion but not sufficient, since small slopes can outweigh it.
    open:
      text: That value alone does not settle the matter
      why: This is so when $\sigma_{\max} > 1$. The bound then allows growth, but does not force it.
    must_hold:
      text: Gradients must keep about the same norm
      why: No value of $\sigma_{\max}$ guarantees this, since the slopes of tanh vary with the state.
given:
  kind: one_of("contracting", "contracting", "transient", "transient", "growing")
  a: one_of(-1, 1) * (decimal(1.1, 1.4) if kind == "growing" else decimal(0.4, 0.7) if kind == "contracting" else decimal(0.5, 0.9))
  b: one_of(-1, 1) * (decimal(0.3, 0.6) if kind == "contracting" else decimal(0.9, 1.8))
  d: decimal(0.1, 0.4)
  W: one_of([[a, b], [0, d]], [[d, b], [0, a]], [[a, 0], [b, d]], [[d, 0], [b, a]])
require:
  - abs(sigma - 1) > 0.05
notation:
  trace: \tau
  determinant: \Delta
  sigma: \sigma_{\max}
text: |
  An RNN has the recurrent matrix << show(W) >>
  Write $\rho$ for its spectral radius and $\sigma_{\max}$ for its largest singular value. Norms are Euclidean.
steps:
  rho:
    value: spectral_radius(W)
    is: max(abs(W[1, 1]), abs(W[2, 2]))
    why: $\rho$ is the largest absolute value of an eigenvalue. The eigenvalues of a triangular matrix are its diagonal entries.
    ask: Find $\rho$.
    decimals: 2
    mistakes:
      singular_value_given:
        value: sigma_max(W)
        tags: [V4]
        say: That is the largest singular value. Some texts treat the two as one, but $\rho$ comes from the eigenvalues of $W$ itself.
      largest_signed_eigenvalue:
        when: a < 0
        value: max(W[1, 1], W[2, 2])
        tags: [V4]
        say: A negative eigenvalue counts by its size. Take absolute values before choosing the largest.
  M:
    value: W.T @ W
    why: Each entry is the dot product of two columns of $W$.
    ask: Compute $M = W^\top W$.
    decimals: 2
    mistakes:
      transpose_on_the_right:
        value: W @ W.T
        say: That is $W W^\top$. It has the same eigenvalues, but other entries. Put the transpose on the left.
  trace:
    value: M[1, 1] + M[2, 2]
    why: The eigenvalues of $M$ solve $\lambda^2 - \tau \lambda + \Delta = 0$, where $\tau$ is its trace and $\Delta$ its determinant.
  determinant: M[1, 1] * M[2, 2] - M[1, 2] * M[2, 1]
  lam_max:
    value: (trace + sqrt(trace**2 - 4 * determinant)) / 2
    symbol: \lambda_{\max}
  sigma:
    value: sqrt(lam_max)
    is: sigma_max(W)
    why: The singular values of $W$ are the square roots of the eigenvalues of $M$.
    ask: Find $\sigma_{\max}$.
    marks: 2
    mistakes:
      root_not_taken:
        value: lam_max
        say: That is the largest eigenvalue of $M$. Take its square root.
      spectral_radius_given:
        value: rho
        tags: [V4]
        say: That is the spectral radius. The two agree for a symmetric matrix, but this one is not. Use the eigenvalues of $M$.
  linear:
    type: true_false
    options: claims
    value: '[rho < 1, sigma > 1]'
    ask: Suppose that the recurrence is linear, $h_t = W h_{t-1} + U x_t$, and that a gradient goes back from a single loss. Mark each statement true or false.
    marks: 2
  with_tanh:
    type: choice
    options: verdicts
    value: where(sigma < 1, "must_vanish", "open")
    why: One step back multiplies the norm by at most $\sigma_{\max}$, so $k$ steps multiply it by at most $\sigma_{\max}^k$. This is only an upper bound.
    ask: Now suppose that $h_t = \tanh(W h_{t-1} + U x_t)$. If you knew nothing of $W$ but this value of $\sigma_{\max}$, what could you conclude?
