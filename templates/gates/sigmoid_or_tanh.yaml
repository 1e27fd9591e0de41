title: Sigmoid or tanh?
topic: gates
difficulty: 1
skills: [59, 78]
tags: [calculation, concept]
minutes: 6
use: [_shared/gate_statements]
tables:
  functions:
    logistic: Sigmoid
    hyperbolic: Tanh
    linear: No activation function
  places:
    forget:
      group: lstm_gate
      uses: logistic
      text: An LSTM's forget gate
      why: It is a fraction of the old cell state, so it must lie between 0 and 1.
    input:
      group: lstm_gate
      uses: logistic
      text: An LSTM's input gate
      why: It is a fraction of the candidate, so it must lie between 0 and 1.
    output:
      group: readout
      uses: logistic
      text: An LSTM's output gate
      why: It is the fraction that is shown, so it must lie between 0 and 1.
    readout:
      group: readout
      uses: hyperbolic
      text: An LSTM's cell state, on its way to becoming the hidden state
      why: The cell state is unbounded and signed, and tanh bounds it while keeping its sign.
    reset:
      group: gru_gate
      uses: logistic
      text: A GRU's reset gate
      why: It is the fraction of the past that the candidate sees.
    update:
      group: gru_gate
      uses: logistic
      text: A GRU's update gate
      why: It is the weight in a blend, so it must lie between 0 and 1.
    gru_candidate:
      group: gru_content
      uses: hyperbolic
      text: A GRU's candidate
      why: It is content, which needs both signs.
    lstm_candidate:
      group: lstm_content
      uses: hyperbolic
      text: An LSTM's candidate
      why: It is content, and a write must be able to be negative.
    stored:
      group: carried
      uses: linear
      text: The sum that an LSTM stores as its new cell state
      why: The sum is stored as it is. Squashing it at each step would wear the memory down.
    blend:
      group: carried
      uses: linear
      text: The blend that becomes a GRU's new state
      why: The blend is passed on as it is. Only the candidate inside it was squashed.
    written:
      group: product
      uses: linear
      text: An LSTM's gated candidate, on its way into the cell update
      why: The candidate has been squashed already. Its product with the input gate is added as it is.
    kept:
      group: product
      uses: linear
      text: An LSTM's old cell state, on its way to being scaled by the forget gate
      why: The old cell state is scaled as it is, which keeps the direct path free of any slope.
    share:
      group: role
      uses: logistic
      text: A block that decides what fraction of a vector passes
      why: That is a gate, and a fraction must lie between 0 and 1.
    proposal:
      group: role
      uses: hyperbolic
      text: A block that proposes new values for the memory
      why: That is a candidate, which needs both signs.
given:
  n: integer(2, 3)
  a: vector(n, one_of(-1, 1) * decimal(0.2, 2.5))
  asked: rows(places, 4, "group")
  shown: rows(gate_statements, 4, "group")
require:
  - min(a) < 0
  - 0 < sum(shown.holds) < 4
text: |
  Gated cells use two squashing functions, the sigmoid $\sigma$ and $\tanh$. Take the pre-activation
  << show(a) >>
steps:
  squashed:
    value: sigmoid(a)
    symbol: \sigma(a)
    why: The sigmoid, $1 / (1 + e^{-a})$, lies between 0 and 1, so it suits a fraction.
    ask: Compute $\sigma(a)$.
    mistakes:
      tanh_for_sigmoid:
        value: tanh(a)
        tags: [G3]
        say: That is tanh. The sigmoid is $1 / (1 + e^{-a})$, which is positive.
  signed:
    value: tanh(a)
    symbol: \tanh(a)
    why: Tanh lies between $-1$ and 1 and keeps the sign of its argument, so it suits content.
    ask: Compute $\tanh(a)$.
    mistakes:
      sigmoid_for_tanh:
        value: sigmoid(a)
        tags: [G3]
        say: That is the sigmoid. Tanh is negative where its argument is.
  placement:
    type: matching
    items: asked
    options: functions
    shuffle: false
    value: asked.uses
    ask: Which function do the standard cells apply in each place? An option may be used any number of times.
    marks: 2
  claims:
    type: true_false
    options: shown
    value: shown.holds
    ask: Is each statement about the gates of a GRU or an LSTM true or false?
    marks: 2
