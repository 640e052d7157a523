## When only bots are left

skip-only-bots = Only bots are left.
skip-to-result = Skip to result
skip-again = New game
skip-under-way = The bots are settling it behind the barn…
error-people-still-playing = A game can be skipped only once no person is left in it.

## The story of a finished game

wykoppp-masthead = Top story
story-standings = How it ended
story-turning-point = The turning point
story-course = How it went
story-awards = Honours
story-resigned = Resigned in week { $week }.
story-ousted = Wheeled out in week { $week }. The last straw: { $cause }.
story-blow-riot = a riot started by { $who }
story-blow-debt = unpaid debts
story-blow-smash = the bill for a visit from { $who }
story-blow-church = a loss to the parish ({ $card })
story-blow-feud = the feud between state and mafia
story-blow-card = { $card }
story-calmest = From week { $week }, nobody has a calmer yard than { $who }.
story-overtaken = What set { $who } back: { $cause }.
story-top = In round { $round }, { $who } takes the lead and never gives it back.

## Awards. Each sentence follows its winner's name.

award-raider = Scourge of the County
award-raider-for =
    called on the neighbours { $amount ->
        [one] once
        [2] twice
       *[other] { $amount } times
    }, uninvited.
award-victim = Open House
award-victim-for =
    was raided { $amount ->
        [one] once
        [2] twice
       *[other] { $amount } times
    }, and has stopped mending the gate.
award-wrecker = Services to Town Planning
award-wrecker-for =
    improved the view by { $amount ->
        [one] one building
       *[other] { $amount } buildings
    }.
award-debtor = Put It on the Slate
award-debtor-for = ran up { $amount } { -anger } in unpaid bills.
award-spoilsport = Liberum Veto
award-spoilsport-for =
    stood up and ruined a good card { $amount ->
        [one] once
        [2] twice
       *[other] { $amount } times
    }.
award-thief = Private Enterprise
award-thief-for = privatised { $amount } of the neighbours' jabol.
award-hothead = Hold My Jabol
award-hothead-for =
    picked a fight and lost it { $amount ->
        [one] once
        [2] twice
       *[other] { $amount } times
    }.
award-gambler = Friend of the Lottery
award-gambler-for =
    left the budget to a die { $amount ->
        [one] once
        [2] twice
       *[other] { $amount } times
    }.
award-preacher = Golden Tongue
award-preacher-for = talked the mob out of { $amount } { -anger }.
award-tycoon = Tiger of the Economy
award-tycoon-for = took { $amount } jabol in income, some of it declared.
award-hater = Gravedigger
award-hater-for =
    voted to bury { $amount ->
        [one] once
        [2] twice
       *[other] { $amount } times
    }, and read nothing.
award-narcissist = Own Biggest Fan
award-narcissist-for =
    dug their own finds { $amount ->
        [one] once
        [2] twice
       *[other] { $amount } times
    }.
award-snitch = Concerned Citizen
award-snitch-for =
    wrote to the admins { $amount ->
        [one] once
        [2] twice
       *[other] { $amount } times
    }.
award-banned = Martyr for Free Speech
award-banned-for =
    sat out { $amount ->
        [one] a ban
       *[other] { $amount } bans
    }.
award-absent = Away from Keyboard
award-absent-for =
    was in no state to log in { $amount ->
        [one] once
        [2] twice
       *[other] { $amount } times
    }.
award-expert = Armchair Expert
award-expert-for =
    left { $amount ->
        [one] a comment
       *[other] { $amount } comments
    } without opening the link.
award-celebrity = Famous on the Microblog
award-celebrity-for =
    gained { $amount ->
        [one] a follower
       *[other] { $amount } followers
    } by posting about nothing.
award-misunderstood = Ahead of the Times
award-misunderstood-for =
    had { $amount ->
        [one] a find
       *[other] { $amount } finds
    } buried by the ignorant.
