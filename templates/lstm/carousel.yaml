title: What the carousel picture leaves out
topic: lstm
difficulty: 3
skills: [73, 75, 95]
tags: [calculation]
minutes: 15
given:
  C_1: one_of(-1, 1) * decimal(0.5, 1.2)
  o_1: decimal(0.5, 0.9)
  u_f: one_of(-1, 1) * decimal(0.8, 2.0)
  u_c: one_of(-1, 1) * decimal(0.8, 2.0)
  a_f: decimal(0.2, 1.5)
  a_c: decimal(-0.6, 0.6)
  i_2: decimal(0.4, 0.9)
require:
  - abs(C_tilde_2) < 0.85
notation:
  dh: \frac{d h_1}{d C_1}
  dC: \frac{\partial C_2}{\partial h_1}
  total: \frac{d C_2}{d C_1}
  direct: \frac{\partial C_2}{\partial C_1}
text: |
  After step 1, a one-unit LSTM without peephole connections has cell state << show(C_1) >> and output gate << show(o_1) >>. At step 2 its forget gate and candidate are
  $$f_2 = \sigma(u_f h_1 + a_f), \qquad \tilde{C}_2 = \tanh(u_c h_1 + a_c),$$
  where $a_f$ and $a_c$ collect the input's term and the bias. Take << show(u_f, a_f, u_c, a_c) >>.
  The input gate's recurrent weight is zero, and its value is << show(i_2) >>.
steps:
  h_1:
    value: o_1 * tanh(C_1)
    why: The hidden state is the squashed cell state, scaled by the output gate.
    ask: Compute $h_1$.
    mistakes:
      tanh_missed:
        value: o_1 * C_1
        tags: [G11]
        say: Squash the cell state first. The hidden state is $o_1 \tanh(C_1)$.
  f_2:
    value: sigmoid(u_f * h_1 + a_f)
    why: The forget gate reads the hidden state.
    ask: Compute $f_2$.
    marks: 0.5
  C_tilde_2:
    value: tanh(u_c * h_1 + a_c)
    why: The candidate reads the hidden state.
    ask: Compute $\tilde{C}_2$.
    marks: 0.5
  C_2: f_2 * C_1 + i_2 * C_tilde_2
  direct:
    value: f_2
    is: grad(C_2, C_1, h_1)
    why: With $h_1$ fixed, $C_1$ enters $C_2 = f_2 C_1 + i_2 \tilde{C}_2$ through the first product alone.
    ask: Compute $\partial C_2 / \partial C_1$ with $h_1$ held constant.
    mistakes:
      thought_lossless:
        value: 1
        tags: [V6]
        say: The old cell state is multiplied by the forget gate, so the derivative is $f_2$.
  dC:
    value: C_1 * f_2 * (1 - f_2) * u_f + i_2 * (1 - C_tilde_2**2) * u_c
    is: grad(C_2, h_1)
    why: The hidden state reaches $C_2$ through the forget gate and through the candidate.
    ask: Compute $\partial C_2 / \partial h_1$ with $C_1$ held constant.
    marks: 2
    mistakes:
      gate_route_missed:
        value: i_2 * (1 - C_tilde_2**2) * u_c
        say: The forget gate depends on $h_1$ too. Add $C_1 f_2 (1 - f_2) u_f$.
      candidate_route_missed:
        value: C_1 * f_2 * (1 - f_2) * u_f
        say: The candidate depends on $h_1$ too. Add $i_2 (1 - \tilde{C}_2^2) u_c$.
  dh:
    value: o_1 * (1 - tanh(C_1)**2)
    is: grad(h_1, C_1)
    why: The output gate $o_1$ was computed from $h_0$, so it is a constant here.
    mistakes:
      slope_from_hidden_state:
        value: o_1 * (1 - h_1**2)
        tags: [G10]
        say: The tanh's own output is $\tanh(C_1)$, not $h_1$. Its slope is $1 - \tanh^2(C_1)$.
  total:
    value: direct + dC * dh
    is: grad(C_2, C_1)
    why: The route through $h_1$ adds to the direct one.
    note: Some texts say that the cell state runs independently of the hidden state. The forget gate is only the direct term of this derivative.
    ask: Compute the total derivative $d C_2 / d C_1$, now letting $h_1$ depend on $C_1$.
    marks: 2
    mistakes:
      carousel_only:
        value: direct
        say: That is the direct term alone. $C_1$ also sets $h_1$, which moves the forget gate and the candidate.
