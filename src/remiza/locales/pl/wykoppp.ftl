wykoppp-title = Wykoppp!
wykoppp-beta = beta
wykoppp-pitch = Rzucaj kością, wykopuj, zakopuj i donoś administracji. Internet jak w 2010.
wykoppp-facts = Gra kościana · 2–10 osób
wykoppp-credit = Wykoppp! należy do swojego autora, który pozwala na każde użycie, o ile nikt na nim nie zarabia.

## Options

wykoppp-option-rounds = Kolejki (7 na imprezę, poza tym od 10 do 15)
wykoppp-option-rules = Zasady
wykoppp-option-rules-original = Oryginalne
wykoppp-option-rules-original-hint = Tak, jak spisał je autor. Mikroblog opłaca się prawie zawsze.
wykoppp-option-rules-balanced = Wyważone
wykoppp-option-rules-balanced-hint = Z zasadami domowymi, dzięki którym walka o główną ma sens.
wykoppp-option-rules-party = Impreza
wykoppp-option-rules-party-hint = Dla 3–10 osób. Wszyscy naraz piszą nagłówki, a sala głosuje.
wykoppp-option-vote_own = Można wykopywać własne znaleziska
wykoppp-option-round_up = Połówki zaokrąglamy w górę
wykoppp-option-comment_mood = Komentator daje punkty na komentarze
wykoppp-option-hot_topic_flat = Gorący temat jest wart równo 20
wykoppp-option-glass = Szklanka: opróżnij ją w każdej kolejce albo ban
wykoppp-option-janitor_acts = Sprzątacz woła administrację i dalej ma akcję
wykoppp-option-head_start = Wszyscy poza ostatnią osobą zaczynają z 4 obserwującymi
wykoppp-option-slow_blog = Mikroblog daje połowę oczek (w dół) każdemu poza Mikroblogerem

## The table

wykoppp-round = Kolejka { $round }/{ $rounds }
wykoppp-points = { $amount } pkt
wykoppp-followers =
    { $amount } { $amount ->
        [one] obserwujący
       *[many] obserwujących
    }
wykoppp-comments =
    { $amount } { $amount ->
        [one] komentarz
        [few] komentarze
       *[many] komentarzy
    }
wykoppp-votes = Głosy: { $amount }. Przy +5 trafia na główną, przy −5 znika.
wykoppp-front-page = Główna
wykoppp-queue = Wykopalisko
wykoppp-empty-front-page = Pusto. Znalezisko trafia tu po pięciu wykopach i jest wtedy warte 10 pkt.
wykoppp-empty-queue = Nikt jeszcze nic nie znalazł.
wykoppp-only = Tylko: { $who }
wykoppp-hot = Gorący temat
wykoppp-banned = ban
wykoppp-blocked = modernizacja
wykoppp-bonus = premia
wykoppp-mood =
    { $roll ->
        [1] { -drunk }
        [2] Znajdywacz
        [3] Wykopywacz
        [4] Komentator
        [5] Mikrobloger
       *[6] Sprzątacz
    }
wykoppp-mood-effect =
    { $roll ->
        [1] Tura przepada.
        [2] Szukanie daje o 1 znalezisko więcej.
        [3] +4 głosy na cudze znaleziska.
        [4] { $bonus ->
                [comment] +4 komentarze.
               *[vote] +4 głosy na dowolne znaleziska, także własne.
            }
        [5] Mikroblog daje tylu obserwujących, ile oczek, i jeszcze 4.
       *[6] Wołanie administracji nie grozi banem.
    }
wykoppp-leads = Prowadzi
wykoppp-folded =
    Jeszcze { $amount } { $amount ->
        [one] znalezisko
        [few] znaleziska
       *[many] znalezisk
    }
wykoppp-fold = Zwiń nietknięte znaleziska
wykoppp-write = Dopisz coś
wykoppp-write-hint = Do { $most } znaków
wykoppp-glass = Szklanka
wykoppp-glass-full = opróżnij
wykoppp-glass-empty = pusta
wykoppp-found-by = Dodaje: { $who }
wykoppp-stamp-front = Na głównej!
wykoppp-stamp-hot = Gorący temat!
wykoppp-stamp-buried = Zakopane
wykoppp-rolled =
    { $action ->
        [search] { $amount ->
                [0] 404, nic nie znaleziono
                [one] 1 nowe znalezisko
                [few] { $amount } nowe znaleziska
               *[many] { $amount } nowych znalezisk
            }
        [vote] { $amount ->
                [one] 1 głos
                [few] { $amount } głosy
               *[many] { $amount } głosów
            }
        [comment] { wykoppp-comments }
       *[microblog] +{ wykoppp-followers }
    }
wykoppp-verdict =
    { $verdict ->
        [granted] administracja się zgadza!
        [ignored] administracja jest na obiedzie
       *[banned] ban za donosy!
    }
wykoppp-source =
    { $number ->
        [0] glos-powiatu.ppp
        [1] szwagier-mowi.ppp
        [2] stronka-mirka.ppp
        [3] szok-i-niedowierzanie.ppp
        [4] forum-dzialkowca.ppp
        [5] nauka-chyba.ppp
        [6] fwd-fwd-fwd.ppp
       *[other] cala-prawda24.ppp
    }
