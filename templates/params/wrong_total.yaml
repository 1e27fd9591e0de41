title: Diagnosing a wrong total
topic: params
difficulty: 3
skills: [49, 52, 54]
tags: [calculation, reverse]
minutes: 10
tables:
  slips:
    input_width:
      place: 1
      text: Layer 2 was given the network's input as its input.
      why: Giving layer 2 an input of size $d$ leads to a total of << totals[1]|grouped >>.
    link:
      place: 2
      text: The matrix from layer 1 to layer 2 was left out.
      why: Leaving out those $h_2 h_1$ weights leads to a total of << totals[2]|grouped >>.
    no_biases:
      place: 3
      text: The biases of both recurrent layers were left out.
      why: Leaving out those $h_1 + h_2$ biases leads to a total of << totals[3]|grouped >>.
    two_biases:
      place: 4
      text: Each recurrent layer was given two bias vectors.
      why: Adding $h_1 + h_2$ more biases, as PyTorch does, leads to a total of << totals[4]|grouped >>.
    equal_widths:
      place: 5
      text: Layer 2 was taken to have as many units as layer 1.
      why: Using $h_1$ for both widths leads to a total of << totals[5]|grouped >>.
    head:
      place: 6
      text: The dense layer was left out, with its biases.
      why: Leaving out those $v(h_2 + 1)$ parameters leads to a total of << totals[6]|grouped >>.
    recurrent:
      place: 7
      text: The recurrent matrix of each layer was left out.
      why: Leaving out those $h_1^2 + h_2^2$ weights leads to a total of << totals[7]|grouped >>.
index:
  i: 1..7
given:
  d: integer(3, 20)
  h_1: integer(6, 20)
  h_2: integer(3, 14)
  v: integer(2, 9)
  shown: rows(slips, 5)
  slip: row(shown)
  # What each slip adds to the true count, by its `place`.
  shifts: >-
    [h_2 * (d - h_1), -h_2 * h_1, -h_1 - h_2, h_1 + h_2,
    h_1 * (2 * h_1 + 1 + v) - h_2 * (h_1 + h_2 + 1 + v), -v * (h_2 + 1), -h_1**2 - h_2**2]
  totals: h_1 * (d + h_1 + 1) + h_2 * (h_1 + h_2 + 1) + v * (h_2 + 1) + shifts
  claimed: totals[slip.place]
require:
  - shifts[i] != 0
  - sum(where(shifts == shifts[i], 1, 0)) == 1
text: |
  A network reads inputs of size $d = << d >>$ into two stacked, one-way simple RNN layers of $h_1 = << h_1 >>$ and
  $h_2 = << h_2 >>$ units. A dense layer then gives $v = << v >>$ scores. Each of the three layers has one bias vector, and
  initial states are not parameters.

  A student makes exactly one mistake of method, and reports << claimed|grouped >> parameters.
steps:
  P_1:
    value: h_1 * (d + h_1 + 1)
    why: Each unit of layer 1 has a weight for each input, a weight for each unit of its layer, and a bias.
  P_2:
    value: h_2 * (h_1 + h_2 + 1)
    why: Layer 2 is counted in the same way, and its input is the state of layer 1.
  head:
    value: v * (h_2 + 1)
    why: Each score has a weight for each unit of layer 2, and a bias.
  total:
    value: P_1 + P_2 + head
    why: Add the three layers.
    ask: How many parameters does the network really have?
    marks: 2
    mistakes:
      input_width_everywhere:
        value: totals[1]
        tags: [P2]
        say: Only layer 1 reads the input. Layer 2 reads the state of layer 1.
      link_missed:
        value: totals[2]
        tags: [P3]
        say: Layer 2 needs a matrix to read layer 1. Add its $h_2 h_1$ weights.
      output_biases_only:
        value: totals[3]
        tags: [P4]
        say: The recurrent layers have biases too. Add one for each unit.
      bias_for_each_matrix:
        value: totals[4]
        tags: [P6]
        say: You gave each matrix a bias vector, as PyTorch does. Here a layer has just one.
      equal_widths:
        value: totals[5]
        tags: [P9]
        say: You gave layer 2 the width of layer 1. Use each layer's own.
      head_ignored:
        value: totals[6]
        tags: [P10]
        say: The dense layer is part of the network. Add its weights and biases.
      recurrent_matrices_missed:
        value: totals[7]
        tags: [P18]
        say: Each layer also reads its own previous state. Add a square matrix to each.
  error:
    value: claimed - total
    why: The size of the error is the clue to its cause.
    ask: Compute the student's count minus the true count, with its sign.
  cause:
    type: choice
    options: shown
    value: slip
    why: Work out the total that each mistake would give.
    ask: Which mistake did the student make?
    marks: 2
