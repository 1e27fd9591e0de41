title: When to return sequences
topic: keras
difficulty: 1
skills: [12, 38]
tags: [concept]
minutes: 5
use: [_shared/keras_cells, _shared/sequence_labels]
tables:
  reaches:
    last_only:
      text: Only the last state gets a gradient, and it comes directly from the dense layer.
      why: A gradient that reaches the last state also flows back through time to the earlier ones.
    last_direct:
      text: The last state gets one directly, and the others get one only through later states.
      why: That is what happens when the dense layer reads the last state alone.
    all_direct:
      text: Each state gets one directly, and none gets one through later states.
      why: Each state but the last feeds the next, so a gradient also comes back from there.
    all_both:
      text: Each state gets one directly, and all but the last also get one through later states.
      why: That is what happens when the dense layer reads every state.
given:
  shown: rows(labelled_tasks, 5, "group")
  task: row(labelled_tasks)
  B: one_of(8, 16, 32)
  T: integer(20, 90, 10)
  h: one_of(24, 48, 64, 128)
require:
  - any(shown.every_step) and not all(shown.every_step)
  - not any(shown.group == task.group)
text: |
  A Keras model has a single one-way `<< cell.layer >>` layer of $h = << h >>$ units, followed directly by a `Dense` layer. It is trained
  by full backpropagation through time, on batches of $B = << B >>$ sequences of $T = << T >>$ steps.
steps:
  flags:
    type: select
    options: shown
    value: shown.every_step
    why: The layer must return sequences exactly when every step has a label of its own.
    ask: For which of these tasks does the recurrent layer need `return_sequences=True`?
    marks: 2
  S:
    value: '[B, T, h] if task.every_step else [B, h]'
    type: shape
    symbol: \text{shape}
    why: << task.why >> So the layer returns << "its state at every step" if task.every_step else "only its last state" >>.
    ask: Now take this task. *<< task.text >>.* Give the shape of the recurrent layer's output for one batch.
    mistakes:
      flag_reversed:
        value: '[B, h] if task.every_step else [B, T, h]'
        tags: [A7]
        say: A label for each step needs the time axis. One label for the sequence needs the last state alone.
      time_first:
        when: task.every_step
        value: '[T, B, h]'
        tags: [A7]
        say: Keras puts the batch first. Write (batch, time, features).
  gradient:
    type: choice
    options: reaches
    value: where(len(S) == 3, "all_both", "last_direct")
    ask: For that task, how do the states $h_1, \ldots, h_T$ get their gradients from the loss?
