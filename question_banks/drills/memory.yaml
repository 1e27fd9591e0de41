title: 'Drill: memory and training time'
description: Five questions on memory and training time, easiest first.
questions:
  - {topic: memory, difficulty: 1, pick: 2, marks: 4}
  - {topic: memory, difficulty: 2, pick: 2, marks: 6}
  - {topic: memory, difficulty: 3, marks: 8}
