# Impreza w Wykoppp!. Strona wczytuje ten plik tylko na imprezie.

## Ruchy

wykoppp-move-post = Dodaj
wykoppp-move-take_back = Cofnij
wykoppp-move-request = Zgłoś
wykoppp-move-grant = Zgoda
wykoppp-move-refuse = Odmowa
wykoppp-party-mood = Twój nastrój: { wykoppp-mood }
wykoppp-party-does-search = Napisz drugie znalezisko.
wykoppp-party-does-vote = Dodatkowe głosy ({ $least }–{ $most }) i punkty za każdy trafiony wykop.
wykoppp-party-does-comment = Docinek pod znaleziskiem za { $least }–{ $most } pkt.
wykoppp-party-does-microblog = { $least }–{ $most } obserwujących, bez ryzyka.
wykoppp-party-does-admin = Załatw komuś bana. 4 pkt, jeśli się uda.
wykoppp-party-votes-left = Wykopy: { $digs }. Zakopy: { $buries }.
wykoppp-party-reason-duplicate = duplikat
wykoppp-party-reason-false = informacja nieprawdziwa
wykoppp-party-reason-spam = spam
wykoppp-party-reason-boring = nikt nie pytał
wykoppp-party-fate =
    { $place ->
        [front] { $who } trafia na główną
        [buried] { $who } ląduje pod ziemią
        [removed] { $who } traci znalezisko
       *[expired] { $who } wypada z wykopaliska
    }

## Dziennik

wykoppp-log-duty =
    { $who } { $why ->
        [drunk] zapija
       *[banned] ma bana
    }, więc przez kolejkę rządzi serwisem.
wykoppp-log-named = { wykoppp-party-fate } (+{ $amount }).
wykoppp-log-followed =
    { $who }: +{ wykoppp-followers } { $why ->
        [dig] za trafiony wykop
        [comment] za komentarz
        [admin] za czujność
       *[microblog] z mikrobloga
    }.
wykoppp-log-ruled =
    { $who } pisze do administracji: { $request ->
        [remove] usunąć znalezisko
        [ban] { $rival } do bana
       *[modernise] zmodernizować serwis
    }. { wykoppp-party-verdict }
wykoppp-party-verdict =
    { $verdict ->
        [granted] Załatwione!
        [ignored] Odmowa.
        [moot] Za późno.
       *[banned] Ban za donos!
    }

## Odmowy

error-wykoppp-small-party = Do imprezy trzeba co najmniej { $least } osób. Dodaj bota albo wybierz inne zasady.
error-wykoppp-headline-blank = Wiersz { $line } musi mieć dokładnie jedną lukę, zapisaną jako ___.
error-wykoppp-headline-long = Nagłówek w wierszu { $line } ma ponad { $most } znaków.
error-wykoppp-headline-endings = Wiersz { $line } może mieć najwyżej trzy zakończenia, każde do { $most } znaków.
error-wykoppp-headline-count = Stół przyjmuje najwyżej { $most } własnych nagłówków.
error-not-a-party = To działa tylko na zasadach imprezy.
error-no-place-for-text = Tekst musi iść z dokładnie jednym ruchem, który dodaje znalezisko albo komentarz.
error-no-such-line = Takiego tekstu nie ma na ekranie.
error-not-on-the-ballot = Na to znalezisko nie można teraz głosować.
error-audience-full = Widownia jest pełna: w tej kolejce oddano już { $most } głosów.

## Ekrany

