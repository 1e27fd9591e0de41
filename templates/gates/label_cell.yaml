title: Inside a gated cell
topic: gates
difficulty: 1
skills: [65, 76, 78]
tags: [concept, figure]
minutes: 5
tables:
  designs:
    gru:
      a_name: a GRU
      gates: 2
    lstm:
      a_name: an LSTM
      gates: 3
  names:
    forget: Forget gate
    input: Input gate
    output: Output gate
    reset: Reset gate
    update: Update gate
    content: Candidate
  lstm_blocks:
    forget:
      text: Block << label[1] >>
      why: It multiplies the old cell state, and so sets how much of it is kept.
    input:
      text: Block << label[2] >>
      why: It multiplies the candidate, and so sets how much of it is written.
    content:
      text: Block << label[3] >>
      why: It is the tanh block whose result is gated and added to the cell state.
    output:
      text: Block << label[4] >>
      why: It multiplies the squashed cell state to give the hidden state.
  gru_blocks:
    reset:
      text: Block << label[1] >>
      why: It scales the past on its way into the candidate.
    update:
      text: Block << label[2] >>
      why: It and its complement weight the two sides of the final blend.
    content:
      text: Block << label[3] >>
      why: It is the tanh block, whose result is blended with the old state.
  jobs:
    erase:
      group: forget
      text: In an LSTM, it clears a stored subject when a new sentence begins.
      why: A forget gate near 0 wipes the old cell state.
    hold:
      group: forget
      text: In an LSTM, it sets the fraction of the old cell state that survives.
      why: The forget gate multiplies $C_{t-1}$. Despite its name, its value is the fraction kept.
    ignore:
      group: input
      text: In an LSTM, it keeps the content proposed for a filler word out of the cell state.
      why: An input gate near 0 keeps the candidate out.
    dose:
      group: input
      text: In an LSTM, it sets the fraction of the proposed content that is stored.
      why: The input gate multiplies the candidate.
    conceal:
      group: output
      text: In an LSTM, it hides a stored fact from the next layer without erasing it.
      why: The output gate acts on the hidden state, and leaves this step's cell state alone.
    reveal:
      group: output
      text: In an LSTM, it decides when a long-stored value shows in the hidden state.
      why: The output gate multiplies $\tanh(C_t)$.
    fresh:
      group: reset
      text: In a GRU, it lets new content be proposed from the current input alone.
      why: A reset gate near 0 hides the old state from the candidate.
    consult:
      group: reset
      text: In a GRU, it scales the past's contribution before the tanh is taken.
      why: The reset gate acts inside the candidate, and nowhere else.
    copy:
      group: update
      text: In a GRU, it can carry the state through a step almost unchanged.
      why: The update gate can give nearly all of the blend's weight to the old state.
    share:
      group: update
      text: In a GRU, it divides the new state between old and proposed content.
      why: The update gate and its complement are the weights of the blend.
    direction:
      group: content
      text: In an LSTM, it decides whether a write is positive or negative.
      why: Gates are positive, so the sign of a write comes from the candidate.
    proposal:
      group: content
      text: In a GRU, it supplies the signed values that may replace the state.
      why: The candidate is the content. The gates only scale.
given:
  design: row(designs)
  label: shuffled(["P", "Q", "R", "S"]) if design == "lstm" else shuffled(["P", "Q", "R"])
  blocks: rows(lstm_blocks, 4) if design == "lstm" else rows(gru_blocks, 3)
  asked: rows(jobs, 4, "group")
text: |
  The figure shows one step of << design.a_name >>, with the names of its blocks replaced by letters. It does not show all of the cell's parameters.

  << figure(design, hide=true, marks=label) >>
steps:
  labels:
    type: matching
    items: blocks
    options: names
    value: blocks
    ask: Name each block.
    marks: 2
  duties:
    type: matching
    items: asked
    options: names
    value: asked.group
    ask: Now consider both kinds of cell. Which block does each job?
    marks: 2
  matrices:
    value: 2 * (design.gates + 1)
    why: Each of the << design.gates >> gates, and the candidate, has one matrix for the input and one for the previous state.
    ask: How many weight matrices does << design.a_name >> cell have, if those for $x_t$ and for $h_{t-1}$ are counted separately?
    mistakes:
      candidate_missed:
        value: 2 * design.gates
        tags: [P12]
        say: The candidate has its own two matrices, as each gate does.
      one_set_for_all:
        value: 2
        tags: [G4]
        say: The blocks do different jobs, so each has its own two matrices.
