"""Dealer training: drills, marking and chips."""
