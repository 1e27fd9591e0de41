title: 'Drill: Keras models and data splits'
description: Five questions on Keras models and data splits, easiest first.
questions:
  - {topic: keras, difficulty: 1, pick: 2, marks: 4}
  - {topic: keras, difficulty: 2, pick: 2, marks: 6}
  - {topic: keras, difficulty: 3, marks: 8}
