## Setting up

error-unknown-game = Nie ma gry { $name }. Do wyboru: { $choices }.
error-unknown-option = Nie ma opcji { $name }. Do wyboru: { $choices }.
error-unknown-bot = Nie ma bota { $name }. Do wyboru: { $choices }.
error-unknown-character = Nie ma charakteru { $name }. W tej grze są: { $choices }.
error-unknown-edition = Nie ma edycji { $name }. Do wyboru: { $choices }.
error-edition-given-twice = --edition i --option edition podają różne edycje. Zostaw jedno z nich.
error-edition-changed = W trakcie wczytywania zestawu zmieniła się edycja. Wczytaj go jeszcze raz.
error-edition-twice = Wcześniejszy wiersz podaje inną edycję, a plik może należeć tylko do jednej.
error-editions-differ = { $first } to pierwsza edycja, a { $second } to druga, tymczasem gra się tylko w jedną. Wybierz ją (przy stole albo przez --edition) lub wpisz tę samą tu i tu. Co nie podaje edycji, należy do pierwszej.
error-unknown-deck = { $name } to ani talia, ani plik. Talie do wyboru: { $choices }.
error-unknown-language = Nie ma języka { $name }. Do wyboru: { $choices }.
error-bad-option = Opcja { $name } nie może mieć wartości { $value }. Dozwolone: { $allowed }.
error-bad-options = Opcje to słownik nazw i wartości, a nie { $given }.
error-bad-pair = Opcję podaje się jako nazwa=wartość, a nie { $given }.
error-player-count = Gra { $game } jest dla { $least }–{ $most } osób, a podano { $given }.
error-bad-seed = Ziarno musi być liczbą całkowitą, a nie { $seed }.
error-bad-dice = Kości to lista liczb od 1 do 6, a nie { $dice }.
error-not-a-list = { $name } musi być listą, a nie { $given }.
error-no-printing = Gra { $game } nie ma wersji do druku.
error-no-pacifist = W { $game } nie ma zadym, więc --pacifist nie ma czego mierzyć.
error-no-cards = W { $game } nie ma talii ani zestawów kart.
error-deck-count = Każde miejsce potrzebuje jednej talii. Miejsc: { $players }, talii: { $decks }.
error-bad-setup = Bot potrzebuje match.setup, a nie { $given }.
error-bad-view = To nie jest widok gry { $game }: { $given }.
error-no-moves = W tym widoku nie ma żadnego ruchu.
error-damaged-save = Zapis gry jest uszkodzony: { $cause }.
error-save-format = Ten plik ma format { $found }, a to wydanie Remizy czyta format { $known }. Zaktualizuj Remizę.

## Moves

error-malformed-move = Ruch to lista słów i liczb całkowitych, zaczynająca się od czasownika, a nie { $move }.
error-no-such-seat = Nie ma miejsca { $seat }. Miejsca mają numery od 0 do { $last }.
error-game-over = Gra już się skończyła.
error-seat-out = To miejsce jest już poza grą.
error-not-your-move = Teraz nie twój ruch.
error-not-now = Ruch { $move } jest teraz niemożliwy. Możliwe: { $verbs }.
error-bad-target = Ruch { $move } wskazuje coś, czego nie można teraz wybrać.

## Files, cards and decks

