sim-wiocha-title = Sim Wiocha
sim-wiocha-pitch = Run a village, raid the neighbours, and don't get wheeled out in a barrow.
sim-wiocha-facts = Card game · 2–16 players
sim-wiocha-credit = The rules belong to Sim Wiocha's authors. Its card list is lost, so the card values are ours.

## Options

sim-wiocha-option-edition = Cards
sim-wiocha-option-edition-first = First edition
sim-wiocha-option-edition-first-hint = The original cards. A long game of slow building.
sim-wiocha-option-edition-second = Second edition
sim-wiocha-option-edition-second-hint = New cards and decks. Shorter, rougher and funnier.
sim-wiocha-option-weeks = Week limit (0: none)
sim-wiocha-option-fast = Fast variant: 10 cards in hand
sim-wiocha-option-news = The news: a headline changes the region each week
sim-wiocha-option-first_out_ends = End with the week in which somebody goes out
sim-wiocha-option-riot_cap = Most riots in one raid (empty: no cap)

## The table. $yard is "village" or "city", whose player has other words for jabol and anger.

sim-wiocha-money =
    { $yard ->
        [city] { $amount } capital
       *[village] { card-jabol }
    }
sim-wiocha-anger =
    { $yard ->
        [city] social unrest
       *[village] { -anger }
    }
sim-wiocha-head =
    { $yard ->
        [city] mayor
       *[village] village head
    }
sim-wiocha-anger-level = { sim-wiocha-anger }: { $amount } of 5
sim-wiocha-week = Week { $week }
sim-wiocha-summary = jabol { $jabol }, { -anger } { $anger }/5, debt { $debt }, cards { $hand_size }
sim-wiocha-hand = Your hand
sim-wiocha-hand-size = Cards in hand: { $amount }
sim-wiocha-empty-hand = You draw at the start of your turn.
sim-wiocha-empty-yard = Nothing here but the wind and a carrier bag.
sim-wiocha-income = income { $signed }
sim-wiocha-debt = debt { $amount } → { sim-wiocha-anger } +{ $anger }
sim-wiocha-out = Out of the game
sim-wiocha-strength = STR { $amount }
sim-wiocha-resistance = RES { $amount }
sim-wiocha-strength-now = The group's STR: { $attack } in attack, { $defence } in defence.
sim-wiocha-resistance-now = With workers and bonuses, it takes { $amount } to demolish.
sim-wiocha-cost = Cost: { $amount }
sim-wiocha-only-village = village only
sim-wiocha-only-city = city only
sim-wiocha-limit =
    Deck limit: { $limit ->
        [BO] none
       *[other] { $limit }
    }
sim-wiocha-exhausted = { -exhausted }
sim-wiocha-working = at work
sim-wiocha-works-at = works at { $place }
sim-wiocha-held-back = held back
sim-wiocha-picked = to set aside
sim-wiocha-mark-strength = { $signed } strength
sim-wiocha-mark-resistance = { $signed } resistance
sim-wiocha-mark-income = { $signed } income
sim-wiocha-mark-demolition = demolition +{ $amount }
sim-wiocha-mark-foiled = foiled
sim-wiocha-mark-beaten = beaten
sim-wiocha-mark-away = away
sim-wiocha-mark-halted = no income
sim-wiocha-mark-cut_income = income −{ $amount }
sim-wiocha-mark-divert_income = levy { $amount }
sim-wiocha-mark-exposed_church = the church does not protect
sim-wiocha-mark-exposed_state = the state does not protect
sim-wiocha-my-yard = Your yard
sim-wiocha-open-hand = { $who }'s hand

## Raids and answers

sim-wiocha-raid-title = Raid: { $who } → { $rival }
sim-wiocha-unopposed = unopposed
sim-wiocha-verdict-won = attack leads by { $amount }
sim-wiocha-verdict-lost = defence leads by { $amount }
sim-wiocha-verdict-tie = a tie
sim-wiocha-verdict-void = untouchable
sim-wiocha-verdict-foiled = foiled
sim-wiocha-siege = Demolishing { $card }: { $attack } of the { $needed } needed

## Moves

