"""Pontoon played at a table, move by move."""
