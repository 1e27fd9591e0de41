title: 'Drill: the forward pass'
description: Five questions on the forward pass, easiest first.
questions:
  - {topic: forward, difficulty: 1, pick: 4, marks: 4}
  - {topic: forward, difficulty: 2, marks: 6}
