title: A faulty estimate of a gradient
topic: gradients
difficulty: 2
skills: [21, 28]
tags: [faulty-line, calculation]
minutes: 6
tables:
  lines:
    slope:
      text: Line 1
      why: The slope of tanh is $1 - h^2$, << "but this line uses $1 - h$" if fault == "slope" else "as this line has it" >>.
    factor:
      text: Line 2
      why: One step back multiplies by the weight times the slope, << "but this line leaves out the slope" if fault == "factor" else "as this line has it" >>.
    links:
      text: Line 3
      why: The number of links is the difference of the two indices, << "but this line gives the later index" if fault == "links" else "as this line has it" >>.
    product:
      text: Line 4
      why: The chain rule multiplies the factors, which gives the power $f^k$, << "but this line takes $f$ times $k$" if fault == "product" else "as this line has it" >>.
given:
  fault: row(lines)
  w: one_of(0.8, 0.9, 1.2, 1.5)
  held: one_of(0.3, 0.4, 0.5, 0.6, 0.7)
  early: integer(1, 4)
  late: early + integer(5, 12)
  s_shown: 1 - held if fault == "slope" else 1 - held**2
  f_shown: w if fault == "factor" else w * s_shown
  k_shown: late if fault == "links" else late - early
require:
  - abs(f - 1) > 0.05
notation:
  held: h
  late: t_{\mathrm{late}}
  early: t_{\mathrm{early}}
text: |
  A one-unit RNN has $h_t = \tanh(w h_{t-1} + u x_t)$ with << show(w) >>. Its inputs hold the state at << show(held) >> at every step.
  A student works out $m = \partial h_{<< late >>} / \partial h_{<< early >>}$. One line brings in an error, and the others follow soundly from the lines before them.

  **Line 1.** The slope of tanh at each step is $s = << s_shown >>$.

  **Line 2.** Each step back multiplies the gradient by $f = << f_shown >>$.

  **Line 3.** The number of steps back is $k = << k_shown >>$.

  **Line 4.** So $m = << f_shown >><% if fault == "product" %> \times << k_shown >><% else %>^{<< k_shown >>}<% endif %>$.
steps:
  a:
    value: log((1 + held) / (1 - held)) / 2
    why: $a$ is the pre-activation that gives this state.
  line:
    type: choice
    options: lines
    shuffle: false
    value: fault
    ask: Which line brings in the error?
    marks: 1.5
  f:
    value: w * (1 - held**2)
    is: w * grad(tanh(a), a)
    symbol: f
    why: One step back passes through the tanh and then the weight.
    ask: What is the true factor per step?
    mistakes:
      tanh_factor_left_out:
        value: w
        tags: [V2]
        say: Each step back also passes through tanh. Multiply the weight by $1 - h^2$.
      square_forgotten:
        value: w * (1 - held)
        tags: [B9]
        say: The slope of tanh is $1 - h^2$. Square the state before subtracting it.
  k:
    value: late - early
    why: There is one factor for each link between the two states.
  m:
    value: f**k
    is: (w * grad(tanh(a), a))**(late - early)
    symbol: m
    why: The chain rule multiplies the factors.
    ask: Compute the true value of $m$.
    figures: 3
    marks: 1.5
    mistakes:
      later_index_as_distance:
        value: f**late
        tags: [V1]
        say: The power is the number of links, which is the difference of the two indices.
      factors_added:
        value: f * (late - early)
        say: The chain rule multiplies the factors. Raise the factor to a power.
