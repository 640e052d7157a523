cli-serving = Remiza is serving at { $url } (Ctrl-C stops it).
cli-invite = Friends join at { $url }
cli-lan-hint = Only this computer can reach it. To let phones in, add --lan (or: make run LAN=1).
cli-other-addresses = If phones cannot reach that, pick another of this computer’s addresses with --lan --host ADDRESS: { $addresses }
cli-no-network = No address on a local network was found. Give one with --public-url.
cli-storing = Games are stored in { $database }
cli-you = Player
cli-prompt = Your move (1–{ $last }, q quits):
cli-own-words = Or write your own, up to { $most } characters (Enter keeps that one):
cli-not-a-choice = Type a number from 1 to { $last }.
cli-column-card = Card
cli-column-type = Type
cli-column-cost = Cost
cli-column-power = Str/Res
cli-column-rules = Rules
cli-deck = { $id }: { $name }, { $size } cards. { $plan }
cli-edition-unnamed = { $file } names no edition, so the first is used. For the second, add --edition second, or name it in the file: edition = "second" in TOML, a column “edition” in a sheet, or the line “Edition: second” in a deck list.
cli-edition-overruled = { $edition ->
    [first] { $file } is for the second edition, but the first is used, as you asked.
   *[second] { $file } is for the first edition, but the second is used, as you asked.
}
cli-exported = Wrote { $file }. Cards: { $cards }, decks: { $decks }.
cli-pack-fine = The pack is fine. New cards: { $new }, changed: { $changed }. New or changed decks: { $decks }.
cli-no-icon = { $card }: game-icons.net has no icon { $icon }, so the card will show a question mark.
cli-deck-fine = The deck is fine. Cards: { $size }.
cli-search-done = Decks tried: { $decks }. Games: { $games }. Seed: { $seed }.
cli-search-interrupted = The search was interrupted. { cli-search-done }
cli-search-best = The best deck, measured again in fresh games:
cli-search-best-so-far = The best deck so far, in the games that chose it, which flatter it:
cli-search-other = A different deck, in the games that chose it:
cli-search-figures = it wins { $win_rate } ({ $low } – { $high }). Games: { $games }. Median weeks: { $weeks }.
cli-search-rivals = Its wins against each ready-made deck
cli-printed = Wrote { $file }. Print it at 100% scale.
cli-backed-up = Wrote the backup { $file }. Tables: { $tables }.
cli-restored = Restored the database. Tables: { $tables }.
cli-scenario = { $title } ({ $kind ->
    [lesson] a lesson
    [puzzle] a puzzle
   *[career] a chapter of the career
} for { $players } players)
cli-scenario-fine = { $file } is fine.
cli-scenarios-fine = All { $count } built-in scenarios are fine.
cli-goal = Your goal: { $goal }
cli-twist = In force in every yard: { $cards }.
cli-holds = { $who } holds: { $cards }
cli-hint = A hint: { $hint }
