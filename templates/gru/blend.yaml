title: The GRU's blend
topic: gru
difficulty: 1
skills: [57, 62, 64]
tags: [calculation, reverse]
minutes: 6
use: [_shared/gru_update]
given:
  n: integer(2, 3)
  r: vector(n, decimal(0.1, 0.9))
  z: vector(n, one_of(0.1, 0.2, 0.3, 0.4, 0.6, 0.7, 0.8, 0.9))
  h_prev: vector(n, decimal(-0.9, 0.9))
  h_tilde: vector(n, decimal(-0.9, 0.9))
  k: integer(1, n)
  share: one_of(0.15, 0.25, 0.35, 0.65, 0.75, 0.85)
  wanted: round(h_prev[k] + share * (h_tilde[k] - h_prev[k]), 3)
require:
  - abs(h_tilde[k] - h_prev[k]) > 0.35
notation:
  k: << k >>
  r: r_t
  z: z_t
  h: h_t
  h_prev: h_{t-1}
  h_tilde: \tilde{h}_t
  wanted: h^{*}
  z_wanted: z^{*}
  z_other: z'_t
  kept: \text{fraction carried}
text: |
  At one step, a GRU with << n >> units (counted from 1) has reset gate $r_t$, update gate $z_t$, previous state $h_{t-1}$ and candidate $\tilde{h}_t$:
  << show(r, z, h_prev, h_tilde) >>
steps:
  kept:
    value: 1 - z[k] if z_weights == "candidate" else z[k]
    why: The old state's weight in the blend is $<< z_weights.kept >>$. The reset gate has done its work inside the candidate.
    ask: What fraction of unit << k >>'s previous value does the blend carry straight into its new value? Give a number between 0 and 1.
    decimals: 2
  h:
    value: (1 - z) * h_prev + z * h_tilde if z_weights == "candidate" else z * h_prev + (1 - z) * h_tilde
    why: Each unit takes a weighted mean of its old value and its candidate.
    ask: Compute the new state $h_t$.
    decimals: 2
    marks: 2
    mistakes:
      old_state_dropped:
        value: z * h_tilde if z_weights == "candidate" else (1 - z) * h_tilde
        say: That is the candidate's share alone. Add the share of the old state.
      gate_made_hard:
        value: where(z > 0.5, h_tilde, h_prev) if z_weights == "candidate" else where(z > 0.5, h_prev, h_tilde)
        tags: [G1]
        say: The update gate does not pick one of the two. It mixes them in proportion.
  z_other:
    value: 1 - z
    why: The two conventions exchange the weights of the blend, so one gate is the complement of the other.
    ask: Another library's update gate weights the << "old state" if z_weights == "candidate" else "candidate" >> instead. Which gate vector gives the same $h_t$ there?
    decimals: 2
    mistakes:
      gate_negated:
        value: -z
        say: It is the pre-activation that changes sign. The gate becomes $1 - z_t$.
  z_wanted:
    value: (wanted - h_prev[k]) / (h_tilde[k] - h_prev[k]) if z_weights == "candidate" else (wanted - h_tilde[k]) / (h_prev[k] - h_tilde[k])
    why: The blend is linear in the gate, so set it equal to the wanted value $h^{*}$ and solve.
    ask: Back in this question's convention, which value of unit << k >>'s update gate would make its new value $<< wanted >>$?
    decimals: 2
mistakes:
  reset_in_blend:
    tags: [G5]
    change:
      kept: 1 - r[k] if z_weights == "candidate" else r[k]
      h: (1 - r) * h_prev + r * h_tilde if z_weights == "candidate" else r * h_prev + (1 - r) * h_tilde
    say: The reset gate acts only inside the candidate. The blend uses the update gate.
