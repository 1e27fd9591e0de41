# A small tanh RNN with a softmax output and a summed cross-entropy loss. The template that uses it gives T.
index:
  t: 1..T
given:
  d: integer(2, 3) if T == 2 else 2
  n: integer(2, 2)                  # the hidden size; h names the states
  v: integer(2, 3) if T == 2 else 2 # three steps of larger sizes take too long by hand
  W_xh: matrix(n, d, decimal(-0.9, 0.9))
  W_hh: matrix(n, n, decimal(-0.9, 0.9))
  W_hy: matrix(v, n, decimal(-0.9, 0.9))
  b_h: vector(n, decimal(-0.3, 0.3))
  b_y: vector(v, decimal(-0.3, 0.3))
  h_0: vector(n, decimal(-0.5, 0.5))
  x[t]: vector(d, integer(-1, 1)) if T == 2 else one_hot(d) * one_of(-1, 1)
  y[t]: one_hot(v)
steps:
  a[t]:
    value: W_xh @ x[t] + W_hh @ h[t-1] + b_h
    why: The pre-activation $a_t$ mixes the new input with the previous state.
  h[t]:
    value: tanh(a[t])
  o[t]:
    value: W_hy @ h[t] + b_y
    why: The output layer gives a score for each class.
  p[t]:
    value: softmax(o[t])
    why: Softmax turns the scores into probabilities.
  L: sum(-y[t] @ log(p[t]), t)
