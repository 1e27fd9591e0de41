title: States of a bidirectional RNN
topic: architectures
difficulty: 2
skills: [34]
tags: [calculation, figure]
minutes: 10
index:
  t: 1..T
given:
  T: integer(3, 4)
  k: one_of(1, 2) if T == 3 else one_of(2, 3)
  u_f: decimal(0.3, 0.9)
  w_f: one_of(-1, 1, 1) * decimal(0.4, 0.9)
  u_b: one_of(-1, 1) * decimal(0.3, 0.9)
  w_b: one_of(-1, 1, 1) * decimal(0.4, 0.9)
  v: vector(2, one_of(-1, 1) * decimal(0.5, 1.5))
  c: decimal(-0.5, 0.5)
  x[t]: one_of(-1.5, -1, -0.5, 0.5, 1, 1.5)
require:
  - abs(f[t]) < 0.95 and abs(b[t]) < 0.95
  - u_f != u_b and w_f != w_b
notation:
  f[t]: \overrightarrow{h}_{<< t >>}
  b[t]: \overleftarrow{h}_{<< t >>}
text: |
  A bidirectional RNN scores each of << T >> frames of a finished recording. Each direction has one tanh unit with no bias, and
  starts from a zero state. The forward unit has input weight $u_f$ and recurrent weight $w_f$; the backward unit has $u_b$ and $w_b$.
  The state at step $t$ is the column $h_t = [\overrightarrow{h}_t; \overleftarrow{h}_t]$, in which each entry is that
  direction's state just after it reads $x_t$. The score is $\hat{y}_t = v^\top h_t + c$.

  << figure("unrolled", steps=T, bidirectional=true, weights=false, highlight=k) >>

  Take << show(u_f, w_f, u_b, w_b, c) >>, with $v = [<< v[1] >>; << v[2] >>]$. The inputs are << show(x) >>.
steps:
  f[t]:
    value: tanh(u_f * x[t] + w_f * f[t-1]) if t > 1 else tanh(u_f * x[t])
    why: The forward unit starts at $x_1$ and moves right.
    ask: Compute the forward state $\overrightarrow{h}_{<< t >>}$.
    at: [k]
  b[t]:
    value: tanh(u_b * x[t] + w_b * b[t+1]) if t < T else tanh(u_b * x[t])
    why: The backward unit starts at $x_{<< T >>}$ and moves left, with its own weights.
    ask: Compute the backward state $\overleftarrow{h}_{<< t >>}$.
    at: [k]
    marks: 2
    mistakes:
      not_put_back_in_order:
        when: 2 * k != T + 1
        value: reversed_run[t]
        tags: [A8]
        say: You numbered the backward states in the order of their computation. $\overleftarrow{h}_t$ is the state just after reading $x_t$, so reverse the list.
      runs_forwards:
        value: tanh(u_b * x[t] + w_b * b[t-1]) if t > 1 else tanh(u_b * x[t])
        say: You ran the backward unit from left to right. Start at the last input, and use $\overleftarrow{h}_{t+1}$ as the previous state.
      weights_shared:
        value: tanh(u_f * x[t] + w_f * b[t+1]) if t < T else tanh(u_f * x[t])
        say: You used the forward weights. The backward unit has its own, $u_b$ and $w_b$.
  reversed_run[t]:
    value: tanh(u_b * x[T+1-t] + w_b * reversed_run[t-1]) if t > 1 else tanh(u_b * x[T])
    symbol: r_{<< t >>}
    why: $r$ lists the backward states in the order of their computation.
  score:
    value: v[1] * f[k] + v[2] * b[k] + c
    symbol: \hat{y}_{<< k >>}
    why: The two states are concatenated, so each has its own output weight.
    ask: Compute $\hat{y}_{<< k >>}$.
    mistakes:
      forward_half_only:
        value: v[1] * f[k] + c
        tags: [A8]
        say: The output reads both directions. Add the backward state times its weight.
  summary:
    value: '[f[T], b[1]]'
    why: The forward unit finishes at step << T >>, and the backward unit at step 1.
    ask: To classify the whole recording, take each direction's state after it has read all the inputs. Give this vector, forward entry first.
    marks: 2
    mistakes:
      last_step_taken:
        value: '[f[T], b[T]]'
        tags: [A8]
        say: At the last step the backward unit has read one input only. It finishes at step 1, so take $\overleftarrow{h}_1$.
