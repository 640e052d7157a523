cli-serving = Remiza is serving at { $url } (Ctrl-C stops it).
cli-invite = Friends join at { $url }
cli-lan-hint = Only this computer can reach it. To let phones in, add --lan (or: make run LAN=1).
cli-no-network = No address on a local network was found. Give one with --public-url.
cli-storing = Games are stored in { $database }
cli-you = Player
cli-prompt = Your move (1–{ $last }, q quits):
cli-not-a-choice = Type a number from 1 to { $last }.
cli-column-card = Card
cli-column-type = Type
cli-column-cost = Cost
cli-column-power = Str/Res
cli-column-rules = Rules
cli-deck = { $id }: { $name }, { $size } cards. { $plan }
cli-exported = Wrote { $file }. Cards: { $cards }, decks: { $decks }.
cli-pack-fine = The pack is fine. Cards: { $cards }, decks: { $decks }.
cli-deck-fine = The deck is fine. Cards: { $size }.
cli-printed = Wrote { $file }. Print it at 100% scale.