error-unreadable-file = Nie da się odczytać pliku { $file }: { $cause }
error-file-too-large = Plik { $file } ma ponad { $megabytes } MB (dla XLSX liczy się rozmiar po rozpakowaniu).
error-file-faults = Do poprawienia w { $file }:
error-to-fix = Do poprawienia:
error-card-field = Karta typu { $type } nie może mieć pola { $field }. Usuń je.
error-card-limit = Limit 1/x i pole limit_per występują tylko razem.
error-card-unnamed = Karta musi mieć nazwę.
error-card-timing = Wydarzenie i karta specjalna mają dokładnie jedną zdolność, bez pola timing. Zdolność każdej innej karty potrzebuje tego pola.
error-card-target = Ten rodzaj celu nie pasuje do jego roli albo do chwili użycia zdolności.
error-card-hostile = Wroga zdolność potrzebuje celu albo bloku pick z side = "rival".
error-card-trigger = Zdolność, która działa sama, nie może kosztować. Zrób z niej opcję wyboru z polem cost.
error-card-loop = Efekt { $effect } mógłby się tu powtarzać bez końca. Użyj go w wydarzeniu, karcie specjalnej albo przy wejściu karty do gry.
error-card-too-many-effects = Zdolność może mieć najwyżej { $most } efektów, licząc zagnieżdżone.
error-card-too-deep = Bloki można zagnieżdżać najwyżej na { $most } poziomy.
error-card-place-duel = Miejsce nie staje do pojedynków, więc chwila { $timing } nigdy by nie nadeszła.
error-card-filter = Pole card mówi, jakie karty uruchamiają zdolność, więc wymaga timing = "rival_card".
error-card-foe-group = Rola foe to druga grupa w pojedynku, więc wymaga pola timing równego victory, repel albo defeat.
error-card-most-and-least = Cel może mieć pole most albo least, ale nie oba naraz.
error-card-measure = Celów tego rodzaju nie da się porównać według { $measure }. Do wyboru: { $allowed }.
error-card-player-size = Gracz nie ma wielkości, więc at_least i printed go nie dotyczą. Użyj most, least albo bloku if.
error-card-bounds = Pole at_least jest większe niż at_most, więc nic nigdy nie będzie pasować.
error-card-no-bound = Warunek potrzebuje pola at_most albo at_least większego od 0.
error-card-who-target = "target" nikogo tu nie wskazuje, bo zdolność nie ma celu.
error-card-who-foe = "foe" nikogo tu nie wskazuje. Potrzebna jest chwila wywołana przez innego gracza, na przykład raided.
error-card-who-them = "them" nikogo tu nie wskazuje. Musi stać w bloku, którego who jest inne niż "you".
error-card-count-filter = Pola type, tag i org wybierają karty, więc nie pasują do count = "{ $count }".
error-card-count-lead = Pole lead porównuje jeden wybrany cel z tobą, więc wymaga takiego celu i wyklucza pole of.
error-card-count-effect = count = "effect" wymaga pojedynku: chwili victory, repel albo defeat lub celu będącego grupą w zadymie. Nie przyjmuje pól of ani lead.
error-card-effect-needs = Efekt { $effect } potrzebuje pola { $field }.
error-card-effect-field = Efekt { $effect } nie przyjmuje pola { $field }. Usuń je.
error-card-effect-role = Efekt { $effect } potrzebuje celu z role = "{ $role }".
error-card-amount =
    Efekt { $effect } { $needs ->
        [none] nie przyjmuje pola amount
        [positive] potrzebuje pola amount większego od 0
       *[signed] potrzebuje pola amount różnego od 0
    }.
error-card-until-raid = Efekt { $effect } może trwać do końca zadymy tylko w zadymie: daj celowi rolę w zadymie albo zdolności chwilę z zadymy.
error-card-until-game = Efekt { $effect } nie może trwać na stałe. Tak trwają tylko strength, resistance i income.
error-card-spare = Drugą kopię może mieć tylko miejsce albo osoba, bo inne karty mogą się na podwórku powtarzać.
error-card-news-timing = Wiadomość nie leży na żadnym podwórku, więc nie ma czynów, nie wypada z gry i nie może być własnym celem.
error-card-news-you = Wiadomość, która się ukazuje, jest niczyja. Wskaż wszystkie pasujące cele po dowolnej stronie albo wpisz w who: everybody, target lub them.
error-deck-news = Karta { $card } to wiadomość, a tych nie wkłada się do talii.
error-card-mafia-protects = Mafia nikogo nie chroni, więc nie ma czego znosić. Użyj church albo state.
error-card-receiver = Efekt { $effect } oddaje kartę jednemu graczowi, a pole who wskazuje kilku.
error-card-repeats = Blok dla kilku graczy nie może stać w drugim takim bloku.
error-card-one-option = Wybór potrzebuje co najmniej dwóch opcji. Jedna z nich może nie mieć efektów.
error-card-no-free-option = Wybór potrzebuje opcji bez kosztu, dla gracza, który nie ma czym zapłacić.
error-card-face-twice = Wynik kostki { $number } podano dwa razy.
error-card-pick-kind = Blok pick wskazuje grupę albo miejsce. Gracz i zagrywana karta mogą być tylko celem zdolności.
error-card-effect = Efekt { $effect } potrzebuje celu rodzaju: { $kinds }.
error-deck-size = Talia musi mieć od { $least } do { $most } kart, a ma { $size }.
error-deck-unknown-card = Nie ma karty { $card }.
error-deck-lost-card = W talii jest karta, której tu nie ma. Wyjmij ją.
error-deck-yard =
    Karta { $card } nie może być w talii { $yard ->
        [city] miejskiej
       *[village] wiejskiej
    }.