sim-wiocha-move-organise = Organise
sim-wiocha-move-give = Give
sim-wiocha-move-play = Play
sim-wiocha-move-use = Use
sim-wiocha-move-collect = Take income
sim-wiocha-move-join = Join
sim-wiocha-move-split = Split
sim-wiocha-move-move = Hand over
sim-wiocha-move-hire = Hire
sim-wiocha-move-recall = Recall
sim-wiocha-move-raid = Raid!
sim-wiocha-move-attack = Attack
sim-wiocha-move-smash = Smash
sim-wiocha-move-kick = Kick
sim-wiocha-move-riot = Riot
sim-wiocha-move-demolish = Demolish
sim-wiocha-move-hold_back = Hold back
sim-wiocha-move-bring_in = Bring in
sim-wiocha-move-set_aside = Set aside
sim-wiocha-move-end_turn = End turn
sim-wiocha-move-done = Done
sim-wiocha-move-pass = Pass
sim-wiocha-move-choose = Choose
sim-wiocha-news-now = This week
sim-wiocha-news-coming = Next week
sim-wiocha-news-edit = You edit the paper now. Choose next week's headline.
sim-wiocha-news-editing = { $who } is choosing next week's headline.
sim-wiocha-from-week = from week { $week }
sim-wiocha-go = Charge!
sim-wiocha-enlarge = Show the card
sim-wiocha-more = More…

## The bar

sim-wiocha-your-turn = Your turn.
sim-wiocha-hint-deeds = Tap a lit card.
sim-wiocha-hint-nothing-left = You have nothing left to play.
sim-wiocha-their-turn = { $who } is playing.
sim-wiocha-hint-cut-in = You can cut in with a lit card.
sim-wiocha-your-raid = Your raid.
sim-wiocha-raid-on-you = { $who } is raiding you!
sim-wiocha-hint-pairing = Tap a group of yours, then a defender.
sim-wiocha-hint-outcomes = Tap an order to change it.
sim-wiocha-hint-revenge = Your defenders won, and may kick the attackers.
sim-wiocha-waiting-for = { $who } is deciding.
sim-wiocha-card-played = { $who } plays { $card }.
sim-wiocha-hint-answer = Answer with a lit card, or pass.
sim-wiocha-hint-no-answer = You have no answer.
sim-wiocha-hint-others-answer = Waiting for answers.
sim-wiocha-set-aside-title = Set aside what you don't want.
sim-wiocha-hint-set-aside = Next week you draw up to { $amount }.
sim-wiocha-hint-over-limit = Over your hand limit by { $amount }.
sim-wiocha-pick-give = Who gets it? Tap a group.
sim-wiocha-pick-move = Who gets it? Tap a group.
sim-wiocha-pick-play = Tap a target.
sim-wiocha-pick-use = Tap a target.
sim-wiocha-pick-join = Tap a crowd to lead it.
sim-wiocha-pick-hire = Tap a place to work there.
sim-wiocha-pick-attack = Tap a defender.

## Terms, beside a card that is opened large

sim-wiocha-about-place = A place stands in your yard, one copy at most. Its resistance, on the shield, is the force that it takes to demolish it.
sim-wiocha-about-crowd = A crowd defends your yard, goes on raids or works. Its strength, on the black disc, decides duels.
sim-wiocha-about-person = A person acts alone or leads a crowd. The group then has the strength and organisations of both.
sim-wiocha-about-property = Each crowd and each person carries one property. A beaten group loses it.
sim-wiocha-about-event = Play an event on anybody's turn, in a raid, or in answer to another card.
sim-wiocha-about-special = Play a special only on your own turn.
sim-wiocha-about-church = Only the mafia can attack the church. Losing a church card brings +1 { -anger }.
sim-wiocha-about-state = Only the mafia and the church can attack the state. A mafia success brings the victim +1 { -anger }.
sim-wiocha-about-mafia = The mafia can attack anybody. A state success against it brings the victim +1 { -anger }.
sim-wiocha-about-exhausted = An { -exhausted } card does no deed until its owner's next turn, but it still defends.

## The end

sim-wiocha-reason-last_standing = Everybody else has been wheeled out.
sim-wiocha-reason-week_limit = Time is up. The lowest { -anger } wins, and then the greatest wealth.
sim-wiocha-reason-fell_together = The last players fell together. The lowest { -anger } wins, and then the greatest wealth.
sim-wiocha-reason-goal_met = The goal is met.
sim-wiocha-reason-goal_missed = The goal is missed.
sim-wiocha-standing = { sim-wiocha-anger } { $anger }, wealth { $worth }
sim-wiocha-standing-out = out in week { $week }
sim-wiocha-chart = { -anger-capital }, week by week

