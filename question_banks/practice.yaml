title: Recurrent networks practice paper
description: The default paper.
questions:
  - params/stack
  - bptt/scalar
  - bptt/matrix
