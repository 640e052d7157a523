## Setting up

error-unknown-game = There is no game { $name }. Choose from: { $choices }.
error-unknown-option = There is no option { $name }. Choose from: { $choices }.
error-unknown-bot = There is no bot { $name }. Choose from: { $choices }.
error-unknown-character = There is no character { $name }. This game has: { $choices }.
error-unknown-edition = There is no edition { $name }. Choose from: { $choices }.
error-edition-given-twice = --edition and --option edition name different editions. Give only one of them.
error-edition-changed = The edition changed while the pack was being read. Load it again.
error-edition-twice = An earlier line names another edition, and a file can be for only one.
error-editions-differ = { $first } is for the first edition and { $second } is for the second, but a game uses only one. Choose the edition yourself (in a lobby, or with --edition), or name the same one in both. What names none is for the first.
error-unknown-deck = { $name } is neither a deck nor a file. Choose from: { $choices }.
error-unknown-language = There is no language { $name }. Choose from: { $choices }.
error-bad-option = The option { $name } cannot be { $value }. Allowed: { $allowed }.
error-bad-options = Options are a mapping of names to values, not { $given }.
error-bad-pair = Give an option as name=value, not { $given }.
error-player-count = { $game } takes { $least } to { $most } players, not { $given }.
error-bad-seed = A seed is a whole number, not { $seed }.
error-bad-dice = Dice are a list of numbers from 1 to 6, not { $dice }.
error-not-a-list = { $name } must be a list, not { $given }.
error-no-printing = { $game } has no edition to print.
error-no-pacifist = { $game } has no raids, so --pacifist has nothing to measure.
error-no-cards = { $game } has no decks or card packs.
error-deck-count = Each seat needs one deck. Seats: { $players }; decks: { $decks }.
error-bad-setup = A bot needs match.setup, not { $given }.
error-bad-view = This is not a view of { $game }: { $given }.
error-no-moves = This view has no moves to choose from.
error-damaged-save = The save is damaged: { $cause }.
error-save-format = This file has format { $found }, and this release of Remiza reads format { $known }. Upgrade Remiza.

## Moves

error-malformed-move = A move is a list of words and whole numbers with the verb first, not { $move }.
error-no-such-seat = There is no seat { $seat }. Seats count from 0 to { $last }.
error-game-over = The game is over.
error-seat-out = That seat is out of the game.
error-not-your-move = It is not your move.
error-not-now = The move { $move } cannot be made now. You can: { $verbs }.
error-bad-target = The move { $move } names something that cannot be chosen now.

## Files, cards and decks

error-unreadable-file = { $file } cannot be read: { $cause }
error-file-too-large = { $file } is larger than { $megabytes } MB (for XLSX, the unpacked size counts).
error-file-faults = To fix in { $file }:
error-to-fix = To fix:
error-card-field = A card of type { $type } cannot have { $field }. Remove it.
error-card-limit = The limit 1/x and limit_per go together or not at all.
error-card-unnamed = A card needs a name.
error-card-timing = An event or a special has exactly one ability, with no timing. Any other card's ability needs a timing.
error-card-target = That kind of target does not go with its role, or with the ability's timing.
error-card-hostile = A hostile ability needs a target, or a pick, with side = "rival".
error-card-trigger = An ability that acts by itself cannot have a cost. Offer it as an option with a cost instead.
error-card-loop = The effect { $effect } could loop for ever here. Use it on an event or a special, or as a card enters play.
error-card-too-many-effects = An ability can have at most { $most } effects, nested ones included.
error-card-too-deep = Blocks can nest at most { $most } deep.
error-card-place-duel = A place fights no duels, so the timing { $timing } would never come.
error-card-filter = The field card says which cards set off an ability, so it needs timing = "rival_card".
error-card-foe-group = The role foe is the other group in a duel, so it needs the timing victory, repel or defeat.
error-card-most-and-least = A target can have most or least, but not both.
error-card-measure = This kind of target has no { $measure } to compare. It has: { $allowed }.
error-card-player-size = A player has no size, so at_least and printed do not apply. Use most, least or an if block.
error-card-bounds = at_least is above at_most, so nothing would ever fit.
error-card-no-bound = A test needs at_most, or an at_least above 0.
error-card-who-target = "target" names nobody here, as the ability has no target.
error-card-who-foe = "foe" names nobody here. It needs a timing that another player sets off, such as raided.
error-card-who-them = "them" names nobody here. It needs a block around it whose who is not "you".
error-card-count-filter = type, tag and org pick out cards, so they do not go with count = "{ $count }".
error-card-count-lead = lead compares one chosen target with you, so it needs such a target, and cannot have of.
error-card-count-effect = count = "effect" needs a duel: the timing victory, repel or defeat, or a target group in a raid. It takes neither of nor lead.
error-card-effect-needs = The effect { $effect } needs { $field }.
error-card-effect-field = The effect { $effect } does not take { $field }. Remove it.
error-card-effect-role = The effect { $effect } needs a target with role = "{ $role }".
error-card-amount =
    The effect { $effect } { $needs ->
        [none] takes no amount
        [positive] needs an amount above 0
       *[signed] needs an amount other than 0
    }.
