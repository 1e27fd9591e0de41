title: How much gradient gets back?
topic: gradients
difficulty: 1
skills: [28]
tags: [calculation]
minutes: 5
tables:
  fates:
    vanishes:
      text: It shrinks towards 0
      why: This happens when the factor per step is below 1.
    explodes:
      text: It grows without limit
      why: This happens when the factor per step is above 1.
    settles:
      text: It levels off above 0
      why: This would need a factor per step of exactly 1.
given:
  kind: one_of("small", "damped", "large")
  w: decimal(0.6, 0.9) if kind == "small" else decimal(1.1, 1.5) if kind == "damped" else decimal(1.5, 2.2)
  s: decimal(0.4, 0.6) if kind == "damped" else decimal(0.7, 0.9)
  early: integer(1, 8)
  late: early + integer(6, 19)
notation:
  late: t_{\mathrm{late}}
  early: t_{\mathrm{early}}
text: |
  A one-unit RNN has $h_t = \tanh(w h_{t-1} + u x_t)$ with << show(w) >>. Its only loss is at step << late >>.
  Assume that the slope of tanh is << show(s) >> at every step.
steps:
  a:
    value: log((1 + sqrt(1 - s)) / sqrt(s))
    why: $a$ is a pre-activation at which tanh has this slope.
  f:
    value: w * s
    is: w * grad(tanh(a), a)
    symbol: f
    why: One step back passes through the tanh and then the recurrent weight.
    ask: By what factor $f$ is the gradient multiplied in going back one step, from $h_t$ to $h_{t-1}$?
    decimals: 2
    mistakes:
      tanh_factor_left_out:
        value: w
        tags: [V2]
        say: Each step back also passes through tanh. Multiply the weight by its slope.
  k:
    value: late - early
    why: There is one factor for each link between neighbouring states.
    ask: How many such factors lie between $h_{<< late >>}$ and $h_{<< early >>}$?
    mistakes:
      later_index_as_distance:
        value: late
        tags: [V1]
        say: That is the index of the later step. The number of links is the difference of the two indices.
      states_counted:
        when: early > 1
        value: late - early + 1
        tags: [V1]
        say: That counts the states at both ends. Count the links between them, which is one fewer.
  m:
    value: f**k
    is: (w * grad(tanh(a), a))**(late - early)
    symbol: m
    why: The chain rule multiplies the factors.
    ask: Compute the multiplier $m = \partial h_{<< late >>} / \partial h_{<< early >>}$.
    figures: 3
    mistakes:
      factors_added:
        value: f * k
        say: The chain rule multiplies the factors. Raise $f$ to the power $k$.
  fate:
    type: choice
    options: fates
    value: where(f < 1, "vanishes", where(f > 1, "explodes", "settles"))
    why: What counts is the whole factor, $f = << f >>$, and not the weight or the slope alone.
    ask: Under the same assumption, what happens to the multiplier as the two steps get further apart?
