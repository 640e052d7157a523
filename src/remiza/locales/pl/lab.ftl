lab-headline =
    { $title }: { $games } { $games ->
        [one] gra
        [few] gry
       *[many] gier
    } botów { $bots }, ziarno { $seed }.
lab-interrupted = Przerwano, więc są tu tylko ukończone gry.
lab-change = Zmiana: { $change }. Tabele pokazują gry bez niej, chyba że tytuł mówi inaczej.
lab-legend = Czarna kreska to 95-procentowy przedział ufności, a czerwona to równy udział w wygranych.
lab-bots = Wygrane według bota
lab-decks = Wygrane według talii
lab-bots_by_deck = Wygrane według bota i talii
lab-pairings = Talia na talię (wygrane pierwszej)
lab-places = Wygrane według miejsca w kolejności
lab-length = Długość gry { $unit }: mediana { $median }, średnio { $mean }
lab-first-out = Tydzień, w którym ktoś odpada jako pierwszy
lab-endings = Jak kończyły się gry
lab-actions = Akcje
lab-anger = Skąd brał się { -anger }
lab-cards = Karty (wpływ: o ile jeden wcześnie dobrany egzemplarz zmienia szansę na wygraną)
lab-drama = Dramaturgia
lab-drama-weeks = Mediana tygodni
lab-drama-moves = Mediana ruchów, bez pasów
lab-drama-largest_yard = Mediana największego podwórka, w kartach
lab-drama-raids = Zadymy na grę
lab-drama-cut_ins = Wtrącenia na grę
lab-drama-raids_with_a_card = Zadymy, w których ktoś zagrywa kartę
lab-drama-raids_with_a_third_party = Zadymy, w których kartę zagrywa ktoś trzeci
lab-drama-raids_on_the_weakest = Zadymy u najsłabszego rywala
lab-drama-raids_on_the_leader = Zadymy u prowadzącego rywala
lab-drama-smash = Wybory „rozwal”
lab-drama-kick = Wybory „skop”
lab-drama-riot = Wybory „zamieszki”
lab-drama-demolish = Wybory „zdemoluj”
lab-drama-anger_from_cards = { -anger-capital } z kart
lab-drama-outs_by_a_card = Odpadnięcia przez kartę
lab-drama-close_wins = { -anger-capital } zwycięzcy doszedł do 3
lab-drama-early_outs = Ktoś odpada przed 4. tygodniem
lab-drama-after_first_out = Część gry po pierwszym odpadnięciu
lab-drama-pacifist = Wygrywa ktoś, kto nie robi zadym
lab-against = Te same ziarna po zmianie
lab-changed-cards = Nowe i zmienione karty, po zmianie
lab-outliers = Co się rzuca w oczy
lab-no-outliers = Nic, czego nie dałoby się wyjaśnić przypadkiem.
lab-column-games = Gry
lab-column-wins = Wygrane
lab-column-interval = Przedział 95%
lab-column-count = Liczba
lab-column-share = Udział
lab-column-value = Wartość
lab-column-draws = Dobrania
lab-column-set-aside = Odłożona
lab-column-effect = Wpływ
lab-column-played = Zagrana
lab-column-before = Przed
lab-column-after = Po
lab-column-change = Zmiana
lab-column-verdict = Wniosek
lab-verdict-up = wzrost
lab-verdict-down = spadek
lab-verdict-unclear = nie wiadomo
lab-measure =
    { $kind ->
        [bot] bot { $name }
        [deck] talia { $name }
        [place] miejsce { $name }
       *[length] średnia długość
    }
lab-outlier-change = Zmiana ma skutek: { $measure } z { $before } na { $after }.
lab-outlier-deck =
    Talia { $name } jest za { $side ->
        [strong] mocna
       *[weak] słaba
    }: wygrywa { $share } gier, a równy udział to { $fair }.
lab-outlier-place =
    Miejsce { $name } w kolejności { $side ->
        [strong] daje przewagę
       *[weak] przeszkadza
    }: wygrywa { $share } gier, a równy udział to { $fair }.
lab-outlier-pairing = Para { $name } jest nierówna: pierwsza talia wygrywa { $share } gier.
lab-outlier-card = Karta { $name } zalega w ręce: wchodzi do gry tylko w { $share } gier, w których ją dobrano.
lab-outlier-action = Akcja „{ $name }” wypiera inne: to { $share } wszystkich.
lab-outlier-limit = Gry się dłużą: { $share } kończy się dopiero na limicie tygodni.
lab-outlier-unwanted = Niechciane karty, po dobraniu najczęściej odkładane: { $cards }.
lab-outlier-effect =
    Karta { $name } { $side ->
        [strong] wygrywa gry: wcześnie dobrana podnosi
       *[weak] przegrywa gry: wcześnie dobrana obniża
    } szansę na wygraną o { $points } pkt proc.
lab-outlier-drama =
    { $name }: { $value }, czyli { $side ->
        [high] powyżej
       *[low] poniżej
    } zalecanej granicy { $line }.
lab-crash = Gra { $game } zakończyła się błędem { $error }. Zapis sprzed błędu: { $save } (miejsce { $seat }, ruch { $move }).