error-card-until-raid = The effect { $effect } can last for a raid only if there is one: give the target a role in a raid, or the ability a raid's timing.
error-card-until-game = The effect { $effect } cannot last for good. Only strength, resistance and income can.
error-card-spare = Only a place or a person can have a spare copy, since other cards may repeat in a yard.
error-card-news-timing = A headline is in no yard, so it has no deeds, is never removed, and cannot target itself.
error-card-news-you = Nobody owns a headline as it comes out. Aim it at every fitting target on any side, or name who as everybody, target or them.
error-deck-news = The card { $card } is a headline, and those belong to no deck.
error-card-mafia-protects = The mafia protects nobody, so there is nothing to lift. Use church or state.
error-card-receiver = The effect { $effect } hands a card to one player, but who names several.
error-card-repeats = A block for several players cannot be inside another such block.
error-card-one-option = A choice needs at least two options. One of them may have no effects.
error-card-no-free-option = A choice needs an option with no cost, for a player who cannot pay.
error-card-face-twice = The die's number { $number } is listed twice.
error-card-pick-kind = A pick is of a group or a place. A player or an announced card can only be the ability's target.
error-card-effect = The effect { $effect } needs a target of the kind: { $kinds }.
error-deck-size = A deck has { $least } to { $most } cards, and this one has { $size }.
error-deck-unknown-card = There is no card { $card }.
error-deck-lost-card = The deck has a card that does not exist here. Take it out.
error-deck-yard = The card { $card } cannot be in a { $yard } deck.
error-deck-copies = The card { $card } has the limit { $limit }, so this deck may hold { $allowed }, not { $count }.
error-deck-line = There is no card { $name }. Did you mean { $nearest }?

## The server

