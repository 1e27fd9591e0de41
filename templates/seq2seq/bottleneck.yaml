title: The bottleneck, and the price of attention
topic: seq2seq
difficulty: 1
skills: [85, 87]
tags: [concept, calculation]
minutes: 6
use: [_shared/seq2seq_statements]
given:
  n: one_of(64, 100, 128, 200, 256, 512)
  T: integer(20, 90, 5)
  U: integer(11, 19, 2)
  shown: rows(statements, 4, "group")
text: |
  A summariser's encoder is one GRU layer of $n = << n >>$ units, which reads $T = << T >>$ tokens in one direction.
  Its decoder runs for $U = << U >>$ steps. Count only states that the encoder computes, and not its initial state.
steps:
  plain:
    value: n
    symbol: \text{numbers kept}
    why: The decoder gets the encoder's last state alone, however long the input is. This is the bottleneck.
    ask: Without attention, how many numbers from the encoder's states must be kept for the decoder to use?
    mistakes:
      grows_with_input:
        value: T * n
        say: Without attention only the last state is handed over. Its size does not depend on the input's length.
  attended:
    value: T * n
    symbol: \text{numbers kept}
    why: Attention keeps every encoder state within reach, so the store grows with the input.
    ask: With attention over the whole input, how many must be kept?
  scores:
    value: T * U
    why: Each decoder step scores every encoder state.
    ask: How many attention scores are computed in writing the whole summary, with one attention head?
    mistakes:
      scored_once:
        value: T
        say: The scores depend on the decoder's state, so they are computed again at each of its steps.
      lengths_added:
        value: T + U
        say: Every pair of a decoder step and an encoder state has a score. Multiply the two lengths.
  facts:
    type: true_false
    options: shown
    value: shown.holds
    ask: Mark each of these general statements true or false.
    marks: 2
