print-credits = Icons: game-icons.net, CC BY 3.0. Fonts: Barlow, Alfa Slab One, SIL OFL.
print-jabol = Jabol
print-debt = Debt
print-anger = { -anger-capital }
print-hand = hand
print-out = out!
print-tracker = Put a coin or a bottle top on each row. Start with 10 jabol, and all else at 0.
print-aid-goal = The goal
print-aid-goal-text = You start with 10 jabol and your own deck. At 5 { -anger } you are out. The last player left wins.
print-aid-turn = Your turn
print-aid-turn-text =
    1. Your week-long effects end, and your cards are ready again.
    2. Debt is wiped: take 1 { -anger } for every 5 or part of 5.
    3. Draw up to 7 cards (6 at 2 { -anger }, 5 at 3, 4 at 4).
    4. Take income and pay upkeep.
    5. Play cards, work and raid, in any order.
    6. Set aside any cards.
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
wykoppp-print-name = Username:
wykoppp-print-followers = Followers
wykoppp-print-queue = Queue: 1 point. Front page at +5, gone at −5.
wykoppp-print-front = Front page: 10 points
wykoppp-print-moods = 1. Roll your mood
wykoppp-print-actions = 2. Pick an action, and roll again
wykoppp-print-search = Half the roll, rounded down, is new finds.
wykoppp-print-vote = Half the roll is votes: +1 or −1 on rivals' finds in the queue.
wykoppp-print-comment = Half the roll is comments, to add or remove anywhere.
wykoppp-print-microblog = The whole roll is new followers.
wykoppp-print-admin = Ask first: to remove a queued find, to ban a rival (a lost turn) or to block one action for a round. 1–2: you are banned. 3–4: nothing. 5–6: granted.
wykoppp-print-score = Score
wykoppp-print-score-text = Agree on 10 to 15 rounds. A follower or a comment is 1 point, a find 1, on the front page 10, and a hot topic (front page, with 5 or more comments) 20.
wykoppp-print-house = Balanced rules (ours, and optional)
wykoppp-print-house-text = Halves round up. Rolled votes may go on your own finds. The Commenter gives 4 comments instead of votes. The Janitor calls the admins and still takes an action. Microblog gives half the roll, rounded down, to all but the Microblogger. Everybody but the last player starts with 4 followers.
