"""What every game shares. It knows no game.

A game is a `Game` (game.py), which makes engines (protocol.py). An engine holds plain data and
trusts its caller, so a `Match` (match.py) stands before it and lets through only the moves on
offer. Whatever else a game brings, such as its bots, words, cards or printing, is a separate
part, with its own module here.
"""
