"""Sim Wiocha as plain data, with no rules in it.

`cards` and `abilities` are what a pack holds, and `setup` is what a match pins. `state` and
`pending` change with play and make up a save. `events` and `views` are what players are told.
"""
