"""What every request schema is made of: JSON text, fields, containers and house rules."""
