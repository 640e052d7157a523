## What can be wrong with a scenario

error-unknown-scenario = There is no scenario or file { $name }. Choose from: { $choices }.
error-no-scenarios = { $game } has no scenarios.
error-no-lesson = { $game } has no guided game.
error-scenario-players = The number of players in { $scenario } is { $players }, not { $given }.
error-scenario-sets-decks = A scenario sets the decks, so leave them out.
error-scenario-yard-count = Each player needs one yard. Players: { $players }; yards: { $yards }.
error-scenario-past-the-limit = The game ends with week { $weeks }. Name an earlier week, or raise the option weeks.
error-scenario-jabol-and-debt = A yard in debt has no jabol. Write jabol = 0.
error-scenario-two-copies = A yard holds only one copy of a place or a person, and { $card } is here more than once.
error-scenario-not-a-place = Only a place has workers after a colon, and “{ $piece }” is not one.
error-scenario-no-job = { $place } has no free job for “{ $worker }”.
error-scenario-no-holder = Nobody holds { $card }. Write property after a crowd or a person, one for each.
error-scenario-not-a-group = “{ $piece }” is not a group. Write a crowd, a person, or crowd+person.
error-scenario-not-a-rival = Seat { $seat } is the player or an ally. Name a rival.
error-scenario-nothing-to-demolish = Name a place that stands in the yard of seat { $seat }.
error-scenario-goal-card = Only the goal demolish names a card.
error-scenario-week-gone = The scenario starts later than that, in week { $week }.
error-scenario-endless = The game has no week limit, so name the week to survive.
error-scenario-allied-twice = Seat { $seat } is listed more than once. A seat is in one team at most.
error-scenario-no-rivals = Everybody is in one team, so nobody has a rival.
error-scenario-rival-count = List a rival for each seat after the player's, or none. Seats: { $seats }; rivals: { $rivals }.
error-scenario-unknown-moment = { $name } is neither a card nor a moment. The moments are: { $choices }.
error-scenario-no-such-move = Seat { $seat } cannot make the move “{ $move }” at that point.

## A goal, in words. $when is "now" for this turn, "by" for a later deadline, or "ever".

scenario-goal-win = { $when ->
    [now] Win this turn.
    [by] Win by the end of your turn in week { $week }.
   *[ever] Win the game.
}
scenario-goal-vote = { $rivals ->
    [one] Drive your rival to 5 anger, or have less after week { $week }.
   *[other] Drive your rivals to 5 anger, or have the least after week { $week }.
}
scenario-goal-survive = Stay in office until week { $week } ends.
scenario-goal-oust = { $when ->
    [now] Oust your rival this turn.
    [by] Oust your rival by the end of your turn in week { $week }.
   *[ever] Oust your rival.
}
scenario-goal-oust-named = { $when ->
    [now] Oust { $who } this turn.
    [by] Oust { $who } by the end of your turn in week { $week }.
   *[ever] Oust { $who }.
}
scenario-goal-oust-seat = { $when ->
    [now] Oust player { $who } this turn.
    [by] Oust player { $who } by the end of your turn in week { $week }.
   *[ever] Oust player { $who }.
}
scenario-goal-demolish = { $when ->
    [now] Rid your rival of “{ $card }” this turn.
    [by] Rid your rival of “{ $card }” by the end of your turn in week { $week }.
   *[ever] Rid your rival of “{ $card }”.
}
scenario-retry = Another try

## A puzzle's solution

error-puzzle-not-your-turn = A solution is for one turn of seat 0, and the scenario starts in another.
error-puzzle-too-large = The search tried { $most } moves without finishing, so nothing is proved either way. Take out cards that play no part, groups above all.
error-puzzle-needs-solution = A puzzle needs its solution. The search found this one:{ $line }
error-puzzle-no-win = The search finds no sure win from this position.
error-puzzle-falls-short = The line ends with “{ $move }”, and the goal is not met.
error-puzzle-already-over = The turn is over before “{ $move }”.
error-puzzle-no-such-move = “{ $move }” cannot be played there. The game waits for seat { $seat }, whose moves include: { $choices }.
error-puzzle-mistake = “{ $move }” throws the win away.
error-puzzle-refuted = After “{ $move }”, seat { $seat } defends with “{ $answer }”, and then there is no win.
error-puzzle-refuted-at-once = Seat { $seat } defends with “{ $answer }” before the first move, and then there is no win.
error-puzzle-needs-help = The rival need not play “{ $move }”, and without it there is no win.
error-puzzle-needs-luck = After “{ $move }”, the win depends on a die, a draw or a random discard.
puzzle-seat = player { $seat }
puzzle-unopposed = { $card }, unopposed
