title: 'Drill: backpropagation through time'
description: Five questions on backpropagation through time, easiest first.
questions:
  - {topic: bptt, difficulty: 1, pick: 2, marks: 4}
  - {topic: bptt, difficulty: 2, pick: 2, marks: 6}
  - {topic: bptt, difficulty: 3, marks: 8}
