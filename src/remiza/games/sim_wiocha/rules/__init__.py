"""The course of a game: turns, deeds, windows, raids and the ending.

All pending work is one stack of records. `engine` runs the top record, a step at a time, until
somebody must decide. After each step the cards that listen are put on the stack, and then it is
seen who is out. Each kind of record has one handler, which owns its step, its moves and its view.
"""
