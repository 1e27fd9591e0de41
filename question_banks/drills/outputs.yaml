title: 'Drill: softmax, sigmoid and linear outputs'
description: Five questions on softmax, sigmoid and linear outputs, easiest first.
questions:
  - {topic: outputs, difficulty: 1, pick: 2, marks: 4}
  - {topic: outputs, difficulty: 2, pick: 2, marks: 6}
  - {topic: outputs, difficulty: 3, marks: 8}
