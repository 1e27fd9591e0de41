title: Cutting a stream into windows
topic: keras
difficulty: 2
skills: [42, 43]
tags: [calculation]
minutes: 7
tables:
  streams:
    eeg: {text: an EEG recording}
    demand: {text: a city's demand for electricity}
    river: {text: the level of a river}
    turbine: {text: a turbine's vibration}
    traffic: {text: the traffic at a junction}
  test_sets:
    final:
      text: The last windows of the record, as one block
      why: The model then trains on the past and is tested on what follows, as it will be used.
    random:
      text: Windows drawn at random from the whole record
      why: Each test window would have near copies in the training set, and later data too.
    initial:
      text: The first windows of the record, as one block
      why: The model would train on data that follows its test period.
    spaced:
      text: Windows spaced evenly along the whole record
      why: Each test window would overlap training windows on both sides.
given:
  stream: row(streams)
  s: one_of(10, 20, 25, 50)
  w: s * integer(2, 6)
  N: 100 * integer(30, 600) + one_of(0, 0, 7, 18, 33)
  p: one_of(60, 70, 75, 80, 90)
text: |
  A forecaster is to be trained on $N$ = << N|grouped >> consecutive samples of << stream.text >>, numbered from 1. They are cut into
  windows of $w = << w >>$ samples, target included. The first window starts at sample 1, each later one starts
  $s = << s >>$ samples after the one before, and an incomplete window is dropped. The training set takes $p = << p >>$ per cent of
  the windows, rounded down to a whole number, and the test set takes the rest.
steps:
  windows:
    value: (N - w) // s + 1
    why: After the first window, each stride that still fits gives one more.
    ask: How many windows are there?
    mistakes:
      first_window_missed:
        value: (N - w) // s
        say: That counts the strides. Add 1 for the first window.
      overlap_ignored:
        value: N // w
        say: The windows overlap, since a new one starts every $s$ samples. Divide $N - w$ by $s$, and add 1.
      incomplete_windows_kept:
        value: N // s
        say: The last few of those would run past the end. Subtract $w$ before you divide, and add 1.
  train:
    value: (windows * p) // 100
    why: Take the training share, and round down.
  test:
    value: windows - train
    why: The rest are for testing.
    ask: How many windows are for testing?
    mistakes:
      training_count:
        value: train
        say: That is the number for training. Subtract it from the number of windows.
  held_out:
    type: choice
    options: test_sets
    value: final
    ask: Which windows should form the test set?
    mistakes:
      random_split:
        value: random
        tags: [S1]
        say: A random split of a stream leaks, since neighbouring windows share samples. Test on the final block.
  start:
    value: (windows - test) * s + 1
    units: [sample]
    why: The training windows come first, and each moves the start on by $s$.
    ask: With the right split, at which sample does the earliest test window start?
    mistakes:
      counted_from_zero:
        value: (windows - test) * s
        say: The samples are numbered from 1. Add 1.
      stride_as_window:
        value: (windows - test) * w + 1
        say: The starts are $s$ apart, not $w$. Multiply by the stride.
  overlapping:
    value: w / s - 1
    type: integer
    why: The last training windows start $s, 2s, \ldots$ samples before the first test window. They overlap it while that distance is below $w$.
    ask: With that split, how many training windows share a sample with a test window?
    mistakes:
      touching_window_counted:
        value: w / s
        say: The window that starts $w$ samples earlier ends just before the test set. Subtract 1.
      samples_counted:
        value: w - s
        say: That is the number of shared samples. Count the windows that hold them.
