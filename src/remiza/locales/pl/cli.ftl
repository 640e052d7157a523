cli-serving = Remiza działa pod adresem { $url } (Ctrl-C ją zatrzymuje).
cli-invite = Znajomi wchodzą przez { $url }
cli-lan-hint = Widzi ją tylko ten komputer. Żeby wpuścić telefony, dodaj --lan (albo: make run LAN=1).
cli-no-network = Nie znaleziono adresu w sieci lokalnej. Podaj go przez --public-url.
cli-storing = Gry zapisują się w { $database }
cli-you = Gracz
cli-prompt = Twój ruch (1–{ $last }, q kończy):
cli-not-a-choice = Wpisz liczbę od 1 do { $last }.
cli-column-card = Karta
cli-column-type = Typ
cli-column-cost = Koszt
cli-column-power = UN/ONZ
cli-column-rules = Działanie
cli-deck = { $id }: { $name }, kart: { $size }. { $plan }
cli-exported = Zapisano { $file }. Kart: { $cards }, talii: { $decks }.
cli-pack-fine = Zestaw jest w porządku. Kart: { $cards }, talii: { $decks }.
cli-deck-fine = Talia jest w porządku. Kart: { $size }.
cli-printed = Zapisano { $file }. Drukuj w skali 100%.
