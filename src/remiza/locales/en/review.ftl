## The review of a finished game. It is loaded with its page.

review-title = Review
review-loading = The bot is reading through your game…
review-not-yours = A review is only for those who played, on the device that they played on.
review-busy = The server is busy, so this is taking longer than usual…
review-chart = Your chance, by week
review-percent = { $amount }%
review-mistakes = Your costliest moves
review-thinking = The bot is trying other moves in your place…
# The cost is in percentage points. A win that was put off can cost less than one.
review-cost =
    { $amount ->
        [0] a missed win
        [one] −1 point
       *[other] −{ $amount } points
    }
review-few =
    { $count ->
        [0] The bot found no clear mistake.
        [1] The bot found only this one clear mistake.
       *[other] The bot found only these two clear mistakes.
    } It weighed { $weighed ->
        [one] your one decision
       *[other] { $weighed } of your decisions
    }.
review-nothing-to-judge = You made no decision in this game that the bot could weigh.
review-opinion = This is a bot’s opinion, and it can be wrong. It judges by what you could see at the time. Tap a week on the chart to see the table then.
review-goal = In a game with a goal of its own, its figures are rougher.
review-partial = This game was so big that it weighed only a part of it.

## A moment

review-verdict = The bot’s opinion
review-previous = Previous
review-next = Next
review-made = Your move
review-better = Better
review-sequel = Then – { $sequel }.
review-no-raid = No raid this turn
review-instead = Instead – { $plan }.
review-turn = As this turn began, the bot gave you a { $amount }% chance of winning.
review-retry = Try again from here

## Moves

review-raid-on = Raid on { $rival }
review-raid = { review-raid-on } ({ $pairs })
review-attack = Attack ({ $pairs })
review-pair = { $attacker } against { $defender }
review-pass = Pass, with no answer
review-wait = Wait
review-no-more = Send nobody else
review-no-orders = Give no orders

## Why it is better. A try is one way that the hidden cards and the dice could have fallen.

review-upside-wins = The better way won in this very turn, in { $amount } of the bot’s { $deals } tries.
review-upside-survives = After your move, you lost within a week in { $amount } of the bot’s { $deals } tries.
review-upside-goads = The better way leaves your rivals with about { $amount } more anger.
review-upside-calms = The better way spares you about { $amount } anger.
review-upside-keeps = The better way leaves your cards and purse worth about { $amount } more.
review-upside-wrecks = The better way costs your rivals about { $amount } more in cards and money.
review-upside-none = The bot tried both moves { $deals } times, with the hidden cards dealt anew.
