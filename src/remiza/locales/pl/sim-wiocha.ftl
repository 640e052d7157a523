sim-wiocha-title = Sim Wiocha
sim-wiocha-pitch = Rządź wsią, rób sąsiadom zadymy i nie daj się wywieźć na taczce.
sim-wiocha-facts = Karcianka · 2–16 osób
sim-wiocha-credit = Zasady należą do autorów Sim Wiochy. Jej lista kart zaginęła, więc wartości kart są nasze.

## Options

sim-wiocha-option-edition = Karty
sim-wiocha-option-edition-first = Pierwsza edycja
sim-wiocha-option-edition-first-hint = Pierwotne karty. Długa gra, w której buduje się powoli.
sim-wiocha-option-edition-second = Druga edycja
sim-wiocha-option-edition-second-hint = Nowe karty i talie. Krócej, ostrzej i weselej.
sim-wiocha-option-weeks = Limit tygodni (0: bez limitu)
sim-wiocha-option-fast = Szybki wariant: 10 kart w ręce
sim-wiocha-option-news = Wiadomości: co tydzień nagłówek zmienia okolicę
sim-wiocha-option-first_out_ends = Koniec gry w tygodniu, w którym ktoś odpadnie
sim-wiocha-option-riot_cap = Najwięcej zamieszek w jednej zadymie (puste: bez limitu)

## The table. $yard is "village" or "city", whose player has other words for jabol and anger.

sim-wiocha-money =
    { $yard ->
        [city] { $amount } kapitału
       *[village] { card-jabol }
    }
sim-wiocha-anger =
    { $yard ->
        [city] niepokój społeczny
       *[village] { -anger }
    }
sim-wiocha-head =
    { $yard ->
        [city] burmistrz
       *[village] sołtys
    }
sim-wiocha-anger-level = { sim-wiocha-anger }: { $amount } z 5
sim-wiocha-week = Tydzień { $week }
sim-wiocha-summary = jabol { $jabol }, { -anger } { $anger }/5, dług { $debt }, karty { $hand_size }
sim-wiocha-hand = Twoje karty
sim-wiocha-hand-size = Karty w ręce: { $amount }
sim-wiocha-empty-hand = Karty dobierzesz na początku swojej tury.
sim-wiocha-empty-yard = Pusto. Tylko wiatr i reklamówka.
sim-wiocha-income = dochód { $signed }
sim-wiocha-debt = dług { $amount } → { sim-wiocha-anger } +{ $anger }
sim-wiocha-out = Poza grą
sim-wiocha-strength = UN { $amount }
sim-wiocha-resistance = ONZ { $amount }
sim-wiocha-strength-now = UN grupy: { $attack } w ataku, { $defence } w obronie.
sim-wiocha-resistance-now = Z pracownikami i premiami do demolki trzeba { $amount }.
sim-wiocha-cost = Koszt: { $amount }
sim-wiocha-only-village = tylko wieś
sim-wiocha-only-city = tylko miasto
sim-wiocha-limit =
    Limit w talii: { $limit ->
        [BO] brak
       *[other] { $limit }
    }
sim-wiocha-exhausted = { -exhausted }
sim-wiocha-working = w pracy
sim-wiocha-works-at = pracuje: { $place }
sim-wiocha-held-back = schowana
sim-wiocha-picked = do odłożenia
sim-wiocha-mark-strength = { $signed } UN
sim-wiocha-mark-resistance = { $signed } ONZ
sim-wiocha-mark-income = dochód { $signed }
sim-wiocha-mark-demolition = demolka +{ $amount }
sim-wiocha-mark-foiled = bezradna
sim-wiocha-mark-beaten = pobita
sim-wiocha-mark-away = nieobecna
sim-wiocha-mark-halted = bez dochodu
sim-wiocha-mark-cut_income = dochód −{ $amount }
sim-wiocha-mark-divert_income = danina { $amount }
sim-wiocha-mark-exposed_church = kościół nie chroni
sim-wiocha-mark-exposed_state = państwo nie chroni
sim-wiocha-my-yard = Twoje podwórko
sim-wiocha-open-hand = Karty w ręce: { $who }

## Raids and answers

