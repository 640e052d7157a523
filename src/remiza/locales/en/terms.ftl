## The source's own words

-anger = anger
-anger-capital = Anger
-exhausted = exhausted
-exhausted-all = exhausted
-refreshes = is ready again
-strength-name = Strength
-drunk = Plastered

# The page's switch for mild wording makes these changes, in this order.
mild-words = Plastered → Overslept
