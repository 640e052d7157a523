"""A card as the editor shows it: sentences whose pickers offer only what fits.

What fits is never listed here. Each candidate is put to `abilities.checks`, so a new word or rule
reaches the editor by itself. `mending` repairs what a change leaves unfit further down the card,
and `notices` tells of that. `slots` is a form's shape, and `cards` and `abilities` lay one out.
"""
