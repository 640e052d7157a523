# Impreza w Wykoppp!. Strona wczytuje ten plik tylko na imprezie.

## Ruchy

wykoppp-move-post = Dodaj
wykoppp-move-take_back = Cofnij
wykoppp-move-request = Zgłoś
wykoppp-move-grant = Zgoda
wykoppp-move-refuse = Odmowa
wykoppp-party-mood = Twój nastrój: { wykoppp-mood }
wykoppp-party-does-search = Napisz drugie znalezisko.
wykoppp-party-does-vote = { $least }–{ $most } gł. więcej, a płaci każdy trafiony wykop.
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
