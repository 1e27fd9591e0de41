"""Answer types: read typed text and compare it with a key."""
