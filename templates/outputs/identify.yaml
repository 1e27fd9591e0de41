title: Which activation made this output?
topic: outputs
difficulty: 2
skills: [27]
tags: [concept, reverse]
minutes: 6
tables:
  vectors:
    shares:
      text: $(<< p|join >>)$
      can: {softmax: true, sigmoid: true, tanh: true, relu: true}
      why: Its entries lie strictly between 0 and 1, and add up to 1.
    over_one:
      text: $(<< high|join >>)$
      can: {softmax: false, sigmoid: true, tanh: true, relu: true}
      why: Its entries lie strictly between 0 and 1, and add up to more than 1.
    under_one:
      text: $(<< low|join >>)$
      can: {softmax: false, sigmoid: true, tanh: true, relu: true}
      why: Its entries lie strictly between 0 and 1, and add up to less than 1.
    signed_total_one:
      text: $(<< signed|join >>)$
      can: {softmax: false, sigmoid: false, tanh: true, relu: false}
      why: Its entries add up to 1 and lie strictly between $-1$ and 1, but one is negative.
    with_zero:
      text: $(<< zeroed|join >>)$
      can: {softmax: false, sigmoid: false, tanh: true, relu: true}
      why: One entry is exactly 0, and the others lie strictly between 0 and 1.
    large:
      text: $(<< big|join >>)$
      can: {softmax: false, sigmoid: false, tanh: false, relu: true}
      why: Its entries are positive, and one is above 1.
    wide:
      text: $(<< spread|join >>)$
      can: {softmax: false, sigmoid: false, tanh: false, relu: false}
      why: One entry is below $-1$ and one is above 1.
  others:
    tanh:
      text: tanh on each unit
      range: tanh gives any value strictly between $-1$ and 1.
    relu:
      text: ReLU on each unit
      range: ReLU gives 0 or any positive value. Some texts call it bounded, but it has no upper bound.
given:
  other: row(others)
  shown: rows(vectors, 5)
  p: distribution(3)
  high: vector(3, decimal(0.38, 0.95))
  low: vector(3, decimal(0.05, 0.29))
  a: decimal(0.61, 0.85)
  b: decimal(0.51, 0.75)
  signed: shuffled([a, b, 1 - a - b])
  zeroed: shuffled([0, decimal(0.11, 0.45), decimal(0.11, 0.45)])
  big: shuffled([decimal(1.15, 3.95), decimal(0.11, 0.95), decimal(0.11, 0.95)])
  spread: shuffled([decimal(-2.95, -1.15), decimal(1.15, 2.95), decimal(0.11, 0.95)])
  s: decimal(0.15, 0.85)
  r_1: decimal(0.45, 0.65)
  r_2: decimal(0.11, 0.25)
require:
  - any(each(shown[j].can.softmax, j, 1, 5))
  - not all(each(shown[j].can[other], j, 1, 5))
  - abs(s - 0.5) > 0.08
text: An output layer has three units, whose logits can be any finite numbers. The outputs below are exact, not rounded.
steps:
  from_softmax:
    type: select
    options: shown
    shuffle: false
    value: each(shown[j].can.softmax, j, 1, 5)
    why: Softmax outputs add up to 1. Each is above 0, since an exponential is never 0.
    ask: Which of these outputs could a softmax give?
  from_sigmoids:
    type: select
    options: shown
    shuffle: false
    value: each(shown[j].can.sigmoid, j, 1, 5)
    why: Each sigmoid gives any value strictly between 0 and 1. The total is free, so it may also happen to be 1.
    ask: Which could a sigmoid on each unit give?
  from_other:
    type: select
    options: shown
    shuffle: false
    value: each(shown[j].can[other], j, 1, 5)
    why: << other.range >>
    ask: Which could << other.text >> give?
  z:
    value: log(s / (1 - s))
    why: The inverse of the sigmoid is the log-odds of its output $s$.
    ask: A sigmoid unit outputs << s >>. Find its logit.
    decimals: 2
  gap:
    value: log(r_1 / r_2)
    symbol: z_1 - z_2
    why: In the ratio of two softmax outputs, $r_1 / r_2$, the shared denominator cancels and leaves $e^{z_1 - z_2}$.
    note: The logits themselves cannot be recovered, since adding a constant to them all changes nothing.
    ask: A softmax gives its first two units the outputs << r_1 >> and << r_2 >>. Find the difference $z_1 - z_2$ of their logits.
    decimals: 2
    mistakes:
      inverted_as_sigmoids:
        value: log(r_1 / (1 - r_1)) - log(r_2 / (1 - r_2))
        tags: [O1]
        say: That inverts two separate sigmoids. For softmax, take the logarithm of the ratio of the outputs.