error-deck-copies = Karta { $card } ma limit { $limit }, więc ta talia może jej mieć { $allowed }, a ma { $count }.
error-deck-line = Nie ma karty { $name }. Może chodzi o: { $nearest }?

## The server

error-port-in-use = Port { $port } jest zajęty. Zatrzymaj program, który go używa, albo wybierz inny przez --port.
error-cannot-listen = Nie da się nasłuchiwać na { $address }: { $cause }
error-bad-url = Adres publiczny musi zaczynać się od http:// albo https:// i zawierać tylko host, port i ścieżkę, razem do 500 znaków, a podano { $given }.
error-database-kind = { $database } nie jest ani plikiem SQLite, ani adresem postgresql://.
error-database-unusable = Nie da się otworzyć bazy { $database }: { $cause }
error-database-in-use = Z bazy { $database } korzysta już inny serwer Remizy. Zatrzymaj go albo podaj temu osobne --db. Współdzielić można tylko PostgreSQL.
error-database-in-memory = Remiza zapisuje każdy ruch na dysku, więc nie działa z :memory:. Podaj w --db plik, który potem możesz usunąć.
error-database-newer = Baza { $database } pochodzi z nowszego wydania Remizy i pozostała nietknięta. Zaktualizuj Remizę.
error-store-unavailable = Serwer nie może teraz użyć bazy ({ $cause }), więc tego nie przyjął. Spróbuj za chwilę.
error-too-much-work = Z tymi kartami serwer liczy to zbyt długo, więc nic się nie zmieniło. Spróbuj po jednym ruchu.
error-try-again = Stół właśnie się zmienił. Spróbuj jeszcze raz.
error-malformed-request = Błędne żądanie: { $cause }
error-too-large = Wiadomość ma ponad { $kilobytes } KB.
error-no-such-route = Pod tym adresem nic nie ma.
error-wrong-method = Ten adres nie obsługuje tej metody HTTP.
error-no-such-table = Nie ma stołu o kodzie { $table }.
error-no-token = Potrzebny jest token miejsca, w nagłówku Authorization: Bearer.
error-wrong-token = Ten token nie należy do żadnego miejsca przy tym stole.
error-not-your-seat = To miejsce nie należy do twojego tokenu.
error-host-only = To może zrobić tylko gospodarz stołu.
error-needs-a-host = Przy stole musi siedzieć przynajmniej jedna osoba („human”).
error-bad-name = Imię musi mieć od 1 do { $most } znaków, bez znaków sterujących.
error-table-full = Stół jest pełny. Liczba miejsc: { $most }.
error-already-started = Gra już się zaczęła.
error-not-started = Gra jeszcze się nie zaczęła.
error-not-over = Gra jeszcze trwa.
error-stale-step = Ktoś był szybszy i sytuacja się zmieniła (krok { $step }). Twój ruch nie został wykonany.
error-id-reused = Tego id użyto już dla innego polecenia.
error-reveals-mid-list = Ruch nr { $position } rzuca kością, dobiera, odkrywa karty albo dotyczy okna odpowiedzi, więc musi być ostatni na liście.
error-not-a-puzzle = Od nowa można zacząć tylko łamigłówkę.
error-puzzle-has-a-hint = W łamigłówce bot nie doradza. Przeczytaj jej własną podpowiedź.
error-nothing-to-undo = Tego ruchu nie da się już cofnąć.
error-nothing-to-hold = Żadne odliczanie na ciebie nie czeka.
error-no-holds-left = Twój zapas czasu się skończył.

## The lab

