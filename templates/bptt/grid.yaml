title: Gradient paths in a stack
topic: bptt
difficulty: 2
skills: [47]
tags: [concept, calculation, figure]
minutes: 8
tables:
  neighbours:
    next:
      text: The same layer's state at the next step
      why: << "That state reads this one through the recurrent weights." if t_marked < T else "The marked state is at the last step, so there is no next one." >>
    above:
      text: The state of the layer above, at the same step
      why: << "That state takes this one as its input." if l_marked < L else "The marked state is in the top layer, so no state lies above it." >>
    output:
      text: The output at the same step
      why: << "The output reads the top layer only." if l_marked < L else "This step has an output, which reads the marked state." if outputs == "all" or t_marked == T else "This step has no output." >>
    previous:
      text: The same layer's state at the previous step
      why: An earlier state does not read a later one, so it sends no gradient to it.
    below:
      text: The state of the layer below, at the same step
      why: A lower layer does not read a higher one, so it sends no gradient to it.
    diagonal:
      text: The state of the layer above, at the next step
      why: No state reads one that is both a layer lower and a step earlier. Such a gradient takes two moves.
  states:
    low_1:
      text: The gradient at $h^{(1)}_1$
      after: [low_2, low_3, high_1, high_2, high_3]
      why: It needs the gradients at $h^{(1)}_2$ and $h^{(2)}_1$, and all that they need.
    low_2:
      text: The gradient at $h^{(1)}_2$
      after: [low_3, high_2, high_3]
      why: It needs the gradients at $h^{(1)}_3$ and $h^{(2)}_2$, and all that they need.
    low_3:
      text: The gradient at $h^{(1)}_3$
      after: [high_3]
      why: It needs the gradient at $h^{(2)}_3$, and none from an earlier step.
    high_1:
      text: The gradient at $h^{(2)}_1$
      after: [high_2, high_3]
      why: It needs the later gradients of layer 2, and none from layer 1.
    high_2:
      text: The gradient at $h^{(2)}_2$
      after: [high_3]
      why: It needs the gradient at $h^{(2)}_3$, and none from layer 1.
    high_3:
      text: The gradient at $h^{(2)}_3$
      after: []
      why: It needs none of the others listed.
given:
  L: integer(2, 4)
  T: integer(5, 7)
  outputs: one_of("all", "last")
  l_marked: integer(1, L)
  t_marked: integer(2, T)
  l_end: integer(1, L - 1)
  t_end: integer(1, T - 3)
  listed: rows(states, 4)
notation:
  l_end: l
  t_end: t
text: |
  A one-way stack of $L = << L >>$ simple RNN layers runs for $T = << T >>$ steps. Write $h^{(l)}_t$ for the state of layer $l$ at step $t$;
  both count from 1, and layer 1 reads the input. The top layer has an output and a loss at << "every step" if outputs == "all" else "the last step only" >>.

  << figure("unrolled", steps=T, layers=L, outputs=outputs, weights=false, initial=false, highlight=[t_marked, l_marked]) >>
steps:
  sources:
    type: select
    options: neighbours
    value: '[t_marked < T, l_marked < L, l_marked == L and (outputs == "all" or t_marked == T), False, False, False]'
    why: Gradient comes directly from whatever read the state in the forward pass.
    ask: From where does the marked state $h^{(<< l_marked >>)}_{<< t_marked >>}$ receive gradient directly, in one move of the backward pass?
    marks: 1.5
    mistakes:
      third_source:
        when: l_marked < L and (outputs == "all" or t_marked == T)
        value: '[t_marked < T, True, True, False, False, False]'
        tags: [B12]
        say: The output reads the top layer only. Its gradient reaches a lower state through the layer above, not as a further source.
      upper_layer_dropped:
        when: l_marked < L and t_marked < T
        value: '[True, False, False, False, False, False]'
        tags: [B11]
        say: The layer above reads this state too, so it sends gradient down to it.
      output_without_loss:
        when: l_marked == L and outputs == "last" and t_marked < T
        value: '[True, False, True, False, False, False]'
        tags: [B10]
        say: Only the last step has an output here. An earlier top state gets gradient from the next step alone.
  back:
    value: T - t_end
    symbol: n_{\text{back}}
    why: Count the moves back in time.
  down:
    value: L - l_end
    symbol: n_{\text{down}}
    why: Count the moves down the stack.
  length:
    value: back + down
    symbol: n
    why: Each move brings one Jacobian, and every path makes the same moves in some order.
    note: Some texts give $T \times L$ as the depth. That counts the states of the grid, and no path visits them all.
    ask: |
      Follow one path of the gradient from $h^{(<< L >>)}_{<< T >>}$ to $h^{(<< l_end >>)}_{<< t_end >>}$. Each move from a state to
      another multiplies it by one Jacobian. How many Jacobians lie on the path?
    mistakes:
      states_counted:
        value: back + down + 1
        say: You counted the states on the path. There is one Jacobian for each move between them, which is one fewer.
      grid_counted:
        value: (back + 1) * (down + 1)
        tags: [V3]
        say: You multiplied steps by layers, which counts a block of states. A path moves back or down, so add the two distances.
  paths:
    value: binomial(length, down)
    is: binomial(back + down, back)
    symbol: \text{paths}
    why: A path is fixed by choosing which of its moves go down. The gradient is the sum over all of them.
    ask: How many different paths lead from $h^{(<< L >>)}_{<< T >>}$ to $h^{(<< l_end >>)}_{<< t_end >>}$?
    marks: 1.5
    mistakes:
      one_path_only:
        value: 1
        tags: [B12]
        say: The moves back and down can come in any order, and each order is a path. Count the orders.
      edges_only:
        value: 2
        tags: [B12]
        say: You counted only the two routes round the edge. A path can go down at any step, so count every order of the moves.
  order:
    type: ordering
    options: listed
    value: listed.after
    why: A state's gradient needs those of the later steps and the higher layers. Any order that respects this is right.
    ask: Put these in an order in which BPTT could finish computing them, earliest first. More than one order may be right.
