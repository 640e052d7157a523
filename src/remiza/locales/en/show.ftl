## An announced card, from the viewer's side. $piece and $foe are one of the first two phrases.
## $side is "you" if the target is the viewer. A name may be singular or plural, so it takes no verb.

sim-wiocha-gist-yours =
    { $kind ->
       *[any] your { $name }
    }
sim-wiocha-gist-theirs =
    { $kind ->
       *[any] { $who }'s { $name }
    }
sim-wiocha-gist-at-card = Aimed at { $piece }.
sim-wiocha-gist-at-player =
    { $side ->
        [you] Aimed at you.
       *[other] Aimed at { $rival }.
    }
sim-wiocha-gist-strength =
    { $duel ->
        [yes] { $signed } for { $piece } against { $foe }.
       *[no] { $signed } strength for { $piece }.
    }
sim-wiocha-gist-resistance = { $signed } resistance for { $piece }.
sim-wiocha-gist-foil = It foils { $piece }.
sim-wiocha-gist-send_away = It sends { $piece } away.
sim-wiocha-gist-halt = No income from { $piece }.
sim-wiocha-gist-disarm = It disarms { $piece }.
sim-wiocha-gist-remove = It is the end of { $piece }.
sim-wiocha-gist-cancel = It cancels { $piece }.
sim-wiocha-gist-pay =
    { $side ->
        [you] You pay
       *[other] { $rival } pays
    } { sim-wiocha-money }.
sim-wiocha-gist-steal =
    { $who } takes { sim-wiocha-money } from { $side ->
        [you] you
       *[other] { $rival }
    }.
sim-wiocha-gist-anger =
    +{ $amount } { sim-wiocha-anger } for { $side ->
        [you] you
       *[other] { $rival }
    }.

## "Since your last turn": a culprit, and then each harm

sim-wiocha-since-title = Since your last turn
sim-wiocha-since-by-raided = { $rival } raided you.
sim-wiocha-since-by-raiding = You raided { $rival }.
sim-wiocha-since-by-card = { $rival }'s { $card }:
sim-wiocha-since-by-own = Your own { $card }:
sim-wiocha-since-by-news = In the news, { $card }:
sim-wiocha-since-by-counter = { $rival } answered with { $card }.
sim-wiocha-since-by-earlier = A card played on you earlier:
sim-wiocha-since-unhurt = You lost nothing.
sim-wiocha-since-target = You were its target: “{ $rules }”
sim-wiocha-since-removed = You lost your { $cards }.
sim-wiocha-since-demolished = They tore down your { $card }.
sim-wiocha-since-gear_lost = You lost your { $card }.
sim-wiocha-since-transferred = Your { $cards } went over to { $rival }.
sim-wiocha-since-pay = It cost you { sim-wiocha-money }.
sim-wiocha-since-smash = The damage came to { sim-wiocha-money }.
sim-wiocha-since-diverted = { $rival } took { sim-wiocha-money } from you.
sim-wiocha-since-income_lost = Your income fell short by { sim-wiocha-money }.
sim-wiocha-since-debt = You could not pay, and owe { $amount }.
sim-wiocha-since-anger = { $signed } { sim-wiocha-anger } { sim-wiocha-anger-reason }.
sim-wiocha-since-discarded = You lost { $cards } from your hand.
sim-wiocha-since-marked = Your { $cards }: { sim-wiocha-marked }.
sim-wiocha-since-exposed = Your yard lost its protection.
sim-wiocha-since-cancelled = Your { $card } came to nothing.
sim-wiocha-since-fizzled = Your { $card } lost its target.

sim-wiocha-anger-reason =
    { $cause ->
        [riot] from riots
        [debt] over unpaid debts
        [church] as the parish mourns { $card }
        [feud] from the war between state and mafia
       *[card] over { $card }
    }
sim-wiocha-marked =
    { $mark ->
        [strength] { sim-wiocha-mark-strength }
        [resistance] { sim-wiocha-mark-resistance }
        [income] { sim-wiocha-mark-income }
        [demolition] { sim-wiocha-mark-demolition }
        [foiled] foiled
        [away] { $until ->
                [-1] stopped
               *[other] sent away
            }
       *[halted] no income
    }

## What beats write on the table

sim-wiocha-beat-your-turn = Your turn!
sim-wiocha-beat-cancelled = Denied
sim-wiocha-beat-fizzled = No target
sim-wiocha-beat-miss = { $card }: nothing doing
sim-wiocha-beat-debt = On the slate: { $amount }
sim-wiocha-beat-anger = +{ $amount } { sim-wiocha-anger } { sim-wiocha-anger-reason }
sim-wiocha-beat-calm = The mob thins out: −{ $amount } { sim-wiocha-anger }
sim-wiocha-beat-moved = New address: { $card }
sim-wiocha-beat-discard = −{ card-cards }
sim-wiocha-beat-out = { $who } leaves office by wheelbarrow!
sim-wiocha-beat-resign = { $who } resigns, for health reasons.
sim-wiocha-beat-raid = Raid!
sim-wiocha-beat-order =
    { $outcome ->
        [smash] Smash!
        [kick] Get them!
        [riot] Riot!
       *[demolish] Tear it down!
    }
sim-wiocha-beat-withstood = Still standing: { $card }
sim-wiocha-beat-result =
    { $ending ->
        [won] The raid pays off
        [brawl] Black eyes all round
        [repelled] Sent packing!
       *[nothing] Much ado about nothing
    }
sim-wiocha-beat-toll = The bill for { $who }:

## Sentences of the page's log, which puts a card and all that it did on one line

sim-wiocha-log-die = The die shows { $roll }.
sim-wiocha-log-die-miss = The die shows { $roll }, and nothing happens.
sim-wiocha-log-option = { $who } chooses:
sim-wiocha-log-countered = { $who }'s { $card } is cancelled by { $rival }'s { $cards }.