## The log. It is in the present tense, which guesses no gender, and no name needs declining.

sim-wiocha-log-week = Week { $week }
sim-wiocha-log-turn = { $who } begins a turn.
sim-wiocha-log-drawn = You draw { $cards }.
sim-wiocha-log-reshuffle = { $who } shuffles the set-aside cards into a new deck.
sim-wiocha-log-income = { $who } takes { sim-wiocha-money } of income.
sim-wiocha-log-collect = { $who } takes { sim-wiocha-money } from { $cards }.
sim-wiocha-log-upkeep = { $who } must pay { sim-wiocha-money } in upkeep.
sim-wiocha-log-debt = { $who } cannot pay, and is { $amount } in debt.
sim-wiocha-log-anger = { $who } gets +{ $amount } { sim-wiocha-anger } { sim-wiocha-anger-reason }, making { $total }.
sim-wiocha-log-calm = { $who } calms the people: { sim-wiocha-anger } falls to { $total }.
sim-wiocha-log-organise = { $who } organises { $card } for { $amount }.
sim-wiocha-log-improve = { $who } improves { $card } for { $amount }.
sim-wiocha-log-headline = In the news this week: { $card }.
sim-wiocha-log-forecast =
    { $by ->
        [editor] { $who } sends to press for next week: { $card }.
       *[lot] Next week: { $card }.
    }
sim-wiocha-log-give = { $who } gives { $card } to { $cards } for { $amount }.
sim-wiocha-log-move = { $who } hands { $card } to { $cards }.
sim-wiocha-log-join = { $who } joins up { $cards }.
sim-wiocha-log-split = { $who } splits up { $cards }.
sim-wiocha-log-hire = { $who } puts { $cards } to work at { $card }.
sim-wiocha-log-recall = { $who } recalls { $cards } from work.
sim-wiocha-aim =
    { $aim ->
        [player] { " " }Target: { $rival }.
        [card] { " " }Target: { $cards } ({ $rival }).
       *[none] { "" }
    }
sim-wiocha-log-play = { $who } plays { $card }.{ sim-wiocha-aim }
sim-wiocha-log-use = { $who } uses { $card }.{ sim-wiocha-aim }
sim-wiocha-log-triggered = { $card } takes effect for { $who }.
sim-wiocha-log-cancelled = { $card } is cancelled.
sim-wiocha-log-fizzled = { $card } has lost its target and does nothing.
sim-wiocha-log-asked = { $who } must decide: { $card }.
sim-wiocha-log-chose = { $who } has decided: { $card }.
sim-wiocha-log-picked = { $who } picks for { $card }.{ sim-wiocha-aim }
sim-wiocha-log-rolled = { $who } rolls a { $roll } for { $card }.
sim-wiocha-log-transferred = { $who } loses { $cards } to { $rival }.
sim-wiocha-log-stayed = { $who } keeps { $cards }, as { $rival } already has one.
sim-wiocha-log-exposed =
    { $org ->
        [church] The church no longer protects
        [state] The state no longer protects
       *[all] No organisation protects
    } the yard of { $who }.
sim-wiocha-log-gain = { $who } gains { sim-wiocha-money }.
sim-wiocha-log-pay = { $who } must pay { sim-wiocha-money }.
sim-wiocha-log-diverted = { $who } loses { sim-wiocha-money } to { $rival }.
sim-wiocha-log-income_lost = { $who } loses { sim-wiocha-money } of income.
sim-wiocha-log-discard = { $who } sets aside { card-cards } at random.
sim-wiocha-log-discarded = You lose { $cards } from your hand.
sim-wiocha-log-marked = { $cards } ({ $who }): { sim-wiocha-marked }.
sim-wiocha-log-gear_lost = { $who } loses { $card }.
sim-wiocha-log-removed = { $who } loses { $cards } for good.
sim-wiocha-log-raid = { $who } raids { $rival }!
sim-wiocha-log-pair = { $cards } against { $foes }.
sim-wiocha-log-unopposed = Nobody stands against { $cards }.
sim-wiocha-log-hold_back = { $who } holds back { $card }.
sim-wiocha-log-bring_in = { $who } brings in { $card }.
sim-wiocha-log-duel =
    { $cards } against { $foes }, { $attack }:{ $defence }. { $verdict ->
        [won] The attack wins.
        [lost] The defence wins.
        [tie] A tie.
        [void] That group is untouchable.
       *[foiled] It comes to nothing.
    }
