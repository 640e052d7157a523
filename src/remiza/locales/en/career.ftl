## The career. The page loads these only when it shows it.

career-title = From Sołtys to Sejm
career-start = Start
career-continue = Continue
career-next = Career { $number }/{ $of }: { $who }
career-reward-waits = A reward is waiting for you
career-done = The seat in the Sejm is yours
career-newer = This career was saved by a newer Remiza, so it cannot be opened here. It has been left as it was.
career-not-kept = This browser will not store your career, so it lasts only until you close the page.

## The map

career-rank-soltys = Sołtys
career-rank-radny = Councillor
career-rank-wojt = Wójt
career-rank-starosta = Starosta
career-rank-posel = MP
career-border = County limits
career-is-won = won
career-is-starred = won at the first try
career-is-current = next
career-is-locked = locked
career-onward = Onward
career-deck = Deck
career-deck-of = Your deck: { $cards } cards

## A chapter

career-you = You
career-play = Play
career-resume = Resume
career-replay = Play again
career-locked = The road here leads through “{ $title }”.
career-attempts = Tries so far: { $attempts }.
career-won-in =
    Won in week { $week }, { $attempts ->
        [1] at the first try.
       *[other] after { $attempts } tries.
    }
career-take-done = You took { $card }.
career-drop-done = You dropped { $card }.
career-no-second-reward = There is no second reward.

## The ending

career-victory = Victory!
career-defeat = Not this time
career-again = Try again
career-to-map = To the map
career-to-sejm = To the Sejm!
career-promoted = Promoted: { $rank }!
career-claim = Take your reward
career-reward-for = Reward: { $title }
career-take = Take a card
career-drop = Or drop one
career-take-about = One of these joins your { $cards } cards for the rest of the run. Tap one to read it.
career-drop-about = You have { $cards } cards. With one fewer, the good ones come up more often.
career-pick = Pick a card
career-take-card = Take { $card }
career-drop-card = Drop { $card }
career-owned =
    { $copies ->
        [0] You have none yet.
       *[other] You have { $copies } in your deck.
    }

## The tally and the finale

career-finale = { $who } goes to the Sejm!
career-finale-again = Read all about it
career-extra = Special edition
career-verdict-flawless = From the field's edge to the capital without one defeat. The opposition demands a recount, and the village a new road.
career-verdict-swift = A career as quick as a harvest before a storm. Everybody in the village now remembers having seen it coming.
career-verdict-seasoned = There were wheelbarrows along the way, but who counts those now? The fire brigade's band has been playing since dawn.
career-verdict-stubborn = Thrown out by the door, and back in through the window. Experts agree that there is no better training for the Sejm.
career-tally-games = games played
career-tally-stars = won at the first try
career-tally-weeks = weeks on the road
career-best = Your best run to the Sejm took { $games } games.
career-record = A new record! Your best until now was { $games } games.
career-new-run = New run
career-new-run-sure = Yes, back to the village and the first deck
