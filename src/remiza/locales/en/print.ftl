print-credits = Icons: game-icons.net, CC BY 3.0. Fonts: Barlow, Alfa Slab One, SIL OFL.
print-jabol = Jabol
print-debt = Debt
print-anger = { -anger-capital }
print-hand = hand
print-out = out!
print-tracker = Put a coin or a bottle top on each row. Start with 10 jabol, and all else at 0. For a debt over 9, use several and add them up.
print-aid-goal = The goal
print-aid-goal-text = You start with 10 jabol and your own deck. At 5 { -anger } you are out. The last player left wins.
print-aid-turn = Your turn
print-aid-turn-text =
    1. Your week-long effects end, and your cards are ready again.
    2. Debt is wiped: take 1 { -anger } for every 5 or part of 5.
    3. Draw up to 7 cards (6 at 2 { -anger }, 5 at 3, 4 at 4).
    4. Take income and pay upkeep.
    5. Play cards, work and raid, in any order.
    6. Set aside any cards. When your deck runs out, shuffle them to make the next.
    What you cannot pay is debt, and all that comes in pays debt first.
print-aid-cards = Cards
print-aid-cards-text = A card does one deed a week and is then { -exhausted }: turn it sideways. New places and groups enter turned, and property ready. Your yard holds at most one copy of each place and person. A group is a crowd, a person, or a crowd led by a person; their strength adds up. Each crowd and person holds one property.
print-aid-work = Work
print-aid-work-text = A ready group can take a job at a place that has one, and earns from your next turn. Workers do not defend the yard, but add their strength to their place's resistance, and a demolition must then exceed that sum.
print-aid-raid = A raid
print-aid-raid-text = Pick a rival (each once a turn) and any ready groups. Pair each with a different defender while any is free; the rest go in unopposed. Then everybody may play events. The stronger side wins, and the difference is the effect. A beaten group loses its property, and its deeds until next week. A winning defender may kick the attacker.
print-aid-orders = Orders for winning attackers
print-aid-orders-text = Smash: the rival pays the effect. Kick: the beaten group leaves the game. With every defender paired, also Riot: an effect of 3 or more gives the rival 1 { -anger }, and Demolish: a place leaves the game if the pooled effects reach its resistance.
print-aid-answers = Events
print-aid-answers-text = Events can be played in any turn, and specials only in your own. Others may answer. The card played last works first.
print-aid-orgs = Church, state and mafia
print-aid-orgs-text = Only the mafia can attack the church, and each church card lost brings 1 { -anger }. Only the mafia and the church can attack the state. A successful attack by the mafia on the state, or the reverse, brings the victim 1 { -anger }. An organisation's events and property need one of its cards in your yard.
print-aid-terms = Terms
print-aid-terms-text = A card's gold coin is its cost, its black disc a group's strength, and its shield a place's resistance. Against a hostile card, the target's organisation protects it. A card's corner has its limit in a deck: 1, 1/15 (one for 15 other cards), 1/x (as the card says) or BO (any number).
