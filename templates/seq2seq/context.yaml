title: From encoder to decoder
topic: seq2seq
difficulty: 2
skills: [2, 85]
tags: [calculation, figure]
minutes: 10
index:
  t: 1..T
given:
  T: integer(2, 3)
  W: matrix(2, 2, decimal(-0.9, 0.9))
  u: vector(2, decimal(-0.8, 0.8))
  x[t]: one_of(-2, -1, 1, 2)
  V: matrix(2, 2, decimal(-0.9, 0.9))
  e_0: vector(2, decimal(-0.5, 0.5))
  lstm: one_of(True, False)
  L: integer(2, 4)
  n: one_of(128, 200, 256, 500, 512)
  tokens: integer(15, 60, 5)
require:
  - max(abs(h[t])) < 0.95
  - min(abs(c)) > 0.1
text: |
  A plain encoder-decoder has no attention and no pooling. Its encoder reads << T >> numbers, with $h_t = \tanh(W h_{t-1} + u x_t)$ and $h_0 = 0$.
  Its decoder starts from the context vector, $s_0 = c$, and computes $s_j = \tanh(V s_{j-1} + e_{j-1})$. Here $e_0$ embeds the start token,
  and each later $e_j$ embeds output $j$. Vectors are columns.

  << figure("encoder_decoder", input_steps=T, output_steps=3) >>

  The inputs are << show(x) >>. Take << show(W, u, V, e_0) >>
steps:
  h[1]:
    value: tanh(u * x[1])
    why: The initial state is zero, so the first step has no recurrent term.
    ask: Compute $h_1$.
  h[t]:
    value: tanh(W @ h[t-1] + u * x[t])
    why: Each later state mixes the previous state with the new input.
    mistakes:
      recurrence_dropped:
        value: tanh(u * x[t])
        tags: [A1]
        say: The context must carry the earlier inputs too. Add $W h_{t-1}$ inside the tanh.
  c:
    value: h[T]
    why: The context is the encoder's last state, the only one that has seen every input.
    ask: Compute the context vector $c$.
    marks: 2
    mistakes:
      states_averaged:
        value: sum(h[t], t) / T
        say: That averages the encoder's states. A plain encoder hands over its last state alone.
  s_1:
    value: tanh(V @ c + e_0)
    why: The decoder has its own weights. It takes the context as its previous state, and the start token as its input.
    ask: Compute the decoder's first state, $s_1$.
    marks: 1.5
    mistakes:
      context_unused:
        value: tanh(e_0)
        say: The decoder starts from the context, not from zero. Add $V c$.
      encoder_weights_used:
        value: tanh(W @ c + e_0)
        say: The decoder has its own recurrent matrix. Use $V$.
  size:
    value: 2 * L * n if lstm else L * n
    why: Each of the $L = << L >>$ layers hands over << "a hidden state and a cell state, each" if lstm else "one state" >> of $n = << n >>$ numbers. The input's length plays no part.
    ask: A larger encoder stacks << L >> one-way << "LSTM" if lstm else "GRU" >> layers of << n >> units, and reads << tokens >> tokens. Each layer hands all of its final state to the matching decoder layer. How many numbers are handed over?
    marks: 1.5
    mistakes:
      grows_with_input:
        value: tokens * 2 * L * n if lstm else tokens * L * n
        say: Only the final states are handed over, so the size does not depend on the input's length.
      cell_state_missed:
        when: lstm
        value: L * n
        say: An LSTM carries a cell state as well as a hidden state. Count both.
      cell_state_added:
        when: not lstm
        value: 2 * L * n
        say: A GRU has no cell state. Count one vector for each layer.
      top_layer_only:
        value: 2 * n if lstm else n
        say: Every layer hands over its state. Multiply by the number of layers.
