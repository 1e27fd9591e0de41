title: Filling in a model summary
topic: keras
difficulty: 2
skills: [39]
tags: [calculation, figure]
minutes: 7
use: [_shared/keras_cells]
given:
  T: integer(20, 80, 10)
  V: integer(2000, 12000, 500)
  e: one_of(20, 50, 100, 128)
  h: one_of(16, 24, 32, 48, 64)
  v: integer(3, 17)
  bidirectional: one_of(True, False)
  tagger: one_of(True, False)
text: |
  A Keras model << "tags each of" if tagger else "classifies a text of" >> $T = << T >>$ tokens. Its layers are below, and arguments that are not
  shown have their defaults. << cell.rule >>

  << figure("stack", names=[
    "Embedding(" ~ V ~ ", " ~ e ~ ")",
    ("Bidirectional(" if bidirectional else "") ~ cell.layer ~ "(" ~ h
      ~ (", return_sequences=True)" if tagger else ")") ~ (")" if bidirectional else ""),
    "TimeDistributed(Dense(" ~ v ~ "))" if tagger else "Dense(" ~ v ~ ")"]) >>
steps:
  table:
    value: V * e
    symbol: \text{embedding}
    why: The table has a row of $e = << e >>$ numbers for each of $V = << V >>$ tokens, and no biases.
    ask: How many parameters does the embedding have?
    mistakes:
      embedding_with_biases:
        value: V * e + e
        say: An embedding is a plain table. It has no biases.
      row_for_each_position:
        value: T * e
        say: The table has a row for each token of the vocabulary, whatever the length of the text.
  D:
    value: 2 if bidirectional else 1
    why: $D$ counts the directions, each with its own $h = << h >>$ units.
  G:
    value: cell.blocks
    why: $G$ counts the blocks of weights, << cell.why >>.
  B:
    value: cell.biases
    why: $B$ counts the bias vectors in a block.
    mistakes:
      one_bias_in_gru:
        when: cell == "gru"
        value: 1
        tags: [P18]
        say: That is the textbook count. Keras's default GRU has two bias vectors in each block.
      pytorch_biases:
        when: cell != "gru"
        value: 2
        tags: [P6, P18]
        say: That is PyTorch's count. In Keras this layer has one bias vector in each block.
  recurrent:
    value: D * G * h * (e + h + B)
    why: The layer reads the embedded vectors, so its input has size $e$.
    ask: How many parameters does the recurrent layer have<< ", with its wrapper" if bidirectional else "" >>?
    marks: 2
    mistakes:
      vocabulary_as_input:
        value: D * G * h * (V + h + B)
        say: The layer reads the embedding's vectors, not one-hot tokens. Use $e$ as its input size.
      directions_share_weights:
        when: bidirectional
        value: G * h * (e + h + B)
        tags: [P13]
        say: The wrapper makes two separate copies of the layer. Double the count.
      candidate_missed:
        when: cell != "rnn"
        value: D * (G - 1) * h * (e + h + B)
        tags: [P12]
        say: The candidate has its own weights, as each gate does. Count it as one more block.
  head:
    value: v * (D * h + 1)
    why: Each of the $v = << v >>$ scores has a weight for each input, and a bias.<< " The wrapper applies this one layer at every step." if tagger else "" >>
    ask: How many parameters does the last layer have?
    mistakes:
      head_at_every_step:
        when: tagger
        value: T * v * (D * h + 1)
        tags: [P1]
        say: The wrapper reuses one dense layer at every step. Do not multiply by $T$.
      head_reads_one_direction:
        when: bidirectional
        value: v * (h + 1)
        tags: [P14, A8]
        say: The two directions are concatenated, so the dense layer reads $2h$ numbers.
      head_doubled:
        when: bidirectional
        value: 2 * v * (h + 1)
        tags: [P15]
        say: The dense layer's weights double with its input, but it still has one bias for each score.
  total:
    value: table + recurrent + head
    why: Add the three layers.
    ask: What total does `model.summary()` report once the model is built?
    mistakes:
      embedding_ignored:
        value: recurrent + head
        say: The embedding's table is learned too. Add it.
