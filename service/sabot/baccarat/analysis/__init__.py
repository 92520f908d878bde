"""Exact odds and simulation, counted with NumPy."""
