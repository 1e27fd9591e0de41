title: 'Drill: the GRU'
description: Five questions on the GRU, easiest first.
questions:
  - {topic: gru, difficulty: 1, pick: 2, marks: 4}
  - {topic: gru, difficulty: 2, pick: 2, marks: 6}
  - {topic: gru, difficulty: 3, marks: 8}
