### The pieces from which rules text is put together, by games/sim_wiocha/text. The verbs of effects
### are in cards.ftl. Adjectives are in their dictionary form, and the code makes them agree.


## Nouns. In English: singular | plural. In Polish: gender | nominative | genitive | accusative |
## plural | genitive plural, where "personal" is the gender of men.

phrase-noun-card = feminine | karta | karty | kartę | karty | kart
phrase-noun-group = feminine | grupa | grupy | grupę | grupy | grup
phrase-noun-place = neuter | miejsce | miejsca | miejsce | miejsca | miejsc
phrase-noun-crowd = masculine | tłum | tłumu | tłum | tłumy | tłumów
phrase-noun-person = feminine | osoba | osoby | osobę | osoby | osób
phrase-noun-property = feminine | własność | własności | własność | własności | własności
phrase-noun-event = neuter | wydarzenie | wydarzenia | wydarzenie | wydarzenia | wydarzeń
phrase-noun-special = feminine | karta specjalna | karty specjalnej | kartę specjalną | karty specjalne | kart specjalnych
phrase-noun-attacker = personal | napastnik | napastnika | napastnika | napastnicy | napastników
phrase-noun-defender = personal | obrońca | obrońcy | obrońcę | obrońcy | obrońców
phrase-noun-player = personal | gracz | gracza | gracza | gracze | graczy
phrase-noun-rival = personal | rywal | rywala | rywala | rywale | rywali
phrase-noun-jabol = masculine | jabol | jabola | jabol | jabole | jaboli
phrase-noun-anger = masculine | punkt { -anger }u | punktu { -anger }u | punkt { -anger }u | punkty { -anger }u | punktów { -anger }u
phrase-noun-effect = masculine | punkt efektu starcia | punktu efektu starcia | punkt efektu starcia | punkty efektu starcia | punktów efektu starcia
phrase-noun-this-group = feminine | ta grupa | tej grupy | tę grupę
phrase-noun-your-group = feminine | twoja grupa | twojej grupy | twoją grupę
phrase-noun-this-place = neuter | to miejsce | tego miejsca | to miejsce
phrase-noun-target = masculine | cel | celu | cel
phrase-noun-holder = feminine | grupa z tą kartą | grupy z tą kartą | grupę z tą kartą

## Adjectives. A tag that has none is quoted.

phrase-org-church = kościelny
phrase-org-state = państwowy
phrase-org-mafia = mafijny
phrase-tag-farm = rolniczy
phrase-tag-industry = przemysłowy
phrase-tag-business = handlowy
phrase-tag-labour = robotniczy
phrase-tag-peasants = chłopski
phrase-tag-fans = kibicowski
phrase-having = mający
phrase-other = inny
phrase-announced = zagrywany
phrase-chosen = wskazany
phrase-player-attacker = napadający
phrase-player-defender = napadnięty
phrase-a = { "" }
phrase-a-chosen = wskazany
phrase-the = { "" }
phrase-any = dowolny
phrase-each = każdy
phrase-one = jeden
phrase-which = który
phrase-your = twój
phrase-your-own = swój
phrase-their-own = swój

## Roles and extremes: an adjective | words that follow the noun

phrase-role-fighter = walczący |
phrase-role-besieged = demolowany |
phrase-role-foe = przeciwny |
phrase-role-worker = pracujący |
phrase-role-armed = wyposażony |
phrase-role-exhausted = { -exhausted-any } |
phrase-role-ready = gotowy |
phrase-role-beaten = pobity |
phrase-most-anger = | z największym { -anger }em
phrase-least-anger = | z najmniejszym { -anger }em
phrase-most-jabol = najbogatszy |
phrase-least-jabol = najbiedniejszy |
phrase-most-hand = | z największą liczbą kart w ręce
phrase-least-hand = | z najmniejszą liczbą kart w ręce
phrase-most-cards = | z największą liczbą kart w grze
phrase-least-cards = | z najmniejszą liczbą kart w grze
phrase-most-strength = najsilniejszy |
phrase-least-strength = najsłabszy |
phrase-most-resistance = | o najwyższym ONZ
phrase-least-resistance = | o najniższym ONZ
phrase-most-income = | o najwyższym dochodzie
phrase-least-income = | o najniższym dochodzie
phrase-most-cost = najdroższy |
phrase-least-cost = najtańszy |

