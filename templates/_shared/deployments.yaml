# Uses of a model. A bidirectional RNN is usable where every input that it reads exists before the answer is due.
tables:
  deployments:
    archive:
      usable: true
      text: Transcribing last year's recorded interviews
      why: Each recording is complete before work starts.
    contract:
      usable: true
      text: Marking the names in each sentence of a signed contract
      why: The whole sentence is there to be read.
    review:
      usable: true
      text: Rating the sentiment of a review once it has been posted
      why: The text is complete. With a dense head, a bidirectional RNN classifies, whatever some texts say.
    protein:
      usable: true
      text: Labelling each amino acid of a known protein
      why: The whole chain is known.
    night_ecg:
      usable: true
      text: Marking abnormal beats in last night's heart trace
      why: The trace is already stored.
    encoder:
      usable: true
      text: Encoding a submitted sentence before its translation starts
      why: The encoder has the whole source sentence.
    gap:
      usable: true
      text: Restoring a smudged word in the middle of a scanned page
      why: The words on both sides are available.
    subtitles:
      usable: true
      text: Timing the subtitles of a finished film
      why: The whole soundtrack exists.
    email:
      usable: true
      text: Checking an email for spam the moment it has fully arrived
      why: The answer is due quickly, but the message is complete.
    voice_note:
      usable: true
      text: Classifying a voice command just after the speaker has finished
      why: The answer is due only once the input has ended.
    sensor_gaps:
      usable: true
      text: Filling the gaps in last month's sensor log
      why: Readings before and after each gap are on file.
    past_window:
      usable: true
      text: Encoding a stored window of the past 30 days, for use in a forecast
      why: Both directions run over past days only, so nothing from the future is read.
    essay:
      usable: true
      text: Flagging grammatical errors in a submitted essay
      why: The essay is complete.
    match:
      usable: true
      text: Labelling each frame of yesterday's football match
      why: All the frames are stored.
    captions:
      usable: false
      text: Labelling each frame of live speech before the next frame arrives
      why: The later frames do not exist yet.
    keyboard:
      usable: false
      text: Generating a story word by word, with each state predicting the next word
      why: The backward direction would need the words that are yet to be generated.
    brakes:
      usable: false
      text: Deciding at each camera frame, at once, whether a car should brake
      why: The decision cannot wait for later frames.
    alarm:
      usable: false
      text: Raising an alarm at the very heartbeat at which a live trace turns abnormal
      why: The later beats have not happened.
    trading:
      usable: false
      text: Scoring each price tick of a live feed before the next tick
      why: Later prices are unknown when the score is due.
    hearing_aid:
      usable: false
      text: Cleaning each sound sample in a hearing aid as it comes in
      why: There is no time to wait for later samples.
    decoder:
      usable: false
      text: Writing out a translation, token by token, as the decoder
      why: The later output tokens do not exist yet.
    drone:
      usable: false
      text: Setting a drone's motors at each sensor reading in flight
      why: Later readings depend on the command that is being chosen.
    improvise:
      usable: false
      text: Answering each note of a live pianist before the next is played
      why: The later notes have not been played.
    card:
      usable: false
      text: Approving each payment in a card's history at the moment it is made
      why: The later payments have not been made.
    furnace:
      usable: false
      text: Adjusting a furnace's valve after every new temperature reading
      why: The adjustment is due before any later reading.
    packets:
      usable: false
      text: Blocking or passing each packet of an open connection on arrival
      why: The rest of the connection is still to come.
    game:
      usable: false
      text: Choosing a move at each turn of a game in progress
      why: Later turns depend on this move.
    prosthesis:
      usable: false
      text: Moving an artificial hand in step with each muscle signal
      why: The movement cannot wait for the signals that follow.
