title: 'Drill: vanishing and exploding gradients'
description: Five questions on vanishing and exploding gradients, easiest first.
questions:
  - {topic: gradients, difficulty: 1, pick: 2, marks: 4}
  - {topic: gradients, difficulty: 2, pick: 2, marks: 6}
  - {topic: gradients, difficulty: 3, marks: 8}
