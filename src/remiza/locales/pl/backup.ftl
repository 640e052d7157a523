## The backup of all that a browser holds

backup-why = Twoje miejsca przy stołach, ustawienia, postępy i warsztat są tylko w tej przeglądarce, a ta potrafi zapominać. Safari robi to po tygodniu bez odwiedzin.
backup-private = Nie dawaj nikomu tego pliku: kto go ma, może usiąść na twoich miejscach.
backup-how = Kopia dołączy do tego, co już tu masz. Najpierw zobaczysz, co się zmieni.
backup-pick = Przywróć z kopii
backup-not-one = „{ $file }” nie jest kopią zapasową Remizy. Zestaw albo arkusz wczytasz w warsztacie, a powtórkę na stronie głównej.
backup-too-large = Ten plik ma ponad { $most } MB, a żadna kopia tyle nie waży.
backup-no-room = Ta przeglądarka nie ma miejsca na kopię albo nie pozwala nic zapisać, więc nic się nie zmieniło.
backup-nothing = Nic. Wszystko, co w nim jest, masz już w tej przeglądarce.
backup-added = Dojdzie z pliku
backup-seats = { $count ->
    [one] Miejsce przy stole { $codes }
   *[other] Miejsca przy { $count } stołach: { $codes }
}
backup-clashes = Co wybierasz?
backup-seat = Twoje miejsce przy stole { $code }
backup-take-mine = Tak jak tutaj
backup-take-theirs = Tak jak w pliku
backup-on = włączone
backup-off = wyłączone
backup-confirm = Przywróć
backup-restored = Kopia przywrócona.
backup-done = Gramy dalej

## What a key in the browser's storage holds

backup-key-name = Twoje imię
backup-key-language = { table-language }
backup-key-mild = { table-mild }
backup-key-sounds = { sound-switch }
backup-key-tap-guard = { table-tap-guard }
backup-key-cue-title = { cue-title }
backup-key-cue-sound = { cue-sound }
backup-key-cue-vibration = { cue-vibration }
backup-key-print = Ustawienia druku
backup-key-career = Twoja kariera
backup-key-puzzles = Rozwiązane łamigłówki
