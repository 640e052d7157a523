## An announced card, from the viewer's side. $piece and $foe are one of the first two phrases,
## whose noun lets a name stay in the nominative. $side is "you" if the target is the viewer.

sim-wiocha-gist-yours =
    { $kind ->
        [group] twoja grupa
        [place] twoje miejsce
       *[card] twoja karta
    } { $name }
sim-wiocha-gist-theirs =
    { $kind ->
        [group] grupa
        [place] miejsce
       *[card] karta
    } { $name } ({ $who })
sim-wiocha-gist-at-card = Na celowniku: { $piece }.
sim-wiocha-gist-at-player =
    { $side ->
        [you] Na celowniku jesteś ty.
       *[other] Na celowniku: { $rival }.
    }
sim-wiocha-gist-strength =
    { $duel ->
        [yes] { $signed } UN dostaje { $piece }, a naprzeciw stoi { $foe }.
       *[no] { $signed } UN dostaje { $piece }.
    }
sim-wiocha-gist-resistance = { $signed } ONZ dostaje { $piece }.
sim-wiocha-gist-foil = Nic nie wskóra { $piece }.
sim-wiocha-gist-send_away = Na jakiś czas znika { $piece }.
sim-wiocha-gist-halt = Bez dochodu zostaje { $piece }.
sim-wiocha-gist-disarm = Z gołymi rękami zostaje { $piece }.
sim-wiocha-gist-remove = Z gry wypada { $piece }.
sim-wiocha-gist-cancel = Przepada { $piece }.
sim-wiocha-gist-pay =
    { $side ->
        [you] Płacisz
       *[other] { $rival } płaci
    } { sim-wiocha-money }.
sim-wiocha-gist-steal =
    { $side ->
        [you] Tracisz
       *[other] { $rival } traci
    } { sim-wiocha-money }. Zgarnia to { $who }.
sim-wiocha-gist-anger =
    { $side ->
        [you] Twój { sim-wiocha-anger }
       *[other] { $rival }: { sim-wiocha-anger }
    } rośnie o { $amount }.

## "Since your last turn": a culprit, and then each harm

sim-wiocha-since-title = Od twojej ostatniej tury
sim-wiocha-since-by-raided = { $rival } robi u ciebie zadymę.
sim-wiocha-since-by-raiding = Twoja zadyma (broni się { $rival }).
sim-wiocha-since-by-card = { $card } ({ $rival }):
sim-wiocha-since-by-own = Twoja karta { $card }:
sim-wiocha-since-by-news = Z gazety, { $card }:
sim-wiocha-since-by-counter = { $rival } kontruje kartą { $card }.
sim-wiocha-since-by-earlier = Skutek wcześniejszej karty:
sim-wiocha-since-unhurt = Obyło się bez strat.
sim-wiocha-since-target = Celem jesteś ty: „{ $rules }”
sim-wiocha-since-removed = Tracisz: { $cards }.
sim-wiocha-since-demolished = W gruzach: { $card }.
sim-wiocha-since-gear_lost = Przepada sprzęt: { $card }.
sim-wiocha-since-transferred = { $rival } przejmuje: { $cards }.
sim-wiocha-since-pay = Płacisz { sim-wiocha-money }.
sim-wiocha-since-smash = Szkody: { sim-wiocha-money }.
sim-wiocha-since-diverted = { $rival } zabiera ci { sim-wiocha-money }.
sim-wiocha-since-income_lost = Tracisz z dochodu { sim-wiocha-money }.
sim-wiocha-since-debt = Nie masz z czego zapłacić, dług: { $amount }.
sim-wiocha-since-anger = Twój { sim-wiocha-anger } { $signed } { sim-wiocha-anger-reason }.
sim-wiocha-since-discarded = Tracisz z ręki: { $cards }.
sim-wiocha-since-marked = { $cards }: { sim-wiocha-marked }.
sim-wiocha-since-exposed = Twoje podwórko traci ochronę.
sim-wiocha-since-cancelled = Przepada twoja karta { $card }.
sim-wiocha-since-fizzled = Twoja karta { $card } traci cel.

sim-wiocha-anger-reason =
    { $cause ->
        [riot] przez zamieszki
        [debt] przez długi
        [church] przez żałobę w parafii ({ $card })
        [feud] przez wojnę państwa z mafią
       *[card] przez kartę { $card }
    }
sim-wiocha-marked =
    { $mark ->
        [strength] { sim-wiocha-mark-strength }
        [resistance] { sim-wiocha-mark-resistance }
        [income] { sim-wiocha-mark-income }
        [demolition] { sim-wiocha-mark-demolition }
        [foiled] grupa nic nie wskóra
        [away] { $until ->
                [-1] grupa wypada z zadymy
               *[other] grupa znika
            }
       *[halted] dochodu nie będzie
    }

## What beats write on the table

sim-wiocha-beat-your-turn = Twoja tura!
sim-wiocha-beat-cancelled = Odmowa
sim-wiocha-beat-fizzled = Brak celu
sim-wiocha-beat-miss = { $card }: nic z tego
sim-wiocha-beat-debt = Na zeszyt: { $amount }
sim-wiocha-beat-anger = +{ $amount } { sim-wiocha-anger } { sim-wiocha-anger-reason }
sim-wiocha-beat-calm = Tłum rzednie: { sim-wiocha-anger } −{ $amount }
sim-wiocha-beat-moved = Nowy meldunek: { $card }
sim-wiocha-beat-discard = Z ręki: −{ $amount }
sim-wiocha-beat-out = { $who } kończy kadencję na taczce!
sim-wiocha-beat-resign = { $who } odchodzi z przyczyn zdrowotnych.
sim-wiocha-beat-raid = Zadyma!
sim-wiocha-beat-order =
    { $outcome ->
        [smash] Rozwalać!
        [kick] Z buta!
        [riot] Na ulice!
       *[demolish] Burzyć!
    }
sim-wiocha-beat-withstood = Stoi dalej: { $card }
sim-wiocha-beat-result =
    { $ending ->
        [won] Zadyma udana
        [brawl] Oberwali wszyscy
        [repelled] Pogonieni!
       *[nothing] Wiele hałasu o nic
    }
sim-wiocha-beat-toll = { $who } liczy straty:

## Sentences of the page's log, which puts a card and all that it did on one line

sim-wiocha-log-die = Wypada { $roll }.
sim-wiocha-log-die-miss = Wypada { $roll } i nic się nie dzieje.
sim-wiocha-log-option = { $who } wybiera:
sim-wiocha-log-countered = { $rival } kontruje kartą { $cards }. Przepada { $card } ({ $who }).
