"""A raid: its stages, the duels, and what the winners do."""