sim-wiocha-raid-title = Zadyma: { $who } → { $rival }
sim-wiocha-unopposed = bez oporu
sim-wiocha-verdict-won = atak górą o { $amount }
sim-wiocha-verdict-lost = obrona górą o { $amount }
sim-wiocha-verdict-tie = remis
sim-wiocha-verdict-void = nietykalni
sim-wiocha-verdict-foiled = nic z tego
sim-wiocha-siege = Demolka: { $card }, siła { $attack } z potrzebnych { $needed }

## Moves

sim-wiocha-move-organise = Zorganizuj
sim-wiocha-move-give = Daj
sim-wiocha-move-play = Zagraj
sim-wiocha-move-use = Użyj
sim-wiocha-move-collect = Weź dochód
sim-wiocha-move-join = Połącz
sim-wiocha-move-split = Rozdziel
sim-wiocha-move-move = Przekaż
sim-wiocha-move-hire = Zatrudnij
sim-wiocha-move-recall = Odwołaj z pracy
sim-wiocha-move-raid = Zadyma!
sim-wiocha-move-attack = Do ataku
sim-wiocha-move-smash = Rozwal
sim-wiocha-move-kick = Skop
sim-wiocha-move-riot = Zamieszki
sim-wiocha-move-demolish = Zdemoluj
sim-wiocha-move-hold_back = Schowaj
sim-wiocha-move-bring_in = Wyciągnij
sim-wiocha-move-set_aside = Odłóż
sim-wiocha-move-end_turn = Koniec tury
sim-wiocha-move-done = Gotowe
sim-wiocha-move-pass = Odpuść
sim-wiocha-move-choose = Wybierz
sim-wiocha-news-now = W tym tygodniu
sim-wiocha-news-coming = Za tydzień
sim-wiocha-news-edit = Teraz redagujesz gazetę. Wybierz nagłówek na przyszły tydzień.
sim-wiocha-news-editing = { $who } wybiera nagłówek na przyszły tydzień.
sim-wiocha-from-week = od tygodnia { $week }
sim-wiocha-go = Naprzód!
sim-wiocha-enlarge = Powiększ kartę
sim-wiocha-more = Więcej…

## The bar

sim-wiocha-your-turn = Twoja tura.
sim-wiocha-hint-deeds = Dotknij podświetlonej karty.
sim-wiocha-hint-nothing-left = Nie masz już nic do zagrania.
sim-wiocha-their-turn = Tura: { $who }.
sim-wiocha-hint-cut-in = Możesz się wtrącić podświetloną kartą.
sim-wiocha-your-raid = Twoja zadyma.
sim-wiocha-raid-on-you = { $who } robi u ciebie zadymę!
sim-wiocha-hint-pairing = Dotknij swojej grupy, a potem obrońcy.
sim-wiocha-hint-outcomes = Dotknij rozkazu, żeby go zmienić.
sim-wiocha-hint-revenge = Twoja obrona wygrała i może skopać napastników.
sim-wiocha-waiting-for = Decyduje: { $who }.
sim-wiocha-card-played = { $who } zagrywa: { $card }.
sim-wiocha-hint-answer = Odpowiedz podświetloną kartą albo odpuść.
sim-wiocha-hint-no-answer = Nie masz czym odpowiedzieć.
sim-wiocha-hint-others-answer = Czekamy, czy ktoś odpowie.
sim-wiocha-set-aside-title = Odłóż zbędne karty.
sim-wiocha-hint-set-aside = Za tydzień dobierzesz do { $amount }.
sim-wiocha-hint-over-limit = Ponad limit ręki: { $amount }.
sim-wiocha-pick-give = Komu to dać? Dotknij grupy.
sim-wiocha-pick-move = Komu przekazać? Dotknij grupy.
sim-wiocha-pick-play = Dotknij celu.
sim-wiocha-pick-use = Dotknij celu.
sim-wiocha-pick-join = Dotknij tłumu, żeby stanąć na jego czele.
sim-wiocha-pick-hire = Dotknij miejsca, żeby tam pracować.
sim-wiocha-pick-attack = Dotknij obrońcy.

## Terms, beside a card that is opened large

