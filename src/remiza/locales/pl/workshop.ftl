workshop-title = Warsztat
workshop-decks = Talie
workshop-files = Pliki
workshop-my-decks = Moje talie
workshop-new-deck = Nowa talia
workshop-my-deck = Moja talia { $number }
workshop-play = Zagraj tą talią
workshop-loading = Wyjmuję karty z pudełka…
workshop-empty = Pusta
workshop-copy-of = { $name } (kopia)
workshop-carry = Przenieś do drugiej edycji
workshop-other-decks = Twoje talie z pierwszej edycji nie zginęły. Zmień edycję powyżej, żeby je obejrzeć albo przenieść.
workshop-switched = { $edition ->
    [first] Plik jest do pierwszej edycji albo nie podaje żadnej, więc warsztat przełączył się na pierwszą. Żeby trafił do drugiej, wpisz „druga” w jego kolumnie „edycja” (w TOML-u: w polu edition).
   *[second] Plik jest do drugiej edycji, więc warsztat się na nią przełączył.
}
workshop-no-decks = Zacznij od kopii gotowej talii albo od pustej. Potem wybierzesz ją przy stole, przed startem gry.
workshop-name = Nazwa
workshop-yard = Podwórko
workshop-yard-village = wieś
workshop-yard-city = miasto
workshop-legal = Talia jest zgodna z zasadami.
workshop-curve = Liczba kart według kosztu
workshop-list = Lista kart
workshop-fewer = Mniej: { $name }
workshop-more = Więcej: { $name }
workshop-as-text = Jako tekst
workshop-text-hint = Skopiuj tę listę albo wklej inną: po jednej karcie w wierszu, jak „3 Robotnicy”.
workshop-save = Zapisz
workshop-delete = Usuń
workshop-trial = Przetestuj botami
workshop-stop = Przerwij
workshop-result = Wygrywa { $rate }% gier z gotowymi taliami (przedział 95%: { $low }–{ $high }%; rozegrane: { $games }).
workshop-yours = twoja
workshop-undo = Cofnij
workshop-unstored = Ta przeglądarka nie chce zapisać warsztatu, więc zniknie on po zamknięciu strony. Pobierz kopię zapasową w zakładce Pliki.
workshop-to-lobby = ‹ Wróć do stołu { $code }
workshop-unnamed = Bez nazwy
workshop-checking = Sprawdzam…
workshop-unchecked = Niesprawdzona: serwer nie odpowiada.
workshop-too-few = Dołóż jeszcze { $amount }.
workshop-too-many = Wyjmij { $amount }.
workshop-illegal = Niezgodna. Dlaczego?
workshop-pane-add = Dokładaj karty
workshop-pane-deck = Twoja talia
workshop-hand = Rozdaj próbną rękę
workshop-deleted = Usunięto: { $name }. Przywrócisz to przyciskiem „Cofnij”.
workshop-deleted-tag = { $name } usunięta
workshop-lost-card = Karta, której już nie ma
workshop-text-empty = Na liście nie ma żadnej karty, więc talia zostaje bez zmian.
workshop-text-skipped = Jeśli tak ma być, zapisz jeszcze raz.
workshop-drafts = Niedokończone:
workshop-cards-hint = Dotknij karty, żeby ją zmienić albo wymyślić podobną.
workshop-like-this = Wymyśl podobną kartę
workshop-change-this = Zmień tę kartę
workshop-new-card = Nowa karta
workshop-start-from = Do czego ma być podobna?
workshop-start-blank = Zacznij od czystej karty
workshop-restore = Przywróć oryginał
workshop-in-decks = Usunięta karta zniknie też z tych talii: { $names }.
workshop-in-cards = Te karty się do niej odwołują i już jej nie znajdą: { $names }.
workshop-delete-anyway = Usuń mimo to
workshop-stray-tag = Żadna karta nie ma tagu „{ $tag }”, więc nic do niego nie pasuje.
workshop-check-tag = sprawdź tag
workshop-backup-title = Kopia zapasowa
workshop-backup = Pobierz kopię zapasową
workshop-files-mine = Warsztat jest zapisany tylko w tej przeglądarce. W kopii jest wszystko: obie edycje, niedokończone talie i szkice.
workshop-files-read = Wczytaj kopię zapasową, arkusz albo zestaw. Najpierw zobaczysz, co się zmieni.
workshop-sheets-title = Do arkusza albo dla znajomych
workshop-files-own = Moje karty i talie z tej edycji:
workshop-files-all = Wszystkie karty, razem z moimi:
workshop-read = Wczytano. Nowe lub zmienione karty: { $cards }, talie: { $decks }.

## Loading a file

import-title = Co zmienia ten plik
import-nothing = Nic. Wszystko, co w nim jest, masz już w warsztacie.
import-added = Nowe
import-changed = Wbudowane, teraz zmienione
import-conflict = Masz inną wersję
import-cards = karta
import-decks = talia
import-drafts = szkic
import-yours = u ciebie: „{ $name }”
import-restored = wraca do oryginału
import-take-both = Zachowaj obie
import-take-theirs = Weź tę z pliku
import-take-mine = Zostaw moją
import-confirm = Wczytaj
import-damaged = Ta kopia jest uszkodzona, więc nic nie wczytano.
import-newer = Ta kopia pochodzi z nowszej Remizy, więc nic nie wczytano.

## The card editor. The words of its sentences are in editor.ftl.

editor-try = Wypróbuj
editor-back = ‹ Wróć do edytora
editor-trying = To tylko gra na próbę.
editor-trying-news = Zakończ turę, a twoja wiadomość się ukaże.
editor-player = Złota rączka
editor-discard = Wyrzuć szkic
editor-kept = Szkic zapisuje się sam.
editor-mended-undo = „Cofnij” wszystko przywróci.
editor-needs-name = Żeby zapisać kartę, nazwij ją.
editor-looks = Żart, obrazek, tagi i tłumaczenie
editor-name = Nazwa
editor-name-other = Nazwa po angielsku, jeśli jest inna
editor-flavour = Żart
editor-flavour-other = Żart po angielsku
editor-icon = Szukaj obrazka (po angielsku jest ich więcej)
editor-icon-examples = ksiądz, bimber, cow, dice…
editor-no-icons = Nie ma takiego obrazka. Spróbuj innego słowa, najlepiej angielskiego.
editor-tags = Tagi
editor-new-tag = Własny tag
editor-add-tag = Dodaj
editor-lone-tag = Żadna inna karta nie ma jeszcze tagu „{ $tag }” ani go nie szuka.
editor-bad-tag = Tag musi mieć literę łacińską albo cyfrę.
editor-one-card = Konkretna karta
editor-more = Więcej szczegółów
editor-remove = Usuń
editor-copies = { $limit ->
    [BO] bez ograniczeń
    [single] tylko jedna
    [per-x] jedna na każdą kartę
   *[other] jedna na { $others } innych
}
