# Statements on a simple RNN's hidden state. Two that share a group would give each other away.
tables:
  statements:
    fixed_size:
      group: size
      holds: true
      text: The state has as many entries after 500 inputs as after 5.
      why: Its size is the number of units, which is chosen in advance.
    grows:
      group: size
      holds: false
      text: The state gains an entry for each input that is read.
      why: Its entries are overwritten at each step, and their number stays fixed.
    lossy:
      group: lossy
      holds: true
      text: Two different input sequences can lead to the same state.
      why: The state is a summary of fixed size, and can lose information.
    lossless:
      group: lossy
      holds: false
      text: Every earlier input can be recovered exactly from the current state.
      why: The state is a lossy summary, not a record.
    only_route:
      group: route
      holds: true
      text: Earlier inputs affect the next state only through the current state.
      why: The update reads $h_{t-1}$ and $x_t$, and nothing else.
    looks_back:
      group: route
      holds: false
      text: Each update reads all the earlier inputs directly.
      why: It reads only the new input and the previous state.
    can_depend:
      group: reach
      holds: true
      text: The state at step 9 can depend on the input at step 1.
      why: The dependence is passed on from state to state.
    last_two:
      group: reach
      holds: false
      text: The state depends on the last two inputs and on no earlier ones.
      why: The previous state carries traces of all the inputs before it.
    causal:
      group: future
      holds: true
      text: Changing the input at step 6 leaves the state at step 5 as it was.
      why: Information flows forwards in time only.
    sees_future:
      group: future
      holds: false
      text: The state at step 3 takes account of the input at step 4.
      why: That input has not been read yet.
    activation:
      group: parameter
      holds: true
      text: The state can change from step to step even when the weights are frozen.
      why: It is computed from the inputs, and is not a parameter.
    trained:
      group: parameter
      holds: false
      text: The state at each step is a parameter that the optimiser updates.
      why: The optimiser updates weights and biases. States are computed from them.
    context:
      group: context
      holds: true
      text: The same word can produce different states at two places in a sentence.
      why: The previous state differs between the two places.
    word_alone:
      group: context
      holds: false
      text: Equal inputs at two steps must give equal states at those steps.
      why: The state also depends on the previous state.
    free_size:
      group: width
      holds: true
      text: The number of entries in the state can differ from the number in an input.
      why: $W_{xh}$ maps one size to the other.
    class_size:
      group: width
      holds: false
      text: The state must have one entry for each output class.
      why: The output layer maps the state to the classes, so the sizes are independent.
    bounded:
      group: range
      holds: true
      text: Each entry of a computed state lies between $-1$ and 1.
      why: That is the range of tanh.
    distribution:
      group: range
      holds: false
      text: The entries of the state are probabilities that add up to 1.
      why: They are separate tanh outputs, and can be negative.
    shared:
      group: sharing
      holds: true
      text: The same weights compute the state at every step.
      why: Sharing them lets the network read a sequence of any length.
    per_step:
      group: sharing
      holds: false
      text: Each step computes its state with a recurrent matrix of its own.
      why: One matrix serves all the steps.
    zero_matrix:
      group: zero
      holds: true
      text: If the recurrent matrix is zero, the state depends on the current input alone.
      why: The only link to the past is then cut.
    zero_start:
      group: zero
      holds: false
      text: Starting from a zero state removes the recurrent term at every step.
      why: It removes that term at the first step only.
    sequential:
      group: order
      holds: true
      text: The state at step 4 has to be computed before the state at step 5.
      why: Each state is an input to the next.
    zero_input:
      group: blank
      holds: false
      text: An input of zeros resets the state to zero.
      why: The recurrent term and the bias remain.
