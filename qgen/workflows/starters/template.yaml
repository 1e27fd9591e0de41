title: One neuron and its gradient
difficulty: 1                       # 1 to 3
given:                              # drawn anew for each paper
  w: decimal(0.2, 0.9)
  x: integer(1, 3)
  y: decimal(0.1, 0.9)
require:                            # drawn again until this holds
  - abs(p - y) > 0.15
text: |
  A neuron outputs $p = \sigma(w x)$, and its loss is $L = (p - y)^2 / 2$. Take << show(w, x, y) >>.
steps:                              # the solution, written once
  p:
    value: sigmoid(w * x)
    ask: Compute $p$.
  L: (p - y)**2 / 2                 # worked, but not asked
  dw:
    value: (p - y) * p * (1 - p) * x
    is: grad(L, w)                  # `qgen check` proves this
    why: The chain rule goes back through the loss, the sigmoid and the product.
    ask: Compute $\partial L / \partial w$.
    marks: 2
    mistakes:
      slope_dropped:
        value: (p - y) * x
        say: The way back passes through the sigmoid. Multiply by its slope, $p (1 - p)$.
