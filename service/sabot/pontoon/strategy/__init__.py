"""Best play in pontoon, computed from the rules."""
