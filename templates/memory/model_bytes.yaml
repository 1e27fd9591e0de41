title: From parameters to bytes
topic: memory
difficulty: 2
skills: [53]
tags: [calculation]
minutes: 7
use: [_shared/cells, _shared/number_formats]
tables:
  optimisers:
    plain: {text: plain gradient descent, extra: 0}
    momentum: {text: 'gradient descent with momentum, which keeps one running average for each parameter', extra: 1}
    adam: {text: 'Adam, which keeps two running averages for each parameter', extra: 2}
given:
  d: one_of(50, 100, 200, 300)
  h: one_of(200, 250, 256, 400, 500, 512)
  v: one_of(100, 200, 500, 1000, 2000)
  optimiser: row(optimisers)
text: |
  A model has a single one-way << cell.name >> layer of $h = << h >>$ units on inputs of size $d = << d >>$, and a dense layer with biases that
  gives $v = << v >>$ scores. Every number is held in << format.name >> floating point. Initial states are not parameters, and
  one MB is $10^6$ bytes.
steps:
  G:
    value: cell.blocks
    why: $G$ counts the blocks of weights, << "of which the candidate and every gate have one each" if cell != "rnn" else "of which a simple RNN has one" >>.
    mistakes:
      candidate_missed:
        when: cell != "rnn"
        value: cell.blocks - 1
        tags: [P12]
        say: The candidate has its own weights, as each gate does. Count it as one more block.
  B:
    value: convention.biases[cell]
    why: $B$ counts the bias vectors in a block.
  P:
    value: G * h * (d + h + B) + v * (h + 1)
    why: Add the recurrent layer and the dense layer.
    ask: How many parameters does the model have?
    marks: 2
    mistakes:
      head_ignored:
        value: G * h * (d + h + B)
        tags: [P10]
        say: The dense layer is part of the model. Add its weights and biases.
  b:
    value: format.bytes
    why: Each number takes $b$ bytes, at 8 bits to a byte.
  bytes:
    value: P * b
    units: [B]
    why: A saved model holds each parameter once.
    ask: How many bytes do the parameters take?
    mistakes:
      numbers_for_bytes:
        value: P
        tags: [V7]
        say: That counts the numbers. Multiply by the bytes that each takes.
      bits_for_bytes:
        value: P * b * 8
        tags: [V7]
        say: That counts bits. Divide by 8.
  copies:
    value: 2 + optimiser.extra
    symbol: c
    why: Training holds $c$ numbers for each parameter. Two are its value and its gradient, and this optimiser adds << optimiser.extra or "none" >>.
    mistakes:
      gradients_missed:
        value: 1 + optimiser.extra
        say: The gradient has one entry for each parameter. Count it as a further copy.
  training:
    value: copies * bytes / 10**6
    symbol: \text{MB}
    decimals: 2
    units: [MB, megabytes]
    why: Multiply by $c$, and convert to MB.
    ask: |
      The model is trained by << optimiser.text >>. How many MB do the parameters<< "," if optimiser.extra else " and" >>
      their gradients<< " and the optimiser's averages" if optimiser.extra else "" >> take together? Leave out the activations.
    mistakes:
      mebibytes:
        value: copies * bytes / 2**20
        tags: [V7]
        say: That is in MiB, of 1,048,576 bytes. Divide by a million.
