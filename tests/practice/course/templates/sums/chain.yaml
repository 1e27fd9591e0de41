title: Two steps
difficulty: 1
minutes: 4
skills: [1]
given:
  w: decimal(0.3, 0.9)
  x: integer(2, 5)
text: Take << show(w, x) >>.
steps:
  a:
    value: w * x
    why: The weight scales the input.
  h:
    value: tanh(a / 4)
    why: The activation squashes it.
    ask: Compute $h = \tanh(wx / 4)$.
    mistakes:
      tanh_dropped:
        value: a / 4
        say: You left out the activation.
        tags: [A6]
  y:
    value: 3 * h + x
    ask: Compute $y = 3h + x$.
