title: Diagnosing a training run
topic: gradients
difficulty: 1
skills: [32]
tags: [concept]
minutes: 5
use: [_shared/gradient_symptoms, _shared/gradient_statements]
tables:
  causes:
    vanishing:
      text: Vanishing gradients
      remedy: gates
      why: They show as a learning signal that fades gradually with distance.
    exploding:
      text: Exploding gradients
      remedy: clipping
      why: They show as huge gradient norms, sudden jumps or overflow.
    truncated:
      text: Truncated backward pass
      remedy: window
      why: It shows as a healthy gradient that stops dead at a fixed point.
    overfitting:
      text: Overfitting the data
      remedy: regularise
      why: It shows as a good fit to the training set and a poor one to new data.
  remedies:
    gates:
      text: Change to a gated cell, such as an LSTM
      why: Gates give the gradient a path whose factor per step can stay close to 1, which eases vanishing.
    clipping:
      text: Clip the norm of the gradient
      why: Clipping scales huge gradients down. It does nothing for small ones.
    window:
      text: Backpropagate through longer chunks
      why: This lets the gradient reach steps that truncation had cut off.
    regularise:
      text: Add dropout, or gather more training data
      why: These narrow the gap between training data and new data.
given:
  symptom: row(symptoms)
  shown: rows(statements, 4, "group")
text: |
  An engineer is training a simple tanh RNN, and reports this. << symptom.text >>
steps:
  cause:
    type: choice
    options: causes
    value: symptom.cause
    why: << symptom.because >>
    ask: What is the most likely cause?
  remedy:
    type: choice
    options: remedies
    value: causes[cause].remedy
    ask: Which change addresses that cause most directly?
    mistakes:
      clipping_for_vanishing:
        when: symptom.cause == "vanishing"
        value: clipping
        tags: [V5]
        say: Clipping only scales large gradients down. A vanishing gradient needs a better path, such as a gated cell gives.
  facts:
    type: true_false
    options: shown
    value: shown.holds
    ask: Mark each of these general statements true or false.
    marks: 2
