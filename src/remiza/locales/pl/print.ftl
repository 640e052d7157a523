print-credits = Ikony: game-icons.net, CC BY 3.0. Kroje: Barlow, Alfa Slab One, SIL OFL.
print-jabol = Jabole
print-debt = Dług
print-anger = { -anger-capital }
print-hand = ręka
print-out = taczka!
print-tracker = Połóż po kapslu albo monecie w każdym rzędzie. Na start: 10 jaboli, reszta 0. Przy długu ponad 9 połóż kilka i dodaj liczby.
print-aid-goal = Cel
print-aid-goal-text = Zaczynasz z 10 jabolami i własną talią. Gdy { -anger } dojdzie do 5, odpadasz. Wygrywa ten, kto zostanie sam.
print-aid-turn = Twoja tura
print-aid-turn-text =
    1. Twoje efekty tygodniowe się kończą, a karty znów są gotowe.
    2. Dług znika: { -anger } +1 za każdą rozpoczętą piątkę.
    3. Dobierz do limitu ręki: 7, ale { -anger } 2, 3 i 4 zmniejsza go do 6, 5 i 4.
    4. Weź dochód i zapłać za utrzymanie.
    5. Zagrywaj karty, pracuj i rób zadymy w dowolnej kolejności.
    6. Odłóż dowolne karty. Gdy talia się skończy, potasuj je i dobieraj z nich.
    Czego nie możesz zapłacić, to dług, a każdy wpływ najpierw go spłaca.
print-aid-cards = Karty
print-aid-cards-text = Karta wykonuje jeden czyn na tydzień i potem jest { -exhausted }: obróć ją. Nowe miejsca i grupy wchodzą obrócone, a własność gotowa. Miejsca i osoby na podwórku nie mogą się powtarzać. Grupa to tłum, osoba albo tłum z osobą na czele; ich UN się sumuje. Każdy tłum i osoba nosi jedną własność.
print-aid-work = Praca
print-aid-work-text = Gotowa grupa może pójść do pracy w miejscu z etatami i zarabia od następnej tury. Pracownicy nie bronią podwórka, ale dodają swoje UN do ONZ miejsca, a demolka musi wtedy tę sumę przekroczyć.
print-aid-raid = Zadyma
print-aid-raid-text = Wybierz rywala (każdego raz na turę) i gotowe grupy. Każdej przydziel innego obrońcę, dopóki są wolni; reszta wchodzi bez oporu. Potem wszyscy mogą zagrywać wydarzenia. Wygrywa wyższe UN, a różnica to efekt. Pobita grupa traci własność i czyny do następnego tygodnia. Zwycięski obrońca może skopać napastnika.
print-aid-orders = Rozkazy dla zwycięzców
print-aid-orders-text = Rozwal: rywal płaci tyle, ile wynosi efekt. Skop: pobita grupa wypada z gry. Gdy wszyscy obrońcy są zajęci, także Zamieszki: przy efekcie co najmniej 3 rywal ma { -anger } +1, oraz Zdemoluj: miejsce wypada z gry, jeśli suma efektów sięga jego ONZ.
print-aid-answers = Wydarzenia
print-aid-answers-text = Wydarzenia zagrywa się w dowolnej turze, a karty specjalne tylko w swojej. Inni mogą odpowiedzieć. Najpierw działa karta zagrana ostatnio.
print-aid-orgs = Kościół, państwo i mafia
print-aid-orgs-text = Tylko mafia może atakować kościół, a każda stracona karta kościoła to { -anger } +1. Tylko mafia i kościół mogą atakować państwo. Udany atak mafii na państwo albo państwa na mafię to { -anger } +1 dla ofiary. Wydarzenia i własność organizacji wymagają jej karty na twoim podwórku.
print-aid-terms = Skróty
print-aid-terms-text = Złota moneta na karcie to koszt, czarne kółko to UN (siła grupy), a tarcza to ONZ (odporność miejsca). Przed wrogą kartą chroni organizacja celu. W rogu karty jest limit w talii: 1, 1/15 (jedna na 15 innych kart), 1/x (według karty) albo BO (bez ograniczeń).
