## Planning a raid, and its orders

sim-wiocha-plan = Plan zadymy.
sim-wiocha-hint-plan =
    Żeby go zmienić, dotknij swojej grupy{ $rivals ->
        [0] { " " }albo rozkazu.
        [1] { " " }albo rozkazu.
       *[other] , rozkazu albo innego rywala.
    }
sim-wiocha-stay-home = Zostają w domu
sim-wiocha-send-in = Niech idą
sim-wiocha-give-orders = Wydaj rozkazy
sim-wiocha-orders-for = Rozkaz: { $cards }
sim-wiocha-warn-waste = Szkoda zachodu: { $result }.
sim-wiocha-warn-loss = Uwaga: grupa { $cards } przegra i może wylecieć.
sim-wiocha-warn-no-win = Na razie ta zadyma nic nie daje.
sim-wiocha-prospect-gathering = Dopiero się zbierają
sim-wiocha-prospect-riot = Starczy na zamieszki
sim-wiocha-prospect-narrow = Bez zamieszek: trzeba przewagi { $amount }
sim-wiocha-prospect-free = Wolny obrońca: bez zamieszek i demolki
sim-wiocha-prospect-held = Obrona się trzyma
sim-wiocha-verdict-riot = starczy na zamieszki
sim-wiocha-outcome-smash = straty: { $amount }
sim-wiocha-outcome-debt = straty: { $amount }, będzie dług
sim-wiocha-outcome-kick = wylatuje grupa { $cards }
sim-wiocha-outcome-riot = { sim-wiocha-anger } +1
sim-wiocha-outcome-capped = więcej zamieszek się nie liczy
sim-wiocha-outcome-demolish = { $card } w gruzach ({ $attack } z { $needed })
sim-wiocha-outcome-hopeless = { $card } bez szwanku ({ $attack } z { $needed })
sim-wiocha-outcome-nothing = wygrana przepada

## Why a tap did nothing

sim-wiocha-why-not-now = Teraz nic z tym nie zrobisz.
sim-wiocha-why-away = Tej grupy nie ma na miejscu.
sim-wiocha-why-beaten = Pobita grupa nie wykonuje czynów.
sim-wiocha-why-passive = To miejsce działa samo.
sim-wiocha-why-exhausted = Karta { -exhausted } do twojej następnej tury.
sim-wiocha-why-only-raids = Grupa gotowa na zadymę.
sim-wiocha-why-nobody-ready = Żadna z twoich grup nie jest gotowa na zadymę.
sim-wiocha-why-raided-everybody = W tej turze zadyma była już u każdego.

## Pieces, plaques and buttons

sim-wiocha-protected = pod ochroną
sim-wiocha-allied = W sojuszu: { $names }
sim-wiocha-goal-mark = Twój cel
sim-wiocha-leads = Prowadzi
sim-wiocha-defenders =
    { $amount ->
        [0] Bez obrońców
       *[other] Obrońcy: { $strengths }
    }
sim-wiocha-announced = { $who }: { $card }.
sim-wiocha-which-card = Która z kart?
sim-wiocha-leaves = Zostanie ci: { sim-wiocha-money }.
sim-wiocha-improve = Ulepsz
sim-wiocha-hold = { table-hold } · jeszcze { $amount }
sim-wiocha-swap-cards = Odłóż…
sim-wiocha-end-with =
    { $amount ->
        [0] Zostaw wszystkie i zakończ turę
       *[other] Odłóż { $amount } i zakończ turę
    }
sim-wiocha-hint-only-raid = Możesz jeszcze zrobić zadymę.
