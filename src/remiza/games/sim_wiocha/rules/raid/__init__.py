"""A raid: `stages` runs it, `fight` pairs and fights the duels, and `outcomes` pays the winners."""
