title: The Jacobian of one step
topic: bptt
difficulty: 2
skills: [9]
tags: [calculation]
minutes: 9
given:
  n: one_of(2, 2, 3)
  layout: one_of("numerator", "denominator")
  W_hh: matrix(n, n, decimal(-0.9, 0.9))
  h_now: vector(n, decimal(-0.6, 0.6))
  u: vector(n, decimal(-1.2, 1.2))  # the input term and the bias together, which the question does not need
  g_next: vector(n, decimal(-1.5, 1.5))
  k: integer(1, n)
  change: one_of(0.1, 0.2, -0.1, -0.2)
require:
  - max(abs(h_next)) < 0.95
  - max(abs(h_next)) > 0.4
notation:
  h_now: h_t
  h_next: h_{t+1}
  g_next: g_{t+1}
  change: \varepsilon
text: |
  An RNN with << n >> units computes $h_{t+1} = \tanh(a_{t+1})$, where $a_{t+1} = W_{xh} x_{t+1} + W_{hh} h_t + b_h$ and
  vectors are columns. Write $g_{t+1}$ for the total gradient of the loss at $h_{t+1}$. Take these values as exact:
  << show(W_hh, h_now, h_next, g_next) >>
  The Jacobian $J$ of this step is written in << layout >> layout: the entry in row $i$ and column $j$ is the derivative of
  <% if layout == "numerator" %>entry $i$ of $h_{t+1}$ with respect to entry $j$ of $h_t$<% else %>entry $j$ of $h_{t+1}$ with respect to entry $i$ of $h_t$<% endif %>.
steps:
  h_next:
    value: tanh(W_hh @ h_now + u)
    handed: 1
  s:
    value: 1 - h_next**2
    is: grad(sum(h_next), u)
    symbol: s
    why: The slope of tanh can be read from its output, which here is $h_{t+1}$.
    ask: Compute the vector $s$ that holds the slope of tanh at each entry of $a_{t+1}$.
    decimals: 2
    mistakes:
      derivative_at_wrong_step:
        value: 1 - h_now**2
        tags: [B5]
        say: This step's tanh gives $h_{t+1}$, so its slope is $1 - h_{t+1}^2$, not $1 - h_t^2$.
      square_forgotten:
        value: 1 - h_next
        tags: [B9]
        say: The slope of tanh is $1 - h_{t+1}^2$. Square each entry before subtracting it.
  J:
    value: diag(s) @ W_hh if layout == "numerator" else W_hh.T @ diag(s)
    is: grad(h_next, h_now) if layout == "numerator" else transpose(grad(h_next, h_now))
    symbol: J
    why: Unit $i$ reads $h_t$ through row $i$ of $W_{hh}$, and its own slope scales that whole row.<% if layout == "denominator" %> This layout then puts each unit in a column.<% endif %>
    note: Some texts call $W_{hh}^\top \operatorname{diag}(s)$ the Jacobian without naming a layout. It is the transpose of the usual one, $\operatorname{diag}(s) W_{hh}$.
    ask: Compute $J$.
    marks: 2
    mistakes:
      slopes_on_wrong_side:
        value: W_hh @ diag(s) if layout == "numerator" else diag(s) @ W_hh.T
        say: Each slope belongs to a unit of $h_{t+1}$, so it scales a row of $W_{hh}$. You scaled the columns of $W_{hh}$.
      tanh_derivative_dropped:
        value: W_hh if layout == "numerator" else W_hh.T
        tags: [B3]
        say: That is the Jacobian of $a_{t+1}$. Go on through the tanh, and scale each unit's entries by its slope.
  back:
    value: J.T @ g_next if layout == "numerator" else J @ g_next
    is: grad(g_next @ h_next, h_now)
    symbol: r_t
    why: Each entry of $h_t$ collects a term from every entry of $h_{t+1}$. In this layout, that is << "the transpose of $J$" if layout == "numerator" else "$J$ itself" >> times the column $g_{t+1}$.
    ask: Compute the gradient $r_t$ that this step passes back to $h_t$.
    marks: 1.5
    mistakes:
      transposed_wrongly:
        value: J @ g_next if layout == "numerator" else J.T @ g_next
        tags: [B4]
        say: The sum must run over the entries of $h_{t+1}$. Multiply $g_{t+1}$ by $J^\top$ in numerator layout, and by $J$ in denominator layout.
  e_k:
    value: each(1 if i == k else 0, i, 1, n)
    symbol: e
    why: The vector $e$ picks out the entry that moves.
  shift:
    value: change * (J @ e_k) if layout == "numerator" else change * (J.T @ e_k)
    is: change * (grad(h_next, h_now) @ e_k)
    symbol: \Delta h_{t+1}
    why: The derivatives with respect to entry << k >> of $h_t$ fill << "column" if layout == "numerator" else "row" >> << k >> of $J$.
    ask: Entry << k >> of $h_t$, counting from 1, changes by $\varepsilon = << change >>$. Use $J$ to estimate the change in the vector $h_{t+1}$, to first order.
    mistakes:
      row_for_column:
        value: change * (J.T @ e_k) if layout == "numerator" else change * (J @ e_k)
        say: You took the derivatives of one entry of $h_{t+1}$. Take those of all its entries with respect to the one entry of $h_t$.
mistakes:
  other_layout:
    tags: [B4]
    change:
      J: W_hh.T @ diag(s) if layout == "numerator" else diag(s) @ W_hh
    say: That is the Jacobian in the other layout. Transpose it, to match the rows and columns that the question states.