sim-wiocha-log-walkover =
    { $verdict ->
        [won] Nobody stops { $cards }: a lead of { $attack }.
       *[foiled] Nothing comes of sending in { $cards }.
    }
sim-wiocha-log-order =
    { $who } orders { $cards } to { $outcome ->
        [smash] smash things
        [kick] put the boot in
        [riot] start a riot
       *[demolish] demolish
    }!
sim-wiocha-log-smash = { $who } must pay { sim-wiocha-money } for the damage.
sim-wiocha-log-demolished = { $who }'s { $card } is demolished, by a force of { $attack } against { $needed }.
sim-wiocha-log-withstood = { $card } stays standing (force { $attack }, { $needed } needed).
sim-wiocha-log-set_aside = { $who } sets aside { card-cards }.
sim-wiocha-log-out = { $who } is wheeled out of the yard in a barrow!
sim-wiocha-log-resign = { $who } resigns.

## The guided game

sim-wiocha-guide-build = You run a village. Whoever reaches 5 { -anger } is out, and your rival is at 4. Build first: tap the lit card, then “Organise”.
sim-wiocha-guide-work = Cards cost jabol, so earn some. Tap the Farmers, then the farm: they will work there every week.
sim-wiocha-guide-guard = Workers do not defend you. Organise the lit crowd. STR is a group's strength in attack and defence, and RES a place's resistance.
sim-wiocha-guide-end-turn = A card that snores is ready next week, but it defends at once. Keep that last jabol, and end your turn.
sim-wiocha-guide-keep = Now you may set cards aside, to draw new ones. Yours are good: keep them all.
sim-wiocha-guide-answer = A raid! You are not winning, but events can be played out of turn. Tap the lit card, then your own crowd.
sim-wiocha-guide-kick = Your defence wins! Tap “Kick”, and the attacker is gone for good. But nobody stopped the Winos, who will do damage.
sim-wiocha-guide-debt = You could not pay for the damage, and debt brings 1 { -anger } for every 5 or part of 5. Now for revenge: give your crowd the weapon.
sim-wiocha-guide-raid = Your crowd is ready. Tap “Raid!”.
sim-wiocha-guide-pair = Each defender needs an opponent, so your crowd takes the Winos. You see the score before the fight. Tap “Charge!”.
sim-wiocha-guide-charge = You see the score before the fight. Go ahead.
sim-wiocha-guide-riot = With every defender busy, a win by 3 or more can start a riot. That is your rival's fifth point of { -anger }!
sim-wiocha-guide-finished = That is the game: earn, guard your yard and enrage the neighbours. A city calls jabol capital, and { -anger } unrest. The cards explain the rest, and the light bulb gives a hint.

## The lab

sim-wiocha-ending-last_standing = last one standing
sim-wiocha-ending-week_limit = at the week limit
sim-wiocha-ending-fell_together = the last fell together
sim-wiocha-ending-goal_met = goal met
sim-wiocha-ending-goal_missed = goal missed
sim-wiocha-length-unit = in weeks
sim-wiocha-anger-from-riot = riots
sim-wiocha-anger-from-debt = debt
sim-wiocha-anger-from-church = church cards lost
sim-wiocha-anger-from-feud = state against mafia
sim-wiocha-anger-from-card = card effects

## Refusals

error-sw-not-in-hand = The card { $card } is not in your hand.
error-sw-one-copy = Your yard already has one.
error-sw-needs-church = Needs a church card in your yard.
error-sw-needs-state = Needs a state card in your yard.
error-sw-needs-mafia = Needs a mafia card in your yard.
error-sw-own-turn-only = Only on your own turn, when nothing else is going on.
error-sw-not-now = Wait for your chance to answer.
error-sw-too-dear = You cannot afford it.
error-sw-no-holder = Needs a suitable group with its hands free.
error-sw-no-target = It has no target now.
error-sw-raid-only = Only during a raid.
error-sw-answer-only = Only in answer to a card that has just been played.
error-sw-over-hand-limit = First set aside the cards over your hand limit.
error-sw-enough-rearranging = A turn has at most { $most } rearrangements.
error-sw-raided-already = You have already raided that yard this turn.
error-sw-nobody-ready = None of your groups is ready.
