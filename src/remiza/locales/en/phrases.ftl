### The pieces from which rules text is put together, by games/sim_wiocha/text. The verbs of effects
### are in cards.ftl. Adjectives are in their dictionary form, and the code makes them agree.


## Nouns. In English: singular | plural. In Polish: gender | nominative | genitive | accusative |
## plural | genitive plural, where "personal" is the gender of men.

phrase-noun-card = card | cards
phrase-noun-group = group | groups
phrase-noun-place = place | places
phrase-noun-crowd = crowd | crowds
phrase-noun-person = person | persons
phrase-noun-property = property card | property cards
phrase-noun-event = event | events
phrase-noun-special = special | specials
phrase-noun-attacker = raider | raiders
phrase-noun-defender = defender | defenders
phrase-noun-player = player | players
phrase-noun-rival = rival | rivals
phrase-noun-jabol = jabol | jabol
phrase-noun-anger = { -anger } | { -anger }
phrase-noun-effect = point of the duel's effect | points of the duel's effect
phrase-noun-this-group = this group
phrase-noun-your-group = a group of yours
phrase-noun-this-place = this place
phrase-noun-target = the target
phrase-noun-holder = its holder

## Adjectives. A tag that has none is quoted.

phrase-org-church = church
phrase-org-state = state
phrase-org-mafia = mafia
phrase-tag-farm = farming
phrase-tag-industry = industrial
phrase-tag-business = trade
phrase-tag-labour = working-class
phrase-tag-peasants = peasant
phrase-tag-fans = fan
phrase-having = with
phrase-other = other
phrase-announced = announced
phrase-chosen = chosen
phrase-player-attacker = raiding
phrase-player-defender = raided
phrase-a = a
phrase-a-chosen = a
phrase-the = the
phrase-any = any
phrase-each = each
phrase-one = one
phrase-which = which
phrase-your = your
phrase-your-own = your
phrase-their-own = their

## Roles and extremes: an adjective | words that follow the noun

phrase-role-fighter = fighting |
phrase-role-besieged = | being demolished
phrase-role-foe = opposing |
phrase-role-worker = working |
phrase-role-armed = equipped |
phrase-role-exhausted = { -exhausted } |
phrase-role-ready = ready |
phrase-role-beaten = beaten |
phrase-most-anger = angriest |
phrase-least-anger = calmest |
phrase-most-jabol = richest |
phrase-least-jabol = poorest |
phrase-most-hand = | with the most cards in hand
phrase-least-hand = | with the fewest cards in hand
phrase-most-cards = | with the most cards in play
phrase-least-cards = | with the fewest cards in play
phrase-most-strength = strongest |
phrase-least-strength = weakest |
phrase-most-resistance = | with the most resistance
phrase-least-resistance = | with the least resistance
phrase-most-income = | with the most income
phrase-least-income = | with the least income
phrase-most-cost = costliest |
phrase-least-cost = cheapest |

## Noun phrases

phrase-described = { $own } { $owner } { $extreme } { $state } { $side } { $kinds } { $quoted } { $noun } { $tail }
phrase-quoted = “{ $words }”
phrase-all = all { $things }
phrase-out-of = { $which } of
phrase-ties = { $thing } ({ $each } one, if tied)
phrase-rival = rival
phrase-rival-side = rival
phrase-of-a-rival = rival's
phrase-of-rivals = your rivals'
phrase-of-their-rivals = their rivals'
phrase-of-rivals-of = { $owner } rivals'
phrase-possessive = { $name }'s
phrase-with-crowd = with a crowd
phrase-with-person = with a person
phrase-size-strength =
    { $printed ->
        [yes] of printed strength
       *[no] of strength
    }
phrase-size-resistance =
    { $printed ->
        [yes] of printed resistance
       *[no] of resistance
    }
phrase-size-cost =
    { $printed ->
        [yes] of printed cost
       *[no] of cost
    }
phrase-as-printed = (as printed)
phrase-size-bounds =
    { $shape ->
        [least] { $least } or more
        [most] { $most } or less
        [exact] { $most }
       *[range] { $least } to { $most }
    }
phrase-bounds =
    { $shape ->
        [least] at least { $least }
        [most] at most { $most }
        [exact] exactly { $most }
       *[range] { $least } to { $most }
    }

