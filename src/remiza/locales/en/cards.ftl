## Kinds of card

card-type-place = place
card-type-crowd = crowd
card-type-person = person
card-type-property = property
card-type-event = event
card-type-special = special
card-type-news = news
card-org-church = church
card-org-state = state
card-org-mafia = mafia
card-tag-farm = farming
card-tag-industry = industry
card-tag-business = trade
card-tag-labour = working class
card-tag-peasants = peasants
card-tag-fans = fans

## Amounts

card-jabol = { $amount } jabol
card-cards =
    { $amount } { $amount ->
        [one] card
       *[other] cards
    }

## Names of the vocabulary, for the card editor

card-timing-turn = Deed, on your turn
card-timing-any = Deed, at any time
card-timing-enter = On entering play
card-timing-spare = When a second copy is organised
card-timing-week = At the start of your turn
card-timing-end_turn = At the end of your turn
card-timing-removed = When removed from play
card-timing-angered = When you gain { -anger }
card-timing-rival_card = When a rival plays a card
card-timing-raided = When you are raided
card-timing-raiding = When you raid
card-timing-others_raid = When one rival raids another
card-timing-victory = On winning as an attacker
card-timing-repel = On winning as a defender
card-timing-defeat = On losing a duel
card-role-attacker = attacking
card-role-defender = defending
card-role-fighter = in a raid
card-role-besieged = being demolished
card-role-foe = the other group in the duel
card-role-worker = at work
card-role-armed = with property
card-role-exhausted = exhausted
card-role-ready = ready
card-role-beaten = beaten
card-who-you = you
card-who-target = the target
card-who-rivals = each rival
card-who-everybody = each player
card-who-foe = the other player in it
card-who-them = the block's player
card-until-week = until the end of the week
card-until-raid = for this raid
card-until-game = for good

## Effects. Each is a predicate, with no subject, capital or full stop, and may use:
##   $form     imperative, second (after "you"), third, they or infinitive
##   $amount   also as $signed; $per follows it, and $counted says whether there is one
##   $until    week, raid or game, which card-lasting words; $org, or "all"
##   $object   the card that somebody does this to. A card's verb without it has the card as its
##             subject, and needs only the third person
##   $yard     where `who` lives, as in "to your yard"; $you, which card-to-you words
## A message card-effect-VERB-WHO is a whole clause, used in place of the predicate for that `who`.

card-lasting =
    { $until ->
        [raid] { card-until-raid }
        [game] { card-until-game }
       *[week] { card-until-week }
    }
card-to-you =
    { $you ->
        [self] yourself
        [owner] the card's owner
       *[you] you
    }
card-effect-gain =
    { $form ->
        [third] gains
       *[other] gain
    } { card-jabol } { $per }
card-effect-pay =
    { $form ->
        [third] pays
       *[other] pay
    } { card-jabol } { $per }
card-purse-gain-1 = double your jabol
card-purse-pay-1 = pay all your jabol
card-purse-pay-2 = pay half your jabol, rounded down
card-effect-steal =
    { $form ->
        [third] gives
       *[other] give
    } { card-to-you } { $amount ->
        [1] 1 jabol
       *[other] up to { $amount } jabol
    } { $per }
card-effect-swap =
    { $form ->
        [third] swaps
       *[other] swap
    } all jabol with { card-to-you }
card-effect-anger =
    { $form ->
        [third] gains
       *[other] gain
    } { $amount } { -anger } { $per }
card-effect-calm =
    { $form ->
        [third] loses
       *[other] lose
    } { $amount } { -anger } { $per }
card-some-cards =
    { $amount ->
        [1] a card
       *[other] { card-cards }
    }
card-effect-draw =
    { $form ->
        [third] draws
       *[other] draw
    } { card-some-cards } { $per }
card-effect-discard =
    { $form ->
        [third] sets
       *[other] set
    } aside { card-some-cards } at random { $per }
card-effect-cut_income =
    { $form ->
        [third] loses
       *[other] lose
    } { card-jabol } of income { $per } { card-lasting }
card-effect-divert_income =
    { $form ->
        [third] gives
       *[other] give
    } { card-to-you } { card-jabol } of income { $per } { card-lasting }
card-effect-expose =
    { $form ->
        [third] loses
       *[other] lose
    } the protection of { $org ->
        [church] the church
        [state] the state
        [mafia] the mafia
       *[all] organisations
    } { card-lasting }
card-effect-expose-everybody =
    { card-lasting }, { $org ->
        [church] the church protects
        [state] the state protects
        [mafia] the mafia protects
       *[all] organisations protect
    } nobody
card-effect-strength =
    { $counted ->
        [yes] gets { $signed } strength { $per }, { card-lasting }
       *[no] gets { $signed } strength { card-lasting }
    }
card-effect-resistance =
    { $counted ->
        [yes] gets { $signed } resistance { $per }, { card-lasting }
       *[no] gets { $signed } resistance { card-lasting }
    }
card-effect-income =
    { $counted ->
        [yes] gets { $signed } income { $per }, { card-lasting }
       *[no] gets { $signed } income { card-lasting }
    }
card-effect-demolition =
    { $form ->
        [third] adds
       *[other] add
    } { $amount } { $per } to the attack on { $object }
card-effect-foil = achieves nothing in this raid
card-stop =
    { $form ->
        [third] stops
       *[other] stop
    } { $object }
card-send =
    { $form ->
        [third] sends
       *[other] send
    } { $object } away { card-until-week }
card-effect-send_away =
    { $until ->
        [raid] { card-stop }
       *[week] { card-send }
    }
card-effect-halt = loses its income { card-lasting }
card-effect-exhaust = becomes { -exhausted }
card-effect-refresh = { -refreshes }
card-effect-disarm = loses its property
card-effect-dismiss = loses its job
card-effect-remove = is removed from the game
card-effect-transfer = moves { $yard }
card-effect-cancel =
    { $form ->
        [third] cancels
       *[other] cancel
    } { $object }