error-port-in-use = Port { $port } is in use. Stop the program that has it, or choose another with --port.
error-cannot-listen = Cannot listen on { $address }: { $cause }
error-bad-url = A public address starts with http:// or https://, and has only a host, a port and a path, in 500 characters at most, unlike { $given }.
error-database-kind = { $database } is neither a SQLite file nor a postgresql:// address.
error-database-unusable = The database { $database } cannot be opened: { $cause }
error-database-in-use = Another Remiza server is using { $database }. Stop it, or give this one its own --db. Only PostgreSQL can be shared.
error-database-in-memory = Remiza keeps every move on disk, so it cannot use :memory:. Give --db a file, which you can delete afterwards.
error-database-newer = The database { $database } comes from a newer release of Remiza, and was left untouched. Upgrade Remiza.
error-store-unavailable = The server cannot use its database just now ({ $cause }), so it has not accepted that. Try again in a moment.
error-too-much-work = With these cards that takes the server too long, so nothing has changed. Try one move at a time.
error-try-again = The table has just changed. Try again.
error-malformed-request = The request is malformed: { $cause }
error-too-large = The message is larger than { $kilobytes } KB.
error-no-such-route = There is nothing at this address.
error-wrong-method = This address does not take that HTTP method.
error-no-such-table = There is no table with the code { $table }.
error-no-token = This needs a seat's token, as Authorization: Bearer.
error-wrong-token = That token belongs to no seat at this table.
error-not-your-seat = Your token does not hold that seat.
error-host-only = Only the host can do that.
error-needs-a-host = A table needs at least one "human" seat, for its host.
error-bad-name = A name has 1 to { $most } characters, and no control characters.
error-table-full = The table is full: it has { $most } seats.
error-already-started = The game has already started.
error-not-started = The game has not started yet.
error-not-over = The game is not over yet.
error-stale-step = Somebody was quicker and the table has moved on (to step { $step }). Your move was not made.
error-id-reused = That id was already used for a different command.
error-reveals-mid-list = Move { $position } rolls, draws, reveals or involves a window, so it must be the last of its list.
error-not-a-puzzle = Only a puzzle can be started again.
error-puzzle-has-a-hint = A bot gives no advice in a puzzle. Read the puzzle's own hint.
error-nothing-to-undo = That move can no longer be taken back.
error-nothing-to-hold = No countdown is running for you.
error-no-holds-left = Your bank of extra time is empty.

## The lab

