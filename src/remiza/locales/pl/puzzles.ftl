## Lista

puzzles-title = Łamigłówki
puzzles-about = Jedna tura, jeden pomysł i zero liczenia na fart. Rywal broni się najlepiej, jak się da.
puzzles-today = Łamigłówka dnia
puzzles-today-done = Dzisiejsza rozwiązana
puzzles-streak = { $days ->
    [one] Twoja passa: jeden dzień.
   *[other] Twoja passa: { $days } dni z rzędu.
}
puzzles-count = Rozwiązane: { $done } z { $all }.
puzzles-all-done = To już { $done } z { $all }. W tym powiecie nic cię nie zaskoczy.
puzzles-grade-easy = Na rozgrzewkę
puzzles-grade-middling = Z haczykiem
puzzles-grade-hard = Dla starych wyjadaczy
puzzles-first-try = Rozwiązana za pierwszym razem
puzzles-newer = Łamigłówki w tej przeglądarce zapisała nowsza Remiza. Możesz grać, ale postępy się nie zapiszą.

## Przy stole

puzzles-holds = Rywal ma: { $cards }
puzzles-holds-these = Rywal ma to w ręce i wie, kiedy zagrać:
puzzles-holds-nothing = Rywal ma pustą rękę.
puzzles-twist = Na każdym podwórku obowiązuje:
puzzles-how = Liczyć się może każda karta, na obu podwórkach. Dotknij, żeby przeczytać.
puzzles-begin = Niech pomyślę
puzzles-hint = Podpowiedź
puzzles-no-hint = Do tej łamigłówki nie ma podpowiedzi.
puzzles-back = Wróć do stołu
puzzles-retry = Od nowa
puzzles-show = Pokaż rozwiązanie
puzzles-solution = Rozwiązanie
puzzles-solved = Rozwiązane!
puzzles-attempts = { $attempt ->
    [1] Za pierwszym razem.
   *[other] Za { $attempt }. podejściem.
}
puzzles-failed = Nie tędy droga.
puzzles-failed-hint = Rywal się wybronił.
puzzles-next = Następna
