"""A card as the editor shows it: sentences whose pickers offer only what fits.

What fits is never listed here. Each candidate is put to `abilities.checks`, so a new word or rule
reaches the editor by itself. `mending` repairs what a change leaves unfit further down the card,
`slots` is the shape of a form, and `cards` and `abilities` lay one out.
"""
