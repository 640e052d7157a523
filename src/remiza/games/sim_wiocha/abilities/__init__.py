"""What cards do. An ability is data: a timing, a target and a tree of effects.

`triggers` hears events and puts the abilities that listen on the stack. `resolving` works through
one ability an effect at a time, so that it can pause anywhere. `blocks` decide which branch comes
next, asking through `choices`, and `effects` are the leaves that change the board. `targets` and
`counts` read the board for them, and `checks` says which cards make sense.
"""
