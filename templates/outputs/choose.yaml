title: Choosing the output layer
topic: outputs
difficulty: 1
skills: [22]
tags: [concept]
minutes: 3
use: [_shared/output_tasks]
tables:
  activations:
    softmax:
      text: One softmax over all units
      loss: categorical
      gives: shares
      why: Softmax outputs compete and add up to 1, which suits classes of which exactly one is right.
    sigmoid:
      text: A sigmoid on each unit
      loss: binary
      gives: chances
      why: Each sigmoid gives a probability that ignores the others, which suits labels that can hold together.
    linear:
      text: No activation on any unit
      loss: squared
      gives: amounts
      why: A linear output can take any real value, which suits a measured amount.
  losses:
    categorical:
      text: Categorical cross-entropy
      why: It scores one distribution over exclusive classes, so it goes with softmax.
    binary:
      text: Binary cross-entropy per unit
      why: It scores each yes-or-no probability separately, so it goes with sigmoids.
    squared:
      text: Mean of the squared errors
      why: It scores the distance between real values, so it goes with linear outputs.
  ranges:
    shares:
      text: Each lies between 0 and 1, and their total is fixed
      why: This describes softmax, whose outputs add up to 1.
    chances:
      text: Each lies between 0 and 1, and their total can vary
      why: This describes separate sigmoids, which do not compete.
    amounts:
      text: Each can be any real number, and their total can vary
      why: This describes linear units, which squash nothing.
    balanced:
      text: Each can be any real number, and their total is fixed
      why: None of the three does this. Softmax fixes the total, but also keeps each output between 0 and 1.
given:
  task: row(tasks)
  k: integer(4, 9)                  # with 2 classes, two activations would be right
  n: one_of(32, 64, 128, 256)
text: |
  An RNN << task.text >>. It has << n >> hidden units, and one dense output layer on top of them.
steps:
  activation:
    type: choice
    options: activations
    value: task.needs
    why: << task.because >>
    ask: Which output activation suits the task?
    marks: 1.5
    mistakes:
      sigmoids_for_exclusive_classes:
        when: task.needs == "softmax"
        value: sigmoid
        tags: [O1]
        say: Separate sigmoids could call two classes likely at once. Exactly one is right here, so make them compete with softmax.
      softmax_for_independent_labels:
        when: task.needs == "sigmoid"
        value: softmax
        tags: [O2]
        say: Softmax shares a total of 1, so it cannot call two labels likely at once. Give each label its own sigmoid.
      squashed_regression:
        when: task.needs == "linear"
        value: sigmoid
        tags: [O2]
        say: A sigmoid cannot leave the range from 0 to 1, and these targets do. Leave the outputs linear.
  units:
    value: k
    why: The layer has a unit for each of the $k$ << "classes" if task.needs == "softmax" else "labels" if task.needs == "sigmoid" else "amounts" >>. The hidden size and the length of the sequence play no part.
    ask: How many units does the output layer have, in the standard design?
    marks: 0.5
    mistakes:
      hidden_size_given:
        value: n
        say: That is the size of the hidden state, which the output layer reads. Count the values that it must produce.
  loss:
    type: choice
    options: losses
    value: activations[activation].loss
    ask: Which loss is the standard partner of that activation?
  outputs:
    type: choice
    options: ranges
    value: activations[activation].gives
    ask: With that activation, what holds for the layer's outputs?
