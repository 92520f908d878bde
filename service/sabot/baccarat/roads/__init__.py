"""The roads: a casino's scoreboard of a shoe's results."""
