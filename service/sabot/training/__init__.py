"""Dealer training: drills, and marking their answers."""
