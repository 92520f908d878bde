"""Sealed tokens, which carry a shoe or a table from one request to the next."""
