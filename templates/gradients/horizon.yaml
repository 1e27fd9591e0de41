title: How far back does the gradient last?
topic: gradients
difficulty: 2
skills: [28, 29]
tags: [calculation, symbolic, reverse]
minutes: 8
symbols:
  w: positive
  s: positive
  c: positive
given:
  shrinks: one_of(True, True, False)
  weight: decimal(0.7, 0.95) if shrinks else decimal(1.6, 2.2)
  slope: decimal(0.5, 0.8) if shrinks else decimal(0.8, 0.9)
  p: integer(-6, -2) if shrinks else integer(2, 6)
  limit: 10.0**p
  span: one_of(30, 40, 50, 60, 80, 100)
notation:
  weight: w
  slope: s
  limit: c
  span: n
text: |
  In a one-unit tanh RNN, the recurrent weight is $w > 0$. Assume that the slope of tanh has the same value $s$ at every step.
  The multiplier $m_k = \partial h_t / \partial h_{t-k}$ scales a gradient that goes back $k$ steps.
  An engineer counts the gradient as << "lost once $m_k$ falls below" if shrinks else "unsafe once $m_k$ rises above" >> a level $c$.
steps:
  crossing:
    value: log(c) / log(w * s)
    symbol: k^{*}
    why: Each step multiplies by $w s$, so $m_k = (w s)^k$. Set this equal to $c$ and take logarithms.
    ask: Treat $k$ as a real number, and take $w s \ne 1$. Give the $k$ at which $m_k = c$, in terms of $w$, $s$ and $c$.
    marks: 2
  reached:
    value: subs(crossing, w, weight, s, slope, c, limit)
    symbol: k^{*}
    why: Put the numbers into the formula.
  first:
    value: floor(reached) + 1
    type: integer
    symbol: k
    why: The level is passed at the first whole number of steps beyond $k^{*}$.
    ask: Take << show(weight, slope) >>, with $c = 10^{<< p >>}$. Find the smallest whole $k$ at which the gradient is << "lost" if shrinks else "unsafe" >>.
    marks: 2
    mistakes:
      rounded_down:
        value: floor(reached)
        say: After that many steps the level has not yet been passed. Round up.
  f:
    value: 10**(p / span)
    why: The factor per step, $f = w s$, must satisfy $f^n = 10^p$, where $n = << span >>$ and $p = << p >>$.
  needed:
    value: f / slope
    symbol: w_{\mathrm{new}}
    why: The weight is that factor divided by the slope.
    note: In a real network the slope changes with the state, so no fixed weight holds the factor in place.
    ask: With the same $s$ and $c$, what weight would make $m_{<< span >>}$ equal $c$ exactly?
    marks: 2
mistakes:
  tanh_factor_left_out:
    tags: [V2]
    change:
      crossing: log(c) / log(w)
      needed: f
    say: Each step back also passes through tanh, so the factor per step is $w s$ and not $w$.