## Noun phrases

phrase-described = { $own } { $extreme } { $state } { $noun } { $kinds } { $quoted } { $owner } { $side } { $tail }
phrase-quoted = „{ $words }”
phrase-all = wszystkie { $things }
phrase-out-of = { $which } z
phrase-ties = { $thing } (przy remisie { $each })
phrase-rival = rywali
phrase-rival-side = rywala
phrase-of-a-rival = rywala
phrase-of-rivals = rywali
phrase-of-their-rivals = swoich rywali
phrase-of-rivals-of = rywali { $owner }
phrase-possessive = { $name }
phrase-with-crowd = z tłumem
phrase-with-person = z osobą
phrase-size-strength =
    { $printed ->
        [yes] o bazowym UN
       *[no] o UN
    }
phrase-size-resistance =
    { $printed ->
        [yes] o bazowym ONZ
       *[no] o ONZ
    }
phrase-size-cost =
    { $printed ->
        [yes] o bazowym koszcie
       *[no] o koszcie
    }
phrase-as-printed = (bazowo)
phrase-size-bounds = { phrase-bounds }
phrase-bounds =
    { $shape ->
        [least] co najmniej { $least }
        [most] najwyżej { $most }
        [exact] dokładnie { $most }
       *[range] od { $least } do { $most }
    }

## Naming a card again. Polish leaves out a subject that has not changed.

phrase-it-personal = go
phrase-it-masculine = go
phrase-it-feminine = ją
phrase-it-neuter = je
phrase-each-of-them = { $each } z nich
phrase-the-chosen =
    { $which ->
        [earlier] { $chosen } wcześniej { $noun }
       *[only] { $chosen } { $noun }
    }
phrase-same-piece = { "" }
phrase-same-player = { "" }
phrase-same-reader = { "" }

## Players: nominative | genitive. A button is read by its chooser, so there "you" is the owner.

phrase-who-reader = ty | ciebie
phrase-who-they = ten gracz | tego gracza
phrase-who-you = właściciel karty | właściciela karty
phrase-who-rivals = każdy rywal | każdego rywala
phrase-who-owners-rivals = każdy rywal właściciela karty | rywali właściciela karty
phrase-who-everybody = każdy gracz | każdego gracza
phrase-who-chosen = wskazany gracz | wskazanego gracza
phrase-who-those = każdy z tych graczy | każdego z tych graczy
phrase-who-raider = napadający gracz | napadającego gracza
phrase-who-raided = napadnięty gracz | napadniętego gracza
phrase-who-opponent = przeciwnik | przeciwnika
phrase-who-that-rival = ten rywal | tego rywala
phrase-who-owner = właściciel celu | właściciela celu
phrase-who-owner-feminine = jej właściciel | jej właściciela
phrase-who-owner-neuter = jego właściciel | jego właściciela
phrase-who-owners = każdy z ich właścicieli | każdego z ich właścicieli
phrase-who-doing-choose = wybierający gracz | wybierającego gracza
phrase-who-doing-roll = rzucający gracz | rzucającego gracza
phrase-who-doing-pick = wybierający gracz | wybierającego gracza
phrase-who-doing-if = dany gracz | danego gracza
phrase-than =
    { $whose ->
        [owner] właściciel karty
       *[you] ty
    }
phrase-together =
    { $whose ->
        [rivals] rywale
        [owners-rivals] rywale właściciela karty
        [everybody] wszyscy gracze
       *[target] ci gracze
    }

## Counts. $whose is "yourself" or "themselves" when the owner is the subject of the clause.

