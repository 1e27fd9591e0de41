title: Eigenvalues of a symmetric matrix
difficulty: 1
symbols:
  lambda: real
given:
  a: integer(1, 6)
  b: integer(1, 4)
  c: integer(-3, 3)
  A: [[a, b], [b, c]]
text: Take << show(A) >>
steps:
  trace: A[1, 1] + A[2, 2]
  D:
    value: A[1, 1] * A[2, 2] - A[1, 2] * A[2, 1]
    is: det(A)
    ask: Compute the determinant $D$ of $A$.
    mistakes:
      products_added:
        value: A[1, 1] * A[2, 2] + A[1, 2] * A[2, 1]
        say: Subtract the product of the off-diagonal entries.
  polynomial:
    value: lambda**2 - trace * lambda + D
    ask: Give the characteristic polynomial $\det(\lambda I - A)$.
  lambda_max:
    value: (trace + sqrt(trace**2 - 4 * D)) / 2
    symbol: \lambda_{\max}
    why: Take the larger root of the polynomial.
    ask: Compute the larger eigenvalue.
    marks: 2
