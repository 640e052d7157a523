## Kinds of card

card-type-place = miejsce
card-type-crowd = tłum
card-type-person = osoba
card-type-property = własność
card-type-event = wydarzenie
card-type-special = karta specjalna
card-type-news = wiadomość
card-org-church = kościół
card-org-state = państwo
card-org-mafia = mafia
card-tag-farm = rolnictwo
card-tag-industry = przemysł
card-tag-business = handel
card-tag-labour = klasa robotnicza
card-tag-peasants = chłopi
card-tag-fans = kibice

## Amounts

card-jabol =
    { $amount } { $amount ->
        [one] jabol
        [few] jabole
       *[many] jaboli
    }
card-cards =
    { $amount } { $amount ->
        [one] kartę
        [few] karty
       *[many] kart
    }

## Names of the vocabulary, for the card editor

card-timing-turn = Czyn w twojej turze
card-timing-any = Czyn w dowolnej chwili
card-timing-enter = Po wejściu do gry
card-timing-spare = Po zorganizowaniu drugiej kopii
card-timing-week = Na początku twojej tury
card-timing-end_turn = Na końcu twojej tury
card-timing-removed = Po usunięciu z gry
card-timing-angered = Gdy rośnie twój { -anger }
card-timing-rival_card = Gdy rywal zagrywa kartę
card-timing-raided = Gdy ktoś robi u ciebie zadymę
card-timing-raiding = Gdy robisz zadymę
card-timing-others_raid = Gdy rywal robi zadymę u innego rywala
card-timing-victory = Po wygranej w ataku
card-timing-repel = Po wygranej w obronie
card-timing-defeat = Po przegranym starciu
card-role-attacker = atakuje
card-role-defender = broni się
card-role-fighter = walczy
card-role-besieged = jest demolowane
card-role-foe = druga grupa w starciu
card-role-worker = pracuje
card-role-armed = ma własność
card-role-exhausted = po czynie
card-role-ready = przed czynem
card-role-beaten = pobita
card-who-you = ty
card-who-target = cel
card-who-rivals = każdy rywal
card-who-everybody = każdy gracz
card-who-foe = druga strona
card-who-them = gracz z bloku
card-until-week = do końca tygodnia
card-until-raid = do końca zadymy
card-until-game = na stałe

## Effects. Each is a predicate, with no subject, capital or full stop, and may use:
##   $form     imperative, second (after "you"), third, they or infinitive
##   $amount   also as $signed; $per follows it, and $counted says whether there is one
##   $until    week, raid or game, which card-lasting words; $org, or "all"
##   $object   the card that somebody does this to. A card's verb without it has the card as its
##             subject, and needs only the third person
##   $yard     where `who` lives, as in "to your yard"; $you, which card-to-you words
## A message card-effect-VERB-WHO is a whole clause, used in place of the predicate for that `who`.

card-lasting =
    { $until ->
        [raid] { card-until-raid }
        [game] { card-until-game }
       *[week] { card-until-week }
    }
card-to-you =
    { $you ->
        [self] sobie
        [owner] właścicielowi karty
       *[you] ci
    }
card-effect-gain =
    { $form ->
        [imperative] weź
        [second] dostajesz
        [infinitive] wziąć
       *[other] dostaje
    } { card-jabol } { $per }
card-effect-pay =
    { $form ->
        [imperative] zapłać
        [second] płacisz
        [infinitive] zapłacić
       *[other] płaci
    } { card-jabol } { $per }
card-purse-gain-1 = podwój swoje jabole
card-purse-pay-1 = zapłać wszystkie swoje jabole
card-purse-pay-2 = zapłać połowę swoich jaboli, zaokrągloną w dół
card-effect-steal =
    { $form ->
        [imperative] oddaj
        [second] oddajesz
        [infinitive] oddać
       *[other] oddaje
    } { card-to-you } { $amount ->
        [1] 1 jabol
       *[other] do { $amount } jaboli
    } { $per }
