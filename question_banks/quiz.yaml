title: Recurrent networks quiz
description: Four short questions, one from each core topic, 20 marks, about 25 minutes.
questions:
  - {topic: params, difficulty: 1, marks: 5}
  - {topic: outputs, difficulty: 1, marks: 5}
  - {topic: bptt, difficulty: 1, marks: 5}
  - {topic: gates, difficulty: 1, marks: 5}
