cli-serving = Remiza działa pod adresem { $url } (Ctrl-C ją zatrzymuje).
cli-invite = Znajomi wchodzą przez { $url }
cli-lan-hint = Widzi ją tylko ten komputer. Żeby wpuścić telefony, dodaj --lan (albo: make run LAN=1).
cli-other-addresses = Jeśli telefony tam nie trafiają, wybierz inny adres tego komputera przez --lan --host ADRES: { $addresses }
cli-no-network = Nie znaleziono adresu w sieci lokalnej. Podaj go przez --public-url.
cli-storing = Gry zapisują się w { $database }
cli-you = Gracz
cli-prompt = Twój ruch (1–{ $last }, q kończy):
cli-own-words = Albo napisz po swojemu, do { $most } znaków (Enter zostawia gotowe):
cli-not-a-choice = Wpisz liczbę od 1 do { $last }.
cli-column-card = Karta
cli-column-type = Typ
cli-column-cost = Koszt
cli-column-power = UN/ONZ
cli-column-rules = Działanie
cli-deck = { $id }: { $name }, kart: { $size }. { $plan }
cli-edition-unnamed = Plik { $file } nie podaje edycji, więc obowiązuje pierwsza. Jeśli ma być druga, dodaj --edition second albo wpisz ją w pliku: edition = "second" w TOML-u, kolumna „edycja” w arkuszu lub wiersz „Edycja: druga” w liście talii.
cli-edition-overruled = { $edition ->
    [first] Plik { $file } jest do drugiej edycji, ale na życzenie obowiązuje pierwsza.
   *[second] Plik { $file } jest do pierwszej edycji, ale na życzenie obowiązuje druga.
}
cli-exported = Zapisano { $file }. Kart: { $cards }, talii: { $decks }.
cli-pack-fine = Zestaw jest w porządku. Nowe karty: { $new }, zmienione: { $changed }. Nowe lub zmienione talie: { $decks }.
cli-no-icon = { $card }: na game-icons.net nie ma ikony { $icon }, więc karta pokaże znak zapytania.
cli-deck-fine = Talia jest w porządku. Kart: { $size }.
cli-search-done = Sprawdzone talie: { $decks }. Gry: { $games }. Ziarno: { $seed }.
cli-search-interrupted = Szukanie przerwano. { cli-search-done }
cli-search-best = Najlepsza talia, zmierzona ponownie w nowych grach:
cli-search-best-so-far = Najlepsza dotąd talia, w grach, które ją wyłoniły, więc wynik jest zawyżony:
cli-search-other = Inna talia, w grach, które ją wyłoniły:
cli-search-figures = wygrywa { $win_rate } ({ $low } – { $high }). Gry: { $games }. Mediana tygodni: { $weeks }.
cli-search-rivals = Jej wygrane z każdą gotową talią
cli-printed = Zapisano { $file }. Drukuj w skali 100%.
cli-backed-up = Zapisano kopię { $file }. Stołów: { $tables }.
cli-restored = Odtworzono bazę. Stołów: { $tables }.
cli-scenario = { $title } ({ $kind ->
    [lesson] samouczek
    [puzzle] łamigłówka
   *[career] rozdział kariery
} dla { $players } graczy)
cli-scenario-fine = Plik { $file } jest w porządku.
cli-scenarios-fine = Wszystkie wbudowane scenariusze ({ $count }) są w porządku.
cli-goal = Twój cel: { $goal }
cli-twist = Na każdym podwórku działa: { $cards }.
cli-holds = { $who } ma w ręce: { $cards }
cli-hint = Podpowiedź: { $hint }
