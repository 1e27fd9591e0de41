# Tasks, each of which fits one layout of inputs and outputs.
tables:
  tasks:
    stars:
      layout: many-to-one
      text: Give a whole review one star rating
      why: Many words give one rating.
    spam:
      layout: many-to-one
      text: Decide whether an email is spam
      why: Many words give one decision.
    speaker:
      layout: many-to-one
      text: Name the one speaker of a recording
      why: Many frames give one name.
    tomorrow:
      layout: many-to-one
      text: Forecast a single figure, tomorrow's sales, from the last 60 days
      why: Many days give one number.
    gesture:
      layout: many-to-one
      text: Say which one gesture a video clip shows
      why: Many frames give one class.
    protein_family:
      layout: many-to-one
      text: Assign a chain of amino acids to one protein family
      why: The whole chain gets one label.
    battery:
      layout: many-to-one
      text: Estimate a battery's remaining life, once, from its charging history
      why: Many readings give one number.
    signature:
      layout: many-to-one
      text: Judge from the pen's movements whether a signature is forged
      why: Many positions give one verdict.
    word_class:
      layout: aligned
      text: Give each word of a sentence its part of speech
      why: There is one tag for each word.
    speech_frames:
      layout: aligned
      text: Mark each frame of a recording as speech or silence
      why: There is one label for each frame.
    folding:
      layout: aligned
      text: Label each amino acid of a protein as helix, sheet or coil
      why: There is one label for each position.
    denoise:
      layout: aligned
      text: Replace each sample of a noisy signal with a clean one
      why: Input and output match sample for sample.
    capitals:
      layout: aligned
      text: Decide for each letter of a text whether it should be a capital
      why: There is one decision for each letter.
    beats:
      layout: aligned
      text: Mark each beat of a heart trace as normal or abnormal
      why: There is one label for each beat.
    fingering:
      layout: aligned
      text: Suggest a finger for each note of a piano melody
      why: There is one finger for each note.
    payments:
      layout: aligned
      text: Give each payment on a card a fraud score as it arrives
      why: There is one score for each payment.
    translate:
      layout: encoder-decoder
      text: Translate a Tamil sentence into Polish
      why: The two sentences differ in length and word order.
    summarise:
      layout: encoder-decoder
      text: Write a short summary of a report in new words
      why: The summary has its own length, and no word-for-word link to the report.
    query:
      layout: encoder-decoder
      text: Turn a question in English into a database query
      why: The query's tokens do not line up with the question's.
    reply:
      layout: encoder-decoder
      text: Write a reply to a customer's message
      why: The reply starts once the message is read, and has its own length.
    comment:
      layout: encoder-decoder
      text: Write a sentence that describes a function's source code
      why: Code and description are sequences of unrelated lengths.
    simplify:
      layout: encoder-decoder
      text: Rewrite a legal clause in plain English
      why: Words are added, dropped and moved.
    integrate:
      layout: encoder-decoder
      text: Read a formula symbol by symbol and write out its integral
      why: The result is a new sequence with its own length.
    headline:
      layout: encoder-decoder
      text: Compose a headline for a news story
      why: A long sequence gives a short one that is not aligned with it.
    melody:
      layout: one-to-many
      text: Compose a melody from a single mood label
      why: One label starts a whole sequence.
    surname:
      layout: one-to-many
      text: Invent a surname, letter by letter, from a country code alone
      why: One code starts a whole sequence.
    digit_strokes:
      layout: one-to-many
      text: Produce the pen movements that draw one given digit
      why: One class gives many movements.
    growth:
      layout: one-to-many
      text: Produce a month of daily plant heights from one dose of fertiliser
      why: One number gives a whole series.
    poem:
      layout: one-to-many
      text: Write a poem from a single topic number
      why: One number gives many words.
    animation:
      layout: one-to-many
      text: Animate a figure, pose by pose, from one action label
      why: One label gives many poses.
