## The source's own words

-anger = wkur
-anger-capital = Wkur
-exhausted = zarzygana
-exhausted-all = zarzygane
-refreshes = odrzyguje się
-strength-name = Umiejętność Napierdalania
-drunk = Zapicie
