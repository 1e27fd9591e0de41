title: 'Drill: bidirectional and stacked networks'
description: Five questions on bidirectional and stacked networks, easiest first.
questions:
  - {topic: architectures, difficulty: 1, pick: 2, marks: 4}
  - {topic: architectures, difficulty: 2, pick: 2, marks: 6}
  - {topic: architectures, difficulty: 3, marks: 8}
