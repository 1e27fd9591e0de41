# Stored format
# Type each answer after its label, as in `1a: 0.25`. Leave a part blank to skip it.
paper: RY4J-ATM7

# ==== Question 1: Every type of answer ====

# Count. [1 mark]
# Type a whole number.
1a: 4 250

# Halve a. [1 mark]
# Type a number to 3 decimal places.
1b: $0.050$

# Give the vector. [1 mark]
# Type a vector of numbers to 3 decimal places, as [a, b, ...].
1c: [0.100, 0.200]

# Give the matrix. [1 mark]
# Type a matrix of numbers to 3 decimal places, row by row, as [[a, b, ...], [c, d, ...], ...].
1d: [[0.100, 1.000], [2.000, 0.100]]

# Give the shape. [1 mark]
# Type a shape in numbers, as (a, b, ...).
1e: [4, 3]

# Give the formula. [1 mark]
# Type a formula in h, d.
1f: h*(d + 1)

# Which is warm? [1 mark]
#   A. the colour blue, which is described here at such length that its comment on the answer sheet
#     wraps
#   B. the colour red
#   C. the colour green
# Type the letter of one option.
1g: 

# Which are warm? [1 mark]
#   A. the colour blue, which is described here at such length that its comment on the answer sheet
#     wraps
#   B. the colour red
#   C. the colour green
# Type the letters of all that apply, with commas between, or none.
1h: 

# Is each warm? [1 mark]
#   1. the colour red
#   2. the colour green
#   3. the colour blue, which is described here at such length that its comment on the answer sheet
#     wraps
# Type T or F for each statement in order, with commas between.
1i: T,F,F

# Match them. [1 mark]
#   1. the colour red
#   2. the colour blue, which is described here at such length that its comment on the answer sheet
#     wraps
#   3. the colour green
#   A. the sea
#   B. a fire
# Type each item's number and its option's letter, as 1X, 2Y, ....
1j: 1A, 2A, 3A

# Order them. [1 mark]
#   A. the colour blue, which is described here at such length that its comment on the answer sheet
#     wraps
#   B. the colour green
#   C. the colour red
# Type the letters in order, first to last, with commas between.
1k: C,A,B

# Name it. [1 mark]
# Type a word or short phrase.
1l: softmax

# Explain. [1 mark]
# Type a few sentences.
1m: I am not sure.

# ==== Question 2: Parameters of a recurrent stack ====

# How many parameters does recurrent layer 1 have? [1 mark]
# Type a whole number.
2a: 4256

# How many parameters does recurrent layer 3 have? [1 mark]
# Type a whole number.
2b: 8256

# How many parameters does the whole model have? [2 marks]
# Type a whole number.
2c: 19305

# ==== Question 3: Backpropagation through time ====

# Compute h_1. [1 mark]
# Type a vector of numbers to 3 decimal places, as [a, b, ...].
3a: 

# Compute h_2. [1 mark]
# Type a vector of numbers to 3 decimal places, as [a, b, ...].
3b: [0.779, 0.177]

# Compute the total gradient g_2 = ∂L/∂h_2. [2 marks]
# Type a vector of numbers to 3 decimal places, as [a, b, ...].
3c: [-0.334, -0.631]

# Compute the total gradient g_1 = ∂L/∂h_1. [2 marks]
# Type a vector of numbers to 3 decimal places, as [a, b, ...].
3d: [−0.566, −0.875]

# Compute ∂L/∂W_hh, a matrix with the shape of W_hh. [3 marks]
# Type a matrix of numbers to 3 decimal places, row by row, as [[a, b, ...], [c, d, ...], ...].
3e: [[-0.236, -0.171], [-0.651, -0.350]]

# ==== Question 4: The four equations of a GRU ====

# Give the reset gate r_t. [1 mark]
# Type a formula in the question's symbols, typed like b_r, h_prev, h_tilde.
4a: sigmoid(W_r x + U_r h_prev)

# Give the update gate z_t. [0.5 marks]
# Type a formula in the question's symbols, typed like b_r, h_prev, h_tilde.
4b: 

# Give the candidate h̃_t. [1.5 marks]
# Type a formula in x, r, z, W, U, b, h_prev.
4c: tanh(W x + U (r .* h_prev) + b)

# Give the new state h_t. [1.5 marks]
# Type a formula in x, r, z, h_prev, h_tilde.
4d: 2*(z .* h_prev + (1 - z) .* h_tilde)

# Give the change in the state over the step, h_t - h_(t-1), without using h_t. [1.5 marks]
# Type a formula in x, r, z, h_prev, h_tilde.
4e: 2*(2*(z .* h_prev + (1 - z) .* h_tilde) - h_prev)

# ==== Question 5: How much gradient gets back? ====

# By what factor f is the gradient multiplied in going back one step, from h_t to h_(t-1)? [1 mark]
# Type a number to 2 decimal places.
5a: 0.56

# How many such factors lie between h_23 and h_7? [1 mark]
# Type a whole number.
5b: 16

# Compute the multiplier m = ∂h_23/∂h_7. [1 mark]
# Type a number to 3 significant figures.
5c: 8.96

# Under the same assumption, what happens to the multiplier as the two steps get further apart? [1
# mark]
#   A. It grows without limit
#   B. It shrinks towards 0
#   C. It levels off above 0
# Type the letter of one option.
5d: C
