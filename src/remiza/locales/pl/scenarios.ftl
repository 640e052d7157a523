## What can be wrong with a scenario

error-unknown-scenario = Nie ma scenariusza ani pliku { $name }. Do wyboru: { $choices }.
error-no-scenarios = Gra { $game } nie ma scenariuszy.
error-no-lesson = Gra { $game } nie ma samouczka.
error-scenario-players = Liczba graczy w scenariuszu { $scenario } to { $players }, a nie { $given }.
error-scenario-sets-decks = Talie ustala scenariusz, więc ich nie podawaj.
error-scenario-yard-count = Każdy gracz potrzebuje jednego podwórka. Graczy: { $players }; podwórek: { $yards }.
error-scenario-past-the-limit = Gra kończy się z tygodniem { $weeks }. Podaj wcześniejszy tydzień albo zwiększ opcję weeks.
error-scenario-jabol-and-debt = Zadłużone podwórko nie ma jaboli. Wpisz jabol = 0.
error-scenario-two-copies = Na podwórku może być tylko jeden egzemplarz miejsca lub osoby, a karta { $card } się powtarza.
error-scenario-not-a-place = Pracowników po dwukropku ma tylko miejsce, a „{ $piece }” nim nie jest.
error-scenario-no-job = W miejscu { $place } nie ma wolnej pracy dla grupy „{ $worker }”.
error-scenario-no-holder = Nikt nie trzyma karty { $card }. Wpisz własność po tłumie lub osobie, po jednej dla każdego.
error-scenario-not-a-group = „{ $piece }” to nie grupa. Wpisz tłum, osobę albo tłum+osoba.
error-scenario-not-a-rival = Numer { $seat } to sam gracz albo jego sojusznik. Wskaż rywala.
error-scenario-nothing-to-demolish = Wskaż miejsce, które stoi na podwórku gracza numer { $seat }.
error-scenario-goal-card = Kartę podaje się tylko w celu demolish.
error-scenario-week-gone = Scenariusz zaczyna się później, w tygodniu { $week }.
error-scenario-endless = Gra nie ma limitu tygodni, więc podaj tydzień, który trzeba przetrwać.
error-scenario-allied-twice = Gracz numer { $seat } się powtarza. Każdy należy najwyżej do jednej drużyny.
error-scenario-no-rivals = Wszyscy są w jednej drużynie, więc nikt nie ma rywala.
error-scenario-rival-count = Podaj rywala na każde miejsce poza miejscem gracza albo nie podawaj żadnego. Miejsc: { $seats }, rywali: { $rivals }.
error-scenario-unknown-moment = { $name } to ani karta, ani okazja. Okazje to: { $choices }.
error-scenario-no-such-move = Miejsce { $seat } nie może w tej chwili wykonać ruchu „{ $move }”.

## A goal, in words. $when is "now" for this turn, "by" for a later deadline, or "ever".

scenario-goal-win = { $when ->
    [now] Wygraj w tej turze.
    [by] Wygraj do końca swojej tury w { $week }. tygodniu.
   *[ever] Wygraj grę.
}
scenario-goal-vote = { $rivals ->
    [one] Doprowadź rywala do 5 wkuru albo miej mniej po { $week }. tygodniu.
   *[other] Doprowadź rywali do 5 wkuru albo miej najmniej po { $week }. tygodniu.
}
scenario-goal-survive = Utrzymaj się na stołku do końca { $week }. tygodnia.
scenario-goal-oust = { $when ->
    [now] Obal rywala w tej turze.
    [by] Obal rywala do końca swojej tury w { $week }. tygodniu.
   *[ever] Obal rywala.
}
scenario-goal-oust-named = { $when ->
    [now] { $who } ma wylecieć ze stołka w tej turze.
    [by] { $who } ma wylecieć ze stołka do końca twojej tury w { $week }. tygodniu.
   *[ever] { $who } ma wylecieć ze stołka.
}
scenario-goal-oust-seat = { $when ->
    [now] Obal gracza nr { $who } w tej turze.
    [by] Obal gracza nr { $who } do końca swojej tury w { $week }. tygodniu.
   *[ever] Obal gracza nr { $who }.
}
scenario-goal-demolish = { $when ->
    [now] „{ $card }” ma zniknąć z podwórka rywala w tej turze.
    [by] „{ $card }” ma zniknąć z podwórka rywala do końca twojej tury w { $week }. tygodniu.
   *[ever] „{ $card }” ma zniknąć z podwórka rywala.
}
scenario-retry = Drugie podejście

## Rozwiązanie łamigłówki

error-puzzle-not-your-turn = Rozwiązanie dotyczy jednej tury miejsca 0, a scenariusz zaczyna się w cudzej.
error-puzzle-too-large = Wyszukiwanie doszło do limitu ruchów ({ $most }) i niczego nie rozstrzygnęło. Usuń karty, które nie grają roli, zwłaszcza grupy.
error-puzzle-needs-solution = Łamigłówka musi mieć rozwiązanie. Wyszukiwanie znalazło takie:{ $line }
error-puzzle-no-win = Wyszukiwanie nie znajduje w tej pozycji pewnej wygranej.
error-puzzle-falls-short = Rozwiązanie kończy się na „{ $move }”, a cel nie jest osiągnięty.
error-puzzle-already-over = Tura kończy się przed „{ $move }”.
error-puzzle-no-such-move = Tu nie da się zagrać „{ $move }”. Gra czeka na miejsce { $seat }, które ma między innymi takie ruchy: { $choices }.
error-puzzle-mistake = „{ $move }” zaprzepaszcza wygraną.
error-puzzle-refuted = Po „{ $move }” miejsce { $seat } broni się ruchem „{ $answer }” i wygranej już nie ma.
error-puzzle-refuted-at-once = Miejsce { $seat } broni się ruchem „{ $answer }” jeszcze przed pierwszym ruchem i wygranej już nie ma.
error-puzzle-needs-help = Rywal nie musi zagrać „{ $move }”, a bez tego wygranej nie ma.
error-puzzle-needs-luck = Po „{ $move }” wygrana zależy od kostki, dobranej karty albo losowego odłożenia.
puzzle-seat = gracz { $seat }
puzzle-unopposed = { $card } bez przeciwnika