wykoppp-advert-label = Reklama
wykoppp-advert =
    { $number ->
        [0] Twój komputer może być włączony. Przeskanuj go teraz!
        [1] Gratulacje! Znowu jesteś naszym milionowym gościem.
        [2] Samotne ciągniki z twojej okolicy chcą cię poznać.
        [3] Zgub 10 kilo w jeden dzień. Znalazcę prosimy o kontakt.
        [4] Wyślij SMS o treści ŻABA. Rezygnacja przez adwokata.
        [5] Tę stronę najlepiej oglądać w godzinach pracy.
        [6] Pobierz nasz pasek narzędzi. Pasuje do sześciu poprzednich.
       *[other] Zarabiaj bez wychodzenia z domu! Sprzedaj drzwi.
    }

## Moves

wykoppp-move-search = Szukaj
wykoppp-move-vote = Głosuj
wykoppp-move-comment = Komentuj
wykoppp-move-microblog = Mikroblog
wykoppp-move-admin = Administracja
wykoppp-move-pass = Pas
wykoppp-move-done = Gotowe
wykoppp-move-empty_glass = Opróżnij szklankę
wykoppp-move-dig = Wykop
wykoppp-move-bury = Zakop
wykoppp-move-add_comment = Dodaj komentarz
wykoppp-move-remove_comment = Usuń komentarz
wykoppp-gives-search = znaleziska
wykoppp-gives-vote = głosy
wykoppp-gives-comment = komentarze
wykoppp-gives-microblog = obserwujący
wykoppp-no-finds = brak znalezisk
wykoppp-faces = Wyniki od 1 do 6 dają: { $faces }
wykoppp-admin-odds = { $granted }/6 zgoda, { $banned }/6 ban
wykoppp-request-remove = Usuń
wykoppp-request-ban = Zbanuj
wykoppp-request-modernise = Modernizuj

## The bar

wykoppp-your-turn = Twoja tura.
wykoppp-their-turn = Tura: { $who }.
wykoppp-hint-action = Wybierz akcję, a kość zrobi resztę.
wykoppp-points-left = Do wydania: { $amount }.
wykoppp-hint-vote = Wykopuj ▲ albo zakopuj ▼. Na własne znaleziska: { $amount }.
wykoppp-hint-comment = Dodawaj albo usuwaj komentarze.
wykoppp-admin-title = O co prosisz administrację?
wykoppp-pick-remove = Wskaż cudze znalezisko z wykopaliska.
wykoppp-pick-ban = Wskaż, kto ma stracić turę.
wykoppp-pick-modernise = Wskaż akcję, którą wszyscy stracą na kolejkę.
wykoppp-hint-free-call = Możesz najpierw wezwać administrację, a akcja ci zostanie.

## The end

wykoppp-reason-score = Najwięcej punktów. Przy remisie liczy się, kto pierwszy tyle miał.
wykoppp-reason-last_standing = Reszta usunęła konto.
wykoppp-standing = { $score } pkt ({ $followers } za obserwujących, { $finds } za znaleziska)
wykoppp-standing-out = konto usunięte
wykoppp-chart = Punkty kolejka po kolejce

## The log

wykoppp-log-round = Kolejka { $round }
wykoppp-log-mood =
    { $who } ma nastrój: { wykoppp-mood }.{ $roll ->
        [1] { " " }Tura przepada.
       *[other] { "" }
    }
wykoppp-log-skipped = { $who } odsiaduje bana.
wykoppp-log-search =
    { $who } szuka, rzuca { $roll } i { $amount ->
        [0] nic nie znajduje
        [one] ma 1 znalezisko
        [few] ma { $amount } znaleziska
       *[many] ma { $amount } znalezisk
    }.
wykoppp-log-vote =
    { $who } głosuje, rzuca { $roll } i ma { $amount } { $amount ->
        [one] głos
        [few] głosy
       *[many] głosów
    }.
wykoppp-log-comment = { $who } komentuje, rzuca { $roll } i ma { wykoppp-comments }.
wykoppp-log-microblog =
    { $who } mikrobloguje, rzuca { $roll } i zyskuje { $amount } { $amount ->
        [one] obserwującego
       *[many] obserwujących
    }.
wykoppp-log-admin =
    { $who } prosi administrację o { $request ->
        [remove] usunięcie znaleziska „{ $headline }”
        [ban] bana (cel: { $rival })
       *[modernise] modernizację ({ $action ->
                [search] szukanie
                [vote] głosowanie
                [comment] komentarze
               *[microblog] mikroblog
            })
    } i rzuca { $roll }. { $verdict ->
        [granted] Załatwione!
        [ignored] Zgłoszenie trafia do kosza.
       *[banned] Ban za zawracanie głowy.
    }