error-deck-name-twice = Dwie różne talie nazywają się { $name }. Zmień nazwę jednego z plików.
error-needs-extra = Do tego trzeba doinstalować dodatek. W katalogu ze źródłami Remizy uruchom: pip install ".[{ $extra }]"
error-no-scheduler = Brak połączenia ze schedulerem Daska { $address }: { $cause }
error-worker-died = Proces roboczy został zabity, być może z braku pamięci. Spróbuj z mniejszym --jobs.
error-system-refused = System odmówił odczytu lub zapisu: { $cause }
error-no-folder = Nie ma katalogu { $folder }.
error-unwritable-file = Nie da się zapisać pliku { $file }: { $cause }
error-bad-line = Wiadomość musi mieć od 1 do { $most } znaków, bez znaków sterujących.
error-table-locked = Gospodarz zamknął stół, więc nikt nowy nie może usiąść.
error-seat-taken = To miejsce jest zajęte. Można przejąć tylko miejsce bota.
error-already-seated = Wciąż grasz, więc nie możesz zająć także miejsca bota: to byłoby zaglądanie mu w karty.
error-just-removed = Wyproszono cię od tego stołu. Możesz wrócić za { $minutes } min.
error-host-stays = Tylko zastępujesz gospodarza, więc nie możesz go wyprosić.
error-not-a-person = Na tym miejscu nie siedzi żadna osoba.
error-not-away = Bot może zastąpić tylko kogoś, kogo nie ma od minuty.
error-paused = Gra jest wstrzymana. Wznowić ją może gospodarz.
error-out-of-time = Twój czas minął, więc tę turę dokończy bot.
error-follow-the-guide = W tej grze prowadzi przewodnik. Wykonaj ruch, który podpowiada.
error-no-such-replay = Pod tym linkiem nie ma żadnej powtórki.
error-no-review = Ta gra nie ma analizy.
error-no-such-moment = W analizie tej gry nie ma takiej chwili.
error-damaged-replay = To nie jest plik powtórki albo jest on uszkodzony: { $cause }.
error-row = wiersz { $row }
error-more-faults = …i jeszcze { $amount }.
error-field-table = Tu ma być tabela, jak { "{" } pole = wartość { "}" }, a nie { $given }.
error-field-too-deep = Zagnieżdżenie jest tu głębsze niż { $most } poziomy. Uprość je.
error-field-list = Tu ma być lista, która ma od { $least } do { $most } pozycji.
error-field-text = Tu ma być jedna linia tekstu, do { $most } znaków, a nie { $given }.
error-field-value = { $given } tu nie pasuje. Dozwolone: { $allowed }.
error-field-number = { $given } tu nie pasuje. Wpisz liczbę całkowitą: { $allowed }.
error-field-slug = { $given } tu nie pasuje. Użyj do 60 małych liter a–z, cyfr i myślników.
error-field-limit = { $given } to nie limit. Wpisz BO (bez ograniczeń), 1, 1/15 albo 1/x.
error-field-unknown = Nie ma pola { $name }. Może chodzi o { $nearest }?
error-field-missing = Brakuje pola { $name }.
error-entry-incomplete = Brakuje pola { $name }. Dodaj je, a jeśli to zmiana istniejącej karty, sprawdź jej id.
error-like-circle = Karty pożyczają zdolności od siebie nawzajem. Wskaż kartę, która ma własne.
error-like-and-abilities = Karta i pożycza zdolności, i ma własne. Wyczyść like albo abilities i bonuses.
error-old-excel = { $file } to stary albo zaszyfrowany plik Excela. Zapisz go jako .xlsx lub .csv, bez hasła.
error-bad-workbook = { $file } nie otwiera się jako XLSX ({ $cause }). Zapisz go ponownie jako .xlsx lub .csv.
error-pack-section = Zestaw ma tylko pola format i edition oraz tabele [cards.ID] i [decks.ID].
error-pack-too-big = Zestaw { $file } jest za duży. Limit kart: { $cards }, talii: { $decks }.
error-too-many-lines = Plik { $file } ma ponad { $most } wierszy, więc to nie lista talii.
error-stray-lines = Już { $most } wierszy nie zawiera żadnej karty, więc dalsze nie są czytane. Zostaw samą listę kart.
error-no-header = W { $file } nie ma nagłówka. Dodaj wiersz z nazwami kolumn, w tym id albo nazwa.
error-column-unknown = Nie ma kolumny { $name }. Może chodzi o { $nearest }? Własną kolumnę zacznij od #.
error-column-strange = Nie ma kolumny { $name }. Wszystkie kolumny pokazuje „remiza cards export”. Własną kolumnę zacznij od #.
error-deck-mistyped = To byłaby nowa talia. Może chodzi o { $nearest }?
error-column-twice = Kolumna { $name } się powtarza. Zostaw jedną.
error-cell-stray = { $given } stoi w kolumnie bez nagłówka. Dodaj nagłówek albo weź tekst z separatorem w cudzysłów.
error-cell-syntax = Błąd składni TOML ({ $cause }). Skopiuj komórkę z podobnej karty albo użyj kolumny like.
error-pack-nesting = Listy i tabele są tu zagnieżdżone zbyt głęboko. Limit poziomów dla wyborów, rzutów i warunków karty: { $most }.
error-limit-is-date = Arkusz zamienił limit na datę ({ $given }). Wpisz go jako „1 na 15”.
error-row-unnamed = Wiersz nie ma ani id, ani nazwy. Dodaj jedno z nich albo zacznij go od #.
error-row-twice = To samo id jest już w wierszu { $row }. Zostaw jeden z nich.
error-sheet = arkusz { $sheet }
error-sheet-skipped = Nie ma nagłówka z kolumną id albo nazwa, więc został pominięty.
error-too-many-sheets = Plik { $file } ma ponad { $most } arkuszy. Usuń te, w których nie ma kart.
error-too-many-columns = Wiersz ma ponad { $most } kolumn.
error-quote-unclosed = Tu otwiera się cudzysłów ("), którego nic nie zamyka, więc połknąłby dalszy ciąg. Zamknij go albo usuń.
error-cell-error = Arkusz zostawił tu { $given } zamiast wartości. Popraw formułę albo wpisz wartość.
error-cell-unsaved = Tę formułę zapisano bez wyniku. Otwórz plik w arkuszu kalkulacyjnym, przelicz go i zapisz ponownie.
error-cell-date = Arkusz zamienił to na datę albo godzinę ({ $given }). Sformatuj komórkę jako tekst i wpisz wartość jeszcze raz.
error-line-skipped = Pominięto, bo to nie karta: { $given }
error-tag-unmatched = Żadna karta nie ma tagu { $tag }, więc nic do niego nie pasuje. Sprawdź pisownię albo nadaj go jakiejś karcie.
error-unprintable = W czcionkach do druku brakuje znaków: { $signs }. Usuń je z tych kart: { $cards }.
error-cards-of-another-edition = Własne karty tej talii powstały do innej edycji. Najpierw przenieś ją w warsztacie.
error-cards-await-consent = { $who } przynosi własne karty. Najpierw je dopuść albo odrzuć.
error-cards-clash = { $who } ma już inną wersję karty { $card }, a przy stole może być tylko jedna.
error-offer-changed = Te karty właśnie się zmieniły. Obejrzyj je jeszcze raz.
error-unknown-format = Nie ma formatu { $name }. Do wyboru: { $choices }.
error-would-overwrite = { $file } zawiera zmiany, które by przepadły. Podaj inną nazwę albo dodaj --force.
error-no-legal-deck = Z tym zestawem żadna talia nie jest zgodna z zasadami. Dodaj do niego talię.
error-job-too-long = To zadanie trwało ponad { $seconds } s i zostało przerwane. Spróbuj z mniejszym zestawem albo z wiersza poleceń.
error-workshop-busy = Warsztat ma teraz za dużo zadań. Spróbuj za chwilę.
error-database-missing = W { $database } nie ma bazy Remizy.
error-database-not-empty = W bazie { $database } są już stoły. Odtwórz kopię do nowej, pustej bazy.
error-database-older = Baza { $database } pochodzi ze starszego wydania. Zrób kopię tamtym wydaniem albo przez pg_dump.
error-file-exists = Plik { $file } już istnieje. Podaj nową nazwę.
error-bad-network = { $given } to nie adres IP ani sieć, jak 10.0.0.0/8.
error-too-fast = Za szybko (limit { $limit }). Spróbuj za { $seconds } s.
error-server-full = Serwer jest pełny (limit { $limit }). Spróbuj później.
error-too-deep = Wiadomość jest za głęboko zagnieżdżona. Limit poziomów: { $most }.
error-cut-short = Żądanie nie dotarło w całości.
