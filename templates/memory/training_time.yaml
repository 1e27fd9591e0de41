title: Faster epochs or fewer epochs
topic: memory
difficulty: 1
skills: [81]
tags: [calculation]
minutes: 5
tables:
  winners:
    gru:
      text: The GRU
      why: Its shorter epochs << "more than make up" if t_G < t_L else "do not make up" >> for their greater number.
    lstm:
      text: The LSTM
      why: It saves << "too few" if t_G < t_L else "enough" >> epochs to make up for their length.
    tie: {text: Neither, why: The two total times differ.}
given:
  s_G: integer(40, 150)
  s_L: s_G + (s_G * integer(12, 36)) // 100
  n_L: integer(10, 24)
  n_G: n_L + integer(1, 7)
require:
  - abs(n_G * s_G - n_L * s_L) > 30
notation:
  s_G: s_{\text{GRU}}
  s_L: s_{\text{LSTM}}
  n_G: n_{\text{GRU}}
  n_L: n_{\text{LSTM}}
  t_G: t_{\text{GRU}}
  t_L: t_{\text{LSTM}}
text: |
  Two models are trained on the same data and the same hardware until they reach the same validation loss.

  | Model | Seconds per epoch, $s$ | Epochs needed, $n$ |
  |---|---|---|
  | GRU | << s_G >> | << n_G >> |
  | LSTM | << s_L >> | << n_L >> |
steps:
  t_G:
    value: n_G * s_G / 60
    decimals: 1
    why: Multiply the epochs by their length, and convert to minutes.
    ask: How many minutes does the GRU take?
  t_L:
    value: n_L * s_L / 60
    decimals: 1
    why: Do the same for the LSTM.
    ask: How many minutes does the LSTM take?
  winner:
    type: choice
    options: winners
    shuffle: false
    value: where(t_G < t_L, "gru", "lstm")
    note: A shorter epoch does not settle it. Which model needs fewer epochs depends on the task.
    ask: If they start together on separate machines, which finishes first?
    marks: 0.5
  most:
    value: (n_L * s_L) // s_G
    symbol: n_{\max}
    why: Divide the LSTM's total seconds by the length of a GRU epoch, and round down.
    ask: What is the greatest whole number of epochs that the GRU could run without taking longer than the LSTM does?
    marks: 1.5
    mistakes:
      rounded_up:
        value: (n_L * s_L) // s_G + 1
        say: The last of those epochs would end too late. Round down.
      ratio_inverted:
        value: (n_L * s_G) // s_L
        say: GRU epochs are shorter, so more of them fit. Divide the LSTM's total time by the GRU's time per epoch.
mistakes:
  seconds_for_minutes:
    tags: [V7]
    change:
      t_G: n_G * s_G
      t_L: n_L * s_L
    say: That is in seconds. Divide by 60.
