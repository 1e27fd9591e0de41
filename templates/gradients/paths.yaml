title: The length of a gradient's path
topic: gradients
difficulty: 2
skills: [31, 47]
tags: [calculation, figure]
minutes: 7
given:
  T: one_of(12, 15, 20, 25, 30, 40, 50)
  L: integer(3, 4)                  # with 2 layers, there are as many routes as links
  t: one_of(1, 1, 2, 3, 5)
  f: decimal(0.75, 0.95)
text: |
  A one-way RNN with $L = << L >>$ stacked layers reads $T = << T >>$ steps. Its only loss is at the last step.
  A gradient travels from the top layer's state at step << T >> to the bottom layer's state at step << t >>.
  Each link between two states, in time or between layers, contributes one Jacobian. The dashed arrows show one route.

  << figure("unrolled", steps=T, layers=L, outputs="last", weights=false, initial=false, gradient_from=[T, L], gradient_to=[t, 1], paths="one") >>
steps:
  states:
    value: T * L
    why: Every layer has a state at every step.
    ask: How many state vectors does the forward pass compute and store for full BPTT? Leave out the initial states.
  back:
    value: T - t
    why: A route takes some links back in time, to step $t = << t >>$, and some links down.
  down: L - 1
  n:
    value: back + down
    why: Every route has the same number of each, in some order.
    note: Some texts give the depth as $T \times L$. That counts the states, and no route visits them all.
    ask: How many Jacobians are multiplied along the route?
    marks: 1.5
    mistakes:
      steps_times_layers:
        value: T * L
        tags: [V3]
        say: That counts the states. Each link goes either back or down, so add the two distances.
      last_index_as_distance:
        value: T + (L - 1)
        tags: [V1]
        say: The number of links back in time is the difference of the two step indices.
      layers_ignored:
        when: L > 1
        value: T - t
        say: Going down a layer takes a Jacobian too. Add $L - 1$.
  m:
    value: f**n
    why: The factors along a route multiply.
    ask: Suppose that each layer has one unit, and that every Jacobian equals << show(f) >>. By what is the gradient multiplied along this one route?
    figures: 3
  routes:
    value: binomial(n, down)
    why: A route is fixed by choosing which << down >> of its $n$ links go down.
    note: The whole derivative is the sum over all these routes, so it can be far larger than one route's share.
    ask: How many different routes join the two states?
    marks: 1.5