sim-wiocha-about-place = Miejsce stoi na twoim podwórku, najwyżej w jednym egzemplarzu. ONZ (Odporność Na Zdewastowanie), na tarczy, to siła potrzebna do jego zdemolowania.
sim-wiocha-about-crowd = Tłum broni podwórka, chodzi na zadymy albo pracuje. UN ({ -strength-name }), w czarnym kółku, rozstrzyga starcia.
sim-wiocha-about-person = Osoba działa sama albo staje na czele tłumu. Wtedy ich UN ({ -strength-name }) i organizacje się sumują.
sim-wiocha-about-property = Każdy tłum i każda osoba nosi jedną własność. Pobita grupa ją traci.
sim-wiocha-about-event = Wydarzenie zagrywasz w dowolnej turze, także w zadymie i w odpowiedzi na inną kartę.
sim-wiocha-about-special = Kartę specjalną zagrywasz tylko w swojej turze.
sim-wiocha-about-church = Tylko mafia może atakować kościół. Utrata karty kościoła to { -anger } +1.
sim-wiocha-about-state = Tylko mafia i kościół mogą atakować państwo. Udany atak mafii to { -anger } +1 dla ofiary.
sim-wiocha-about-mafia = Mafia atakuje każdego. Udany atak państwa na mafię to { -anger } +1 dla ofiary.
sim-wiocha-about-exhausted = Karta { -exhausted } nie wykona czynu do następnej tury właściciela, ale nadal się broni.

## The end

sim-wiocha-reason-last_standing = Reszta wyjechała na taczkach.
sim-wiocha-reason-week_limit = Czas minął. Wygrywa najniższy { -anger }, a potem największy majątek.
sim-wiocha-reason-fell_together = Ostatni padli razem. Wygrywa najniższy { -anger }, a potem największy majątek.
sim-wiocha-reason-goal_met = Cel osiągnięty.
sim-wiocha-reason-goal_missed = Celu nie udało się osiągnąć.
sim-wiocha-standing = { sim-wiocha-anger } { $anger }, majątek { $worth }
sim-wiocha-standing-out = poza grą od tygodnia { $week }
sim-wiocha-chart = { -anger-capital } tydzień po tygodniu

## The log. It is in the present tense, which guesses no gender, and no name needs declining.

sim-wiocha-log-week = Tydzień { $week }
sim-wiocha-log-turn = { $who } zaczyna turę.
sim-wiocha-log-drawn = Dobierasz: { $cards }.
sim-wiocha-log-reshuffle = { $who } tasuje odłożone karty i robi z nich nową talię.
sim-wiocha-log-income = { $who } zbiera dochód: { sim-wiocha-money }.
sim-wiocha-log-collect = { $who } zbiera { sim-wiocha-money } ({ $cards }).
sim-wiocha-log-upkeep = { $who } musi zapłacić za utrzymanie { sim-wiocha-money }.
sim-wiocha-log-debt = { $who } nie ma z czego zapłacić. Dług: { $amount }.
sim-wiocha-log-anger = { $who }: { sim-wiocha-anger } +{ $amount } { sim-wiocha-anger-reason }, razem { $total }.
sim-wiocha-log-calm = { $who } uspokaja lud: { sim-wiocha-anger } spada do { $total }.
sim-wiocha-log-organise = { $who } organizuje: { $card } (koszt { $amount }).
sim-wiocha-log-improve = { $who } ulepsza: { $card } (koszt { $amount }).
sim-wiocha-log-headline = W tym tygodniu w gazecie: { $card }.
sim-wiocha-log-forecast =
    { $by ->
        [editor] { $who } puszcza do druku na przyszły tydzień: { $card }.
       *[lot] Za tydzień: { $card }.
    }
sim-wiocha-log-give = { $who } rozdaje sprzęt: { $card } → { $cards } (koszt { $amount }).
sim-wiocha-log-move = { $who } przekazuje sprzęt: { $card } → { $cards }.
sim-wiocha-log-join = { $who } łączy siły: { $cards }.
sim-wiocha-log-split = { $who } rozdziela grupę: { $cards }.
sim-wiocha-log-hire = { $who } goni do roboty: { $cards } → { $card }.
sim-wiocha-log-recall = { $who } odwołuje z roboty: { $cards }.
sim-wiocha-aim =
    { $aim ->
        [player] { " " }Cel: { $rival }.
        [card] { " " }Cel: { $cards } ({ $rival }).
       *[none] { "" }
    }
