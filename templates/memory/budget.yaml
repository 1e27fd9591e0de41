title: Fitting training into a memory budget
topic: memory
difficulty: 3
skills: [19, 48, 53]
tags: [calculation, reverse]
minutes: 9
tables:
  stores:
    rnn: {name: simple RNN, vectors: 1, text: its hidden state}
    gru: {name: GRU, vectors: 4, text: 'its hidden state, each of its gates and its candidate'}
    lstm: {name: LSTM, vectors: 6, text: 'its hidden state, its cell state, each of its gates and its candidate'}
given:
  cell: row(stores)
  L: integer(2, 4)
  h: one_of(400, 500, 600, 800)
  T: integer(600, 2000, 100)
  M: one_of(1, 2, 3, 4)
  # At least the layers' true count, with a few million more for the embedding and the output layer.
  P: 10**6 * ((2 * cell.vectors * L * h**2) // 10**6 + integer(2, 12))
  B: one_of(512, 640, 768, 1024)
require:
  - batch < B and batch > 3
text: |
  A model with $L = << L >>$ stacked one-way << cell.name >> layers of $h = << h >>$ units has $P$ = << P|grouped >> parameters in all. It is
  trained on sequences of $T = << T >>$ steps, on a device with $M = << M >>$ GB free, where one GB is $10^9$ bytes. Every number
  takes 4 bytes. The device must hold just these:

  - the parameters and their gradients;
  - for each layer, at each step that the backward pass will visit, << cell.text >>.
steps:
  free:
    value: M * 10**9 - 2 * 4 * P
    units: [B]
    why: The parameters and their gradients take 4 bytes each, whatever the batch and the length.
    ask: How many bytes are left once the parameters and their gradients are in place?
    mistakes:
      gradients_missed:
        value: M * 10**9 - 4 * P
        say: The gradient has one entry for each parameter. Subtract that too.
      numbers_for_bytes:
        value: M * 10**9 - 2 * P
        tags: [V7]
        say: You subtracted a count of numbers from a count of bytes. Multiply it by 4 first.
  n:
    value: cell.vectors
    why: $n$ counts the vectors of size $h$ that one layer stores at a step, namely << cell.text >>.
    mistakes:
      hidden_state_only:
        when: cell != "rnn"
        value: 1
        say: The gates and the candidate are stored too. Count every vector in the list.
  step:
    value: 4 * n * h * L
    units: [B]
    why: Multiply by the layers, and by 4 bytes.
    ask: How many bytes does it take to store one step of one sequence, over all the layers?
    mistakes:
      one_layer_only:
        value: 4 * n * h
        tags: [V7]
        say: Every layer stores vectors of its own. Multiply by the number of layers.
  batch:
    value: free // (T * step)
    why: One sequence stores $T$ steps. Divide, and round down.
    ask: What is the largest batch size that fits, with full backpropagation through time?
    marks: 1.5
    mistakes:
      length_missed:
        value: free // step
        tags: [V7]
        say: Full backpropagation keeps every step of a sequence. Divide by $T$ as well.
      rounded_up:
        value: free // (T * step) + 1
        say: That batch is just too large. Round down.
  k:
    value: free // (B * step)
    why: Only $k$ steps of each of the $B$ sequences are held at a time. Divide, and round down.
    note: The saving has a price, since no gradient then reaches further back than $k$ steps.
    ask: |
      The batch size must instead be $B = << B >>$, so backpropagation is truncated: only $k$ steps are stored at a time. What is
      the largest $k$ that fits?
    marks: 1.5
