# Which state the GRU's update gate weights. Texts and libraries differ.
tables:
  update_rules:
    candidate:
      tags: [G6]
      says: The update gate weights the candidate, and its complement weights the old state.
      blend: (1 - z_t) \odot h_{t-1} + z_t \odot \tilde{h}_t
      kept: 1 - z_t
    old:
      tags: [G6]
      says: The update gate weights the old state, and its complement weights the candidate.
      blend: z_t \odot h_{t-1} + (1 - z_t) \odot \tilde{h}_t
      kept: z_t
given:
  z_weights: row(update_rules)
conventions: [z_weights]