sim-wiocha-log-play = { $who } zagrywa kartę { $card }.{ sim-wiocha-aim }
sim-wiocha-log-use = { $who } używa karty { $card }.{ sim-wiocha-aim }
sim-wiocha-log-triggered = Działa karta { $card } ({ $who }).
sim-wiocha-log-cancelled = Karta anulowana: { $card }.
sim-wiocha-log-fizzled = Karta traci cel i nie działa: { $card }.
sim-wiocha-log-asked = { $who } musi zdecydować: { $card }.
sim-wiocha-log-chose = { $who } decyduje: { $card }.
sim-wiocha-log-picked = { $who } wskazuje: { $card }.{ sim-wiocha-aim }
sim-wiocha-log-rolled = { $who } wyrzuca { $roll } ({ $card }).
sim-wiocha-log-transferred = Przeprowadzka: { $cards } ({ $who } → { $rival }).
sim-wiocha-log-stayed = Przeprowadzki nie będzie: { $cards } ({ $who }). { $rival } ma już taką kartę.
sim-wiocha-log-exposed =
    { $who } traci ochronę { $org ->
        [church] kościoła
        [state] państwa
       *[all] wszystkich organizacji
    }.
sim-wiocha-log-gain = { $who } dostaje { sim-wiocha-money }.
sim-wiocha-log-pay = { $who } musi zapłacić { sim-wiocha-money }.
sim-wiocha-log-diverted = { $who } traci { sim-wiocha-money }. Zgarnia to { $rival }.
sim-wiocha-log-income_lost = { $who } traci z dochodu { sim-wiocha-money }.
sim-wiocha-log-discard = { $who } odkłada losowo { card-cards }.
sim-wiocha-log-discarded = Tracisz z ręki: { $cards }.
sim-wiocha-log-marked = { $cards } ({ $who }): { sim-wiocha-marked }.
sim-wiocha-log-gear_lost = { $who } traci własność: { $card }.
sim-wiocha-log-removed = { $who } traci na dobre: { $cards }.
sim-wiocha-log-raid = { $who } robi zadymę! Broni się { $rival }.
sim-wiocha-log-pair = { $cards } kontra { $foes }.
sim-wiocha-log-unopposed = Bez przeciwnika: { $cards }.
sim-wiocha-log-hold_back = { $who } chowa broń: { $card }.
sim-wiocha-log-bring_in = { $who } wyciąga broń: { $card }.
sim-wiocha-log-duel =
    { $cards } kontra { $foes }, { $attack }:{ $defence }. { $verdict ->
        [won] Wygrywa atak.
        [lost] Wygrywa obrona.
        [tie] Remis.
        [void] Tej grupy nie wolno tknąć.
       *[foiled] Nic z tego.
    }
sim-wiocha-log-walkover =
    { $cards }: { $verdict ->
        [won] wjazd bez oporu, efekt { $attack }.
       *[foiled] nic z tego.
    }
sim-wiocha-log-order =
    { $who } wydaje rozkaz ({ $cards }): { $outcome ->
        [smash] rozwalić, co się da
        [kick] skopać
        [riot] wywołać zamieszki
       *[demolish] demolować
    }!
sim-wiocha-log-smash = { $who } musi pokryć straty: { sim-wiocha-money }.
sim-wiocha-log-demolished = { $who } ogląda gruzy: { $card } (siła { $attack }, wystarczało { $needed }).
sim-wiocha-log-withstood = Demolka nieudana: { $card } (siła { $attack }, potrzeba { $needed }).
sim-wiocha-log-set_aside = { $who } odkłada { card-cards }.
sim-wiocha-log-out = { $who } wyjeżdża z podwórka na taczce!
sim-wiocha-log-resign = { $who } podaje się do dymisji.

## The guided game

