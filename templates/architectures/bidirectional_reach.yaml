title: What each direction has seen
topic: architectures
difficulty: 1
skills: [34, 37]
tags: [concept, reverse, figure]
minutes: 5
tables:
  inputs:
    first:
      text: $x_1$
      why: << "It lies before this step, so the backward direction reads it later." if half == "backward" else "The forward direction starts there." >>
    before:
      text: $x_{<< k - 1 >>}$
      why: It lies before step << k >>, so only the forward direction has read it.
    own:
      text: $x_{<< k >>}$
      why: Both directions read the step's own input.
    after:
      text: $x_{<< k + 1 >>}$
      why: It lies after step << k >>, so only the backward direction has read it.
    last:
      text: $x_{<< T >>}$
      why: << "The backward direction starts there." if half == "backward" else "It lies after this step, so the forward direction reads it later." >>
  settings:
    names: {task: marks the names in a sentence, item: word}
    protein: {task: labels the residues of a peptide, item: residue}
    sleep: {task: labels the stages of a recorded nap, item: segment}
    accents: {task: restores the accents in a line of text, item: character}
given:
  setting: row(settings)
  T: integer(6, 14)
  k: integer(3, T - 2)
  j: integer(2, T - 1)
  half: one_of("forward", "backward")
  n: one_of(12, 16, 24, 32, 48, 64)
  seen: integer(2, T - 1)
require:
  - j != k and 2 * j != T + 1
  - 2 * seen != T + 1 and 2 * seen != T and seen != T + 1 - k
notation:
  seen: r
text: |
  A single bidirectional RNN layer << setting.task >>. It reads $T = << T >>$ << setting.item >>s, $x_1$ to $x_{<< T >>}$, and has
  $n = << n >>$ units in each direction. Its state $h_t$ concatenates the forward state $\overrightarrow{h}_t$ and the backward state
  $\overleftarrow{h}_t$, each taken just after that direction reads $x_t$.

  << figure("unrolled", steps=T, bidirectional=true, weights=false, outputs="none", highlight=k) >>
steps:
  reached:
    type: select
    options: inputs
    shuffle: false
    value: '[True, True, True, False, False] if half == "forward" else [False, False, True, True, True]'
    ask: Which of these inputs can affect the << half >> state $<< "\\overrightarrow" if half == "forward" else "\\overleftarrow" >>{h}_{<< k >>}$?
    mistakes:
      directions_swapped:
        value: '[False, False, True, True, True] if half == "forward" else [True, True, True, False, False]'
        say: Those are the inputs of the other direction. Forward states have read up to their step, and backward states from the end down to it.
      own_input_missed:
        value: '[True, True, False, False, False] if half == "forward" else [False, False, False, True, True]'
        say: Each direction has also read the input at its own step. Include it.
  changed:
    value: j
    symbol: \text{states}
    why: The backward direction carries a changed input $x_j$ from step $j$ down to step 1.
    ask: You change $x_{<< j >>}$ and no other input. How many of the << T >> backward states can change?
    mistakes:
      carried_forwards:
        value: T - j + 1
        tags: [A8]
        say: That counts the steps from << j >> to the end, which the forward direction reaches. Backward states carry an input to earlier steps.
      own_step_missed:
        value: j - 1
        say: The backward state at step << j >> reads that input too. Count it.
  position:
    value: T - seen + 1
    symbol: t
    units: [step]
    why: $\overleftarrow{h}_t$ has read $x_T$ down to $x_t$, which is $r = T - t + 1$ inputs. Solve for $t$.
    ask: A backward state $\overleftarrow{h}_t$ has read exactly << seen >> inputs. What is $t$?
    mistakes:
      not_put_back_in_order:
        value: seen
        tags: [A8]
        say: That is its place in the order of computation. Backward states are numbered by the input just read, so count back from step << T >>.
      off_by_one:
        value: T - seen
        say: The state at step << T >> has already read one input. Add 1.
  states_shape:
    type: shape
    value: '[T, 2 * n]'
    symbol: \text{shape}
    why: Each step gives one row, which holds the units of both directions.
    ask: The states $h_1$ to $h_{<< T >>}$ of this one sequence are the rows of a matrix. Give its shape, rows first.
    mistakes:
      width_not_doubled:
        value: '[T, n]'
        tags: [A8]
        say: The two directions are concatenated, so a row is twice as wide as one direction.
      steps_doubled:
        value: '[2 * T, n]'
        say: The directions are joined within each step. That doubles the width, not the number of steps.
