## What can be wrong with a scenario

error-unknown-scenario = There is no scenario or file { $name }. Choose from: { $choices }.
error-no-scenarios = { $game } has no scenarios.
error-no-lesson = { $game } has no guided game.
error-scenario-players = The number of players in { $scenario } is { $players }, not { $given }.
error-scenario-sets-decks = A scenario sets the decks, so leave them out.
error-scenario-yard-count = Each player needs one yard. Players: { $players }; yards: { $yards }.
error-scenario-past-the-limit = The game ends with week { $weeks }. Start earlier, or raise the option weeks.
error-scenario-jabol-and-debt = A yard in debt has no jabol. Write jabol = 0.
error-scenario-two-copies = A yard holds only one copy of a place or a person, and { $card } is here more than once.
error-scenario-not-a-place = Only a place has workers after a colon, and “{ $piece }” is not one.
error-scenario-no-job = { $place } has no free job for “{ $worker }”.
error-scenario-no-holder = Nobody holds { $card }. Write property after a crowd or a person, one for each.
error-scenario-not-a-group = “{ $piece }” is not a group. Write a crowd, a person, or crowd+person.
