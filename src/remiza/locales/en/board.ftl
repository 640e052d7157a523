## Planning a raid, and its orders

sim-wiocha-plan = The plan.
sim-wiocha-hint-plan =
    Tap a group of yours or an order to change it{ $rivals ->
        [0] .
        [1] .
       *[other] , or another rival.
    }
sim-wiocha-stay-home = Stay at home
sim-wiocha-send-in = Send them in
sim-wiocha-give-orders = Give the orders
sim-wiocha-orders-for = Orders: { $cards }
sim-wiocha-warn-waste = A waste: { $result }.
sim-wiocha-warn-loss = Careful: { $cards } would lose, and may be kicked out.
sim-wiocha-warn-no-win = As it stands, this raid wins nothing.
sim-wiocha-prospect-gathering = They are still gathering
sim-wiocha-prospect-riot = Enough for a riot
sim-wiocha-prospect-narrow = No riot: that takes a lead of { $amount }
sim-wiocha-prospect-free = A defender is free: no riot or demolition
sim-wiocha-prospect-held = The defence holds
sim-wiocha-verdict-riot = enough for a riot
sim-wiocha-outcome-smash = they pay { $amount }
sim-wiocha-outcome-debt = { $amount } to pay, into debt
sim-wiocha-outcome-kick = { $cards } out for good
sim-wiocha-outcome-riot = { sim-wiocha-anger } +1
sim-wiocha-outcome-capped = no more riots count
sim-wiocha-outcome-demolish = { $card } falls ({ $attack } of { $needed })
sim-wiocha-outcome-hopeless = { $card } stands ({ $attack } of { $needed })
sim-wiocha-outcome-nothing = the win is given up

## Why a tap did nothing

sim-wiocha-why-not-now = It can do nothing just now.
sim-wiocha-why-away = This group is away.
sim-wiocha-why-beaten = This group is beaten, and does no deeds.
sim-wiocha-why-passive = It works by itself.
sim-wiocha-why-exhausted = It is { -exhausted } until your next turn.
sim-wiocha-why-only-raids = Ready for a raid.
sim-wiocha-why-nobody-ready = None of your groups is ready to raid.
sim-wiocha-why-raided-everybody = You have raided everybody this turn.

## Pieces, plaques and buttons

sim-wiocha-protected = protected
sim-wiocha-allied = Allied with { $names }
sim-wiocha-goal-mark = Your goal
sim-wiocha-leads = In the lead
sim-wiocha-defenders =
    { $amount ->
        [0] No defenders
       *[other] Defenders: { $strengths }
    }
sim-wiocha-announced = { $who }: { $card }.
sim-wiocha-which-card = Which of its cards?
sim-wiocha-leaves = That leaves you { sim-wiocha-money }.
sim-wiocha-improve = Improve
sim-wiocha-hold = { table-hold } · { $amount } left
sim-wiocha-swap-cards = Set aside…
sim-wiocha-end-with =
    { $amount ->
        [0] Keep all and end turn
       *[other] Set aside { $amount } and end turn
    }
sim-wiocha-hint-only-raid = You can still raid.
