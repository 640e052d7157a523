"""What every game shares: the protocol, matches, chance, errors and text. It knows no game."""
