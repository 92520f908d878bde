"""What every request goes through: guards, the body, the operation and problems."""