wykoppp-log-dig = { $who } wykopuje „{ $headline }”.
wykoppp-log-bury = { $who } zakopuje „{ $headline }”.
wykoppp-log-add_comment = { $who } komentuje „{ $headline }”.
wykoppp-log-remove_comment = { $who } usuwa komentarz spod „{ $headline }”.
wykoppp-log-spent =
    { $verb ->
        [dig] Wykopuje „{ $headline }”
        [bury] Zakopuje „{ $headline }”
        [add_comment] Komentuje „{ $headline }”
       *[remove_comment] Usuwa komentarz spod „{ $headline }”
    }{ $amount ->
        [1] { "" }
       *[other] { " " }×{ $amount }
    }.
wykoppp-log-front = { $who } trafia na główną: „{ $headline }”!
wykoppp-log-buried = { $who } traci znalezisko „{ $headline }”.
wykoppp-log-hot = { $who } ma gorący temat: „{ $headline }”!
wykoppp-log-pass = { $who } tylko przegląda.
wykoppp-log-glass = Twoja szklanka jest pusta.
wykoppp-log-glass_ban = { $who } zapomina o szklance i dostaje bana.
wykoppp-log-resign = { $who } usuwa konto.

## The guided game

wykoppp-guide-search = Wygrywa ten, kto ma najwięcej punktów. W turze kość daje nastrój, a ty wybierasz akcję. Dziś masz premię do szukania: dotknij „Szukaj”.
wykoppp-guide-vote = Znalezisko to 1 pkt, a na głównej aż 10. Trzeba do tego 5 głosów. Liczby na kafelku to możliwe wyniki. Dotknij „Głosuj”.
wykoppp-guide-dig = Wykop swoje znalezisko: dotknij ▲ trzy razy.
wykoppp-guide-bury = Głosy z tego nastroju działają tylko na cudze znaleziska. Zakop jedno: ▼. Przy −5 znika.
wykoppp-guide-done = Nie trzeba wydawać wszystkiego. Dotknij „Gotowe”.
wykoppp-guide-admin = Donos zwykle grozi banem, ale nie Sprzątaczowi. Dotknij „Administracja”, potem „Usuń” i wskaż znalezisko.
wykoppp-guide-vote-again = Załatwione, a Sprzątaczowi zostaje jeszcze akcja. Głosuj!
wykoppp-guide-front = Do głównej brakuje dwóch głosów. Wykopuj ▲.
wykoppp-guide-comment = Główna! Każdy komentarz to 1 pkt, a pięć robi ze znaleziska gorący temat. Dotknij „Komentuj”.
wykoppp-guide-hot = Dodaj pięć komentarzy przyciskiem +. Gorący temat to jeszcze 10 pkt.
wykoppp-guide-microblog = Ostatnia kolejka. Mikroblog daje obserwujących: po 1 pkt, których nikt ci nie odbierze.
wykoppp-guide-finished = Znasz już wszystkie pięć akcji. W prawdziwej grze kości nie będą tak łaskawe, a rywale zaczną zakopywać.

## The lab

wykoppp-ending-score = na punkty
wykoppp-ending-last_standing = ostatni na placu
wykoppp-length-unit = w kolejkach

## In print

wykoppp-print-name = Nick:
wykoppp-print-followers = Obserwujący (niebieskie kropki)
wykoppp-print-queue = Wykopalisko: 1 pkt. Przy +5 na główną, przy −5 do kosza.
wykoppp-print-front = Główna: 10 pkt
wykoppp-print-moods = 1. Rzuć na nastrój
wykoppp-print-actions = 2. Wybierz akcję i rzuć jeszcze raz
wykoppp-print-search = Połowa oczek (w dół) to nowe znaleziska.
wykoppp-print-vote = Połowa oczek to głosy: +1 albo −1 na cudze znaleziska w wykopalisku.
wykoppp-print-comment = Połowa oczek to komentarze, które dodajesz albo usuwasz gdziekolwiek.
wykoppp-print-microblog = Tylu nowych obserwujących, ile oczek.
wykoppp-print-admin = Najpierw prośba: usunięcie znaleziska z wykopaliska, ban (tura przepada) albo blokada jednej akcji na kolejkę. 1–2: ban dla ciebie. 3–4: nic. 5–6: załatwione.
wykoppp-print-score = Punkty
wykoppp-print-score-text = Umówcie się na 10–15 kolejek. Obserwujący i komentarz to po 1 pkt, znalezisko 1, na głównej 10, a gorący temat (główna i co najmniej 5 komentarzy) 20.
wykoppp-print-house = Zasady wyważone (nasze, do wyboru)
wykoppp-print-house-text = Połówki zaokrągla się w górę. Wyrzucone głosy wolno dawać własnym znaleziskom. Komentator daje +4 komentarze zamiast głosów. Sprzątacz woła administrację i dalej ma akcję. Mikroblog daje połowę oczek (w dół) każdemu poza Mikroblogerem. Wszyscy poza ostatnią osobą zaczynają z 4 obserwującymi.

## Refusals

error-wykoppp-blocked = Trwa modernizacja, więc ta akcja jest zablokowana.
error-wykoppp-front-page = Znaleziska z głównej nie da się już wykopać, zakopać ani usunąć.
error-wykoppp-own-find = To można teraz zrobić tylko z cudzym znaleziskiem.
