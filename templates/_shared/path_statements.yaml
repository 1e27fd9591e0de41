# Statements about gradient flow in gated cells. Rows of one group give each other away.
tables:
  path_statements:
    mitigates:
      group: cure
      holds: true
      text: Gradients can still vanish in a gated cell.
      why: The direct path still multiplies by a fraction at each step.
    eliminates:
      group: cure
      holds: false
      text: Gating guarantees that gradients do not vanish over long sequences.
      why: The direct path multiplies by a fraction at each step. Gating mitigates vanishing without removing it.
    can_explode:
      group: explosion
      holds: true
      text: Gradient clipping can still be useful when training a gated cell.
      why: Routes through the gates and the candidate contain weight matrices, and can make the gradient explode.
    cannot_explode:
      group: explosion
      holds: false
      text: The total gradient in a gated cell cannot explode, since gates are below 1.
      why: That bounds the direct path alone. The other routes contain weight matrices.
    direct_no_matrix:
      group: matrix
      holds: true
      text: Along the direct path, the gradient is scaled entry by entry and meets no weight matrix.
      why: The old state enters the update through an entry-wise product alone.
    direct_matrix:
      group: matrix
      holds: false
      text: Along the direct path, the gradient is multiplied by a recurrent matrix at each step.
      why: The recurrent matrices lie on the routes through the gates and the candidate.
    candidate_matrix:
      group: candidate
      holds: true
      text: A gradient that goes back through the candidate meets a tanh slope and a weight matrix.
      why: The candidate is built like a plain RNN's state, and has the same two factors.
    candidate_free:
      group: candidate
      holds: false
      text: The route back through the candidate is free of weight matrices.
      why: The candidate reads the previous hidden state through a recurrent matrix.
    other_terms:
      group: whole
      holds: true
      text: The direct path is one of several routes from a state back to an earlier one.
      why: The gates and the candidate depend on the previous hidden state too, and add routes.
    only_term:
      group: whole
      holds: false
      text: The direct path accounts for the whole gradient between two distant states.
      why: The gates and the candidate depend on the previous hidden state too, and add routes.
    per_unit:
      group: units
      holds: true
      text: One unit's direct path can preserve a gradient while another's loses it in a few steps.
      why: Each unit has its own gate values.
    same_rate:
      group: units
      holds: false
      text: The direct paths of a layer's units all shrink gradients at the same rate.
      why: Each unit has its own gate values, and so its own rate.
    input_dependent:
      group: data
      holds: true
      text: How much gradient the direct path preserves depends on the input sequence.
      why: The gates are computed from the inputs, so the factors differ between sequences.
    fixed_by_weights:
      group: data
      holds: false
      text: Once the weights are fixed, the direct path's factor is the same for any input.
      why: The gates are computed from the inputs, so the factors differ between sequences.
    one_closure:
      group: growth
      holds: true
      text: A single step that discards the old state cuts the direct path for all earlier steps.
      why: The factors multiply, so one near 0 makes the product near 0.
    averaged:
      group: growth
      holds: false
      text: Along the direct path, later steps can restore what one step has scaled down.
      why: No factor is above 1, so the product cannot grow back.
    no_growth:
      group: growth
      holds: true
      text: Along the direct path, a gradient cannot grow as it goes back.
      why: Each factor lies between 0 and 1.
    growth:
      group: growth
      holds: false
      text: A wide-open gate makes the gradient grow along the direct path.
      why: A gate's value stays below 1, so at best the gradient is nearly preserved.
    no_sign_flip:
      group: sign
      holds: true
      text: The direct path leaves the sign of each entry of the gradient as it was.
      why: Its factors are all positive.
    sign_flip:
      group: sign
      holds: false
      text: A negative candidate reverses the gradient's sign along the direct path.
      why: The direct path's factors come from a gate alone, and are positive.
    no_tanh:
      group: slope
      holds: true
      text: Each step of the direct path is free of any tanh slope.
      why: The carried state is not squashed between one step and the next.
    tanh_slope:
      group: slope
      holds: false
      text: Each step of the direct path includes the slope of a tanh.
      why: The carried state is not squashed between one step and the next.
    still_bptt:
      group: training
      holds: true
      text: Gated cells are trained by backpropagation through time, as plain RNNs are.
      why: The cell changes the factors in the chain rule, not the method.
    no_bptt:
      group: training
      holds: false
      text: The direct path removes the need for backpropagation through time.
      why: The direct path is one of the routes that backpropagation through time follows.
