# Tasks for an output layer. The template that uses them gives k, which is 3 or more.
tables:
  tasks:
    language:
      needs: softmax
      text: reads a message written in a single language and names that language, out of << k >>
      because: A message has exactly one of the languages.
    word_class:
      needs: softmax
      text: gives each word of a sentence its part of speech, out of << k >>
      because: At each step, the word has exactly one tag.
    speaker:
      needs: softmax
      text: hears a recording of one person and says which of << k >> enrolled speakers it is
      because: Exactly one speaker made the recording.
    sleep_stage:
      needs: softmax
      text: assigns each half-minute of a night's EEG to one of << k >> sleep stages
      because: A stretch of sleep is scored as a single stage.
    helpdesk:
      needs: softmax
      text: reads a support ticket and picks the team, out of << k >>, that will be its sole owner
      because: A ticket goes to exactly one team.
    next_note:
      needs: softmax
      text: predicts the next note of an unaccompanied flute tune that uses << k >> pitches
      because: Exactly one pitch comes next.
    command:
      needs: softmax
      text: hears a single spoken command and says which of << k >> commands it was
      because: The clip holds exactly one command.
    pen_stroke:
      needs: softmax
      text: follows the pen while one symbol is written and says which of << k >> symbols it is
      because: The strokes form exactly one symbol.
    transport:
      needs: softmax
      text: labels each minute of a GPS trace with the main means of transport, out of << k >>
      because: A minute has only one main means of transport.
    author:
      needs: softmax
      text: reads an unsigned essay, known to be by one of << k >> writers, and names the writer
      because: The essay has exactly one author.
    next_page:
      needs: softmax
      text: reads a visitor's clicks so far and predicts which of << k >> pages is opened next
      because: Exactly one page is opened next.
    news_section:
      needs: softmax
      text: files a news story in one of the << k >> sections of a newspaper
      because: A story is printed in a single section.
    entity_tag:
      needs: softmax
      text: marks each token of a contract with one of << k >> entity tags, of which "none" is one
      because: With "none" among the tags, each token has exactly one.
    tennis_stroke:
      needs: softmax
      text: reads a wrist sensor during one tennis stroke and says which of << k >> kinds it was
      because: A stroke is of exactly one kind.
    first_failure:
      needs: softmax
      text: reads a turbine's log and predicts which of its << k >> bearings will be the first to fail
      because: Only one bearing can be the first.
    race_winner:
      needs: softmax
      text: reads the lap times so far and gives each of << k >> cars its chance of winning the race
      because: Exactly one car wins, so the chances must add up to 1.
    source_file:
      needs: softmax
      text: reads a source file character by character and names its programming language, out of << k >>
      because: The file is labelled with a single language.
    lift_floor:
      needs: softmax
      text: reads a lift's recent journeys and predicts at which of << k >> floors it will stop next
      because: The next stop is at exactly one floor.
    instruments:
      needs: sigmoid
      text: reports which of << k >> instruments are heard in a recording of a band
      because: Several instruments can play together, so each is its own yes-or-no question.
    diagnoses:
      needs: sigmoid
      text: reads a patient's notes and flags each of << k >> conditions that the patient has
      because: A patient can have several conditions, or none.
    film_genres:
      needs: sigmoid
      text: reads a plot summary and attaches every genre that fits, from a list of << k >>
      because: A film can belong to several genres.
    forum_rules:
      needs: sigmoid
      text: reads a forum post and reports which of << k >> house rules it breaks, if any
      because: A post can break no rule, or several.
    appliances:
      needs: sigmoid
      text: reads a home's power trace and says which of << k >> appliances are switched on at each step
      because: Any number of appliances can be on together.
    dawn_chorus:
      needs: sigmoid
      text: listens to a dawn chorus and lists which of << k >> bird species can be heard
      because: Several species can sing in one recording.
    allergens:
      needs: sigmoid
      text: reads a recipe and warns of each of << k >> allergens that it contains
      because: A dish can contain any number of allergens.
    piano_keys:
      needs: sigmoid
      text: hears chords on a toy piano and says which of its << k >> keys are down at each step
      because: A chord has several keys down at once.
    basket:
      needs: sigmoid
      text: reads a shopper's past orders and predicts which of << k >> products will be in the next basket
      because: A basket can hold several of the products.
    emotions:
      needs: sigmoid
      text: reads a diary entry and marks each of << k >> emotions that it expresses, mixed feelings included
      because: Emotions can occur together.
    engine_faults:
      needs: sigmoid
      text: reads an engine's vibrations and checks for << k >> faults, which can occur together
      because: Each fault is present or absent, whatever the others are.
    talkers:
      needs: sigmoid
      text: says which of << k >> people are talking in each frame of a meeting with silences and interruptions
      because: Nobody, one person or several may be talking.
    cv_skills:
      needs: sigmoid
      text: reads a CV and ticks each of << k >> skills that the applicant has
      because: An applicant can have any number of the skills.
    rainy_towns:
      needs: sigmoid
      text: reads a week of weather records and gives, for each of << k >> towns, the chance of rain tomorrow
      because: It can rain in all the towns or in none, so the chances need not add up to 1.
    street_scene:
      needs: sigmoid
      text: watches a dashboard video and reports which of << k >> kinds of road user appear in it
      because: Several kinds can appear in one video.
    side_effects:
      needs: sigmoid
      text: reads a course of prescriptions and gives the risk of each of << k >> side effects
      because: A patient can suffer several side effects, or none.
    modules:
      needs: sigmoid
      text: reads a student's weekly activity and gives the chance of a pass in each of << k >> modules
      because: A student can pass any number of the modules.
    paper_topics:
      needs: sigmoid
      text: reads an abstract and selects all the keywords that apply, from a list of << k >>
      because: Several keywords can apply to one paper.
    temperatures:
      needs: linear
      text: forecasts tomorrow's temperature, in degrees Celsius, at << k >> weather stations
      because: A temperature can be negative or far above 1.
    joint_angles:
      needs: linear
      text: predicts the next angle, in degrees, of each of a robot arm's << k >> joints
      because: An angle is a measurement, and is not confined between 0 and 1.
    price_changes:
      needs: linear
      text: forecasts the overnight change, in pence, in the price of each of << k >> shares
      because: A change in price can have either sign and any size.
    river_levels:
      needs: linear
      text: forecasts the water level, in centimetres above or below normal, at << k >> river gauges
      because: A level can lie far above or below 0.
    grid_load:
      needs: linear
      text: forecasts a city's demand for power, in megawatts, for each of the next << k >> hours
      because: Demand is an amount, and is far above 1.
    bus_delays:
      needs: linear
      text: predicts how many seconds early or late a bus will be at each of its next << k >> stops
      because: A delay is a signed amount of time.
    cash_flow:
      needs: linear
      text: forecasts a firm's profit or loss, in pounds, for each of the next << k >> months
      because: A profit can have either sign and any size.
    glucose:
      needs: linear
      text: predicts a patient's blood glucose, in mg/dL, at << k >> future times
      because: A concentration is a measurement, and is far above 1 in these units.
    drone_height:
      needs: linear
      text: predicts a drone's change in height, in metres, over each of the next << k >> seconds
      because: A change in height can have either sign and exceed 1.
    wind:
      needs: linear
      text: forecasts the eastward wind velocity, in km/h, at << k >> altitudes
      because: A velocity can have either sign and exceed 1.
    bridge:
      needs: linear
      text: reads traffic data and estimates the deflection, in millimetres, at << k >> points of a bridge
      because: A deflection is a signed measurement.
    torques:
      needs: linear
      text: reads a planned movement and gives the torque, in newton metres, for each of << k >> motors
      because: A torque can have either sign and exceed 1.
    crop_yield:
      needs: linear
      text: reads a season's weather and predicts the harvest, in tonnes, of each of << k >> crops
      because: A harvest is an amount, and the amounts have no fixed total.
    tyres:
      needs: linear
      text: reads a lorry's sensor log and estimates the pressure, in kilopascals, in each of << k >> tyres
      because: A pressure is a measurement, and is far above 1.
    sound_levels:
      needs: linear
      text: predicts the level, in decibels, of the next audio frame in each of << k >> frequency bands
      because: A level in decibels is not confined between 0 and 1.
    race_times:
      needs: linear
      text: reads the split times so far and predicts the finishing time, in minutes, of each of << k >> runners
      because: A finishing time is an amount, not a probability.
    migration:
      needs: linear
      text: forecasts next year's net migration, in thousands of people, for each of << k >> regions
      because: Net migration can have either sign and any size.
    clock_drift:
      needs: linear
      text: predicts the error, in nanoseconds, of each of << k >> satellite clocks
      because: A clock can be fast or slow by any amount.
