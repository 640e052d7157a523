"""The balance lab: many bot games, and what they add up to."""
