title: Recurrent networks midterm
description: Simple RNNs, from the forward pass to counting parameters, 50 marks, 60 minutes.
duration: 60
instructions: You may use a calculator.
conventions:
  convention: textbook
sections:
  - title: Running a network
    questions:
      - {pool: [forward/zero_state, forward/saturation, forward/sequence_loss], marks: 7}
      - {pool: [outputs/softmax, outputs/labels, outputs/identify], marks: 6}
  - title: Training it
    questions:
      - {pool: [bptt/scalar, bptt/truncated, bptt/faulty_line], marks: 11}
      - {pool: [gradients/clipping, gradients/horizon, gradients/plot, gradients/paths], marks: 7}
  - title: Building it
    questions:
      - {pool: [params/sharing, params/simple_rnn], marks: 5}
      - {pool: [params/stack_matrices, params/wrong_total], marks: 8}
      - {pool: [keras/return_sequences, keras/splitting, architectures/deployment], marks: 6}
