tables:
  # `stream` marks pieces of one continuous record, which must be split by time.
  data_sets:
    eeg: {group: brain, stream: true, text: 'Windows of one long EEG recording, to predict later seizures', why: Neighbouring windows are alike and the aim is to predict ahead.}
    eeg_people: {group: brain, stream: false, text: 'Short EEG recordings, one from each of many volunteers', why: Each recording is a separate person's.}
    share: {group: money, stream: true, text: 'Ten years of a share''s price, cut into 30-day pieces', why: A random split would train on days that follow the test days.}
    complaints: {group: money, stream: false, text: 'Letters to a bank from unrelated customers, one from each', why: No letter continues another.}
    grid: {group: power, stream: true, text: Day-long stretches of one city's demand for electricity, why: The stretches are pieces of one record that drifts with time.}
    kettles: {group: power, stream: false, text: 'Start-up power traces, one from each of many appliances', why: Each trace comes from a separate appliance.}
    river: {group: water, stream: true, text: Overlapping weeks of the level of one river, why: Overlapping pieces would put the same readings on both sides.}
    dives: {group: water, stream: false, text: 'Depth profiles of single dives, each by a different seal', why: Each dive is complete and belongs to a separate animal.}
    turbine: {group: machine, stream: true, text: Hour-long slices of a year of one turbine's vibration, why: The slices follow one another as the machine wears.}
    motors: {group: machine, stream: false, text: 'Bench tests of new motors, with one run for each motor', why: Each run is a separate motor's.}
    server: {group: web, stream: true, text: Consecutive blocks of one server's requests per minute, why: The blocks are pieces of one record.}
    reviews: {group: web, stream: false, text: 'Product reviews, each by a different author', why: Each review stands alone.}
    station: {group: air, stream: true, text: Sliding windows over one weather station's temperatures, why: Sliding windows share readings with their neighbours.}
    commands: {group: air, stream: false, text: 'Spoken commands, one from each of many speakers', why: Each clip is complete and has its own speaker.}
    glucose: {group: health, stream: true, text: Successive afternoons from one patient's glucose monitor, why: The afternoons are pieces of one record.}
    proteins: {group: health, stream: false, text: Amino acid sequences of unrelated proteins, why: The order within a protein matters but the proteins have none.}
    motorway: {group: travel, stream: true, text: Two-hour pieces of the traffic count at one junction, why: Each piece continues the one before it.}
    walks: {group: travel, stream: false, text: 'Recordings of a short walk, one for each of many people', why: Each recording is a separate person's.}
    sales: {group: shop, stream: true, text: 'One shop''s daily sales, cut into fortnights', why: A random split would train on days that follow the test days.}
    signatures: {group: shop, stream: false, text: 'Pen traces of a digit, each from a different writer', why: Each trace is complete and has its own writer.}
    tremor: {group: earth, stream: true, text: Minutes cut from one seismometer's unbroken record, why: The minutes are pieces of one record.}
    birds: {group: earth, stream: false, text: 'Bird calls, each from a different bird and place', why: No call continues another.}
    ward: {group: count, stream: true, text: Month-long runs of one hospital's daily admissions, why: The runs are pieces of one record with trends and seasons.}
    tunes: {group: count, stream: false, text: 'Whole melodies, each by a different composer', why: Each melody stands alone.}
  split_statements:
    default_shuffles:
      {group: default, holds: true, text: 'By default, `train_test_split` shuffles the examples before it splits them.', why: Its `shuffle` argument is `True` unless you set it.}
    default_in_order:
      {group: default, holds: false, text: 'By default, `train_test_split` keeps the examples in their order.', why: Its `shuffle` argument is `True` unless you set it.}
    seed_repeats:
      {group: seed, holds: true, text: A random split with a fixed seed can leak as much as one without., why: A seed only makes the same random split repeatable.}
    seed_cures:
      {group: seed, holds: false, text: Fixing the seed stops a random split of a stream from leaking., why: A seed only makes the same random split repeatable.}
    inner_order_kept:
      {group: inner, holds: true, text: Shuffling a set of sentences leaves the words of each in order., why: Shuffling moves whole examples and not the steps inside them.}
    inner_order_lost:
      {group: inner, holds: false, text: Shuffling a set of sentences destroys the word order that an RNN needs., why: Shuffling moves whole examples and not the steps inside them.}
    shuffle_after:
      {group: after, holds: true, text: 'After a split by time, training windows that each start from a zero state may be shuffled.', why: 'Some texts forbid all shuffling, but it is the split that leaks. These windows do not depend on their order.'}
    shuffle_after_leaks:
      {group: after, holds: false, text: 'After a split by time, shuffling the training windows leaks test data into training.', why: 'Some texts forbid all shuffling, but reordering the training set brings no test data into it.'}
    stateful_order:
      {group: state, holds: true, text: 'If the state is carried from one window to the next, the windows must stay in order.', why: A carried state is of use only to the window that really comes next.}
    stateful_any_order:
      {group: state, holds: false, text: Carrying the state from one window to the next makes their order irrelevant., why: A carried state is of use only to the window that really comes next.}
    flatters:
      {group: score, holds: true, text: A random split of overlapping windows tends to flatter the test score., why: Near copies of the test windows are then in the training set.}
    understates:
      {group: score, holds: false, text: A random split of overlapping windows tends to understate the test score., why: 'Near copies of the test windows are then in the training set, which flatters the model.'}
    neighbours_alike:
      {group: overlap, holds: true, text: A random split of a stream can leak even if no two windows overlap., why: 'Neighbouring windows are still alike, and the model still trains on the future.'}
    no_overlap_safe:
      {group: overlap, holds: false, text: A stream's windows are independent of one another if they do not overlap., why: Neighbouring windows of a stream are usually alike even when they share no sample.}
    scale_on_train:
      {group: scaling, holds: true, text: The mean used to standardise a stream should come from its training part., why: A mean over the whole stream carries information from the test period.}
    scale_on_all:
      {group: scaling, holds: false, text: The mean used to standardise a stream should come from its whole length., why: A mean over the whole stream carries information from the test period.}
    test_last:
      {group: side, holds: true, text: 'To test a forecaster, hold out the latest part of the record.', why: In use the model knows the past and predicts what follows.}
    test_first:
      {group: side, holds: false, text: 'To test a forecaster, hold out the earliest part of the record.', why: The model would then train on what follows its test period.}
    validation_later:
      {group: validation, holds: true, text: A forecaster's validation period belongs between its training and test periods., why: Each stage then judges the model on data later than it has seen.}
    validation_random:
      {group: validation, holds: false, text: Validation windows drawn at random from a stream cannot mislead the choice of model., why: They leak as random test windows do and so favour a model that memorises.}
    boundary_shared:
      {group: boundary, holds: true, text: Overlapping windows can share samples across a split made by time., why: The last training windows overlap the first test windows unless a gap is left.}
    boundary_clean:
      {group: boundary, holds: false, text: Splitting a list of overlapping windows by time leaves no sample on both sides., why: The last training windows overlap the first test windows unless a gap is left.}
    by_person:
      {group: people, holds: true, text: 'To test on new speakers, keep all of a speaker''s clips on one side of the split.', why: Otherwise the model is tested on voices that it has heard.}
    by_clip:
      {group: people, holds: false, text: 'To test on new speakers, share each speaker''s clips between the two sides.', why: The model would then be tested on voices that it has heard.}
