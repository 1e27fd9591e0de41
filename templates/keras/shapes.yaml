title: Shapes through a Keras model
topic: keras
difficulty: 1
skills: [38]
tags: [calculation]
minutes: 4
use: [_shared/keras_cells]
given:
  B: one_of(4, 8, 16, 32)
  T: integer(15, 75, 5)
  V: integer(2000, 20000, 1000)
  e: one_of(50, 100, 200, 300)
  h_1: one_of(48, 64, 96, 128)
  h_2: one_of(12, 18, 24, 36)
  v: one_of(3, 5, 6, 7, 9, 11)
  both_1: one_of(True, False)
  both_2: one_of(True, False)
  sequences: one_of(True, False)
notation:
  S_0: E
  S_1: \text{shape}
  S_2: \text{shape}
  S_3: \text{shape}
text: |
  This Keras model is called on a batch of $B = << B >>$ sequences, each of $T = << T >>$ token ids. Arguments that are not
  shown have their defaults. Include the batch axis in every shape, as a number.

  ```python
  model = Sequential([
      Embedding(<< V >>, << e >>),
      << "Bidirectional(" if both_1 else "" >><< cell.layer >>(<< h_1 >>, return_sequences=True)<< ")" if both_1 else "" >>,
      << "Bidirectional(" if both_2 else "" >><< cell.layer >>(<< h_2 >><< ", return_sequences=True" if sequences else "" >>)<< ")" if both_2 else "" >>,
      << "TimeDistributed(" if sequences else "" >>Dense(<< v >>, activation="softmax")<< ")" if sequences else "" >>,
  ])
  ```
steps:
  S_0:
    value: '[B, T, e]'
    type: shape
    why: The embedding replaces each token id with a vector of $e = << e >>$ numbers. Call the shape $E$, so that $E_1$ is the batch axis and $E_2$ the time axis.
    ask: Give the shape of the embedding's output.
    mistakes:
      vocabulary_as_width:
        value: '[B, T, V]'
        say: The first argument is the number of rows in the table. Each token becomes one row, whose length is the second.
      time_first:
        value: '[T, B, e]'
        tags: [A7]
        say: Keras puts the batch first. Write (batch, time, features).
  S_1:
    value: '[S_0[1], S_0[2], 2 * h_1 if both_1 else h_1]'
    type: shape
    why: The layer returns its state of $h_1 = << h_1 >>$ units at every step<< ", with the two directions concatenated" if both_1 else "" >>.
    ask: Give the shape of the first recurrent layer's output.
    mistakes:
      time_axis_dropped:
        value: '[B, 2 * h_1 if both_1 else h_1]'
        tags: [A7]
        say: With `return_sequences=True` the layer returns a state for every step. Keep the time axis.
      first_not_concatenated:
        when: both_1
        value: '[B, T, h_1]'
        tags: [A8]
        say: The wrapper concatenates the two directions. Double the last axis.
  w:
    value: 2 * h_2 if both_2 else h_2
    why: Write $w$ for the width of the second layer's output. It has $h_2 = << h_2 >>$ units<< " in each direction" if both_2 else "" >>.
    mistakes:
      second_not_concatenated:
        when: both_2
        value: h_2
        tags: [A8]
        say: The wrapper concatenates the two directions. Double the last axis.
  S_2:
    value: '[S_0[1], S_0[2], w] if sequences else [S_0[1], w]'
    type: shape
    why: << "It returns a state at every step." if sequences else "By default `return_sequences` is `False`, so the time axis goes." >>
    note: Some texts say that the flag sets the shape of the predictions. A recurrent layer returns states, and the scores come later.
    ask: Give the shape of the second recurrent layer's output.
  S_3:
    value: '[S_0[1], S_0[2], v] if sequences else [S_0[1], v]'
    type: shape
    why: The dense layer replaces the last axis with its $v = << v >>$ scores and leaves the others alone.
    ask: Give the shape of the model's output.
    marks: 0.5
mistakes:
  flag_reversed:
    tags: [A7]
    change:
      S_2: '[B, w] if sequences else [B, T, w]'
      S_3: '[B, v] if sequences else [B, T, v]'
    say: With `return_sequences=True` the time axis stays. With `False`, the default, it goes.
