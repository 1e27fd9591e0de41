# Tasks whose right answer does, or does not, depend on the order of the inputs.
tables:
  tasks:
    who_bit:
      ordered: true
      text: Say who did what to whom, from the words of an English sentence
      why: Swapping two nouns swaps their roles.
    trend:
      ordered: true
      text: Say whether a fever is rising or falling, from hourly temperatures
      why: The same readings in reverse give the opposite answer.
    tune:
      ordered: true
      text: Name a tune from its notes
      why: The same notes in another order make another tune.
    door:
      ordered: true
      text: Say whether a door is opening or closing, from video frames
      why: Reversing the frames turns one into the other.
    brackets:
      ordered: true
      text: Check that the brackets in a formula are properly nested
      why: A closing bracket must come after its opening one.
    next_word:
      ordered: true
      text: Predict the next word of a message from the words so far
      why: What comes next depends on which words came last.
    protein:
      ordered: true
      text: Find the protein that a string of DNA bases codes for
      why: Rearranged bases code for other amino acids.
    robot:
      ordered: true
      text: Find where a robot ends up, from its "turn left" and "step forward" commands
      why: Turning and then stepping ends elsewhere than stepping and then turning.
    overdrawn:
      ordered: true
      text: Say whether an account was ever overdrawn, from its deposits and withdrawals
      why: A withdrawal may be covered only if the deposit came first.
    morse:
      ordered: true
      text: Decode a letter from its Morse dots and dashes
      why: Dot-dash is A, and dash-dot is N.
    dry_spell:
      ordered: true
      text: Find the longest dry spell, from daily rainfall figures
      why: A spell is made of neighbouring days.
    pin:
      ordered: true
      text: Check a door code from the keys that were pressed
      why: The right keys in the wrong order fail.
    swipe:
      ordered: true
      text: Tell a left swipe from a right swipe, from the finger's positions
      why: Both can pass through the same positions.
    last_setting:
      ordered: true
      text: Give a thermostat's present setting, from a list of "set to" commands
      why: Only the last command counts.
    bill:
      ordered: false
      text: Find the total bill from the prices of the items scanned
      why: A sum is the same in any order.
    hottest:
      ordered: false
      text: Find the year's highest temperature from its daily readings
      why: A maximum is the same in any order.
    election:
      ordered: false
      text: Find the candidate with the most votes from a pile of ballots
      why: Only the counts matter.
    word_present:
      ordered: false
      text: Say whether the word "refund" occurs among the words of a message
      why: It is there or not, wherever it stands.
    mean_pulse:
      ordered: false
      text: Find a patient's average pulse from a night's readings
      why: A mean is the same in any order, although the readings form a time series.
    poker:
      ordered: false
      text: Rank a poker hand from its five cards
      why: A hand is a set of cards.
    closing_balance:
      ordered: false
      text: Find a new account's closing balance, from its deposits and withdrawals
      why: The amounts add up to the same total in any order.
    distinct:
      ordered: false
      text: Count the different visitors in a website's log
      why: Shuffling the log leaves the same visitors.
    gc_share:
      ordered: false
      text: Find the share of G and C among the bases of a DNA string
      why: A share depends on counts alone.
    allergen:
      ordered: false
      text: Say whether a dish contains nuts, from its list of ingredients
      why: Any place in the list gives the same answer.
    parity:
      ordered: false
      text: Say whether a string of bits has an even number of ones
      why: Only the count of ones matters.
    wet_days:
      ordered: false
      text: Count the wet days in a month, from daily rainfall figures
      why: A count is the same in any order.
    centre:
      ordered: false
      text: Find the centre of a cloud of points from their positions
      why: The centre is a mean.
    grid_moves:
      ordered: false
      text: Find where a piece ends up on an open grid, from its north, south, east and west moves
      why: The moves add up like vectors, in any order.
