title: What backpropagation has to store
topic: memory
difficulty: 1
skills: [19, 48]
tags: [calculation]
minutes: 6
use: [_shared/number_formats]
tables:
  changes:
    length: {text: the sequences become twice as long, growth: double_double}
    width: {text: the layers and the inputs become twice as wide, growth: double_four}
    both: {text: 'the sequences become twice as long, and the layers and the inputs twice as wide', growth: four_eight}
    traded: {text: 'the sequences become half as long, and the layers and the inputs twice as wide', growth: same_double}
    batch: {text: the batch and the length of the sequences both double, growth: four_four}
    depth: {text: the number of layers and the size of the batch both double, growth: four_four}
  growths:
    same_double: {text: 'Storage stays the same, and the work doubles.', why: That needs $L B T h$ to stay the same while $h$ doubles.}
    double_double: {text: 'Storage doubles, and the work doubles too.', why: That needs $L B T$ to double while $h$ stays the same.}
    double_four: {text: 'Storage doubles, and the work grows fourfold.', why: That needs $h$ to double while $L B T$ stays the same.}
    four_four: {text: 'Storage grows fourfold, and so does the work.', why: That needs $L B T$ to grow fourfold while $h$ stays the same.}
    four_eight: {text: 'Storage grows fourfold, and the work eightfold.', why: That needs both $L B T$ and $h$ to double.}
given:
  L: integer(2, 5)
  T: integer(60, 500, 20)
  h: one_of(128, 200, 256, 300, 512)
  B: one_of(16, 24, 32, 48, 64)
  change: row(changes)
text: |
  A stack of $L = << L >>$ one-way simple RNN layers has $h = << h >>$ units in each, and inputs of the same size. It is trained by full
  backpropagation through time on batches of $B = << B >>$ sequences of $T = << T >>$ steps. Count as stored only the hidden
  states $h_1, \ldots, h_T$ of every layer, as << format.name >> numbers. One MiB is $2^{20}$ bytes.
steps:
  values:
    value: L * T * h
    why: The backward pass needs every layer's state at every step.
    ask: How many numbers are stored for one sequence?
    mistakes:
      last_step_only:
        value: L * h
        tags: [V7]
        say: That is enough to run the model forwards. Training keeps the states of all $T$ steps.
      one_layer_only:
        value: T * h
        tags: [V7]
        say: Every layer has states of its own. Multiply by $L$.
  b:
    value: format.bytes
    why: Each number takes $b$ bytes, at 8 bits to a byte.
  bytes:
    value: values * B * b
    units: [B]
    why: Each sequence of the batch has its own states.
    ask: How many bytes are stored for one batch?
    mistakes:
      batch_missed:
        value: values * b
        tags: [V7]
        say: That is one sequence. Multiply by the batch size.
      numbers_for_bytes:
        value: values * B
        tags: [V7]
        say: That counts the numbers. Multiply by the bytes that each takes.
      bits_for_bytes:
        value: values * B * b * 8
        tags: [V7]
        say: That counts bits. Divide by 8.
  MiB:
    value: bytes / 2**20
    symbol: \text{MiB}
    decimals: 2
    units: [MiB, mebibytes]
    why: Divide by the number of bytes in one MiB.
    ask: Give that in MiB.
    mistakes:
      megabytes:
        value: bytes / 10**6
        tags: [V7]
        say: That is in MB, of a million bytes. Divide by 1,048,576.
  growth:
    type: choice
    options: growths
    value: change.growth
    why: Storage is proportional to $L B T h$. Each step multiplies by $h \times h$ matrices, so the work is proportional to $L B T h^2$.
    ask: Suppose that << change.text >>. What happens to the storage for a batch, and to the work of its matrix products?
