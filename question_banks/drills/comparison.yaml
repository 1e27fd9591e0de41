title: 'Drill: GRU against LSTM, and their history'
description: Four questions on GRU against LSTM, and their history, easiest first.
questions:
  - {topic: comparison, difficulty: 1, pick: 2, marks: 4}
  - {topic: comparison, difficulty: 2, marks: 6}
  - {topic: comparison, difficulty: 3, marks: 8}
