title: Reading a gradient plot
topic: gradients
difficulty: 2
skills: [28, 29, 32]
tags: [figure, reverse, calculation]
minutes: 7
tables:
  lines:
    first:
      text: Network P
      why: Its line ends at $10^{<< ends[1] >>}$.
    second:
      text: Network Q
      why: Its line ends at $10^{<< ends[2] >>}$.
    third:
      text: Network R
      why: Its line ends at $10^{<< ends[3] >>}$.
given:
  K: one_of(20, 30, 40, 50, 60, 80)
  drop: one_of(4, 6)
  ends: shuffled([-drop, one_of(2, 4), one_of(0, -2)])   # even powers of ten fall on grid lines
  factors: 10.0**(ends / K)
  steepest: argmin(ends)
  depth: integer(9, 20)
  w: decimal(1.1, 1.6)
notation:
  drop: D
  depth: E
text: |
  Three one-unit tanh RNNs, P, Q and R, each multiply the gradient by a constant positive factor at every step back.
  The plot shows the gradient's size relative to its size at the loss. Each line ends on a labelled grid line.

  << figure("gradient_plot", factors=factors, steps=K, labels=["P", "Q", "R"]) >>
steps:
  clip:
    type: choice
    options: lines
    shuffle: false
    value: ends > 0
    why: Clipping limits a gradient that has grown. It does nothing for one that has shrunk or stayed level.
    ask: Which network has the problem that gradient clipping is meant for?
  f:
    value: 10**(-drop / K)
    why: The line of network << ["P", "Q", "R"][steepest] >> falls by $D = << drop >>$ powers of ten in $K = << K >>$ steps, so $f^K = 10^{-D}$.
    ask: Find the factor per step, $f$, of the network whose gradient shrinks fastest.
    marks: 2
    mistakes:
      natural_scale:
        value: exp(-drop / K)
        say: The axis counts powers of 10, not of $e$. Solve $f^K = 10^{-D}$.
  k:
    value: depth * K / drop
    why: The line loses $D / K$ powers of ten at each step, and has to lose $E = << depth >>$.
    ask: If that network's line went on, at how many steps back would it reach $10^{-<< depth >>}$? The answer need not be whole. Work from the plot, not from a rounded factor.
    decimals: 1
  h:
    value: sqrt(1 - f / w)
    symbol: '|h|'
    why: The factor is the weight times the slope of tanh, $f = w (1 - h^2)$.
    note: So a weight above 1 does not prevent vanishing.
    ask: That network's recurrent weight is << show(w) >>, and its inputs hold its state at a constant $h$. Find $|h|$.
    decimals: 2
    marks: 2
    mistakes:
      root_not_taken:
        value: 1 - f / w
        tags: [B9]
        say: The slope of tanh is $1 - h^2$, so that is $h^2$. Take the square root.
