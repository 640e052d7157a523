"""The balance lab: many bot games, and what they add up to.

A `Plan` says which games to play, workers play them in batches, and the batches' tallies add up
to a `Report`. One seed gives one report, however the work was shared out.
"""
