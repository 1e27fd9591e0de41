title: Every type of answer
tables:
  colours:
    red: {text: the colour red, warm: true, rank: 1, like: fire}
    blue: {text: "the colour blue, which is described here at such length that its comment on the answer sheet wraps", warm: false, rank: 2, like: sea}
    green: {text: the colour green, warm: false, rank: 3, like: sea}
  things:
    fire: a fire
    sea: the sea
given:
  n: integer(2, 9)
  a: decimal(0.1, 0.9)
symbols:
  h: size
  d: size
text: Take << show(n, a) >>.
steps:
  count:
    value: 1000 * n + 248
    ask: Count.
  half:
    value: a / 2
    ask: Halve $a$.
  v:
    value: "[a, 2 * a]"
    ask: Give the vector.
  M:
    value: "[[a, 1.0], [2.0, a]]"
    ask: Give the matrix.
  dims:
    type: shape
    value: "[n, 3]"
    ask: Give the shape.
  total:
    type: formula
    value: h * (d + 1)
    ask: Give the formula.
  one:
    type: choice
    options: colours
    value: '"red"'
    ask: Which is warm?
  some:
    type: select
    options: colours
    value: colours.warm
    ask: Which are warm?
  truths:
    type: true_false
    options: colours
    value: colours.warm
    ask: Is each warm?
  pairs:
    type: matching
    items: colours
    options: things
    value: colours.like
    ask: Match them.
  order:
    type: ordering
    options: colours
    value: colours.rank
    ask: Order them.
  word:
    type: text
    value: '"softmax"'
    ask: Name it.
  essay:
    type: written
    model: Because it is.
    rubric: [Says why.]
    ask: Explain.
