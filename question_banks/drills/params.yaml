title: 'Drill: counting parameters'
description: Five questions on counting parameters, easiest first.
questions:
  - {topic: params, difficulty: 1, pick: 2, marks: 4}
  - {topic: params, difficulty: 2, pick: 2, marks: 6}
  - {topic: params, difficulty: 3, marks: 8}
