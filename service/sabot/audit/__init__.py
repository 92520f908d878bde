"""Reading a log of punto banco, and judging the dealer's work in it."""
