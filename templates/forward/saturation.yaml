title: Saturated units
topic: forward
difficulty: 2
skills: [2, 9, 20]
tags: [calculation, reverse]
minutes: 8
tables:
  units:
    first:
      text: Unit 1
      why: Its slope is << slope[1]|fixed(3) >>, against the limit of << limit >>.
    second:
      text: Unit 2
      why: Its slope is << slope[2]|fixed(3) >>, against the limit of << limit >>.
    third:
      text: Unit 3
      why: Its slope is << slope[3]|fixed(3) >>, against the limit of << limit >>.
    fourth:
      text: Unit 4
      why: Its slope is << slope[4]|fixed(3) >>, against the limit of << limit >>.
given:
  limit: one_of(0.1, 0.15, 0.2, 0.25)
  h: shuffled([decimal(0.95, 0.99), decimal(-0.99, -0.80), one_of(-1, 1) * decimal(0.70, 0.98), decimal(-0.60, 0.60)]) * one_of(-1, 1)
  j: integer(1, 4)
  g: vector(4, one_of(-1, 1) * decimal(0.5, 2.0))
require:
  - min(abs(slope - limit)) > 0.01
  - abs(h[j]) > 0.3
notation:
  slope: s
text: |
  While debugging a tanh RNN, you print the state $h = \tanh(a)$ of its four units at one step, and the gradient
  $g = \partial L / \partial h$ of the loss $L$ at that state:
  << show(h, g) >>
  Call a unit *saturated* if the slope of its tanh, $s_i = \partial h_i / \partial a_i$, is below << limit >>. Take the printed values as exact, and count the units from 1.
steps:
  a:
    value: log((1 + h) / (1 - h)) / 2
    why: The inverse of tanh is $\tfrac{1}{2} \ln((1 + h) / (1 - h))$.
  slope:
    value: 1 - h**2
    is: grad(sum(tanh(a)), a)
    why: The slope of tanh can be read from its output, as $1 - h_i^2$.
    ask: Compute the vector $s$ of the four slopes.
    marks: 1.5
    mistakes:
      square_forgotten:
        value: 1 - h
        tags: [B9]
        say: The slope of tanh is $1 - h_i^2$. Square the state before subtracting it.
      tanh_applied_twice:
        value: 1 - tanh(h)**2
        tags: [B9]
        say: The state has already been through tanh. Use $1 - h_i^2$, not $1 - \tanh^2(h_i)$.
      sigmoid_slope:
        value: h * (1 - h)
        tags: [B9]
        say: $h (1 - h)$ is the slope of the sigmoid. For tanh, use $1 - h_i^2$.
  saturated:
    type: select
    options: units
    shuffle: false
    value: slope < limit
    why: The tanh flattens towards $-1$ as well as towards $+1$, so the sign of the state plays no part.
    ask: Which units are saturated?
  delta:
    value: g * slope
    is: grad(g @ tanh(a), a)
    symbol: \frac{\partial L}{\partial a}
    why: Each entry of the gradient is multiplied by its own unit's slope, so little gets through a saturated unit.
    ask: Compute $\partial L / \partial a$.
  a_unit:
    value: log((1 + h[j]) / (1 - h[j])) / 2
    symbol: a_{<< j >>}
    why: Invert the tanh of unit $j = << j >>$, with $\tanh^{-1}(h) = \tfrac{1}{2} \ln((1 + h) / (1 - h))$.
    ask: What was the pre-activation $a_{<< j >>}$ of unit << j >>?
    mistakes:
      tanh_not_inverted:
        value: tanh(h[j])
        say: You applied tanh again. To get from the state back to the pre-activation, apply its inverse.
  h_edge:
    value: sqrt(1 - limit)
    symbol: h_{\text{edge}}
    why: Saturation begins at the state $h_{\text{edge}}$ whose slope $1 - h^2$ equals the limit.
  a_edge:
    value: log((1 + h_edge) / (1 - h_edge)) / 2
    symbol: a_{\text{edge}}
    why: Inverting the tanh gives the pre-activation there.
    ask: A unit is saturated exactly when $|a_i|$ exceeds a certain value. Find that value.
    marks: 1.5
    mistakes:
      state_reported:
        value: h_edge
        say: That is the size of the state at which saturation begins. Apply the inverse of tanh to get the pre-activation.