error-deck-name-twice = Two different decks are called { $name }. Rename one of the files.
error-needs-extra = This needs an extra. In the source folder of Remiza, run: pip install ".[{ $extra }]"
error-no-scheduler = The Dask scheduler at { $address } cannot be reached: { $cause }
error-worker-died = A worker process was killed, perhaps for lack of memory. Try fewer --jobs.
error-system-refused = The system refused to read or write: { $cause }
error-no-folder = There is no folder { $folder }.
error-unwritable-file = { $file } cannot be written: { $cause }
error-bad-line = A message must have from 1 to { $most } characters, and no control characters.
error-table-locked = The host has locked the table, so nobody new can sit down.
error-seat-taken = That seat is taken. Only a bot's seat can be taken over.
error-already-seated = You are still in this game, so you cannot take a bot's seat too: you would see its hand.
error-just-removed = The host has removed you from this table. You can sit down again in { $minutes } min.
error-host-stays = You are only standing in for the host, so you cannot remove them.
error-not-a-person = No person sits in that seat.
error-not-away = A bot can cover only for somebody who has been away for a minute.
error-paused = The game is paused. The host can resume it.
error-out-of-time = Your time ran out, so a bot finishes this turn.
error-follow-the-guide = This game is guided. Make the move that the guide asks for.
error-no-such-replay = There is no replay at this link.
error-no-review = This game has no review.
error-no-such-moment = The review of this game has no such moment.
error-damaged-replay = This is not a replay file, or it is damaged: { $cause }.
error-row = line { $row }
error-more-faults = …and { $amount } more.
error-field-table = This must be a table, like { "{" } field = value { "}" }, not { $given }.
error-field-too-deep = This is nested more than { $most } levels deep. Make it simpler.
error-field-list = This must be a list of { $least } to { $most } items.
error-field-text = This must be one line of text, of up to { $most } characters, not { $given }.
error-field-value = { $given } does not fit here. Allowed: { $allowed }.
error-field-number = { $given } does not fit here. Write a whole number: { $allowed }.
error-field-slug = { $given } does not fit here. Use up to 60 small letters a–z, digits and hyphens.
error-field-limit = { $given } is not a limit. Write BO (any number), 1, 1/15 or 1/x.
error-field-unknown = There is no field { $name }. Did you mean { $nearest }?
error-field-missing = The field { $name } is missing.
error-entry-incomplete = The field { $name } is missing. Add it or, if this changes an existing card, check its id.
error-like-circle = These cards borrow from each other in a circle. Name a card that has abilities of its own.
error-like-and-abilities = The card both borrows abilities and has its own. Clear either like, or abilities and bonuses.
error-old-excel = { $file } is an old or encrypted Excel file. Save it as .xlsx or .csv, with no password.
error-bad-workbook = { $file } does not open as XLSX ({ $cause }). Save it again as .xlsx or .csv.
error-pack-section = A pack has only a format, an edition, and [cards.ID] and [decks.ID] tables.
error-pack-too-big = The pack { $file } has more than { $cards } cards or { $decks } decks.
error-too-many-lines = { $file } has over { $most } lines, so it is not a deck list.
error-stray-lines = { $most } lines so far name no card, so reading stops here. Keep only the deck list.
error-no-header = { $file } has no header. Add a row of column names, with id or name among them.
error-column-unknown = There is no column { $name }. Did you mean { $nearest }? Start a column of your own with #.
error-column-strange = There is no column { $name }. “remiza cards export” shows them all. Start a column of your own with #.
error-deck-mistyped = This would be a new deck. Did you mean { $nearest }?
error-column-twice = The column { $name } comes twice. Keep one.
error-cell-stray = { $given } is in a column with no heading. Add one, or put quotes round any text that holds the separator.
error-cell-syntax = This is not valid TOML ({ $cause }). Copy the cell of a similar card, or use the like column.
error-pack-nesting = Lists and tables are nested too deeply here. A card's choices, dice and conditions may go { $most } deep.
error-limit-is-date = The spreadsheet has turned the limit into a date ({ $given }). Write it as "1 per 15".
error-row-unnamed = The row has neither an id nor a name. Add one, or start the row with #.
error-row-twice = The same id is on line { $row }. Keep one of them.
error-sheet = sheet { $sheet }
error-sheet-skipped = It has no header with id or name, so it was skipped.
error-too-many-sheets = { $file } has more than { $most } sheets. Remove those that hold no cards.
error-too-many-columns = The row has more than { $most } columns.
error-quote-unclosed = A quote (") opens here and is not closed, so it would swallow what follows. Close it or remove it.
error-cell-error = The spreadsheet left { $given } here in place of a value. Mend the formula, or type the value.
error-cell-unsaved = This formula was saved without its result. Open the file in a spreadsheet, recalculate it and save it again.
error-cell-date = The spreadsheet has turned this into a date or a time ({ $given }). Format the cell as text, and type it again.
error-line-skipped = Skipped, since it is not a card: { $given }
error-tag-unmatched = No card has the tag { $tag }, so this picks out nothing. Check its spelling, or give some card that tag.
error-unprintable = The fonts for printing have no { $signs }. Take that out of these cards: { $cards }.
error-cards-of-another-edition = This deck's own cards were made for the other edition. Carry it over in the workshop first.
error-cards-await-consent = { $who } has brought cards of their own. Allow them or turn them down first.
error-cards-clash = { $who } has brought another version of the card { $card }, and a table can have only one.
error-offer-changed = Those cards have just changed. Look at them again.
error-unknown-format = There is no format { $name }. Choose from: { $choices }.
error-would-overwrite = { $file } holds changes that would be lost. Pick another name, or add --force.
error-no-legal-deck = With this pack, no deck is legal. Add a deck to it.
error-job-too-long = This job took over { $seconds } s and was stopped. Try a smaller pack, or the command line.
error-workshop-busy = The workshop has too many jobs just now. Try again in a moment.
error-database-missing = There is no Remiza database at { $database }.
error-database-not-empty = The database { $database } already holds games. Restore into a new, empty one.
error-database-older = The database { $database } is from an older release. Back it up with that release, or with pg_dump.
error-file-exists = { $file } already exists. Give a new name.
error-bad-network = { $given } is not an IP address, or a network such as 10.0.0.0/8.
error-too-fast = Too fast (limit: { $limit }). Try again in { $seconds } s.
error-server-full = The server is full (limit: { $limit }). Try again later.
error-too-deep = The message is nested more than { $most } levels deep.
error-cut-short = The request did not arrive whole.
