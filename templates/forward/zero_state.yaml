title: Starting from a zero state
topic: forward
difficulty: 1
skills: [2, 55]
tags: [calculation, concept]
minutes: 8
index:
  t: 1..T
tables:
  terms:
    input:
      text: $W_{xh} x_1$
      why: This term reads the first input, not the initial state.
    recurrent:
      text: $W_{hh} h_0$
      why: Any matrix times the zero vector is the zero vector.
    bias:
      text: $b_h$
      why: The bias is added whatever the state is.
    later:
      text: $W_{hh} h_1$
      why: $h_1$ has read an input, so it is not zero in general.
  claims:
    first_ignores:
      text: Changing $W_{hh}$ cannot change $h_1$.
      holds: true
      group: first
      why: At step 1, $W_{hh}$ multiplies the zero vector.
    first_doubles:
      text: Doubling $W_{hh}$ changes $h_1$.
      holds: false
      group: first
      why: At step 1, $W_{hh}$ multiplies the zero vector, whatever its entries are.
    first_dense:
      text: Step 1 gives what a dense tanh layer with $W_{xh}$ and $b_h$ would give.
      holds: true
      group: first
      why: Without its recurrent term, step 1 is $\tanh(W_{xh} x_1 + b_h)$.
    first_zero:
      text: $h_1$ is zero whatever the input is.
      holds: false
      group: first
      why: The input term and the bias remain at step 1.
    later_matters:
      text: Changing $W_{hh}$ can change $h_2$.
      holds: true
      group: later
      why: At step 2, $W_{hh}$ multiplies $h_1$, which is not zero in general.
    later_same:
      text: Setting $W_{hh}$ to zero as well would leave every state as it is.
      holds: false
      group: later
      why: That would remove $W_{hh} h_{t-1}$ from the later steps too. A zero $h_0$ removes it from step 1 alone.
    later_remembers:
      text: $h_2$ can depend on $x_1$.
      holds: true
      group: later
      why: $x_1$ sets $h_1$, which reaches $h_2$ through $W_{hh}$.
    later_alone:
      text: Each state depends on its own step's input and on no other.
      holds: false
      group: later
      why: That describes $W_{hh} = 0$. Here earlier inputs arrive through $h_{t-1}$.
    count_kept:
      text: The entries of $W_{hh}$ count among the trainable parameters.
      holds: true
      group: count
      why: The matrix is used from step 2 on, and is trained like the others.
    count_dropped:
      text: $W_{hh}$ can be left out of the parameter count.
      holds: false
      group: count
      why: The matrix is used from step 2 on, so it is stored and trained.
    count_same:
      text: A fixed non-zero $h_0$ would give the same number of trainable parameters.
      holds: true
      group: count
      why: A fixed initial state is a constant, whatever its value.
    count_copy:
      text: Step 1 needs weight matrices of its own, apart from those of the later steps.
      holds: false
      group: count
      why: All steps share one set of weights. Step 1 merely feeds them a zero state.
    gradient_first:
      text: Step 1 adds nothing to the gradient of a loss with respect to $W_{hh}$.
      holds: true
      group: gradient
      why: Step $t$'s term has $h_{t-1}$ as a factor, and $h_0$ is zero.
    gradient_last:
      text: The last step adds nothing to the gradient of a loss with respect to $W_{hh}$.
      holds: false
      group: gradient
      why: Step $t$'s term has $h_{t-1}$ as a factor, so it is the first term that vanishes. Some texts drop the last one in error.
    gradient_none:
      text: Gradient descent leaves $W_{hh}$ at its starting value.
      holds: false
      group: gradient
      why: Every step from the second on can add to the gradient of $W_{hh}$.
    gradient_single:
      text: On sequences of length 1, the loss would have zero gradient with respect to $W_{hh}$.
      holds: true
      group: gradient
      why: With one step, $W_{hh}$ would multiply nothing but the zero vector.
    input_learns:
      text: Step 1 can add to the gradient of a loss with respect to $W_{xh}$.
      holds: true
      group: input
      why: That term has $x_1$ as a factor, not $h_0$.
    bias_learns:
      text: Step 1 can add to the gradient of a loss with respect to $b_h$.
      holds: true
      group: input
      why: The bias enters $h_1$ whatever $h_0$ is.
    input_idle:
      text: $W_{xh}$ has no effect until step 2.
      holds: false
      group: input
      why: $W_{xh}$ multiplies $x_1$ at step 1.
    bias_idle:
      text: $b_h$ has no effect until step 2.
      holds: false
      group: input
      why: The bias is added at every step, the first included.
    order_matters:
      text: Swapping $x_1$ and $x_2$ can change $h_2$.
      holds: true
      group: order
      why: The first input passes through two steps and the second through one, so their order matters.
    order_ignored:
      text: The last state is the same for any order of the inputs.
      holds: false
      group: order
      why: Each input passes through a different number of steps, so their order matters.
    repeat_differs:
      text: Feeding the same input twice can give $h_2 \neq h_1$.
      holds: true
      group: order
      why: Step 2 has the extra term $W_{hh} h_1$.
    repeat_same:
      text: If $x_2 = x_1$, then $h_2$ must equal $h_1$.
      holds: false
      group: order
      why: Step 2 has the extra term $W_{hh} h_1$.
given:
  T: integer(2, 3)
  d: integer(2, 3)
  n: integer(2, 2)                  # the hidden size; h names the states
  W_xh: matrix(n, d, decimal(-0.9, 0.9))
  W_hh: matrix(n, n, decimal(-0.9, 0.9))
  b_h: vector(n, decimal(-0.3, 0.3))
  h_0: zeros(n)
  x[t]: vector(d, integer(-1, 1))
  shown: rows(claims, 4, "group")
require:
  - max(abs(h[t])) < 0.97
  - any(shown.holds) and not all(shown.holds)
text: |
  A keyword spotter resets its state to zero before each recording. It then reads << T >> frames, as column vectors, with
  $$h_t = \tanh(W_{xh} x_t + W_{hh} h_{t-1} + b_h).$$
  Take << show(W_xh, W_hh, b_h, h_0, x) >>
steps:
  vanishing_term:
    type: choice
    options: terms
    value: recurrent
    ask: Which term is zero whatever the parameters and inputs are?
    marks: 0.5
  h[1]:
    value: tanh(W_xh @ x[1] + b_h)
    why: The recurrent term is zero at step 1, which leaves the input and the bias.
    ask: Compute $h_1$.
  h[t]:
    value: tanh(W_xh @ x[t] + W_hh @ h[t-1] + b_h)
    why: From step 2 on, the previous state is no longer zero, so the recurrent term counts.
    ask: Compute $h_{<< t >>}$.
    at: [T]
    marks: 1.5
    mistakes:
      zero_state_as_zero_weights:
        value: tanh(W_xh @ x[t] + b_h)
        tags: [A2, A1]
        say: A zero $h_0$ removes the recurrent term from step 1 only. Add $W_{hh} h_{t-1}$ at each later step.
      weights_transposed:
        value: tanh(W_xh @ x[t] + W_hh.T @ h[t-1] + b_h)
        tags: [A6]
        say: You used the columns of $W_{hh}$. With column vectors, entry $i$ of $W_{hh} h$ comes from row $i$.
  verdicts:
    type: true_false
    options: shown
    value: shown.holds
    ask: Is each statement true or false of an RNN of this form that starts from $h_0 = 0$?
    marks: 2
