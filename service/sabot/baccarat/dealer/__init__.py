"""The dealer's work: taking and paying a table, and putting a misdeal right."""