card-effect-swap =
    { $form ->
        [imperative] zamień się
        [second] zamieniasz się
        [infinitive] zamienić się
       *[other] zamienia się
    } { $you ->
        [self] ze sobą
        [owner] z właścicielem karty
       *[you] z tobą
    } na jabole
card-effect-anger =
    { $form ->
        [imperative] podnieś
        [second] podnosisz
        [infinitive] podnieść
       *[other] podnosi
    } swój { -anger } o { $amount } { $per }
card-effect-calm =
    { $form ->
        [imperative] obniż
        [second] obniżasz
        [infinitive] obniżyć
       *[other] obniża
    } swój { -anger } o { $amount } { $per }
card-some-cards =
    { $amount ->
        [1] kartę
       *[other] { card-cards }
    }
card-effect-draw =
    { $form ->
        [imperative] dobierz
        [second] dobierasz
        [infinitive] dobrać
       *[other] dobiera
    } { card-some-cards } { $per }
card-effect-discard =
    { $form ->
        [imperative] odłóż
        [second] odkładasz
        [infinitive] odłożyć
       *[other] odkłada
    } losowo { card-some-cards } { $per }
card-effect-cut_income =
    { $form ->
        [imperative] strać
        [second] tracisz
        [infinitive] stracić
       *[other] traci
    } { card-lasting } { card-jabol } dochodu { $per }
card-effect-divert_income =
    { $form ->
        [imperative] oddaj
        [second] oddajesz
        [infinitive] oddać
       *[other] oddaje
    } { card-to-you } { card-lasting } { card-jabol } ze swojego dochodu { $per }
card-effect-expose =
    { $form ->
        [imperative] strać
        [second] tracisz
        [infinitive] stracić
       *[other] traci
    } ochronę { $org ->
        [church] kościoła
        [state] państwa
        [mafia] mafii
       *[all] organizacji
    } { card-lasting }
card-effect-expose-everybody =
    { card-lasting } { $org ->
        [church] kościół nikogo nie chroni
        [state] państwo nikogo nie chroni
        [mafia] mafia nikogo nie chroni
       *[all] organizacje nikogo nie chronią
    }
card-effect-strength =
    { $counted ->
        [yes] dostaje { card-lasting } { $signed } UN { $per }
       *[no] dostaje { $signed } UN { card-lasting }
    }
card-effect-resistance =
    { $counted ->
        [yes] dostaje { card-lasting } { $signed } ONZ { $per }
       *[no] dostaje { $signed } ONZ { card-lasting }
    }
card-effect-income =
    { $counted ->
        [yes] dostaje { card-lasting } { $signed } do dochodu { $per }
       *[no] dostaje { $signed } do dochodu { card-lasting }
    }
card-effect-demolition =
    { $form ->
        [imperative] dodaj
        [second] dodajesz
        [infinitive] dodać
       *[other] dodaje
    } { $amount } { $per } do ataku na { $object }
card-effect-foil = wraca z tej zadymy z niczym
card-stop =
    { $form ->
        [imperative] zatrzymaj
        [second] zatrzymujesz
        [infinitive] zatrzymać
       *[other] zatrzymuje
    } { $object }
card-send =
    { $form ->
        [imperative] odeślij
        [second] odsyłasz
        [infinitive] odesłać
       *[other] odsyła
    } { $object } na resztę tygodnia
card-effect-send_away =
    { $until ->
        [raid] { card-stop }
       *[week] { card-send }
    }
card-effect-halt = traci dochód { card-lasting }
card-effect-exhaust = traci czyn
card-effect-refresh = { -refreshes }
card-effect-disarm = traci własność
card-effect-dismiss = traci pracę
card-effect-remove = wypada z gry
card-effect-transfer = przechodzi { $yard }
card-effect-cancel =
    { $form ->
        [imperative] anuluj
        [second] anulujesz
        [infinitive] anulować
       *[other] anuluje
    } { $object }
