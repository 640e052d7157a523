## Analiza zakończonej gry. Wczytuje się razem ze swoją stroną.

review-title = Analiza
review-loading = Bot przegląda twoją grę…
review-not-yours = Analizę widzą tylko gracze, na urządzeniu, na którym grali.
review-busy = Serwer ma pełne ręce roboty, więc potrwa to dłużej niż zwykle…
review-chart = Twoje szanse co tydzień
review-percent = { $amount }%
review-mistakes = Najdroższe błędy
review-thinking = Bot sprawdza, co jeszcze dało się zagrać…
# Koszt w punktach procentowych. Odłożona wygrana może kosztować mniej niż jeden.
review-cost =
    { $amount ->
        [0] była wygrana
       *[other] −{ $amount } pkt
    }
review-few =
    { $count ->
        [0] Bot nie znalazł żadnego wyraźnego błędu.
        [1] Bot znalazł tylko ten jeden wyraźny błąd.
       *[other] Bot znalazł tylko te dwa wyraźne błędy.
    } Sprawdził { $weighed ->
        [one] twoją jedyną decyzję
        [few] { $weighed } twoje decyzje
       *[many] { $weighed } twoich decyzji
    }.
review-nothing-to-judge = W tej grze nie było twoich decyzji, które bot mógłby ocenić.
review-opinion = To tylko zdanie bota, a bot też się myli. Ocenia po tym, co było wtedy widać z twojego miejsca. Dotknij tygodnia na wykresie, żeby zobaczyć stół.
review-goal = W grze z osobnym celem jego liczby są mniej dokładne.
review-partial = Ta gra była tak duża, że sprawdził tylko jej część.

## Jedna chwila

review-verdict = Zdanie bota
review-previous = Wstecz
review-next = Dalej
review-made = Twój ruch
review-better = Lepiej
review-sequel = Potem – { $sequel }.
review-no-raid = Bez zadymy w tej turze
review-instead = Zamiast niej – { $plan }.
review-turn = Na początku tej tury bot dawał ci { $amount }% szans na wygraną.
review-retry = Zagraj stąd od nowa

## Ruchy

review-raid-on = Zadyma, cel: { $rival }
review-raid = { review-raid-on } ({ $pairs })
review-attack = Do ataku ({ $pairs })
review-pair = { $attacker } kontra { $defender }
review-pass = Odpuść, bez odpowiedzi
review-wait = Poczekaj
review-no-more = Nie wysyłaj nikogo więcej
review-no-orders = Nie wydawaj rozkazów

## Dlaczego lepiej. Próba to jeden możliwy układ zakrytych kart i kości.

review-upside-wins = Lepszy ruch wygrał jeszcze w tej turze w { $amount } z { $deals } prób bota.
review-upside-survives = Po twoim ruchu przegrana przyszła w ciągu tygodnia w { $amount } z { $deals } prób bota.
review-upside-goads = Po lepszym ruchu { -anger } rywali jest wyższy o około { $amount }.
review-upside-calms = Po lepszym ruchu twój { -anger } jest niższy o około { $amount }.
review-upside-keeps = Po lepszym ruchu twój majątek jest większy o około { $amount }.
review-upside-wrecks = Po lepszym ruchu majątek rywali jest mniejszy o około { $amount }.
review-upside-none = Bot rozegrał oba ruchy po { $deals } razy, za każdym razem rozdając zakryte karty od nowa.
