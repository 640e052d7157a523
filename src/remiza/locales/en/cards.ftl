## Kinds of card

card-type-place = place
card-type-crowd = crowd
card-type-person = person
card-type-property = property
card-type-event = event
card-type-special = special
card-org-church = church
card-org-state = state
card-org-mafia = mafia
card-tag-farm = farming
card-tag-industry = industry
card-tag-business = trade
card-tag-labour = working class
card-tag-peasants = peasants
card-tag-fans = fans

## Rules text, which is put together from these

card-jabol = { $amount } jabol
card-cards =
    { $amount } { $amount ->
        [one] card
       *[other] cards
    }
card-weapon = Weapon, once a week:
card-strength = { $amount } strength.
card-attack = { $amount } strength in attack.
card-defence = { $amount } strength in defence.
card-jobs =
    { $jobs ->
        [one] Employs 1 group, which earns
       *[other] Employs up to { $jobs } groups. Each earns
    } { card-jabol }.
card-income = Income: { card-jabol }.
card-income-or = Income: { card-jabol }, or its ability.
card-upkeep = Upkeep: { card-jabol }.
card-trade = Earns 1 more in its own line of work ({ $tag }).
card-works-anywhere = May work at any place, earning 1 jabol.
card-works-at = May also work at: { $tag }, earning 1 jabol.
card-limit-per = A deck may hold one for each of its cards ({ $tag }).
card-bonus-strength = Your groups{ $which } have { $amount } strength.
card-bonus-attack = Your groups{ $which } have { $amount } strength in attack.
card-bonus-defence = Your groups{ $which } have { $amount } strength in defence.
card-bonus-resistance = Your places{ $which } have { $amount } resistance.
card-bonus-wage = Your groups in regular jobs{ $which } earn { $amount }.
card-bonus-discount = The cost of your cards{ $which }: { $amount }.
card-bonus-hand = Hand limit { $amount }.
card-timing-turn = Deed, on your turn
card-timing-any = Deed, at any time
card-timing-enter = On entering play
card-timing-week = Each week
card-timing-victory = On winning as an attacker
card-timing-removed = When removed from play
card-one-use = , one use
card-for-cost = , for { card-jabol }
card-target = Target: { $target }.
card-hostile-target = Hostile. Target: { $target }.
card-target-player =
    { $every ->
        [yes] { $side ->
                [rival] every rival
                [own] you
               *[any] every player
            }
       *[no] { $side ->
                [rival] a rival
                [own] you
               *[any] any player
            }
    }
card-target-group =
    { $every ->
        [yes] { $side ->
                [rival] each rival group
                [own] each group of yours
               *[any] every group
            }
       *[no] { $side ->
                [rival] a rival's group
                [own] a group of yours
                [self] this group
               *[any] any group
            }
    }
card-target-place =
    { $every ->
        [yes] { $side ->
                [rival] each rival place
                [own] each place of yours
               *[any] every place
            }
       *[no] { $side ->
                [rival] a rival's place
                [own] a place of yours
                [self] this place
               *[any] any place
            }
    }
card-target-announced =
    { $every ->
        [yes] every card
       *[no] a card
    } { $side ->
        [rival] that a rival is playing
        [own] that you are playing
       *[any] being played
    }
card-role-attacker = attacking
card-role-defender = defending
card-role-fighter = in a raid
card-role-besieged = being demolished
card-role-worker = at work
card-role-armed = with property
card-role-exhausted = exhausted
card-role-beaten = beaten
card-at-most-group = strength { $amount } or less
card-at-most-place = resistance { $amount } or less
card-at-most-announced = cost { $amount } or less
card-until-week = until the end of the week
card-until-raid = for this raid
card-per =
    { " " }for each card{ $which } in { $whose ->
        [own] your
       *[their] their
    } yard
card-who-you = you
card-who-target = the target
card-who-owner = its owner
card-who-rivals = each rival
card-who-everybody = each player
card-effect-gain =
    { $who ->
        [you] gain
       *[other] { $subject } gains
    } { card-jabol }{ $per }.
card-effect-pay =
    { $who ->
        [you] pay
       *[other] { $subject } pays
    } { card-jabol }{ $per }.
card-effect-steal = { $subject } hands you up to { card-jabol }{ $per }.
card-whose-anger =
    { $who ->
        [you] your
        [target] the target's
        [owner] its owner's
        [rivals] each rival's
       *[everybody] each player's
    } { -anger }
card-effect-anger = { card-whose-anger } rises by { $amount }{ $per }.
card-effect-calm = { card-whose-anger } falls by { $amount }{ $per }.
card-effect-draw =
    { $who ->
        [you] draw
       *[other] { $subject } draws
    } { card-cards }{ $per }.
card-effect-discard =
    { $who ->
        [you] set
       *[other] { $subject } sets
    } aside { card-cards } at random{ $per }.
card-effect-cut_income =
    { $until }, { $who ->
        [you] you lose
       *[other] { $subject } loses
    } { card-jabol } of income{ $per }.
card-effect-divert_income = { $until }, { $subject } gives you { card-jabol } of their income{ $per }.
card-effect-strength = { $signed } strength{ $per } { $until }.
card-effect-resistance = { $signed } resistance{ $per } { $until }.
card-effect-demolition = { $signed } to the demolition{ $per }.
card-effect-foil = it achieves nothing in this raid.
card-effect-send_away = it is sent away { $until }.
card-effect-halt = it gives no income { $until }.
card-effect-exhaust = it is exhausted.
card-effect-refresh = it { -refreshes }.
card-effect-disarm = it loses its property.
card-effect-dismiss = it loses its job.
card-effect-remove = it is removed from the game.
card-effect-cancel = cancel it.
card-per-lead = { " " }for each card{ $which } that the target has in play beyond your own number
