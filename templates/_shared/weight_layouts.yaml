# Ways to store a block's input weights and recurrent weights.
tables:
  weight_layouts:
    separate:
      says: Each $W$ acts on the input, and each $U$ is recurrent.
    state_first:
      says: Each $W$ with a subscript has the recurrent weights in its first columns, and the input weights in the rest. Write $[u, v]$ for $u$ stacked on $v$.
    input_first:
      says: Each $W$ with a subscript has the input weights in its first columns, and the recurrent weights in the rest. Write $[u, v]$ for $u$ stacked on $v$.
given:
  layout: row(weight_layouts)
