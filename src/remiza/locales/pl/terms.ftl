## The source's own words

-anger = wkur
-anger-capital = Wkur
-exhausted = zarzygana
-exhausted-all = zarzygane
-exhausted-any = zarzygany
-refreshes = odrzyguje się
-strength-name = Umiejętność Napierdalania
-drunk = Zapicie

# The page's switch for mild wording makes these changes, in this order.
mild-words =
    wkur → gniew
    Wkur → Gniew
    zarzygan → zmęczon
    odrzyguje się → odzyskuje czyn
    Odrzyguje się → Odzyskuje czyn
    Napierdalania → Nacierania
    Zapicie → Zaspanie
