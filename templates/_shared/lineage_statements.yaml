# Statements about residual links, linear recurrences and the carousel. Rows of one group give each other away.
tables:
  lineage_statements:
    shared_idea:
      group: analogy
      holds: true
      text: A residual link and an LSTM's cell state both give gradients an additive route round a transformation.
      why: In both, the old value is added to the new content, so part of the gradient skips the weights.
    layer_norm:
      group: analogy
      holds: false
      text: Layer normalisation is the Transformer's form of the forget gate.
      why: Normalisation rescales activations, and chooses nothing to keep. The additive path's counterpart is the residual link.
    identity_term:
      group: jacobian
      holds: true
      text: The Jacobian of $y = x + F(x)$ is the identity plus the Jacobian of $F$.
      why: The derivative of a sum is the sum of the derivatives.
    identity_only:
      group: jacobian
      holds: false
      text: The Jacobian of $y = x + F(x)$ is the identity, whatever $F$ is.
      why: The Jacobian of $F$ is added to the identity.
    open_gate:
      group: gated_skip
      holds: true
      text: A plain residual link behaves like a direct path whose gate is fixed at 1.
      why: It passes the old value whole, as a forget gate of 1 would.
    learned_skip:
      group: gated_skip
      holds: false
      text: A plain residual link learns what fraction of its input to pass on.
      why: It passes the whole input. A learned fraction takes a gate.
    highway:
      group: highway
      holds: true
      text: A highway network uses sigmoid gates to mix a layer's input with its transformed value.
      why: It applies a gated blend across depth, as a GRU does across time.
    time_only:
      group: highway
      holds: false
      text: Gated blends work across time steps but cannot be used between layers.
      why: Highway networks use them between layers.
    needs_linearity:
      group: compose
      holds: true
      text: A plain RNN's tanh stops its steps from being merged before the state is known.
      why: A tanh of a tanh is not in general a single tanh, so each step has to wait for the last.
    tanh_composes:
      group: compose
      holds: false
      text: Two steps of the form $h \mapsto \tanh(a h + b)$ combine into one step of the same form.
      why: A tanh of a tanh is not in general a single tanh, so such steps cannot be merged in advance.
    input_gates:
      group: gates
      holds: true
      text: A recurrence can have gates and still allow a parallel scan, if they read the input alone.
      why: The coefficients are then known for all steps in advance, and the update is linear in the state.
    drop_tanh:
      group: gates
      holds: false
      text: Removing tanh from an LSTM is enough to let a parallel scan compute it.
      why: Its sigmoid gates still depend on the previous state, so the update stays nonlinear in it.
    fixed_state:
      group: inference
      holds: true
      text: A linear recurrence can generate with a state whose size does not grow with the length.
      why: Like any RNN, it needs only its latest state.
    growing_state:
      group: inference
      holds: false
      text: To generate its next output, a linear recurrence must keep all its earlier states.
      why: The latest state is enough, as in any RNN.
    lossy:
      group: inference
      holds: true
      text: A linear recurrence still has to compress the past into a state of fixed size.
      why: Parallel training does nothing to lift that limit on recall.
    lossless:
      group: inference
      holds: false
      text: Making a recurrence linear removes the limit that a fixed-size state puts on recall.
      why: The state is still of fixed size. What linearity buys is parallel training.
    can_vanish:
      group: decay
      holds: true
      text: Gradients can vanish in a recurrence that has no nonlinearity.
      why: A product of coefficients below 1 in size shrinks exponentially.
    cannot_vanish:
      group: decay
      holds: false
      text: Vanishing gradients need a saturating function, so a linear recurrence is free of them.
      why: A product of coefficients below 1 in size shrinks exponentially by itself.
    extra_routes:
      group: carousel
      holds: true
      text: In an LSTM, $C_{t-1}$ also affects $C_t$ by way of $h_{t-1}$ and the gates.
      why: The carousel picture shows the direct route alone.
    exact_carousel:
      group: carousel
      holds: false
      text: In an LSTM, the total derivative of $C_t$ by $C_{t-1}$ is exactly the forget gate.
      why: That holds with $h_{t-1}$ fixed. The route through $h_{t-1}$ adds further terms.
    batch_parallel:
      group: batch
      holds: true
      text: An LSTM can process the different sequences of a batch in parallel.
      why: Only the steps within one sequence depend on each other.
    batch_serial:
      group: batch
      holds: false
      text: Since an LSTM is recurrent, it must take the sequences of a batch one after another.
      why: Only the steps within one sequence depend on each other.
    training_memory:
      group: memory
      holds: true
      text: Plain backpropagation through time needs more memory for a longer sequence.
      why: It stores each step's activations. Constant memory holds for inference.
    constant_training:
      group: memory
      holds: false
      text: Training an LSTM by plain backpropagation through time takes the same memory for any length of sequence.
      why: Training stores each step's activations. Constant memory holds for inference.
