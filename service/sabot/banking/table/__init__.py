"""Chemin de fer and banque played at a table, move by move."""
