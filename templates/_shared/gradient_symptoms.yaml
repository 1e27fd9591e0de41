# Reports from training runs, each of which points to one cause.
tables:
  symptoms:
    nan_after_spike:
      cause: exploding
      text: The loss falls for 900 updates. Then the gradient norm jumps from 2 to $10^{9}$, and the loss becomes NaN.
      because: A huge gradient threw the weights out of range.
    weights_leap:
      cause: exploding
      text: With a small, fixed learning rate, most updates move the weights by about 0.001, but a few move them by over 500.
      because: The step is the learning rate times the gradient, so those gradients were huge.
    grows_backwards:
      cause: exploding
      text: With a loss at the last step only, the gradient norm is 0.3 at the state of step 80, 40 at step 50 and 6,000 at step 20.
      because: The gradient grows by a steady factor on its way back.
    long_batches_overflow:
      cause: exploding
      text: Batches of short sequences train well. On the longest ones the forward pass is normal, but the backward pass overflows.
      because: A longer product of Jacobians grew past the largest number that can be stored.
    cliffs:
      cause: exploding
      text: The training loss falls smoothly, but now and then one update undoes hours of progress. Each time, the gradient norm is $10^{5}$ times its usual size.
      because: Rare, huge gradients cause the setbacks.
    norm_with_length:
      cause: exploding
      text: The norm of the weight gradient is about 5 for sequences of 20 steps, 3,000 for 40 steps and $10^{6}$ for 60 steps.
      because: The norm grows exponentially with the length.
    infinite_entries:
      cause: exploding
      text: The loss on a batch is 2.3, yet several entries of the recurrent weights' gradient are over $10^{30}$.
      because: An ordinary error was multiplied up on its way back through time.
    fades_backwards:
      cause: vanishing
      text: With a loss at the last step only, the gradient norm is 0.4 at the state of step 60, $10^{-4}$ at step 45 and $10^{-11}$ at step 15.
      because: The gradient shrinks by a steady factor on its way back.
    agreement:
      cause: vanishing
      text: Trained with full BPTT, the model matches a verb to a subject 3 words back. At 40 words back it is at chance, even on the training set, and all gradient norms stay small.
      because: The signal that would teach the distant link is too weak by the time it arrives.
    first_symbol:
      cause: vanishing
      text: The task is to recall the first symbol. With full BPTT it is learnt at length 8. At length 100 the training loss stays flat, and the gradient norm stays below 1.
      because: Almost no gradient reaches the first step of a long sequence.
    review_endings:
      cause: vanishing
      text: Trained with full BPTT, a review classifier fits its training set poorly. The gradient at a review's opening words is $10^{-12}$ of that at its closing words.
      because: The early words get almost no learning signal.
    saturated:
      cause: vanishing
      text: Most hidden units sit near $+1$ or $-1$. Under full BPTT, training is stable, but early inputs have almost no effect on the updates.
      because: Saturated tanh units have slopes near 0, and each step back multiplies the gradient by such a slope.
    marker_embedding:
      cause: vanishing
      text: A marker that decides the label appears only at the start of 200-step sequences. Under full BPTT, its embedding gets gradients of about $10^{-20}$, and the training loss stays high.
      because: The gradient dies away before it reaches the marker.
    season:
      cause: vanishing
      text: Under full BPTT, a forecaster learns a 4-step cycle but not a 150-step one, even on its training data. The gradient roughly halves with each step back.
      because: After 150 halvings, nothing useful is left.
    sharp_edge:
      cause: truncated
      text: With a loss at the last step only, the gradient norm stays near 0.5 for 20 steps back. From the next step on it is exactly 0.
      because: Decay is gradual. A sudden drop to exactly 0 means that the backward pass stops there.
    detached:
      cause: truncated
      text: The state is carried from one 16-step chunk to the next, as a constant. Gradients are healthy within a chunk, but a cue 50 steps back is not learnt.
      because: No gradient can cross from one chunk into the one before.
    same_cut:
      cause: truncated
      text: Whatever the weights are, the gradient from a loss is of normal size at the last 32 states and exactly 0 at all earlier ones.
      because: A cut that ignores the weights comes from the training procedure.
    after_memory_saving:
      cause: truncated
      text: The model used to learn a link across 40 steps. It stopped doing so when the backward pass was limited to 10 steps to save memory.
      because: The link is now longer than the backward pass.
    chunk_border:
      cause: truncated
      text: A cue 5 steps before its target gets a strong gradient if both lie in one training chunk, and exactly 0 if a chunk border separates them.
      because: The distance is the same, so it is the border that stops the gradient.
    validation_rises:
      cause: overfitting
      text: The training loss falls close to 0, while the validation loss has been rising since epoch 6. Gradient norms are steady.
      because: The model fits its training set, so gradients do their job. It fails to generalise.
    memorised:
      cause: overfitting
      text: Trained on 300 sequences, the model gets all of them right, long ones included. It gets 58% of new ones from the same source right.
      because: The model has learnt its examples, and not the rule behind them.
    recites:
      cause: overfitting
      text: A language model recites its small training text word for word, but predicts held-out pages of the same book poorly.
      because: Training succeeded, but what was learnt does not carry over.
    wider_is_worse:
      cause: overfitting
      text: Going from 64 to 1,024 units cuts the training error from 9% to 0%, and raises the validation error from 12% to 25%.
      because: The extra capacity went into fitting the training set's accidents.
    random_labels:
      cause: overfitting
      text: The model fits even the mislabelled sequences of its small training set, and its validation accuracy falls as it does so.
      because: It is fitting noise.
