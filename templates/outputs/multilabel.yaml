title: Several labels at once
topic: outputs
difficulty: 2
skills: [22, 25]
tags: [calculation]
minutes: 8
tables:
  settings:
    band: An RNN reports which of << K >> instruments play in a clip. Any number may play. For one clip
    notes: An RNN flags which of << K >> conditions a patient has. Any number may be present. For one patient
    meter: An RNN reads a power trace and says which of << K >> appliances are on. Any number may be. For one trace
    forum: An RNN reports which of << K >> rules a post breaks. It may break any number. For one post
given:
  setting: row(settings)
  K: integer(3, 4)
  z: vector(K, decimal(-1.8, 1.8))
  y: shuffled([1, 1, 0]) if K == 3 else shuffled([1, 1, 0, integer(0, 1)])
  cut: one_of(0.3, 0.4, 0.6, 0.7, 0.8)
text: |
  << setting.text >>, the logits $z$ and the true labels $y$ (1 for yes) are << show(z, y) >>
  The loss $L$ is the binary cross-entropy, with natural logarithms, summed over the << K >> labels.
steps:
  y_hat:
    value: sigmoid(z)
    why: The labels can hold together, so each logit goes through its own sigmoid.
    ask: Apply the output activation that suits the task, and give the vector $\hat{y}$ of probabilities.
    marks: 1.5
    mistakes:
      softmax_for_independent_labels:
        value: softmax(z)
        tags: [O2]
        say: Softmax makes the labels compete for a total of 1. They can hold together, so use a sigmoid on each.
  q:
    value: each(y_hat[j] if y[j] == 1 else 1 - y_hat[j], j, 1, K)
    why: $q$ holds the probability given to what really happened, which is $\hat{y}_j$ where label $j$ is 1 and $1 - \hat{y}_j$ where it is 0.
  L:
    value: -sum(log(q[j]), j, 1, K)
    why: Each label adds $-\ln q_j$ to the loss.
    ask: Compute $L$.
    marks: 2
    mistakes:
      absent_labels_ignored:
        value: -sum(y * log(y_hat))
        say: A label of 0 has a loss too. Add $-\ln(1 - \hat{y})$ for each.
      mean_for_sum:
        value: -sum(log(q)) / K
        tags: [O4]
        say: That is the mean over the labels. This loss is their sum, so do not divide.
      base_ten:
        value: -sum(log10(q))
        tags: [O4]
        say: That uses logarithms to base 10. Use the natural logarithm, ln.
  gradient:
    value: y_hat - y
    is: grad(L, z)
    symbol: \frac{\partial L}{\partial z}
    why: The sigmoid's slope, $\hat{y}(1 - \hat{y})$, cancels the denominator of the loss's derivative, and leaves prediction minus label.
    ask: Compute the vector $\partial L / \partial z$.
    marks: 1.5
    mistakes:
      gradient_by_probabilities:
        value: (y_hat - y) / (y_hat * (1 - y_hat))
        tags: [B8]
        say: That is $\partial L / \partial \hat{y}$. Multiply it by the sigmoid's slope, $\hat{y}(1 - \hat{y})$.
      slope_applied_twice:
        value: (y_hat - y) * y_hat * (1 - y_hat)
        say: $\hat{y} - y$ already includes the sigmoid's slope. Do not multiply by it again.
  z_cut:
    value: log(cut / (1 - cut))
    symbol: z^{*}
    why: Solving $\sigma(z) = \tau$ for $z$, where $\tau$ is the threshold, gives the log-odds.
    ask: A label is reported when its probability exceeds << cut >>. Which logit gives exactly that probability?
notation:
  cut: \tau
