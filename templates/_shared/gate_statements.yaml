# Statements about gates and candidates. Rows of one group give each other away.
tables:
  gate_statements:
    soft_in_training:
      group: softness
      holds: true
      text: A gate takes values between 0 and 1 both in training and in use.
      why: The same smooth function is used throughout, and nothing rounds it.
    rounded_in_use:
      group: softness
      holds: false
      text: Once training has ended, each gate value is rounded to 0 or 1.
      why: Gates stay soft. A value of 0.3 passes 30% of its entry in use, as it did in training.
    one_value_per_unit:
      group: width
      holds: true
      text: In one step, a gate can be nearly open for one unit and nearly shut for another.
      why: A gate is a vector, with a separate value for each unit.
    one_value_per_layer:
      group: width
      holds: false
      text: A gate gives a single number at each step, which all units of the layer share.
      why: A gate is a vector, with a separate value for each unit.
    entries_sum_to_one:
      group: width
      holds: false
      text: The entries of a gate vector add up to 1.
      why: That describes a softmax. Each entry of a gate is squashed by itself.
    all_can_open:
      group: width
      holds: true
      text: All the entries of a gate vector can be above 0.9 at the same step.
      why: Each entry is squashed by itself, so the entries do not compete.
    own_weights:
      group: weights
      holds: true
      text: Each gate of a cell has weight matrices of its own.
      why: Separate weights let the gates respond to different things.
    borrowed_weights:
      group: weights
      holds: false
      text: The gates of a cell reuse the weight matrices of its candidate.
      why: Each gate has its own weights, or it could not learn a job of its own.
    values_vary:
      group: time
      holds: true
      text: With its weights frozen, a gate can still take new values at each time step.
      why: A gate is computed from the current input and the previous state, which change.
    weights_vary:
      group: time
      holds: false
      text: A gate has a separate set of weights for each time step.
      why: The weights are shared over time. It is the gate's values that change.
    no_sign_change:
      group: sign
      holds: true
      text: A gate leaves the sign of each entry that it filters as it was.
      why: Gate values are positive, so they scale an entry without reversing it.
    negative_reverses:
      group: sign
      holds: false
      text: A gate with a negative pre-activation reverses the sign of the entry that it filters.
      why: A negative pre-activation gives a gate value between 0 and 0.5, which is still positive.
    amplifies:
      group: gain
      holds: false
      text: A gate with a large pre-activation makes the entry that it filters larger in size.
      why: A gate value stays below 1, so at most it leaves the entry nearly unchanged.
    attenuates:
      group: gain
      holds: true
      text: A filtered entry is no larger in size than it was before the gate.
      why: It has been multiplied by a number between 0 and 1.
    zero_is_half:
      group: zero
      holds: true
      text: A gate whose pre-activation is 0 passes half of its entry.
      why: $\sigma(0) = 0.5$.
    zero_is_shut:
      group: zero
      holds: false
      text: A gate whose pre-activation is 0 blocks its entry completely.
      why: $\sigma(0) = 0.5$. Shutting a gate takes a strongly negative pre-activation.
    learned_from_loss:
      group: learning
      holds: true
      text: Gates are learned from the same loss as the rest of the network.
      why: They are differentiable, so backpropagation reaches their weights.
    needs_labels:
      group: learning
      holds: false
      text: Training a gate needs labels that say when it should be open.
      why: 'The task''s loss is enough: backpropagation reaches the gate''s weights.'
    saturated_learns_slowly:
      group: slope
      holds: true
      text: A gate that is almost fully open passes little gradient to its own weights.
      why: The slope $g(1 - g)$ is near 0 when the gate value $g$ is near 1.
    steepest_when_open:
      group: slope
      holds: false
      text: A gate is most sensitive to its pre-activation when it is almost fully open.
      why: The slope $g(1 - g)$ is largest when the gate value $g$ is 0.5.
    entrywise:
      group: product
      holds: true
      text: A gate is applied by multiplying two vectors entry by entry.
      why: Entry $k$ of the gate scales entry $k$ of the signal and no other.
    added:
      group: product
      holds: false
      text: A gate is applied by adding its values to the vector that it controls.
      why: A gate multiplies its vector entry by entry. Adding could not block a signal of unknown size.
    bias_opens:
      group: bias
      holds: true
      text: Raising a gate's bias opens it further for a given input and previous state.
      why: The gate value rises with the pre-activation, and the bias is part of that.
    bias_shuts:
      group: bias
      holds: false
      text: A large positive bias makes a gate start training nearly shut.
      why: A large positive pre-activation gives a value near 1, which is open.
