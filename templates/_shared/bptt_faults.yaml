# A derivation of BPTT, and three ways to spoil each line. The template that uses it draws `fault` from `faults`.
tables:
  lines:
    output_weights:
      text: Line 1
      right: \partial L / \partial W_{hy} = \sum_{t=1}^{T} e_t h_t^\top
      spoils: [dW_hy]
      why: << fault.why if fault.line == "output_weights" else "The line is sound. Each step adds its logit gradient times its state." >>
    last_state:
      text: Line 2
      right: g_T = W_{hy}^\top e_T
      spoils: [g_T, delta_T, g_1, dW_hh, dW_xh, db_h]
      why: << fault.why if fault.line == "last_state" else "The line is sound. The last state feeds its own output only." >>
    through_tanh:
      text: Line 3
      right: \delta_t = g_t \odot (1 - h_t^2)
      spoils: [delta_T, g_1, dW_hh, dW_xh, db_h]
      why: << fault.why if fault.line == "through_tanh" else "The line is sound. The slope of tanh is one minus its squared output." >>
    recursion:
      text: Line 4
      right: g_t = W_{hy}^\top e_t + W_{hh}^\top \delta_{t+1}
      spoils: [g_1, dW_hh, dW_xh, db_h]
      why: << fault.why if fault.line == "recursion" else "The line is sound. It adds the paths through the output and through the next step." >>
    recurrent_weights:
      text: Line 5
      right: \partial L / \partial W_{hh} = \sum_{t=1}^{T} \delta_t h_{t-1}^\top
      spoils: [dW_hh]
      why: << fault.why if fault.line == "recurrent_weights" else "The line is sound. At every step the recurrent matrix multiplies the previous state." >>
    input_weights:
      text: Line 6
      right: \partial L / \partial W_{xh} = \sum_{t=1}^{T} \delta_t x_t^\top
      spoils: [dW_xh]
      why: << fault.why if fault.line == "input_weights" else "The line is sound. At every step the input matrix multiplies that step's input." >>
    bias:
      text: Line 7
      right: \partial L / \partial b_h = \sum_{t=1}^{T} \delta_t
      spoils: [db_h]
      why: << fault.why if fault.line == "bias" else "The line is sound. The bias is added to every pre-activation." >>
  faults:
    at_probabilities:
      line: output_weights
      wrong: \partial L / \partial W_{hy} = \sum_{t=1}^{T} (\partial L / \partial p_t) h_t^\top
      why: $W_{hy}$ feeds the logits, so the sum takes $e_t$. Some texts use the gradient at the probabilities, which skips the softmax.
    output_of_previous:
      line: output_weights
      wrong: \partial L / \partial W_{hy} = \sum_{t=1}^{T} e_t h_{t-1}^\top
      why: The output at step $t$ reads $h_t$, not $h_{t-1}$.
    output_not_summed:
      line: output_weights
      wrong: \partial L / \partial W_{hy} = e_T h_T^\top
      why: Every step has a loss and uses $W_{hy}$, so every step adds a term.
    output_not_transposed:
      line: last_state
      wrong: g_T = W_{hy} e_T
      why: Going from the logits back to the state takes $W_{hy}^\top$.
    slope_too_early:
      line: last_state
      wrong: g_T = (W_{hy}^\top e_T) \odot (1 - h_T^2)
      why: No tanh lies between $h_T$ and the logits. The slope belongs to $\delta_T$.
    all_errors_at_the_end:
      line: last_state
      wrong: g_T = W_{hy}^\top \sum_{t=1}^{T} e_t
      why: The earlier outputs do not read $h_T$, so only $e_T$ reaches it.
    square_forgotten:
      line: through_tanh
      wrong: \delta_t = g_t \odot (1 - h_t)
      why: The slope of tanh is $1 - h_t^2$. The square is missing.
    slope_from_preactivation:
      line: through_tanh
      wrong: \delta_t = g_t \odot (1 - a_t^2)
      why: The slope is one minus the squared output $h_t$, not the squared pre-activation.
    slope_of_previous:
      line: through_tanh
      wrong: \delta_t = g_t \odot (1 - h_{t-1}^2)
      why: The tanh of $a_t$ gives $h_t$, so its slope is $1 - h_t^2$.
    transpose_dropped:
      line: recursion
      wrong: g_t = W_{hy}^\top e_t + W_{hh} \delta_{t+1}
      why: Going backwards takes $W_{hh}^\top$. The matrix is square, so no shape error shows the fault.
    slope_dropped:
      line: recursion
      wrong: g_t = W_{hy}^\top e_t + W_{hh}^\top g_{t+1}
      why: The way back passes through the next step's tanh, so it takes $\delta_{t+1}$, not $g_{t+1}$.
    output_path_dropped:
      line: recursion
      wrong: g_t = W_{hh}^\top \delta_{t+1}
      why: Every step has a loss, so the term $W_{hy}^\top e_t$ is missing.
    sum_stops_early:
      line: recurrent_weights
      wrong: \partial L / \partial W_{hh} = \sum_{t=1}^{T-1} \delta_t h_{t-1}^\top
      why: The last step uses $W_{hh}$ too, so the sum runs to $T$. Some texts end it at $T - 1$ in error.
    current_state:
      line: recurrent_weights
      wrong: \partial L / \partial W_{hh} = \sum_{t=1}^{T} \delta_t h_t^\top
      why: At step $t$, $W_{hh}$ multiplies $h_{t-1}$, not $h_t$.
    recurrent_without_slope:
      line: recurrent_weights
      wrong: \partial L / \partial W_{hh} = \sum_{t=1}^{T} g_t h_{t-1}^\top
      why: $W_{hh}$ feeds the pre-activation, so the sum takes $\delta_t$, not $g_t$.
    input_averaged:
      line: input_weights
      wrong: \partial L / \partial W_{xh} = \frac{1}{T} \sum_{t=1}^{T} \delta_t x_t^\top
      why: The uses of a shared weight add up. Nothing is divided by $T$, since the loss is a sum.
    input_transposed:
      line: input_weights
      wrong: \partial L / \partial W_{xh} = \sum_{t=1}^{T} x_t \delta_t^\top
      why: That is the transpose. $W_{xh}$ has a row for each unit, so the term is $\delta_t x_t^\top$.
    input_of_previous:
      line: input_weights
      wrong: \partial L / \partial W_{xh} = \sum_{t=2}^{T} \delta_t x_{t-1}^\top
      why: At step $t$, $W_{xh}$ multiplies $x_t$, and it does so from step 1.
    bias_without_slope:
      line: bias
      wrong: \partial L / \partial b_h = \sum_{t=1}^{T} g_t
      why: The bias is added inside the tanh, so the sum takes $\delta_t$, not $g_t$.
    bias_not_summed:
      line: bias
      wrong: \partial L / \partial b_h = \delta_1
      why: The bias is added at every step, so every $\delta_t$ is a term.
    bias_times_state:
      line: bias
      wrong: \partial L / \partial b_h = \sum_{t=1}^{T} \delta_t \odot h_{t-1}
      why: The bias multiplies nothing, so its term is $\delta_t$ alone.
