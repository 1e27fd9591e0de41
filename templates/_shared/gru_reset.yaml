# Where the GRU's reset gate acts. The two places give different functions.
tables:
  reset_rules:
    before:
      tags: [G7]
      says: The reset gate acts before the candidate's recurrent matrix is applied.
      term: U (r_t \odot h_{t-1})
    after:
      tags: [G7]
      says: The reset gate acts after the candidate's recurrent matrix is applied, and does not scale the bias.
      term: r_t \odot (U h_{t-1})
given:
  reset: row(reset_rules)
conventions: [reset]
