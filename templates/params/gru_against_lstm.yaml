title: How much larger is the LSTM?
topic: params
difficulty: 2
skills: [66, 77, 80]
tags: [calculation]
minutes: 8
use: [_shared/biases]
given:
  counted: '"several"'
  d: one_of(20, 30, 50, 80, 100, 200, 300)
  h: one_of(32, 40, 64, 100, 128, 200, 256)
  v: one_of(200, 300, 500, 600, 800, 1000)
  from_gru: one_of(True, False)
notation:
  B_G: B_{\text{GRU}}
  B_L: B_{\text{LSTM}}
  P_G: P_{\text{GRU}}
  P_L: P_{\text{LSTM}}
text: |
  A next-word model has one recurrent layer of $h = << h >>$ units, which reads fixed word vectors of size $d = << d >>$. A
  dense layer with biases then scores $v = << v >>$ words. The team << "replaces its GRU with an LSTM" if from_gru else "replaces its LSTM with a GRU" >>
  of the same width. Neither the word vectors nor the initial states are parameters.
steps:
  B_G:
    value: convention.biases["gru"]
    why: $B$ counts the bias vectors in a block of weights.
  B_L:
    value: convention.biases["lstm"]
    why: Count the bias vectors in a block of the LSTM.
  P_G:
    value: 3 * h * (d + h + B_G)
    why: A GRU has three blocks, for two gates and the candidate.
    ask: How many parameters does the GRU layer have?
  P_L:
    value: 4 * h * (d + h + B_L)
    why: An LSTM has four blocks, for three gates and the candidate.
    ask: How many parameters does the LSTM layer have?
  layer_change:
    value: (P_L - P_G) / P_G if from_gru else (P_L - P_G) / P_L
    why: A relative change is measured against the count before the change.
    ask: By what fraction does the recurrent layer's count << "rise" if from_gru else "fall" >>? Give a decimal, such as 0.125 for 12.5%.
  head:
    value: v * (h + 1)
    why: The dense layer is the same in both models.
  model_change:
    value: (P_L - P_G) / (P_G + head) if from_gru else (P_L - P_G) / (P_L + head)
    why: The difference is the same as before, but it is now a share of the whole original model.
    note: The familiar ratio of about 4 to 3 holds for the recurrent layers alone. A large output layer dilutes it.
    ask: By what fraction does the whole model's count << "rise" if from_gru else "fall" >>? Give a decimal.
    marks: 2
    mistakes:
      head_ignored:
        value: layer_change
        tags: [P10]
        say: That is the change in the recurrent layer alone. Add the dense layer to the count that you divide by.
mistakes:
  candidate_missed:
    tags: [P12]
    change:
      P_G: 2 * h * (d + h + B_G)
      P_L: 3 * h * (d + h + B_L)
    say: The candidate has its own weights, as each gate does. A GRU has three blocks and an LSTM four.
  cells_swapped:
    tags: [P12]
    change:
      P_G: 4 * h * (d + h + B_G)
    say: Four blocks make an LSTM. A GRU has three.
  wrong_base:
    tags: [P18]
    change:
      layer_change: (P_L - P_G) / P_L if from_gru else (P_L - P_G) / P_G
      model_change: (P_L - P_G) / (P_L + head) if from_gru else (P_L - P_G) / (P_G + head)
    say: You divided by the new count. Divide by the old one, since 3 to 4 is a rise of a third but 4 to 3 a fall of a quarter.
