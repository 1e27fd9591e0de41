title: Class probabilities and their loss
topic: outputs
difficulty: 1
skills: [14, 23, 24]
tags: [calculation]
minutes: 7
tables:
  settings:
    tagger: A tagger gives each word exactly one of << K >> tags. For one word
    sleep: An RNN assigns each stretch of EEG to exactly one of << K >> sleep stages. For one stretch
    command: An RNN decides which one of << K >> commands was spoken. For one recording
    language: An RNN names the one language, out of << K >>, of a message. For one message
given:
  setting: row(settings)
  K: integer(3, 4)
  z: vector(K, decimal(-1.2, 2.2))
  c: integer(1, K)
  y: each(1 if j == c else 0, j, 1, K)
  target: one_of(0.75, 0.8, 0.9, 0.95)
require:
  - 0.15 < y_hat[c] < 0.7
notation:
  target: p
text: |
  << setting.text >>, its logits are << show(z) >>
  The true class is class << c >>, counting from 1. The loss $L$ is the cross-entropy, with natural logarithms.
steps:
  u:
    value: exp(z)
    why: The classes are exclusive, so softmax applies. It starts with the exponential of each logit.
  S:
    value: sum(u[j], j, 1, K)
    why: $S$ is their total.
  y_hat:
    value: u / S
    is: softmax(z)
    why: Dividing by the total makes the entries add up to 1.
    ask: Apply the output activation that suits the task, and give the vector $\hat{y}$ of class probabilities.
    marks: 2
    mistakes:
      sigmoids_for_exclusive_classes:
        value: sigmoid(z)
        tags: [O1]
        say: These are separate sigmoids, which need not add up to 1. The classes are exclusive, so use softmax.
      not_normalised:
        value: u
        say: These are the exponentials. Divide each by their total.
  L:
    value: -log(y_hat[c])
    why: Only the probability of the true class, $c = << c >>$, enters the loss.
    ask: Compute $L$.
    mistakes:
      base_ten:
        value: -log10(y_hat[c])
        tags: [O4]
        say: That is the logarithm to base 10. Use the natural logarithm, ln.
      base_two:
        value: -log(y_hat[c]) / log(2)
        tags: [O4]
        say: That is the loss in bits. Use the natural logarithm, ln.
  gradient:
    value: y_hat - y
    is: grad(L, z)
    symbol: \frac{\partial L}{\partial z}
    why: Through softmax and cross-entropy together, the gradient is the prediction minus the one-hot label $y$.
    ask: Compute the vector $\partial L / \partial z$.
    mistakes:
      gradient_by_probabilities:
        value: -y / y_hat
        tags: [B8]
        say: That is $\partial L / \partial \hat{y}$. Carry it back through the softmax, which gives $\hat{y} - y$.
      sign_reversed:
        value: y - y_hat
        tags: [B8]
        say: That is the direction of descent. The gradient is the prediction minus the label.
  rise:
    value: log(target / (1 - target)) - log(y_hat[c] / (1 - y_hat[c]))
    symbol: \Delta
    why: Adding $\Delta$ to a logit multiplies that class's odds by $e^{\Delta}$. So $\Delta$ is the change in the log-odds, from the probability $\hat{y}_c$ to $p = << target >>$.
    ask: By how much must $z_{<< c >>}$ rise, with the other logits fixed, for the true class to get probability << target >>?
    decimals: 2
    mistakes:
      denominator_held_fixed:
        value: log(target / y_hat[c])
        say: Raising a logit raises the softmax's denominator too. Work with the odds, $p / (1 - p)$.
