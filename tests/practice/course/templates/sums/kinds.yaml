title: Typed answers
minutes: 10
skills: [2]
symbols:
  h: size
  d: size
given:
  n: 7
  u: '[1, 2, 3]'
  v: '[10, 20]'
text: Take << show(n, u, v) >>.
steps:
  count:
    value: 1111 * n
    ask: Compute $1111 n$.
  doubled:
    value: 2 * u
    ask: Compute $2u$.
  W:
    value: outer(u, v)
    ask: Compute $W = u v^T$.
  size:
    type: shape
    value: '[3, 2]'
    ask: Give the shape of $W$.
  P:
    value: h * (d + h + 1)
    ask: Count a layer's parameters.