wykoppp-party-struck = { "[usunięte przez administrację]" }
wykoppp-party-write = Uzupełnij lukę
wykoppp-party-write-second = Drugie znalezisko
wykoppp-party-your-ending = Twoje zakończenie
wykoppp-party-or-stock = Brak weny? Weź gotowca:
wykoppp-party-pick-action = Wybierz po cichu akcję
wykoppp-party-modernised = Trwa modernizacja.
wykoppp-party-too-late = Administracja już śpi.
wykoppp-party-vote = Wykop najlepsze!
wykoppp-party-yours = To twoje. Zachowaj kamienną twarz.
wykoppp-party-none-left = Nie masz już takich głosów. Najpierw cofnij któryś.
wykoppp-party-why-bury = Powód zakopu
wykoppp-party-next-add_comment = Teraz komentarz
wykoppp-party-next-request = Teraz donos
wykoppp-party-skip = Pomiń
wykoppp-party-pick-comment = Co skomentujesz?
wykoppp-party-write-comment = Dopisz swoje
wykoppp-party-your-comment = Pojawi się z podpisem
wykoppp-party-pick-request = Czego żądasz?
wykoppp-party-about-ban = Ta osoba nic nie doda w następnej kolejce, za to będzie administracją.
wykoppp-party-about-remove = Jeśli po liczeniu zostanie w wykopalisku, zniknie, a wszyscy zobaczą, czyje było.
wykoppp-party-about-modernise = Nikt nie wybierze tej akcji w następnej kolejce.
wykoppp-party-applaud = Mój faworyt
wykoppp-party-audience = Widownia ma jeden głos.
wykoppp-party-waiting = Czekamy na te osoby:
wykoppp-party-now-reveal = Liczenie głosów
wykoppp-party-now-verdict = Werdykty
wykoppp-party-go-on = Dalej
wykoppp-party-its-me = To ja
wykoppp-party-no-peeking = Reszta nie podgląda.
wykoppp-party-call-post = Piszcie nagłówki!
wykoppp-party-call-post-how = Uzupełnij lukę na telefonie i wybierz akcję.
wykoppp-party-call-vote = Wykop albo zakop!
wykoppp-party-call-vote-how = Kto wykopie zwycięskie, zyskuje 2 obserwujących.
wykoppp-party-call-admin = Wpłynął donos
wykoppp-party-call-admin-how = Administracja bada sprawę.
wykoppp-party-step-post = Dokończ nagłówek. Nikt nie wie, który jest czyj.
wykoppp-party-step-vote = Wykop śmieszne, zakop suchary.
wykoppp-party-step-reveal = Najlepszy trafia na główną, za 10 punktów.
wykoppp-party-busy = Jeszcze myśli
wykoppp-party-ready = Gotowe
wykoppp-party-on-duty = Serwisem rządzi w tej kolejce: { $names }.
wykoppp-party-blocked = Trwa modernizacja: { $action }.
wykoppp-party-scores = Wyniki
wykoppp-party-join = Dołącz do widowni z kodem { $code }
wykoppp-party-slide-count = Od najsłabszych…
wykoppp-party-slide-buried = Głęboko pod ziemią…
wykoppp-party-slide-front = A na główną trafia…
wykoppp-party-front = Główna!
wykoppp-party-buried = Zakopane!
wykoppp-party-dug-by = Obserwujący za wykop: { $names }
wykoppp-party-no-front = Nic nie trafia na główną.
wykoppp-party-staying = Te dostają jeszcze jedną kolejkę
wykoppp-party-next-admins = Za chwilę: ktoś pisze do administracji…
wykoppp-party-leaving = Wypadają z wykopaliska, już z podpisem
wykoppp-party-asks-ban = { $who } do bana!
wykoppp-party-asks-remove = Usunąć to znalezisko!
wykoppp-party-asks-modernise = Zmodernizować: { $action }
wykoppp-party-asked-by = Podpisano:
wykoppp-party-asked-by-nobody = Podpisano: życzliwy
wykoppp-party-verdicts = Administracja przemówiła
wykoppp-party-rule = Ty decydujesz
wykoppp-party-strike = Wykreśl tekst
wykoppp-party-strike-which = Dotknij tekstu, aby zniknął na zawsze
wykoppp-party-evening = Główna wieczoru
wykoppp-party-save = Zapisz obrazek
wykoppp-party-award-best = Znalezisko wieczoru
wykoppp-party-award-flop = Suchar wieczoru
wykoppp-party-award-audience = Nagroda publiczności
wykoppp-party-award-taste = Złota łopata
wykoppp-party-award-gravedigger = Grabarz
wykoppp-party-award-chatterbox = Ekspert od wszystkiego
wykoppp-party-award-snitch = Życzliwy
wykoppp-party-headlines = Nagłówki
wykoppp-party-language = Ich język
wykoppp-party-headlines-how = Dopisz własne, po jednym w wierszu, z luką ___. Zostaną rozdane na początku.
wykoppp-party-headlines-example = Prawdziwy powód końca urodzin Tomka: ___
wykoppp-party-headlines-count = Własnych nagłówków: { $amount }
wykoppp-party-bonus =
    W nastroju: { $action ->
        [search] oba mają wykop na start!
        [admin] 3 pkt i tak, bez ryzyka!
       *[other] o 2 więcej niż zwykle!
    }
wykoppp-party-rolled =
    { $action ->
        [vote] Dodatkowe głosy: { $amount }.
        [comment] Punkty za twój komentarz: { $amount }.
       *[microblog] Nowi obserwujący: { $amount }.
    }
wykoppp-party-your-duty =
    { $why ->
        [drunk] Zapijasz
       *[banned] Masz bana
    }, więc oczywiście zostajesz administracją. W tej kolejce nic nie dodajesz, ale głosujesz i rozpatrujesz donosy.
wykoppp-party-award-for =
    { $name ->
        [best] Głosy na najlepsze znalezisko
        [taste] Trafione wykopy
        [gravedigger] Zakopy
        [chatterbox] Komentarze
       *[snitch] Donosy
    }: { $amount }

## Kolejka z przewodnikiem

wykoppp-guide-party-post = Każdy dostaje nagłówek. Dopisz zakończenie, które rozbawi salę. Nikt się nie dowie, że to twoje.
wykoppp-guide-party-action = Kostka wybrała ci nastrój, który wzmacnia jedną akcję. Spróbuj „Komentuj”.
wykoppp-guide-party-vote = Wykop dwa znaleziska i zakop jedno. Stawiaj na to, co spodoba się innym: trafiony wykop to 2 punkty.
wykoppp-guide-party-reveal = Najlepsze znalezisko trafia na główną, za 10 punktów. Dopiero wtedy widać, czyje jest.
wykoppp-guide-party-admin = Ktoś wzywa administrację.
wykoppp-guide-party-verdict = Przyjęte zgłoszenie daje 4 punkty.
wykoppp-guide-party-over = To cała gra, tylko siedem razy. Boty nie umieją czytać, więc zaproś znajomych.
