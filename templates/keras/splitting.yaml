title: Splitting sequence data
topic: keras
difficulty: 1
skills: [42]
tags: [concept]
minutes: 5
use: [_shared/data_splits]
tables:
  calls:
    in_order:
      text: '`train_test_split(X, y, test_size=<< share >>, shuffle=False)`'
      why: It keeps the order, and tests on the last << percent >>% of the windows.
    shuffled:
      text: '`train_test_split(X, y, test_size=<< share >>, shuffle=True)`'
      why: It draws the test windows at random from the whole record.
    seeded:
      text: '`train_test_split(X, y, test_size=<< share >>, random_state=0)`'
      why: It still shuffles. The seed only makes the draw repeatable.
    swapped:
      text: '`train_test_split(X, y, train_size=<< share >>, shuffle=False)`'
      why: It keeps the order, but trains on << percent >>% and tests on all the rest.
given:
  sets: rows(data_sets, 5, "group")
  claims: rows(split_statements, 4, "group")
  percent: integer(10, 30, 5)
  share: percent / 100
require:
  - any(sets.stream) and not all(sets.stream)
  - any(claims.holds) and not all(claims.holds)
text: |
  Before a recurrent model is trained, its examples are split into a training set and a test set. The test score should
  show how the model will do on data that arrives afterwards.
steps:
  by_time:
    type: select
    options: sets
    value: sets.stream
    why: Pieces of one continuous record must be split by time. Separate, complete sequences can be split at random.
    ask: Which of these sets of examples must be split by time, because a random split would leak?
    marks: 2
  call:
    type: choice
    options: calls
    value: in_order
    ask: The arrays `X` and `y` hold the windows of one stream and their targets, oldest first. Which scikit-learn call holds out << percent >>% of them for a fair test?
    mistakes:
      random_split:
        value: shuffled
        tags: [S1]
        say: A random split of a stream puts each test window's neighbours in the training set. Set `shuffle=False`.
  statements:
    type: true_false
    options: claims
    value: claims.holds
    ask: Mark each statement as true or false.
    marks: 2
