## The terms that a large card explains

term-weapon = Broń
term-weapon-means = Dodaje UN temu, kto ją nosi, w jednej zadymie na tydzień.
term-jobs = Zatrudnia
term-jobs-means = Gotowa grupa może tu iść do pracy. Co tydzień zarabia i pilnuje tego miejsca, ale nie podwórka.
term-upkeep = Utrzymanie
term-upkeep-means = Płacisz je na początku każdej swojej tury albo wpadasz w dług.
term-weekly = Raz w tygodniu
term-weekly-means = To jedyny czyn tej karty, więc musi być gotowa. Użyjesz go w dowolnej chwili, chyba że stoi tam „w twojej turze”.
term-one-use = Jednorazowo
term-one-use-means = Własność po użyciu wypada z gry.
term-spare = Druga kopia
term-spare-means = Masz już tę kartę na podwórku? Zapłać za drugą. Dzieje się to, co napisano, a kopia wypada z gry.
term-fighter = Walcząca grupa
term-fighter-means = Po dowolnej stronie zadymy, która właśnie trwa.
term-printed = Wartość bazowa
term-printed-means = Liczą się tylko liczby z kart, bez broni i premii.
term-stop = Zatrzymaj
term-stop-means = Grupa wypada z tej zadymy. Nic jej się nie dzieje.
term-send-away = Odeślij
term-send-away-means = Przez tydzień grupa nic nie robi, nie broni się i nie może być celem.
term-exhausted = Gotowa albo { -exhausted }
term-exhausted-means = { sim-wiocha-about-exhausted }
term-beaten = Pobita
term-beaten-means = Po przegranym starciu grupa nie wykonuje czynów do następnego tygodnia.
term-cancel = Anuluj
term-cancel-means = Zagrywasz w odpowiedzi na kartę. Tamta nie działa, a zwrotów się nie przyjmuje.
term-pay = Zapłata
term-pay-means = Czego nie da się zapłacić, to dług. Każde rozpoczęte 5 długu to { -anger } +1.
term-set-aside = Odkładanie
term-set-aside-means = Karta schodzi z ręki i wraca, gdy skończy się talia.
term-transfer = Przechodzi
term-transfer-means = Karta zmienia właściciela, zabiera swoją własność i dociera { -exhausted }.
term-anger = { -anger-capital }
term-anger-means = Przy 5 gracz wyjeżdża na taczce. Już od 2 ma mniej kart w ręce.
term-protection = Ochrona
term-protection-means = Kościół może zaatakować tylko mafia, a państwo tylko mafia i kościół.
term-for-good = Na stałe
term-for-good-means = Zmiana trwa tak długo, jak karta.
term-hostile = Wrogie działanie
term-hostile-means = To atak, więc kościół i państwo chronią przed nim swoje karty.
sim-wiocha-about-news = Nagłówek przez tydzień dotyczy wszystkich podwórek, a „ty” to każdy z graczy. Następny zawsze widać z wyprzedzeniem.

## The gallery

sim-wiocha-masthead = Głos Powiatu
gallery-decks = Gotowe talie
gallery-copies = W talii: { $amount }
