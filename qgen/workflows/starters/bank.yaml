title: Weekly quiz
course: My course
duration: 20                        # minutes
grader: standard                    # `qgen list` shows the marking schemes
questions:
  - params/stack                    # a template, by its id
  - topic: gates                    # or one drawn from a pool
    difficulty: 1
    marks: 4
