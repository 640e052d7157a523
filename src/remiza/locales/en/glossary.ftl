## The terms that a large card explains

term-weapon = Weapon
term-weapon-means = Adds to its holder's strength, in one raid a week.
term-jobs = Employs
term-jobs-means = A ready group can take a job here. It earns every week and guards this place, but not the yard.
term-upkeep = Upkeep
term-upkeep-means = You pay it at the start of each of your turns, or go into debt.
term-weekly = Once a week
term-weekly-means = This is the card's one deed, so it must be ready. Use it at any time, unless it says “on your turn”.
term-one-use = One use
term-one-use-means = The property leaves the game as you use it.
term-spare = Spare copy
term-spare-means = If this card is already in your yard, pay for another. This happens, and the spare leaves the game.
term-fighter = Fighting
term-fighter-means = On either side of the raid that is under way.
term-printed = Printed
term-printed-means = Only the numbers on the cards count, with no weapons or bonuses.
term-stop = Stop
term-stop-means = The group leaves this raid, unharmed.
term-send-away = Send away
term-send-away-means = For a week the group does nothing, does not defend and cannot be targeted.
term-exhausted = Ready or { -exhausted }
term-exhausted-means = { sim-wiocha-about-exhausted }
term-beaten = Beaten
term-beaten-means = It has lost a duel, and does no deeds until next week.
term-cancel = Cancel
term-cancel-means = Play it in answer to a card. That card does nothing, and nobody gets a refund.
term-pay = Pay
term-pay-means = What cannot be paid is debt, which turns into { -anger }: 1 for every 5 or part of 5.
term-set-aside = Set aside
term-set-aside-means = The card leaves the hand, and comes back when the deck runs out.
term-transfer = Moves
term-transfer-means = The card changes owner, takes its property along, and arrives { -exhausted }.
term-anger = { -anger-capital }
term-anger-means = At 5, a player is wheeled out in a barrow. From 2 up, they hold fewer cards.
term-protection = Protection
term-protection-means = Only the mafia can attack the church, and only those two can attack the state.
term-for-good = For good
term-for-good-means = The change stays for as long as the card does.
term-hostile = Hostile
term-hostile-means = It is an attack, so the church and the state protect their cards from it.
sim-wiocha-about-news = A headline holds for every yard for one week, and “you” means each player. Next week's is always on show.

## The gallery

sim-wiocha-masthead = The County Crier
gallery-decks = Ready-made decks
gallery-copies = In the deck: { $amount }
