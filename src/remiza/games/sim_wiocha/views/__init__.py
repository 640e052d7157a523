"""What a seat sees, built field by field from public facts and its own cards.

Nothing is made by copying the state and hiding parts of it, so a new secret stays one until
somebody decides to show it. Pending records add their own part, through their handlers.
"""
