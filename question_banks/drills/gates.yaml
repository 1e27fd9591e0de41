title: 'Drill: gates and their roles'
description: Five questions on gates and their roles, easiest first.
questions:
  - {topic: gates, difficulty: 1, pick: 3, marks: 4}
  - {topic: gates, difficulty: 2, pick: 2, marks: 6}
