"""The board: a game's state with its cards at hand, and the plainest things that happen on it.

`queries`, `strengths`, `work` and `duels` answer questions and change nothing. `economy` and
`pieces` move jabol and cards, and tell the events. Nothing here knows whose turn comes next or
what a card says: abilities and rules are both built from these parts.
"""