## Naming a card again. Polish leaves out a subject that has not changed.

phrase-it-personal = it
phrase-it-masculine = it
phrase-it-feminine = it
phrase-it-neuter = it
phrase-each-of-them = { $each } of them
phrase-the-chosen =
    { $which ->
        [last] it
        [earlier] the { $noun } { $chosen } earlier
       *[only] the { $chosen } { $noun }
    }
phrase-same-piece = it
phrase-same-player = they
phrase-same-reader = you

## Players: nominative | genitive. A button is read by its chooser, so there "you" is the owner.

phrase-who-reader = you | your
phrase-who-they = they | their
phrase-who-you = the card's owner | the card's owner's
phrase-who-rivals = each rival | each rival's
phrase-who-owners-rivals = each of the owner's rivals | the owner's rivals'
phrase-who-everybody = each player | each player's
phrase-who-chosen = the chosen player | the chosen player's
phrase-who-those = each of those players | each such player's
phrase-who-raider = the raiding player | the raiding player's
phrase-who-raided = the raided player | the raided player's
phrase-who-opponent = the opponent | the opponent's
phrase-who-that-rival = that rival | that rival's
phrase-who-owner = the target's owner | the target's owner's
phrase-who-owner-feminine = its owner | its owner's
phrase-who-owner-neuter = its owner | its owner's
phrase-who-owners = each of their owners | each owner's
phrase-who-doing-choose = the chooser | the chooser's
phrase-who-doing-roll = the roller | the roller's
phrase-who-doing-pick = the picker | the picker's
phrase-who-doing-if = the player in question | the player in question's
phrase-than =
    { $whose ->
        [owner] the card's owner
       *[you] you
    }
phrase-together =
    { $whose ->
        [rivals] your rivals
        [owners-rivals] the owner's rivals
        [everybody] all players
       *[target] those players
    }

## Counts. $whose is "yourself" or "themselves" when the owner is the subject of the clause.

phrase-per =
    { $step ->
        [1] for { $each } { $things }
       *[other] for every { $step } { $things }
    }
phrase-up-to = { $per } ({ $most } at most)
phrase-per-cards =
    { $things } { $whose ->
        [yourself] in your yard
        [you] in your yard
        [themselves] in their yard
        [rivals] in your rivals' yards
        [everybody] in any yard
       *[other] in { $owner } yard
    }
phrase-per-hand =
    { $things } { $whose ->
        [yourself] in your hand
        [you] in your hand
        [themselves] in their hand
        [rivals] in your rivals' hands
        [everybody] in any hand
       *[other] in { $owner } hand
    }
phrase-per-jabol = of { $things }
phrase-per-anger = point of { $things }
phrase-per-angers = points of { $things }
phrase-of-everybody = all players'
phrase-per-lead =
    { $things } by { $which } { $leader } { $form ->
        [third] leads
       *[other] lead
    } { $whose ->
        [owner] the card's owner
       *[you] you
    }
phrase-held-cards = { $things } in play
phrase-held-hand = { $things } in hand
phrase-held-jabol = { $things }
phrase-held-anger = { $things }
phrase-have =
    { $form ->
        [third] has
        [together] together have
       *[other] have
    }
phrase-test-count = { $have } { $number } { $things }
phrase-test-count-none = { $have } no { $things }
phrase-test-lead = { $have } { $number } more { $things } than { $owner }
phrase-test-lead-none = { $have } no more { $things } than { $owner }
phrase-test-effect = the duel's effect is { $number }
phrase-to-yard =
    { $whose ->
        [yourself] to your yard
        [you] to your yard
        [rivals] to a rival's yard
        [everybody] to any yard
       *[other] to { $owner } yard
    }

## Joining clauses

phrase-and-word = and
phrase-or-word = or
phrase-then = then
phrase-and = { $first } and { $second }
phrase-and-also = { $first }, and { $second }
phrase-or = { $first }, or { $second }
phrase-or-number = { $first } or { $second }
phrase-plus = { $first }, plus { $amount } { $per }
phrase-in-order-to = { $first } to { $second }
phrase-so-that = { $first } so that { $second }

## Blocks

phrase-choose =
    { $form ->
        [third] chooses
       *[other] choose
    }
phrase-may =
    { $form ->
        [imperative] you may
       *[other] { $name } may
    }
