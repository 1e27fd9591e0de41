# Statements on stacked RNNs. Two that share a group would give each other away.
tables:
  statements:
    reads_below:
      group: input
      holds: true
      text: Layer 3 takes as its input the state of layer 2 at the same step.
      why: Each layer reads the one directly below.
    reads_raw:
      group: input
      holds: false
      text: Every layer takes the raw input $x_t$ as its input.
      why: Only the bottom layer does. The others read the layer below.
    own_state:
      group: state
      holds: true
      text: Each layer carries a hidden state of its own from step to step.
      why: Each layer is a whole RNN.
    one_state:
      group: state
      holds: false
      text: Each layer recurs on the top layer's previous state.
      why: Each layer recurs on its own previous state.
    own_weights:
      group: weights
      holds: true
      text: Weights are shared between the steps of a layer, but not between layers.
      why: Each layer has its own matrices, used at every step.
    free_layers:
      group: weights
      holds: false
      text: An extra layer adds no parameters, since weights are shared.
      why: They are shared over time only. A new layer brings its own.
    widths:
      group: widths
      holds: true
      text: Neighbouring layers can have different numbers of units.
      why: The matrix between them need not be square.
    equal_widths:
      group: widths
      holds: false
      text: All the layers must have the same number of units.
      why: A rectangular matrix joins layers of different widths.
    two_sources:
      group: sources
      holds: true
      text: A middle layer's state gets gradient from the layer above and from its own next step.
      why: Those are the two places that read it.
    from_below:
      group: sources
      holds: false
      text: In the backward pass, gradient flows from layer 1 up to layer 2.
      why: It flows against the forward pass, from layer 2 down to layer 1.
    sum_length:
      group: length
      holds: true
      text: A gradient's route through the stack has fewer than $T + L$ links between states, for $T$ steps and $L$ layers.
      why: The longest has $(T - 1) + (L - 1)$.
    product_length:
      group: length
      holds: false
      text: A gradient's route from the last output to the first input passes through every state of every layer.
      why: A route goes back or down at each link, so it misses most states. Some texts wrongly give its length as $T \times L$.
    memory:
      group: memory
      holds: true
      text: Doubling the number of equally wide layers doubles the states stored for full BPTT.
      why: One state is stored for each layer at each step.
    top_only:
      group: memory
      holds: false
      text: Only the top layer's states are needed for the backward pass.
      why: Each layer's gradients need that layer's own states.
    sequence_up:
      group: sequence
      holds: true
      text: A lower layer must pass up its state at every step, even if the model makes just one prediction.
      why: The layer above needs an input at each step.
    last_up:
      group: sequence
      holds: false
      text: In a classifier, each layer passes only its final state to the layer above.
      why: The layer above reads a whole sequence. Only the top layer's output can be cut down to its last state.
    still_causal:
      group: causal
      holds: true
      text: However many layers there are, the output at step $t$ is unaffected by later inputs.
      why: Every layer runs forwards in time.
    look_ahead:
      group: causal
      holds: false
      text: Each extra layer lets the model see one step further into the future.
      why: Every layer runs forwards. Seeing later inputs needs a backward direction.
    can_be_worse:
      group: deeper
      holds: true
      text: Adding layers can leave the training loss higher after the same number of updates.
      why: A deeper stack can be harder to optimise.
    hard_limit:
      group: deeper
      holds: false
      text: Backpropagation can train a stack of four layers, but not one of six.
      why: There is no such limit. Some texts quote four, but only as a rule of thumb.
    no_feedback:
      group: feedback
      holds: true
      text: In the forward pass, layer 1 can finish the whole sequence before layer 2 starts.
      why: A lower layer reads nothing from above.
    needs_upper:
      group: feedback
      holds: false
      text: Layer 1 needs the state of layer 2 at step $t$ before it can move to step $t + 1$.
      why: It needs only its own state and the next input.
    mixed_cells:
      group: cells
      holds: true
      text: A GRU layer can be stacked on an LSTM layer.
      why: A layer needs only a sequence of vectors from below.
    head_reads_all:
      group: head
      holds: false
      text: The output layer has to read the states of all the layers.
      why: It normally reads the top layer alone.
