## The source's own words

-anger = anger
-anger-capital = Anger
-exhausted = exhausted
-exhausted-all = exhausted
-refreshes = is ready again
-strength-name = Strength
-drunk = Plastered
