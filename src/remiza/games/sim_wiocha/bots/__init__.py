"""Sim Wiocha's bots. They price everything in jabol, and know no card by its id.

`world` turns a view into a board with the hidden cards face down, and a `survey` is one decision's
picture of it. `policy` is the heuristic: `deeds`, `tricks` and `hand` score moves, `appraiser` and
`effects` price an ability, and `prospects`, `raids`, `surprises` and `threats` weigh raids. Their
numbers are in `weights`. `levels` makes three bots of that; the best plays on, in `lookahead`,
and in `last_stand` solves the turn that settles a goal.
"""
