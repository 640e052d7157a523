## When only bots are left

skip-only-bots = Zostały same boty.
skip-to-result = Pokaż wynik
skip-again = Nowa gra
skip-under-way = Boty załatwiają to za stodołą…
error-people-still-playing = Grę można przewinąć dopiero wtedy, gdy zostaną w niej same boty.

## The story of a finished game

wykoppp-masthead = Wykop dnia
story-standings = Kto jak kończy
story-turning-point = Punkt zwrotny
story-course = Przebieg gry
story-awards = Wyróżnienia
story-resigned = Dymisja w { $week }. tygodniu.
story-ousted = Na taczce w { $week }. tygodniu. Gwóźdź do trumny: { $cause }.
story-blow-riot = zamieszki, które wszczyna { $who }
story-blow-debt = niespłacone długi
story-blow-smash = rachunek za szkody, które robi { $who }
story-blow-church = strata dla parafii ({ $card })
story-blow-feud = porachunki państwa z mafią
story-blow-card = { $card }
story-calmest = Od { $week }. tygodnia najspokojniejsze podwórko ma już do końca { $who }.
story-overtaken = { $who } zostaje w tyle. Powód: { $cause }.
story-top = W { $round }. kolejce { $who } wychodzi na prowadzenie i już go nie oddaje.

## Awards. Each sentence follows its winner's name.

award-raider = Postrach powiatu
award-raider-for =
    { $amount ->
        [one] raz
        [few] { $amount } razy
       *[many] { $amount } razy
    } wpada do sąsiadów bez zaproszenia.
award-victim = Dom otwarty
award-victim-for =
    { $amount ->
        [one] raz
        [few] { $amount } razy
       *[many] { $amount } razy
    } gości zadymę i już nie naprawia furtki.
award-wrecker = Za zasługi dla urbanistyki
award-wrecker-for =
    poprawia widok z okna o { $amount ->
        [one] jeden budynek
        [few] { $amount } budynki
       *[many] { $amount } budynków
    }.
award-debtor = Życie na zeszyt
award-debtor-for = nie płaci rachunków, i stąd { -anger } +{ $amount }.
award-spoilsport = Liberum veto
award-spoilsport-for =
    { $amount ->
        [one] raz
        [few] { $amount } razy
       *[many] { $amount } razy
    } woła „nie pozwalam!” i psuje komuś kartę.
award-thief = Prywatna inicjatywa
award-thief-for = prywatyzuje sąsiadom { card-jabol }.
award-hothead = Potrzymaj mi jabola
award-hothead-for =
    { $amount ->
        [one] raz
        [few] { $amount } razy
       *[many] { $amount } razy
    } szuka guza i go znajduje.
award-gambler = Filar Totolotka
award-gambler-for =
    { $amount ->
        [one] raz
        [few] { $amount } razy
       *[many] { $amount } razy
    } powierza budżet kostce.
award-preacher = Kiełbasa wyborcza
award-preacher-for = obiecuje, co trzeba, i { -anger } spada o { $amount }.
award-tycoon = Rekin biznesu
award-tycoon-for = zarabia { card-jabol }, częściowo legalnie.
award-hater = Złota łopata
award-hater-for =
    zakopuje { $amount ->
        [one] raz
        [few] { $amount } razy
       *[many] { $amount } razy
    }, nie czytając.
award-narcissist = Kółko własnej adoracji
award-narcissist-for =
    { $amount ->
        [one] raz
        [few] { $amount } razy
       *[many] { $amount } razy
    } wykopuje własne znaleziska.
award-snitch = Obywatelska postawa
award-snitch-for =
    { $amount ->
        [one] raz
        [few] { $amount } razy
       *[many] { $amount } razy
    } uprzejmie donosi administracji.
award-banned = Ofiara cenzury
award-banned-for =
    odsiaduje { $amount ->
        [one] bana
        [few] { $amount } bany
       *[many] { $amount } banów
    }.
award-absent = Zaraz wracam
award-absent-for =
    { $amount ->
        [one] raz
        [few] { $amount } razy
       *[many] { $amount } razy
    } nie trafia w klawiaturę.
award-expert = Nie znam się, to się wypowiem
award-expert-for =
    zostawia { $amount ->
        [one] komentarz
        [few] { $amount } komentarze
       *[many] { $amount } komentarzy
    }.
award-celebrity = Gwiazda mikrobloga
award-celebrity-for = powiększa grono obserwujących o { $amount }, pisząc o niczym.
award-misunderstood = Niezrozumiany geniusz
award-misunderstood-for =
    traci pod łopatami ignorantów { $amount ->
        [one] znalezisko
        [few] { $amount } znaleziska
       *[many] { $amount } znalezisk
    }.
