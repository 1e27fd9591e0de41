title: From labels to an output layer
topic: outputs
difficulty: 1
skills: [22, 27]
tags: [concept]
minutes: 6
use: [_shared/output_statements]
tables:
  formats:
    one_hot:
      text: A row of << k >> digits, of which exactly one is 1 and the rest are 0
      head: softmax
      why: A one-hot label names one of several exclusive classes.
    class_index:
      text: One whole number from 1 to << k >>, the code of a bird species
      head: softmax
      why: The number names a class and measures nothing, so each class gets a unit.
    class_name:
      text: One name from a fixed list of << k >> cities
      head: softmax
      why: Exactly one of the names is right.
    multi_hot:
      text: A row of << k >> digits, each 0 or 1, in which any number can be 1
      head: sigmoids
      why: Each digit answers its own yes-or-no question.
    tag_set:
      text: A set, possibly empty, of tags from a fixed list of << k >>
      head: sigmoids
      why: Each tag is in the set or not, whatever the others do.
    tick_boxes:
      text: A form with << k >> boxes, headed "tick all that apply"
      head: sigmoids
      why: Each box is a separate yes-or-no question.
    bit:
      text: One digit, 1 for fraud and 0 otherwise
      head: one_sigmoid
      why: One probability settles a yes-or-no question.
    verdict:
      text: One word, either "pass" or "fail"
      head: one_sigmoid
      why: The chance of one outcome fixes the chance of the other, so one unit is enough.
    balance:
      text: One bank balance in pounds, which may be overdrawn
      head: one_linear
      why: The label is a single amount of either sign.
    altitude:
      text: One height in metres above or below sea level
      head: one_linear
      why: The label is a single measurement with no fixed range.
    voltages:
      text: A list of << k >> voltages, each of either sign and any size
      head: linear
      why: Each measurement needs its own unsquashed unit.
    offsets:
      text: A list of << k >> distances in millimetres to the left or right of a line
      head: linear
      why: Each signed distance needs its own unsquashed unit.
  heads:
    softmax: << k >> units with softmax
    sigmoids: << k >> units with sigmoids
    linear: << k >> linear units
    one_sigmoid: One unit with a sigmoid
    one_linear: One linear unit
  pairs:
    exclusive:
      text: One softmax over both
      why: Softmax suits two classes of which exactly one holds.
    independent:
      text: A sigmoid on each
      why: Sigmoids suit two labels that can hold together, or both fail.
    amounts:
      text: No activation at all
      why: Linear units suit two measured amounts.
  samples:
    exclusive:
      text: $(1, 0)$ or $(0, 1)$, and no other pair can occur
    independent:
      text: $(1, 0)$, $(0, 1)$, $(1, 1)$ or $(0, 0)$
    amounts:
      text: a pair such as $(1, 0)$, $(-2.5, 7.1)$ or $(0.4, -12)$
given:
  k: integer(3, 9)
  sets: rows(formats, 3)
  sample: row(samples)
  shown: rows(statements, 4, "group")
text: An RNN reads a sequence and ends in one dense output layer, which has to suit the labels that it is trained on.
steps:
  layers:
    type: matching
    items: sets
    options: heads
    value: sets.head
    ask: Match each kind of label to the standard output layer for it. A layer may be used more than once.
    marks: 1.5
  pair:
    type: choice
    options: pairs
    value: sample
    why: The number of units does not settle the activation. The labels that can occur do.
    ask: Another model has two output units. Each of its labels is << sample.text >>. Which activation fits these labels best?
    marks: 0.5
  facts:
    type: true_false
    options: shown
    value: shown.holds
    ask: Mark each statement true or false. A logit is an output unit's value before its activation.
    marks: 2
