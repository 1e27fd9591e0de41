"""What a class handed in: reading it, and settling whose it is and which key marks it."""
