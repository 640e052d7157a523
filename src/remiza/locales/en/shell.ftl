## The front page

home-tagline = Two Polish games that survived only as rule texts. No accounts, and no rules to read.
home-name = Your name
home-default-name = Guest
home-play-bots = Play against bots
home-invite = Invite friends
home-code = Got a table code?
home-enter = Enter
home-tables = My tables
home-credits = Icons: game-icons.net (Lorc, Delapouite and others), CC BY 3.0. Fonts: Barlow and Alfa Slab One, SIL OFL. Remiza's code: MIT.
status-lobby = waiting to start
status-playing = in play
status-over = finished

## The lobby

lobby-code = Table code
lobby-link = Invitation link
lobby-copy = Copy link
lobby-copied = Link copied.
lobby-loopback = This address works only on this computer. To let phones in, run “make run LAN=1” or “remiza serve --lan”.
lobby-seats = At the table, in order of play
lobby-empty-seat = Free seat
lobby-host = host
lobby-you = you
lobby-deck = Deck for { $who }
lobby-starter = learn this first
lobby-up = Move { $who } up
lobby-down = Move { $who } down
lobby-remove = Remove { $who }
lobby-add-bot = Add a bot
lobby-join = Take a seat
lobby-start = Start
lobby-needs-more = Invite somebody, or add a bot.
lobby-waiting = Waiting for { $who } to start.
lobby-rules = Rules
lobby-table = Pace
lobby-more = More options
option-preset = as in the chosen rules
option-on = on
option-off = off
bot-random = random
bot-normal = normal
bot-label = { $level } bot
setting-pace = Answers out of turn
setting-pace-fair = Fair
setting-pace-fair-hint = Everybody gets the same short moment, so no hand is given away.
setting-pace-quick = Quick
setting-pace-quick-hint = The game waits only for those who hold an answer. That gives hints away.
setting-windows = Time to answer
setting-windows-slow = long
setting-windows-normal = normal
setting-windows-fast = short
setting-bots = Speed of bots
setting-bots-slow = slow
setting-bots-normal = normal
setting-bots-fast = fast
setting-bots-instant = instant

## At the table

table-code = Table { $code }
table-connecting = Connecting to the table…
table-offline = No connection. Trying again…
table-unreachable = The server does not answer.
table-watching = You are watching.
table-log = Log
table-menu = Menu
table-home = Front page
table-language = Language
table-close = Close
table-cancel = Cancel
table-undo = Undo
table-hold = Hold
table-seconds = { $amount } s
table-ask-mine = Ask me only about what concerns me
table-resign = Resign
table-resign-sure = Sure? There is no way back
table-you-are-out = You are out, but you can watch.
over-title = Game over.
over-winners =
    { $count ->
        [one] { $names } wins!
       *[other] { $names } share the win!
    }
over-results = Results
over-rematch = Rematch
over-look = See the table
status-your-move = your move
table-bar = What now
lobby-bot-level = Bot's level
lobby-ready = Everybody here?
bot-easy = easy
bot-hard = hard