sim-wiocha-guide-build = Rządzisz wsią. Kto uzbiera { -anger } 5, odpada, a rywal ma już 4. Zacznij od budowy: dotknij podświetlonej karty, potem „Zorganizuj”.
sim-wiocha-guide-work = Karty kosztują jabole, a te trzeba zarobić. Dotknij Rolników, potem Gospodarstwa: będą tam pracować co tydzień.
sim-wiocha-guide-guard = Kto pracuje, ten nie broni. Zorganizuj Kombajnistów. UN to siła grupy w ataku i obronie, a ONZ to odporność miejsca.
sim-wiocha-guide-end-turn = Karta, która chrapie, będzie gotowa za tydzień, ale broni się od razu. Zachowaj ostatniego jabola i zakończ turę.
sim-wiocha-guide-keep = Teraz możesz odłożyć karty, żeby dobrać nowe. Twoje są dobre: zostaw wszystkie.
sim-wiocha-guide-answer = Zadyma! Na razie nie wygrywasz, ale wydarzenia wolno grać w cudzej turze. Dotknij Pobicia, a potem swoich Kombajnistów.
sim-wiocha-guide-kick = Obrona górą! Dotknij „Skop”, a napastnik wypadnie z gry. Niestety Żuli nikt nie zatrzymał i narobią szkód.
sim-wiocha-guide-debt = Na szkody zabrakło jaboli, a dług to { -anger } +1 za każdą rozpoczętą piątkę. Czas na odwet: daj Kombajnistom broń.
sim-wiocha-guide-raid = Kombajniści są gotowi. Dotknij „Zadyma!”.
sim-wiocha-guide-pair = Każdy obrońca musi mieć przeciwnika, więc twój tłum bierze na siebie Żuli. Wynik widać przed walką. Dotknij „Naprzód!”.
sim-wiocha-guide-charge = Wynik widać przed walką. Dotknij „Naprzód!”.
sim-wiocha-guide-riot = Przewaga co najmniej 3 przy zajętych obrońcach pozwala wywołać zamieszki. To będzie piąty { -anger } rywala!
sim-wiocha-guide-finished = To cała gra: zarabiaj, pilnuj podwórka i doprowadzaj sąsiadów do szału. W mieście jabole to kapitał, a { -anger } to niepokój. Resztę wyjaśnią karty, a żarówka podpowie ruch.

## The lab

sim-wiocha-ending-last_standing = ostatni na placu
sim-wiocha-ending-week_limit = limit tygodni
sim-wiocha-ending-fell_together = ostatni padli razem
sim-wiocha-ending-goal_met = cel osiągnięty
sim-wiocha-ending-goal_missed = cel nieosiągnięty
sim-wiocha-length-unit = w tygodniach
sim-wiocha-anger-from-riot = zamieszki
sim-wiocha-anger-from-debt = długi
sim-wiocha-anger-from-church = utracone karty kościoła
sim-wiocha-anger-from-feud = państwo kontra mafia
sim-wiocha-anger-from-card = działanie kart

## Refusals

error-sw-not-in-hand = Nie masz w ręce karty { $card }.
error-sw-one-copy = Masz już taką kartę na podwórku.
error-sw-needs-church = Potrzebna karta kościoła na twoim podwórku.
error-sw-needs-state = Potrzebna karta państwa na twoim podwórku.
error-sw-needs-mafia = Potrzebna karta mafii na twoim podwórku.
error-sw-own-turn-only = Tylko w twojej turze, gdy nic innego się nie dzieje.
error-sw-not-now = Poczekaj, aż będzie można odpowiadać.
error-sw-too-dear = Nie stać cię.
error-sw-no-holder = Potrzebna odpowiednia grupa z wolnymi rękami.
error-sw-no-target = Ta karta nie ma teraz żadnego celu.
error-sw-raid-only = Tylko podczas zadymy.
error-sw-answer-only = Tylko w odpowiedzi na zagraną kartę.
error-sw-over-hand-limit = Najpierw odłóż karty ponad limit ręki.
error-sw-enough-rearranging = W jednej turze można przestawiać najwyżej { $most } razy.
error-sw-raided-already = Na tym podwórku była już w tej turze twoja zadyma.
error-sw-nobody-ready = Żadna z twoich grup nie jest gotowa.
