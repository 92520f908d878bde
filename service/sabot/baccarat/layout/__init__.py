"""The bets that a punto banco table offers."""
