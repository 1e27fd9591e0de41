title: A one-way layer on a bidirectional one
topic: architectures
difficulty: 3
skills: [34, 37, 44]
tags: [calculation, concept, figure]
minutes: 14
index:
  t: 1..T
tables:
  reaches:
    own:
      text: The input at step << k >>, and no other
      why: The upper layer reads a recurrent unit, so its state also depends on other steps.
    past:
      text: The inputs at steps 1 to << k >>, and no others
      why: << "The upper layer reads the forward unit alone and runs forwards too, so nothing brings in a later input." if narrowed and upper == "forward" else "The upper layer runs backwards, which brings in the later inputs." if upper == "backward" else "The upper layer runs forwards, but it reads a backward state, which has seen the later inputs." >>
    future:
      text: The inputs at steps << k >> to << T >>, and no others
      why: << "The upper layer reads the backward unit alone and runs backwards too, so nothing brings in an earlier input." if narrowed and upper == "backward" else "The upper layer runs forwards, which brings in the earlier inputs." if upper == "forward" else "The upper layer runs backwards, but it reads a forward state, which has seen the earlier inputs." >>
    whole:
      text: The inputs at steps 1 to << T >>, all of them
      why: << "The upper layer no longer reads the unit that runs against it, so one side of the sequence is out of reach." if narrowed else "The upper layer brings in one side of the sequence, and the lower unit that runs against it brings in the other." >>
given:
  T: integer(3, 4)
  upper: one_of("forward", "backward")
  start: 1 if upper == "forward" else T
  k: 2 if upper == "forward" else T - 1
  silenced: one_of("forward", "backward")
  narrowed: silenced != upper
  u_f: decimal(0.3, 0.9)
  w_f: one_of(-1, 1, 1) * decimal(0.4, 0.9)
  u_b: one_of(-1, 1) * decimal(0.3, 0.9)
  w_b: one_of(-1, 1, 1) * decimal(0.4, 0.9)
  u: vector(2, one_of(-1, 1) * decimal(0.4, 0.9))
  w: one_of(-1, 1) * decimal(0.4, 0.9)
  x[t]: one_of(-1.5, -1, -0.5, 0.5, 1, 1.5)
require:
  - abs(f[t]) < 0.95 and abs(b[t]) < 0.95
  - u_f != u_b and w_f != w_b
notation:
  f[t]: \overrightarrow{h}_{<< t >>}
  b[t]: \overleftarrow{h}_{<< t >>}
text: |
  A model reads $T = << T >>$ numbers with two recurrent layers. Every unit uses tanh, has no bias and starts from a zero state.

  << figure("stack", names=["Bidirectional RNN, 1 unit each way", "RNN, 1 unit, runs " ~ upper ~ "s"], sizes=["x", "h", "s"], direction="row") >>

  In the lower layer, the forward unit has input weight $u_f$ and recurrent weight $w_f$, and the backward unit has $u_b$ and $w_b$.
  Its output at step $t$ is the column $h_t = [\overrightarrow{h}_t; \overleftarrow{h}_t]$, in which each entry is that direction's state
  just after it reads $x_t$. The upper layer has input weights $u$ and recurrent weight $w$. It reads the $h_t$ from
  step << start >> to step << T + 1 - start >>, and $s_t$ is its state just after it reads $h_t$.

  Take << show(u_f, w_f, u_b, w_b, w) >>, with $u = [<< u[1] >>; << u[2] >>]$. The inputs are << show(x) >>.
steps:
  f[t]:
    value: tanh(u_f * x[t] + w_f * f[t-1]) if t > 1 else tanh(u_f * x[t])
    why: The forward unit starts at $x_1$ and moves right.
  b[t]:
    value: tanh(u_b * x[t] + w_b * b[t+1]) if t < T else tanh(u_b * x[t])
    why: The backward unit starts at $x_{<< T >>}$ and moves left.
  h[t]:
    value: '[f[t], b[t]]'
    why: The two states that have just read the same input are joined.
    ask: Compute $h_{<< t >>}$, forward entry first.
    at: [start]
    marks: 2
    mistakes:
      not_put_back_in_order:
        value: '[f[t], b[T+1-t]]'
        tags: [A8]
        say: You joined the backward states in the order of their computation. Reverse them, so that both entries have just read $x_t$.
  s[start]:
    value: tanh(u @ h[start])
    why: The upper layer's first step has a zero previous state.
    ask: Compute $s_{<< start >>}$.
  s[k]:
    value: tanh(u @ h[k] + w * s[start])
    why: The upper layer reads the lower output of the same step, and recurs on its own previous state.
    ask: Compute $s_{<< k >>}$.
    marks: 2
    mistakes:
      lower_state_one_step_late:
        value: tanh(u @ h[start] + w * s[start])
        tags: [A3]
        say: The upper layer reads the lower one at the same step. Use $h_{<< k >>}$ as its input.
      recurrence_dropped:
        value: tanh(u @ h[k])
        tags: [A1]
        say: The upper layer is recurrent too. Add $w s_{<< start >>}$ inside the tanh.
  reach:
    type: choice
    options: reaches
    value: '"whole" if not narrowed else "past" if upper == "forward" else "future"'
    why: That entry multiplies the << silenced >> state, so the upper layer stops reading it.
    ask: Now set the << "first" if silenced == "forward" else "second" >> entry of $u$ to zero. Which inputs can then affect $s_{<< k >>}$?
mistakes:
  forward_half_only:
    tags: [A8]
    change:
      s[start]: tanh(u[1] * f[start])
      s[k]: tanh(u[1] * f[k] + w * s[start])
    say: The upper layer reads both directions. Add the backward state times the second entry of $u$.
