"""Solving one turn: can seat 0 meet its goal in it, whatever its rivals and the dice do?

`solver` is the search. `positions` tells positions apart and lists all that luck can make of a
move, and `narrowing` spares the search the player's pointless moves. `lines` follows and writes
a puzzle's solution, `checking` proves it, and `wording` puts it in words for the player.
"""
