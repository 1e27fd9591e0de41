title: 'Drill: encoders, decoders and attention'
description: Five questions on encoders, decoders and attention, easiest first.
questions:
  - {topic: seq2seq, difficulty: 1, pick: 2, marks: 4}
  - {topic: seq2seq, difficulty: 2, pick: 2, marks: 6}
  - {topic: seq2seq, difficulty: 3, marks: 8}
