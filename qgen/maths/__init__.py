"""One expression tree: parse, evaluate, differentiate, print."""
