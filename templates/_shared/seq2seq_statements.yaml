# Statements on encoder-decoders and attention. Two that share a group would give each other away.
tables:
  statements:
    lengths_differ:
      group: lengths
      holds: true
      text: An encoder-decoder can write an output that is longer than its input.
      why: The decoder runs for as many steps as it needs.
    lengths_match:
      group: lengths
      holds: false
      text: An encoder-decoder writes one output token for each input token.
      why: That describes an aligned tagger. A decoder sets its own length.
    bottleneck:
      group: bottleneck
      holds: true
      text: Without attention, whatever the decoder learns of the input passes through the encoder's final state.
      why: That state is the only link between the two halves.
    rereads:
      group: bottleneck
      holds: false
      text: Without attention, the decoder reads the input tokens again when it needs a detail.
      why: It has only the context that the encoder handed over.
    fresh_weights:
      group: fresh
      holds: true
      text: Attention weights are computed afresh at each decoder step.
      why: They depend on the decoder's current state.
    fixed_weights:
      group: fresh
      holds: false
      text: Attention weights are parameters that stay fixed once training ends.
      why: They are computed from the states, so they change with the input and the step.
    weights_total:
      group: total
      holds: true
      text: At one decoder step, softmax attention weights add up to 1 over the input positions.
      why: The softmax runs over the input positions.
    picks_one:
      group: total
      holds: false
      text: Softmax attention passes on exactly one encoder state and discards the others.
      why: It takes a weighted sum, in which every state has a positive weight.
    short_path:
      group: path
      holds: true
      text: Attention gives the gradient a short route from an output to an early encoder state.
      why: Each encoder state is linked directly to each decoder step.
    longer_path:
      group: path
      holds: false
      text: With attention, a gradient reaches an early encoder state only by way of all the later ones.
      why: The weighted sum links it directly to each decoder step.
    own_weights:
      group: weights
      holds: true
      text: The encoder and the decoder can have separate recurrent weights.
      why: They are two networks, and usually share no recurrent weights.
    same_vocabulary:
      group: weights
      holds: false
      text: The encoder and the decoder must use the same vocabulary.
      why: In translation they often have one each.
    joint:
      group: training
      holds: true
      text: The loss on the decoder's outputs also trains the encoder.
      why: The gradient flows back through the context.
    encoder_labels:
      group: training
      holds: false
      text: The encoder needs target labels of its own in order to be trained.
      why: It gets its gradient from the decoder's loss, through the context.
    bidirectional_encoder:
      group: direction
      holds: true
      text: The encoder can be bidirectional when the whole input is available.
      why: Only the decoder has to work from left to right.
    decoder_sees_future:
      group: direction
      holds: false
      text: While generating, the decoder reads the output tokens on both sides of the current one.
      why: The later tokens do not exist yet.
    wider_still_fixed:
      group: width
      holds: true
      text: A wider context vector still has a fixed size, so a long enough input can overload it.
      why: Widening moves the limit, but does not remove it.
    clipping_cures:
      group: width
      holds: false
      text: Gradient clipping removes the bottleneck of a single context vector.
      why: Clipping limits updates. The bottleneck is in the architecture.
    attention_with_rnn:
      group: recurrence
      holds: true
      text: Attention can be added to a model whose encoder and decoder are both recurrent.
      why: That is how it was first used in translation.
    attention_needs_no_rnn:
      group: recurrence
      holds: false
      text: Adding attention lets a recurrent decoder compute all its states at once.
      why: Each decoder state still waits for the one before.
    no_growth:
      group: parameters
      holds: true
      text: A recurrent encoder-decoder has the same number of parameters for a long input as for a short one.
      why: Its weights are shared over the steps.
    weight_per_position:
      group: parameters
      holds: false
      text: Dot-product attention needs one trained weight for each input position.
      why: Its scores are computed from the states, so any length will do.
    feedback:
      group: feedback
      holds: true
      text: While generating, a wrong token can affect the tokens that follow it.
      why: Each output is fed back as the next input.
    reference_fed:
      group: feedback
      holds: false
      text: While translating a new sentence, the decoder is fed the correct previous token.
      why: No reference exists then. It is fed its own previous output.
