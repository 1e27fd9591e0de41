title: 'Drill: the LSTM'
description: Five questions on the LSTM, easiest first.
questions:
  - {topic: lstm, difficulty: 1, pick: 2, marks: 4}
  - {topic: lstm, difficulty: 2, pick: 2, marks: 6}
  - {topic: lstm, difficulty: 3, marks: 8}