phrase-per =
    { $step ->
        [1] za { $each } { $things }
       *[other] za { $each } { $step } { $things }
    }
phrase-up-to = { $per } (najwyżej { $most })
phrase-per-cards =
    { $things } { $whose ->
        [yourself] na swoim podwórku
        [you] na twoim podwórku
        [themselves] na swoim podwórku
        [rivals] na podwórkach rywali
        [everybody] na wszystkich podwórkach
       *[other] na podwórku { $owner }
    }
phrase-per-hand =
    { $things } { $whose ->
        [yourself] w swojej ręce
        [you] w twojej ręce
        [themselves] w swojej ręce
        [rivals] w rękach rywali
        [everybody] w rękach wszystkich graczy
       *[other] w ręce { $owner }
    }
phrase-per-jabol = { $things }
phrase-per-anger = { $things }
phrase-per-angers = { $things }
phrase-of-everybody = wszystkich graczy
phrase-per-lead =
    { $things }, o { $which } { $leader } { $whose ->
        [owner] { $form ->
                [second] wyprzedzasz
               *[other] wyprzedza
            } właściciela karty
       *[you] cię wyprzedza
    }
phrase-held-cards = { $things } w grze
phrase-held-hand = { $things } w ręce
phrase-held-jabol = { $things }
phrase-held-anger = { $things }
phrase-have =
    { $form ->
        [second] masz
        [together] mają razem
       *[other] ma
    }
phrase-test-count = { $have } { $number } { $things }
phrase-test-count-none = nie { $have } { $things }
phrase-test-lead = { $have } { $number } { $things } więcej niż { $owner }
phrase-test-lead-none = nie { $have } więcej { $things } niż { $owner }
phrase-test-effect = efekt starcia wynosi { $number }
phrase-to-yard =
    { $whose ->
        [yourself] na twoje podwórko
        [you] na twoje podwórko
        [rivals] na podwórko rywala
        [everybody] na dowolne podwórko
       *[other] na podwórko { $owner }
    }

## Joining clauses

phrase-and-word = i
phrase-or-word = albo
phrase-then = potem
phrase-and = { $first } i { $second }
phrase-and-also = { $first }, a { $second }
phrase-or = { $first } albo { $second }
phrase-or-number = { $first } lub { $second }
phrase-plus = { $first } plus { $amount } { $per }
phrase-in-order-to = { $first }, aby { $second }
phrase-so-that = { $first }, a wtedy { $second }

## Blocks

phrase-choose =
    { $form ->
        [imperative] wybierz
        [second] wybierasz
        [infinitive] wybrać
       *[other] wybiera
    }
phrase-may =
    { $form ->
        [imperative] możesz
        [second] { $name } możesz
       *[other] { $name } może
    }
phrase-decide = zdecydować, że { $clause }
phrase-spend =
    { $form ->
        [imperative] wydaj
        [second] wydajesz
        [infinitive] wydać
       *[other] wydaje
    } { card-jabol }
phrase-pay-you =
    { $form ->
        [imperative] zapłać
        [second] płacisz
        [infinitive] zapłacić
       *[other] płaci
    } { card-to-you } { card-jabol }
phrase-do-nothing =
    { $form ->
        [imperative] nic nie rób
        [second] nic nie robisz
        [infinitive] nic nie robić
       *[other] nic nie robi
    }
phrase-nothing-happens = nic się nie dzieje
phrase-roll =
    { $form ->
        [imperative] rzuć
        [second] rzucasz
        [infinitive] rzucić
       *[other] rzuca
    } kostką
phrase-on-numbers = przy { $numbers }
phrase-pick =
    { $form ->
        [imperative] wskaż
        [second] wskazujesz
        [infinitive] wskazać
       *[other] wybiera
    } { $thing }
