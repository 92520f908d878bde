"""The shoe: its state, its verifiable shuffle, and checking one that has been revealed."""
