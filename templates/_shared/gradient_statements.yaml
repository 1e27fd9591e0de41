# Statements on the size of gradients. Two that share a group would give each other away.
tables:
  statements:
    slope_at_most_one:
      group: slope
      holds: true
      text: The slope of tanh is at most 1.
      why: It is $1 - h^2$, which is largest at $h = 0$.
    slope_peaks_saturated:
      group: slope
      holds: false
      text: The slope of tanh is largest when the state is near $+1$ or $-1$.
      why: It is $1 - h^2$, which is close to 0 there.
    large_weight_can_vanish:
      group: weight
      holds: true
      text: In a one-unit tanh RNN with recurrent weight 2, the gradient can still vanish.
      why: If the state stays near 0.9, each step multiplies by $2 \times 0.19 = 0.38$.
    large_weight_explodes:
      group: weight
      holds: false
      text: In a one-unit tanh RNN, a recurrent weight above 1 is enough to make the gradient explode.
      why: The factor is the weight times the slope of tanh, which can be tiny.
    exponential:
      group: rate
      holds: true
      text: With a constant factor of 0.8 per step, the gradient shrinks exponentially with distance.
      why: After $k$ steps it is multiplied by $0.8^k$.
    linear_decay:
      group: rate
      holds: false
      text: With a constant factor of 0.8 per step, going twice as far back halves the gradient.
      why: Going twice as far squares the multiplier, from $0.8^k$ to $0.8^{2k}$.
    negative_weight:
      group: sign
      holds: true
      text: In a one-unit linear RNN with recurrent weight $-1.3$, the gradient grows in size on its way back.
      why: The sign alternates, and the size is multiplied by 1.3 at each step.
    negative_vanishes:
      group: sign
      holds: false
      text: In a one-unit linear RNN, any negative recurrent weight makes the gradient vanish.
      why: Only the weight's size matters. A weight of $-1.3$ makes the gradient grow.
    rho_below_sigma:
      group: spectrum
      holds: true
      text: A matrix can have a spectral radius below 1 and a largest singular value above 1.
      why: The spectral radius is at most the largest singular value, and can be far below it.
    rho_is_sigma:
      group: spectrum
      holds: false
      text: The spectral radius of a matrix is another name for its largest singular value.
      why: Some texts say so. They agree for symmetric matrices, but in general the spectral radius can be smaller.
    recent_terms_survive:
      group: total
      holds: true
      text: The gradient of $W_{hh}$ can be of normal size while the terms from distant steps have vanished.
      why: It is a sum over steps, and the recent terms keep it large.
    whole_gradient_zero:
      group: total
      holds: false
      text: When gradients from distant steps vanish, the recurrent weights stop changing altogether.
      why: The recent steps still contribute, so the weights learn short-range patterns.
    relu_can_explode:
      group: relu
      holds: true
      text: An RNN with ReLU units can have exploding gradients.
      why: An active ReLU has slope 1, so large recurrent weights act at full strength.
    bounded_states:
      group: relu
      holds: false
      text: Since tanh keeps the states bounded, it keeps the gradients bounded too, however long the sequence.
      why: A gradient is a product of Jacobians, which can grow while the states stay bounded.
    rate_scales_all:
      group: rate_of_learning
      holds: true
      text: Raising the learning rate leaves the ratio of distant to recent terms in a gradient as it was.
      why: The learning rate multiplies every term alike.
    rate_restores:
      group: rate_of_learning
      holds: false
      text: A larger learning rate restores the balance between distant and recent terms in a gradient.
      why: It multiplies every term alike, so the recent ones still swamp the others.
    same_matrix:
      group: product
      holds: true
      text: Each step back in time multiplies the gradient by the same recurrent weights, and by that step's slopes.
      why: The weights are shared over time, while the slopes depend on the state.
    input_matrix:
      group: product
      holds: false
      text: Each step back in time multiplies the gradient by the input weights $W_{xh}$.
      why: The way from one state to the one before runs through $W_{hh}$.
    orthogonal:
      group: orthogonal
      holds: true
      text: In a linear RNN with an orthogonal recurrent matrix, the gradient keeps its norm on the way back.
      why: An orthogonal matrix preserves the length of every vector.
    orthogonal_tanh:
      group: orthogonal
      holds: false
      text: In a tanh RNN, an orthogonal recurrent matrix rules out vanishing gradients.
      why: The matrix preserves length, but the slopes of tanh can still shrink the gradient at each step.
    log_plot:
      group: plot
      holds: true
      text: With a constant factor per step, gradient size against distance is a straight line on a log scale.
      why: The logarithm of $f^k$ is $k \log f$.
    sum_of_jacobians:
      group: chain
      holds: false
      text: The Jacobian of a state by the state ten steps earlier is the sum of the ten one-step Jacobians.
      why: The chain rule multiplies them, in order.
    forward_fine:
      group: forward
      holds: true
      text: The gradient can vanish while all the hidden states are far from 0.
      why: It depends on slopes and weights. States near $\pm 1$ have the smallest slopes.
    states_to_zero:
      group: forward
      holds: false
      text: A vanishing gradient means that the hidden states have shrunk to 0.
      why: It is the derivative that shrinks. States near $\pm 1$ make it shrink fastest.
