# Statements on output activations. Two that share a group would give each other away.
tables:
  statements:
    shift_same:
      group: shift
      holds: true
      text: Adding 3 to every logit leaves a softmax output as it was.
      why: The factor $e^3$ appears above and below the line, and cancels.
    shift_sigmoid:
      group: shift
      holds: false
      text: Adding 3 to every logit leaves the outputs of separate sigmoids as they were.
      why: Each sigmoid rises with its own logit. It is softmax that ignores a common shift.
    scale_sharpens:
      group: scale
      holds: true
      text: Doubling three unequal logits raises the largest softmax probability.
      why: The gaps between the logits double, so the leader gains.
    scale_same:
      group: scale
      holds: false
      text: Doubling three unequal logits leaves their softmax as it was.
      why: Softmax depends on the gaps between logits, and these double.
    compete:
      group: compete
      holds: true
      text: Raising one logit lowers the softmax probability of every other class.
      why: The shared denominator grows while the other numerators stay put.
    sigmoids_compete:
      group: compete
      holds: false
      text: Raising one logit lowers the outputs of the other sigmoid units.
      why: A sigmoid reads its own logit alone.
    sum_free:
      group: total
      holds: true
      text: The outputs of three sigmoid units can add up to more than 2.
      why: Each can be close to 1, whatever the others are.
    softmax_two_high:
      group: total
      holds: false
      text: A softmax can give two classes a probability of 0.8 each.
      why: Its outputs add up to 1, so at most one exceeds 0.5.
    relu_unbounded:
      group: relu
      holds: true
      text: A ReLU output unit can produce a value above 100.
      why: ReLU has no upper bound, although some texts call it bounded.
    relu_bounded:
      group: relu
      holds: false
      text: A ReLU output unit keeps its value between 0 and 1.
      why: ReLU is $\max(0, z)$. It has no upper bound, although some texts call it bounded.
    single_softmax:
      group: single
      holds: true
      text: A softmax over a single unit outputs 1 whatever its logit.
      why: It computes $e^z / e^z$.
    single_softmax_binary:
      group: single
      holds: false
      text: A softmax over a single unit is a working yes-or-no classifier.
      why: It computes $e^z / e^z = 1$ for every input. A single unit needs a sigmoid.
    same_winner:
      group: winner
      holds: true
      text: The class with the largest logit has the largest softmax probability.
      why: The exponential is increasing, and all classes share a denominator.
    negative_logit:
      group: winner
      holds: false
      text: A class with a negative logit must have a softmax probability below 0.5.
      why: Only the gaps matter. Logits of $-1$ and $-5$ give the first class 0.98.
    uniform_loss:
      group: loss
      holds: true
      text: A softmax that gives each of $K$ classes the same probability has a cross-entropy of $\ln K$.
      why: The true class gets $1/K$, and $-\ln(1/K) = \ln K$.
    loss_capped:
      group: loss
      holds: false
      text: The cross-entropy of a single prediction is at most 1.
      why: $-\ln p$ grows without limit as the true class's probability $p$ nears 0.
    right_still_loses:
      group: zero
      holds: true
      text: A classifier that ranks the true class first can still have a cross-entropy above 0.5.
      why: With 0.4 on the true class and 0.3 on two others, the loss is 0.92.
    right_no_loss:
      group: zero
      holds: false
      text: The cross-entropy falls to 0 once the true class has the largest probability.
      why: The loss is $-\ln p$, which is above 0 for any $p < 1$.
    gradient_sums_zero:
      group: gradient
      holds: true
      text: With softmax and cross-entropy, the entries of the gradient by the logits add up to 0.
      why: The gradient is $\hat{y} - y$, and both vectors add up to 1.
    gradient_target_only:
      group: gradient
      holds: false
      text: With softmax and cross-entropy, the logits of the wrong classes get a gradient of 0.
      why: Each wrong class's logit gets its own probability as its gradient.
    tanh_negative:
      group: tanh
      holds: true
      text: A tanh output unit cannot match a target of $-4$.
      why: tanh stays between $-1$ and 1.
    sigmoid_negative:
      group: tanh
      holds: false
      text: A sigmoid unit gives a negative output for a negative logit.
      why: It gives a value between 0 and 0.5.
    sigmoid_mirror:
      group: mirror
      holds: true
      text: If a sigmoid maps $z$ to 0.7, it maps $-z$ to 0.3.
      why: $\sigma(-z) = 1 - \sigma(z)$.
    sigmoid_zero:
      group: mirror
      holds: false
      text: A sigmoid unit outputs 0 when its logit is 0.
      why: $\sigma(0) = 1 / (1 + 1) = 0.5$.
