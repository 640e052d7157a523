lab-headline =
    { $title }: { $games } { $games ->
        [one] game
       *[other] games
    } of the bots { $bots }, seed { $seed }.
lab-interrupted = It was interrupted, so these are only the games that had finished.
lab-change = The change: { $change }. Tables show the games without it, unless their title says otherwise.
lab-legend = A black line is a 95% interval, and the red one a fair share of the wins.
lab-bots = Wins by bot
lab-decks = Wins by deck
lab-bots_by_deck = Wins by bot and deck
lab-pairings = Deck against deck (the first one's wins)
lab-places = Wins by place in turn order
lab-length = Game length { $unit }: median { $median }, mean { $mean }
lab-first-out = The week in which the first player went out
lab-endings = How games ended
lab-actions = Actions
lab-anger = Where { -anger } came from
lab-cards = Cards (the effect is that of one early copy on the chance of winning)
lab-drama = Drama
lab-drama-weeks = Median weeks
lab-drama-moves = Median moves, passes aside
lab-drama-largest_yard = Median largest yard, in cards
lab-drama-raids = Raids a game
lab-drama-cut_ins = Cut-ins a game
lab-drama-raids_with_a_card = Raids in which a card is played
lab-drama-raids_with_a_third_party = Raids in which a third party plays a card
lab-drama-raids_on_the_weakest = Raids on the weakest rival
lab-drama-raids_on_the_leader = Raids on the leading rival
lab-drama-smash = Outcomes that are a smash
lab-drama-kick = Outcomes that are a kick
lab-drama-riot = Outcomes that are a riot
lab-drama-demolish = Outcomes that are a demolition
lab-drama-anger_from_cards = { -anger-capital } from cards
lab-drama-outs_by_a_card = Knock-outs by a card
lab-drama-close_wins = The winner reached 3 { -anger }
lab-drama-early_outs = Somebody is out before week 4
lab-drama-after_first_out = Share of the game after the first is out
lab-drama-pacifist = A player who never raids wins
lab-against = The same seeds with the change
lab-changed-cards = New and changed cards, with the change
lab-outliers = What stands out
lab-no-outliers = Nothing that chance could not explain.
lab-column-games = Games
lab-column-wins = Wins
lab-column-interval = 95% interval
lab-column-count = Count
lab-column-share = Share
lab-column-value = Value
lab-column-draws = Draws
lab-column-set-aside = Set aside
lab-column-effect = Effect
lab-column-played = Played
lab-column-before = Before
lab-column-after = After
lab-column-change = Change
lab-column-verdict = Verdict
lab-verdict-up = up
lab-verdict-down = down
lab-verdict-unclear = cannot tell
lab-measure =
    { $kind ->
        [bot] bot { $name }
        [deck] deck { $name }
        [place] place { $name }
       *[length] mean length
    }
lab-outlier-change = With the change, { $measure } goes from { $before } to { $after }.
lab-outlier-deck = The deck { $name } is too { $side }: it wins { $share } of its games, where a fair share is { $fair }.
lab-outlier-place =
    Place { $name } in turn order is { $side ->
        [strong] an advantage
       *[weak] a handicap
    }: it wins { $share }, where a fair share is { $fair }.
lab-outlier-pairing = The pairing { $name } is lopsided: the first deck wins { $share }.
lab-outlier-card = The card { $name } sits in the hand: it is played in only { $share } of the games in which it is drawn.
lab-outlier-action = “{ $name }” crowds out the other actions: it is { $share } of them.
lab-outlier-limit = Games drag: { $share } end only at the week limit.
lab-outlier-unwanted = Unwanted cards, set aside after most of their draws: { $cards }.
lab-outlier-effect =
    The card { $name } { $side ->
        [strong] wins games: an early copy raises
       *[weak] loses games: an early copy lowers
    } the chance of winning by { $points } points.
lab-outlier-drama =
    { $name }: { $value }, which is { $side ->
        [high] above
       *[low] below
    } the guide of { $line }.
lab-crash = Game { $game } crashed with { $error }. The save { $save } is from just before (seat { $seat }, move { $move }).