phrase-decide = decide that { $clause }
phrase-spend =
    { $form ->
        [third] spends
       *[other] spend
    } { card-jabol }
phrase-pay-you =
    { $form ->
        [third] pays
       *[other] pay
    } { card-to-you } { card-jabol }
phrase-do-nothing =
    { $form ->
        [third] does
       *[other] do
    } nothing
phrase-nothing-happens = nothing happens
phrase-roll =
    { $form ->
        [third] rolls
       *[other] roll
    } a die
phrase-on-numbers = on a { $numbers },
phrase-pick =
    { $form ->
        [third] picks
       *[other] pick
    } { $thing }
phrase-if = if { $test }, { $then }
phrase-otherwise = otherwise
phrase-for-each = for { $players },
phrase-each-who = { $name } who { $has } { $does }
phrase-if-it-is =
    { $thing } { $role ->
        [attacker] is raiding
        [defender] is defending
        [fighter] is fighting
        [besieged] is being demolished
        [worker] is at work
        [armed] holds property
        [exhausted] is { -exhausted }
        [ready] has done no deed
        [beaten] is beaten
       *[foe] is the opposing group
    }
phrase-if-it-fits = { $thing } is { $kind }
phrase-if-you-are =
    { $role ->
        [attacker] you are raiding
       *[defender] you are being raided
    }

## When an ability acts

phrase-deed = { $terms }:
phrase-weekly = once a week
phrase-plain-deed = { phrase-weekly },
phrase-one-use = one use
phrase-on-your-turn = on your turn
phrase-for-cost = for { card-jabol }
phrase-only-in-a-raid =
    { $role ->
        [attacker] only during a rival's raid
        [defender] only during a raid on a rival
       *[any] only during a raid
    }
phrase-instead = or, { $deed }
phrase-hostile = hostile
phrase-when-enter = when this enters play,
phrase-enters-ready = it can act as soon as it enters play
phrase-when-spare = spare copy:
phrase-when-week = at the start of your turn,
phrase-when-end_turn = at the end of your turn,
phrase-when-removed = when this is removed from play,
phrase-when-angered = when you gain { -anger },
phrase-when-rival_card = when a rival plays { $card },
phrase-when-raided = when you are raided,
phrase-when-raiding = when you raid,
phrase-when-it-raids = when { $thing } goes on a raid,
phrase-when-others_raid = when one rival raids another,
phrase-when-victory = when { $thing } wins in attack,
phrase-when-repel = when { $thing } wins in defence,
phrase-when-defeat = when { $thing } loses a duel,

## A card's own numbers, and its bonuses

phrase-weapon = weapon: { $strength }
phrase-stance =
    { $stat ->
        [attack] in attack
        [defence] in defence
       *[strength] { "" }
    }
phrase-adds = { $signed } strength { phrase-stance }
phrase-adds-in-all = or { $signed } { phrase-stance }
phrase-income = income: { card-jabol }
phrase-upkeep = upkeep: { card-jabol }
phrase-jobs =
    { $jobs ->
        [1] employs 1 group, which earns
       *[other] employs up to { $jobs } groups, and each earns
    } { card-jabol }
phrase-at-places =
    { $named ->
        [yes] at { $kind }
       *[no] at { $kind } places
    }
phrase-trade = earns 1 jabol more { phrase-at-places }
phrase-works-anywhere = may work at any place, earning 1 jabol
phrase-works-at = may also work { phrase-at-places }, earning 1 jabol
phrase-limit-per = a deck may hold one for each { $cards } in it
phrase-bonus-strength = { $cards } have { $signed } strength
phrase-bonus-attack = { $cards } have { $signed } strength in attack
phrase-bonus-defence = { $cards } have { $signed } strength in defence
phrase-bonus-resistance = { $cards } have { $signed } resistance
phrase-bonus-wage =
    { $cards } earn { card-jabol } { $way ->
        [down] less
       *[up] more
    } in regular jobs
phrase-bonus-discount =
    { $cards } cost { card-jabol } { $way ->
        [down] more
       *[up] less
    }
phrase-bonus-hand =
    { $scope ->
        [rivals] each rival's
        [region] each player's
       *[own] your
    } hand limit is { $amount } { $way ->
        [down] lower
       *[up] higher
    }
