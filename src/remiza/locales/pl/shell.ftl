## The front page

home-tagline = Dwie polskie gry, które przetrwały tylko jako instrukcje. Bez kont i bez czytania zasad.
home-name = Twoje imię
home-default-name = Gość
home-play-bots = Graj z botami
home-invite = Zaproś znajomych
home-code = Masz kod stołu?
home-enter = Wejdź
home-tables = Twoje stoły
home-credits = Ikony: game-icons.net (Lorc, Delapouite i inni), CC BY 3.0. Kroje: Barlow i Alfa Slab One, SIL OFL. Kod Remizy: MIT.
status-lobby = czeka na start
status-playing = w toku
status-over = skończona

## The lobby

lobby-code = Kod stołu
lobby-link = Link z zaproszeniem
lobby-copy = Kopiuj link
lobby-copied = Link skopiowany.
lobby-loopback = Ten adres działa tylko na tym komputerze. Żeby wpuścić telefony, uruchom „make run LAN=1” albo „remiza serve --lan”.
lobby-seats = Przy stole, w kolejności gry
lobby-empty-seat = Wolne miejsce
lobby-host = gospodarz
lobby-you = ty
lobby-deck = Talia: { $who }
lobby-starter = na początek
lobby-up = W górę: { $who }
lobby-down = W dół: { $who }
lobby-remove = Usuń: { $who }
lobby-add-bot = Dodaj bota
lobby-join = Siadam do stołu
lobby-start = Zaczynamy
lobby-needs-more = Zaproś kogoś albo dodaj bota.
lobby-waiting = Czekamy, aż { $who } zacznie grę.
lobby-rules = Zasady gry
lobby-table = Tempo
lobby-more = Więcej opcji
option-preset = jak w wybranych zasadach
option-on = tak
option-off = nie
bot-random = losowy
bot-normal = zwykły
bot-label = bot { $level }
setting-pace = Odpowiedzi poza turą
setting-pace-fair = Uczciwe
setting-pace-fair-hint = Każdy dostaje tę samą krótką chwilę, więc nikt nie zdradza ręki.
setting-pace-quick = Szybkie
setting-pace-quick-hint = Czekamy tylko na tych, którzy mają czym odpowiedzieć. To zdradza, kto coś trzyma.
setting-windows = Czas na odpowiedź
setting-windows-slow = długi
setting-windows-normal = zwykły
setting-windows-fast = krótki
setting-bots = Tempo botów
setting-bots-slow = wolne
setting-bots-normal = zwykłe
setting-bots-fast = szybkie
setting-bots-instant = natychmiast

## At the table

table-code = Stół { $code }
table-connecting = Łączę ze stołem…
table-offline = Brak połączenia. Próbuję ponownie…
table-unreachable = Serwer nie odpowiada.
table-watching = Oglądasz grę.
table-log = Kronika
table-menu = Menu
table-home = Strona główna
table-language = Język
table-close = Zamknij
table-cancel = Anuluj
table-undo = Cofnij
table-hold = Czekaj
table-seconds = { $amount } s
table-ask-mine = Pytaj mnie tylko o to, co mnie dotyczy
table-resign = Poddaj grę
table-resign-sure = Na pewno? Nie da się wrócić
table-you-are-out = Jesteś poza grą, ale możesz oglądać.
over-title = Koniec gry.
over-winners =
    { $count ->
        [one] Wygrywa { $names }!
       *[other] Wygrywają: { $names }!
    }
over-results = Wyniki
over-rematch = Rewanż
over-look = Obejrzyj stół
status-your-move = twój ruch
table-bar = Co teraz
lobby-bot-level = Poziom bota
lobby-ready = Wszyscy są?
bot-easy = łatwy
bot-hard = trudny
