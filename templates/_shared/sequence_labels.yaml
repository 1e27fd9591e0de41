# Tasks with one label for each step (`every_step`), or one for the whole sequence.
tables:
  labelled_tasks:
    review: {group: review, every_step: false, text: Judge a film review as favourable or hostile, why: A review has one verdict.}
    praise: {group: review, every_step: true, text: Mark which words of a film review express praise, why: Every word needs a decision.}
    language: {group: language, every_step: false, text: Name the one language in which a message is written, why: A message has one language.}
    switching: {group: language, every_step: true, text: Mark which words of a bilingual message are Hindi, why: Every word needs a language.}
    speaker: {group: speech, every_step: false, text: Listen to each frame of a clip and identify its only speaker, why: A clip has one speaker.}
    voicing: {group: speech, every_step: true, text: Label each frame of a clip as speech or silence, why: Every frame needs a label.}
    family: {group: protein, every_step: false, text: Assign a chain of amino acids to a protein family, why: A chain has one family.}
    folding: {group: protein, every_step: true, text: 'Label each amino acid of a chain as helix, sheet or coil', why: Every amino acid needs a label.}
    referral: {group: heart, every_step: false, text: Decide from a run of heartbeats whether to refer the patient, why: A run leads to one decision.}
    beats: {group: heart, every_step: true, text: Mark which heartbeats of a run are abnormal, why: Every beat needs a decision.}
    spam: {group: mail, every_step: false, text: Read the words of an email and flag it if it is spam, why: An email gets one decision.}
    names: {group: mail, every_step: true, text: Mark which words of an email belong to a person's name, why: Every word needs a decision.}
    sport: {group: video, every_step: false, text: Watch every frame of a video and name the one sport shown, why: A video has one sport.}
    in_play: {group: video, every_step: true, text: Mark the frames of a video in which the ball is in play, why: Every frame needs a decision.}
    night: {group: sleep, every_step: false, text: Rate a night as restful or not from the pulse in each minute, why: A night has one rating.}
    stages: {group: sleep, every_step: true, text: Give the stage of sleep minute by minute through a night, why: Every minute needs a stage.}
    composer: {group: music, every_step: false, text: Name the composer of a melody from its notes, why: A melody has one composer.}
    fingers: {group: music, every_step: true, text: Assign fingers to the notes of a piano melody, why: Every note needs a finger.}
    intent: {group: sentence, every_step: false, text: Decide whether a sentence is a question or a command, why: A sentence gets one decision.}
    grammar: {group: sentence, every_step: true, text: Tag the words of a sentence with their parts of speech, why: Every word needs a tag.}
    purchase: {group: visit, every_step: false, text: Decide from a finished visit's clicks whether a robot made it, why: A visit gets one decision.}
    accidents: {group: visit, every_step: true, text: Mark which clicks of a visit to a website were accidental, why: Every click needs a decision.}
    driver: {group: journey, every_step: false, text: Identify the driver of a trip from its GPS readings, why: A trip has one driver.}
    transport: {group: journey, every_step: true, text: Label each GPS reading of a trip as on foot or by bus, why: Every reading needs a label.}
