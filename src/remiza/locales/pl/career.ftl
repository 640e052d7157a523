## Kariera. Strona wczytuje te teksty dopiero wtedy, gdy ją pokazuje.

career-title = Od sołtysa do Sejmu
career-start = Zacznij
career-continue = Graj dalej
career-next = Kariera { $number }/{ $of }: { $who }
career-reward-waits = Czeka na ciebie nagroda
career-done = Mandat jest twój
career-newer = Tę karierę zapisała nowsza Remiza, więc tutaj nie da się jej otworzyć. Zapis został nietknięty.
career-not-kept = Ta przeglądarka nie chce zapisać kariery, więc postępy znikną po zamknięciu strony.

## Mapa

career-rank-soltys = Sołtys
career-rank-radny = Radny
career-rank-wojt = Wójt
career-rank-starosta = Starosta
career-rank-posel = Poseł
career-border = Granica powiatu
career-is-won = wygrany
career-is-starred = wygrany za pierwszym podejściem
career-is-current = następny
career-is-locked = zamknięty
career-onward = W drogę
career-deck = Talia
career-deck-of =
    Twoja talia: { $cards } { $cards ->
        [one] karta
        [few] karty
       *[other] kart
    }

## Rozdział

career-you = Ty
career-play = Graj
career-resume = Wróć do gry
career-replay = Zagraj jeszcze raz
career-locked = Droga tutaj wiedzie przez rozdział „{ $title }”.
career-attempts = Podejść do tej pory: { $attempts }.
career-won-in =
    Wygrana w { $week }. tygodniu, { $attempts ->
        [1] za pierwszym podejściem.
       *[other] za { $attempts }. podejściem.
    }
career-take-done = Do talii trafiła karta „{ $card }”.
career-drop-done = Z talii wyleciała karta „{ $card }”.
career-no-second-reward = Drugiej nagrody nie będzie.

## Zakończenie

career-victory = Zwycięstwo!
career-defeat = Nie tym razem
career-again = Jeszcze raz
career-to-map = Na mapę
career-to-sejm = Do Sejmu!
career-promoted = Awans: { $rank }!
career-claim = Odbierz nagrodę
career-reward-for = Nagroda: { $title }
career-take = Weź kartę
career-drop = Albo wyrzuć jedną
career-take-about = Jedna z nich dołączy do twoich { $cards } kart na resztę kariery. Dotknij, żeby przeczytać.
career-drop-about = Kart w talii: { $cards }. Im ich mniej, tym częściej przychodzą te dobre.
career-pick = Wybierz kartę
career-take-card = Biorę: { $card }
career-drop-card = Wyrzucam: { $card }
career-owned =
    { $copies ->
        [0] Takiej jeszcze nie masz.
       *[other] W talii masz: { $copies }.
    }

## Bilans i finał

career-finale = { $who } jedzie do Sejmu!
career-finale-again = Co piszą w gazecie
career-extra = Wydanie specjalne
career-verdict-flawless = Od miedzy do stolicy bez jednej porażki. Opozycja żąda ponownego liczenia głosów, a wieś asfaltu.
career-verdict-swift = Kariera szybka jak żniwa przed burzą. Cała wieś nagle pamięta, że od początku tak mówiła.
career-verdict-seasoned = Bywało, że wracało się na taczce, ale kto by to dziś liczył? Orkiestra strażacka gra od świtu.
career-verdict-stubborn = Wyrzucą drzwiami, wróci oknem. Eksperci są zgodni: lepszego przygotowania do Sejmu nie ma.
career-tally-games = rozegrane partie
career-tally-stars = za pierwszym podejściem
career-tally-weeks = tygodnie w drodze
career-best = Twój rekord to Sejm po { $games } partiach.
career-record = Nowy rekord! Dotąd najszybciej było po { $games } partiach.
career-new-run = Nowa kariera
career-new-run-sure = Tak, wracam na wieś z pierwszą talią
