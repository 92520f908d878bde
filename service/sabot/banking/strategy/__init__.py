"""Best play in chemin de fer and banque."""
