title: Chosen answers
minutes: 10
skills: [3]
tables:
  gates:
    forget: {text: the forget gate, why: SECRET It scales the old cell., lstm: true, rank: 1, home: lstm}
    reset: {text: the reset gate, why: SECRET It belongs to the GRU., lstm: false, rank: 2, home: gru}
    output: {text: the output gate, why: SECRET It scales what leaves., lstm: true, rank: 3, home: lstm}
  cells:
    lstm: {text: LSTM}
    gru: {text: GRU}
text: Gates.
steps:
  one:
    type: choice
    options: gates
    shuffle: false
    value: '"reset"'
    ask: Which is in a GRU?
  some:
    type: select
    options: gates
    shuffle: false
    value: gates.lstm
    ask: Which are in an LSTM?
  each:
    type: true_false
    options: gates
    shuffle: false
    value: gates.lstm
    ask: An LSTM has
  homes:
    type: matching
    items: gates
    options: cells
    shuffle: false
    value: gates.home
    ask: Match each gate to its cell.
  order:
    type: ordering
    options: gates
    value: gates.rank
    ask: Order forget, reset, output.
  name:
    type: text
    value: '"carousel"'
    ask: Name the constant error device.
  reason:
    type: written
    ask: Why do gates help?
    marks: 2
    model: SECRET They keep a path open.
    rubric:
      - SECRET Names the additive path.
      - SECRET Mentions the gradient.
