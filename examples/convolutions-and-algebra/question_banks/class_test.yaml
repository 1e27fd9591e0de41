title: Class test
course: Convolutions, attention and linear algebra
duration: 30
sections:
  - title: Linear algebra
    questions:
      - algebra/eigenvalues
  - title: Networks
    shuffle: true
    questions:
      - convolution/sizes
      - template: attention/scaled
        marks: 6
