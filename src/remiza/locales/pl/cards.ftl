## Kinds of card

card-type-place = miejsce
card-type-crowd = tłum
card-type-person = osoba
card-type-property = własność
card-type-event = wydarzenie
card-type-special = karta specjalna
card-org-church = kościół
card-org-state = państwo
card-org-mafia = mafia
card-tag-farm = rolnictwo
card-tag-industry = przemysł
card-tag-business = handel
card-tag-labour = klasa robotnicza
card-tag-peasants = chłopi
card-tag-fans = kibice

## Rules text, which is put together from these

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
card-weapon = Broń, raz w tygodniu:
card-strength = { $amount } UN.
card-attack = { $amount } UN w ataku.
card-defence = { $amount } UN w obronie.
card-jobs =
    { $jobs ->
        [one] Zatrudnia 1 grupę, która daje
       *[other] Zatrudnia do { $jobs } grup. Każda daje
    } { card-jabol }.
card-income = Dochód: { card-jabol }.
card-income-or = Dochód: { card-jabol } albo zdolność.
card-upkeep = Utrzymanie: { card-jabol }.
card-trade = Zarabia o 1 więcej w swoim fachu ({ $tag }).
card-works-anywhere = Może pracować w dowolnym miejscu i zarabia tam 1 jabol.
card-works-at = Może dorabiać ({ $tag }) i zarabia tam 1 jabol.
card-limit-per = W talii jedna na każdą kartę: { $tag }.
card-bonus-strength = Twoje grupy{ $which } mają { $amount } UN.
card-bonus-attack = Twoje grupy{ $which } mają { $amount } UN w ataku.
card-bonus-defence = Twoje grupy{ $which } mają { $amount } UN w obronie.
card-bonus-resistance = Twoje miejsca{ $which } mają { $amount } ONZ.
card-bonus-wage = Twoje grupy na etacie{ $which } zarabiają { $amount }.
card-bonus-discount = Koszt twoich kart{ $which }: { $amount }.
card-bonus-hand = Limit ręki { $amount }.
card-timing-turn = Czyn w twojej turze
card-timing-any = Czyn w dowolnej chwili
card-timing-enter = Po wejściu do gry
card-timing-week = Co tydzień
card-timing-victory = Po wygranej w ataku
card-timing-removed = Po usunięciu z gry
card-one-use = , jednorazowo
card-for-cost = , za { card-jabol }
card-target = Cel: { $target }.
card-hostile-target = Wrogie. Cel: { $target }.
card-target-player =
    { $every ->
        [yes] { $side ->
                [rival] każdy rywal
                [own] ty
               *[any] każdy gracz
            }
       *[no] { $side ->
                [rival] rywal
                [own] ty
               *[any] dowolny gracz
            }
    }
card-target-group =
    { $every ->
        [yes] { $side ->
                [rival] każda grupa rywali
                [own] każda twoja grupa
               *[any] każda grupa
            }
       *[no] { $side ->
                [rival] grupa rywala
                [own] twoja grupa
                [self] ta grupa
               *[any] grupa
            }
    }
card-target-place =
    { $every ->
        [yes] { $side ->
                [rival] każde miejsce rywali
                [own] każde twoje miejsce
               *[any] każde miejsce
            }
       *[no] { $side ->
                [rival] miejsce rywala
                [own] twoje miejsce
                [self] to miejsce
               *[any] miejsce
            }
    }
card-target-announced =
    { $every ->
        [yes] każda zagrywana karta
       *[no] zagrywana karta
    }{ $side ->
        [rival] { " " }rywala
        [own] { " " }z twojej ręki
       *[any] { "" }
    }
card-role-attacker = atakująca
card-role-defender = broniąca się
card-role-fighter = w zadymie
card-role-besieged = demolowane
card-role-worker = w pracy
card-role-armed = z własnością
card-role-exhausted = po czynie
card-role-beaten = pobita
card-at-most-group = UN do { $amount }
card-at-most-place = ONZ do { $amount }
card-at-most-announced = koszt do { $amount }
card-until-week = do końca tygodnia
card-until-raid = do końca zadymy
card-per =
    { " " }za każdą { $whose ->
        [own] z twoich
       *[their] ze swoich
    } kart w grze{ $which }
card-who-you = ty
card-who-target = cel
card-who-owner = właściciel celu
card-who-rivals = każdy rywal
card-who-everybody = każdy gracz
card-effect-gain =
    { $who ->
        [you] dostajesz
       *[other] { $subject } dostaje
    } { card-jabol }{ $per }.
card-effect-pay =
    { $who ->
        [you] płacisz
       *[other] { $subject } płaci
    } { card-jabol }{ $per }.
card-effect-steal = { $subject } oddaje ci { card-jabol }{ $per }, jeśli ma z czego.
card-whose-anger =
    { $who ->
        [you] twój { -anger }
        [target] { -anger } celu
        [owner] { -anger } właściciela celu
        [rivals] { -anger } każdego rywala
       *[everybody] { -anger } każdego gracza
    }
card-effect-anger = { card-whose-anger } rośnie o { $amount }{ $per }.
card-effect-calm = { card-whose-anger } spada o { $amount }{ $per }.
card-effect-draw =
    { $who ->
        [you] dobierasz
       *[other] { $subject } dobiera
    } { card-cards }{ $per }.
card-effect-discard =
    { $who ->
        [you] odkładasz
       *[other] { $subject } odkłada
    } losowo { card-cards }{ $per }.
card-effect-cut_income =
    { $until } { $who ->
        [you] tracisz
       *[other] { $subject } traci
    } { card-jabol } dochodu{ $per }.
card-effect-divert_income = { $until } { $subject } oddaje ci { card-jabol } ze swojego dochodu{ $per }.
card-effect-strength = { $signed } UN{ $per } { $until }.
card-effect-resistance = { $signed } ONZ{ $per } { $until }.
card-effect-demolition = { $signed } do demolki{ $per }.
card-effect-foil = nic nie wskóra w tej zadymie.
card-effect-send_away = znika { $until }.
card-effect-halt = nie daje dochodu { $until }.
card-effect-exhaust = traci swój czyn.
card-effect-refresh = { -refreshes }.
card-effect-disarm = traci własność.
card-effect-dismiss = traci pracę.
card-effect-remove = wylatuje z gry.
card-effect-cancel = zostaje anulowana.
card-per-lead = { " " }za każdą kartę{ $which } przewagi, jaką cel ma nad tobą na stole
