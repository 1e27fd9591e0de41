format: 1
overrides:
  - student: s103
    part: 2b
    marks: 1
bonus:
  s104: 2