phrase-if = jeśli { $test }, { $then }
phrase-otherwise = w przeciwnym razie
phrase-for-each = dla { $players }:
phrase-each-who = { $name }, który { $has }, { $does }
phrase-if-it-is =
    { $thing } { $role ->
        [attacker] atakuje
        [defender] się broni
        [fighter] walczy
        [besieged] jest demolowane
        [worker] pracuje
        [armed] ma własność
        [exhausted] jest po czynie
        [ready] jest przed czynem
        [beaten] jest pobita
       *[foe] jest grupą przeciwną
    }
phrase-if-it-fits = { $thing } to { $kind }
phrase-if-you-are =
    { $role ->
        [attacker] robisz zadymę
       *[defender] ktoś robi u ciebie zadymę
    }

## When an ability acts

phrase-deed = { $terms }:
phrase-weekly = raz w tygodniu
phrase-plain-deed = { phrase-weekly }
phrase-one-use = jednorazowo
phrase-on-your-turn = w twojej turze
phrase-for-cost = za { card-jabol }
phrase-only-in-a-raid =
    { $role ->
        [attacker] tylko gdy rywal robi zadymę
        [defender] tylko podczas zadymy u rywala
       *[any] tylko podczas zadymy
    }
phrase-instead = albo { $deed }
phrase-hostile = wrogie działanie
phrase-when-enter = gdy ta karta wchodzi do gry,
phrase-enters-ready = może działać od razu po wejściu do gry
phrase-when-spare = druga kopia:
phrase-when-week = na początku twojej tury
phrase-when-end_turn = na końcu twojej tury
phrase-when-removed = gdy ta karta wypada z gry,
phrase-when-angered = gdy rośnie twój { -anger },
phrase-when-rival_card = gdy rywal zagrywa { $card },
phrase-when-raided = gdy ktoś robi u ciebie zadymę,
phrase-when-raiding = gdy robisz zadymę,
phrase-when-it-raids = gdy { $thing } rusza na zadymę,
phrase-when-others_raid = gdy rywal robi zadymę u innego rywala,
phrase-when-victory = gdy { $thing } wygrywa w ataku,
phrase-when-repel = gdy { $thing } wygrywa w obronie,
phrase-when-defeat = gdy { $thing } przegrywa starcie,

## A card's own numbers, and its bonuses

phrase-weapon = broń: { $strength }
phrase-stance =
    { $stat ->
        [attack] w ataku
        [defence] w obronie
       *[strength] { "" }
    }
phrase-adds = { $signed } UN { phrase-stance }
phrase-adds-in-all = a { phrase-stance } { $signed }
phrase-income = dochód: { card-jabol }
phrase-upkeep = utrzymanie: { card-jabol }
phrase-jobs =
    { $jobs ->
        [1] zatrudnia 1 grupę, która zarabia
       *[other] zatrudnia do { $jobs } grup, a każda zarabia
    } { card-jabol }
phrase-at-places =
    { $named ->
        [yes] w miejscu { $kind }
       *[no] w miejscach { $kind }
    }
phrase-trade = zarabia o 1 jabol więcej { phrase-at-places }
phrase-works-anywhere = może dorabiać w dowolnym miejscu i zarabia tam 1 jabol
phrase-works-at = może dorabiać { phrase-at-places } i zarabia tam 1 jabol
phrase-limit-per = w talii może być jedna na każdą { $cards }
phrase-bonus-strength = { $cards } mają { $signed } UN
phrase-bonus-attack = { $cards } mają { $signed } UN w ataku
phrase-bonus-defence = { $cards } mają { $signed } UN w obronie
phrase-bonus-resistance = { $cards } mają { $signed } ONZ
phrase-bonus-wage =
    { $cards } zarabiają na etacie o { card-jabol } { $way ->
        [down] mniej
       *[up] więcej
    }
phrase-bonus-discount =
    { $cards } kosztują o { card-jabol } { $way ->
        [down] więcej
       *[up] mniej
    }
phrase-bonus-hand =
    { $scope ->
        [rivals] limit ręki każdego rywala
        [region] limit ręki każdego gracza
       *[own] twój limit ręki
    } jest o { $amount } { $way ->
        [down] niższy
       *[up] wyższy
    }
