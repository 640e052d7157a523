wykoppp-title = Wykoppp!
wykoppp-beta = beta
wykoppp-pitch = Roll a die, dig, bury and snitch to the admins. The internet, as it was in 2010.
wykoppp-facts = Dice game · 2–10 players
wykoppp-credit = Wykoppp! belongs to its author, who allows any use from which no money is made.

## Options

wykoppp-option-rounds = Rounds (7 for a party, otherwise 10 to 15)
wykoppp-option-rules = Rules
wykoppp-option-rules-original = Original
wykoppp-option-rules-original-hint = As the author wrote them. Microblogging is nearly always best.
wykoppp-option-rules-balanced = Balanced
wykoppp-option-rules-balanced-hint = With house rules that make the front page worth fighting for.
wykoppp-option-rules-party = Party
wykoppp-option-rules-party-hint = For 3 to 10. Everybody writes a headline at once, and the room votes.
wykoppp-option-vote_own = You may vote for your own finds
wykoppp-option-round_up = Halves round up
wykoppp-option-comment_mood = The Commenter's points go on comments
wykoppp-option-hot_topic_flat = A hot topic is worth exactly 20
wykoppp-option-glass = The glass: empty it every round, or be banned
wykoppp-option-janitor_acts = The Janitor calls the admins and still takes an action
wykoppp-option-head_start = All but the last seat start with 4 followers
wykoppp-option-slow_blog = Microblog gives half the roll, rounded down, to all but the Microblogger

## The table

wykoppp-round = Round { $round }/{ $rounds }
wykoppp-points =
    { $amount } { $amount ->
        [one] pt
       *[other] pts
    }
wykoppp-followers =
    { $amount } { $amount ->
        [one] follower
       *[other] followers
    }
wykoppp-comments =
    { $amount } { $amount ->
        [one] comment
       *[other] comments
    }
wykoppp-votes = Votes: { $amount }. At +5 it makes the front page; at −5 it is gone.
wykoppp-front-page = Front page
wykoppp-queue = Queue
wykoppp-empty-front-page = Empty. Five digs bring a find here, where it is worth 10 points.
wykoppp-empty-queue = Nobody has found anything yet.
wykoppp-only = Only { $who }
wykoppp-hot = Hot topic
wykoppp-banned = banned
wykoppp-blocked = blocked
wykoppp-bonus = bonus
wykoppp-mood =
    { $roll ->
        [1] { -drunk }
        [2] Finder
        [3] Digger
        [4] Commenter
        [5] Microblogger
       *[6] Janitor
    }
wykoppp-mood-effect =
    { $roll ->
        [1] The turn is lost.
        [2] Searching gives 1 more find.
        [3] +4 votes, for rivals' finds.
        [4] { $bonus ->
                [comment] +4 comments.
               *[vote] +4 votes for any finds, your own too.
            }
        [5] Microblogging gives the whole roll and 4 more followers.
       *[6] Calling the admins cannot get you banned.
    }
wykoppp-leads = In the lead
wykoppp-folded =
    { $amount } more { $amount ->
        [one] find
       *[other] finds
    }
wykoppp-fold = Fold the untouched finds away
wykoppp-write = Add a line
wykoppp-write-hint = Up to { $most } characters
wykoppp-glass = Your glass
wykoppp-glass-full = empty it
wykoppp-glass-empty = done
wykoppp-found-by = Found by { $who }
wykoppp-stamp-front = Front page!
wykoppp-stamp-hot = Hot topic!
wykoppp-stamp-buried = Buried
wykoppp-rolled =
    { $action ->
        [search] { $amount ->
                [0] 404, nothing found
                [one] 1 new find
               *[other] { $amount } new finds
            }
        [vote] { $amount ->
                [one] 1 vote
               *[other] { $amount } votes
            }
        [comment] { wykoppp-comments }
       *[microblog] +{ wykoppp-followers }
    }
wykoppp-verdict =
    { $verdict ->
        [granted] the admins say yes!
        [ignored] the admins are at lunch
       *[banned] banned for snitching!
    }
wykoppp-source =
    { $number ->
        [0] parish-bugle.ppp
        [1] trust-me.ppp
        [2] daves-homepage.ppp
        [3] daily-outrage.ppp
        [4] shed-forum.ppp
        [5] real-science4u.ppp
        [6] fwd-fwd-fwd.ppp
       *[other] mildly-local.ppp
    }
wykoppp-advert-label = Advert
wykoppp-advert =
    { $number ->
        [0] Your computer may be switched on. Scan it now!
        [1] Congratulations! You are our millionth visitor, again.
        [2] Lonely tractors in your area want to meet.
        [3] Lose 10 kilos in a day. Ask us where we left them.
        [4] Text FROG for a ringtone. Text a lawyer to stop.
        [5] This site is best viewed at work.
        [6] Get our toolbar. It goes nicely under your other six.
       *[other] Earn money from home! Sell your home.
    }

## Moves

wykoppp-move-search = Search
wykoppp-move-vote = Vote
wykoppp-move-comment = Comment
wykoppp-move-microblog = Microblog
wykoppp-move-admin = Admins
wykoppp-move-pass = Pass
wykoppp-move-done = Done
wykoppp-move-empty_glass = Empty your glass
wykoppp-move-dig = Dig
wykoppp-move-bury = Bury
wykoppp-move-add_comment = Add a comment
wykoppp-move-remove_comment = Remove a comment
wykoppp-gives-search = finds
wykoppp-gives-vote = votes
wykoppp-gives-comment = comments
wykoppp-gives-microblog = followers
wykoppp-no-finds = no finds yet
wykoppp-faces = Rolls of 1 to 6 give: { $faces }
wykoppp-admin-odds = { $granted }/6 granted, { $banned }/6 ban
wykoppp-request-remove = Remove
wykoppp-request-ban = Ban
wykoppp-request-modernise = Modernise

## The bar

wykoppp-your-turn = Your turn.
wykoppp-their-turn = { $who } is playing.
wykoppp-hint-action = Pick an action, and the die does the rest.
wykoppp-points-left = { $amount } left to spend.
wykoppp-hint-vote = Dig ▲ or bury ▼. For your own finds: { $amount }.
wykoppp-hint-comment = Add or remove comments.
wykoppp-admin-title = What do you ask of the admins?
wykoppp-pick-remove = Pick a find in a rival's queue.
wykoppp-pick-ban = Pick who should lose a turn.
wykoppp-pick-modernise = Pick the action that everybody loses for a round.
wykoppp-hint-free-call = You may call the admins first, and still take an action.

## The end

wykoppp-reason-score = The most points. A tie goes to whoever got there first.
wykoppp-reason-last_standing = Everybody else has deleted their account.
wykoppp-standing = { $score } ({ $followers } for followers, { $finds } for finds)
wykoppp-standing-out = account deleted
wykoppp-chart = Points, round by round

## The log

wykoppp-log-round = Round { $round }
wykoppp-log-mood =
    { $who } rolls a mood: { wykoppp-mood }.{ $roll ->
        [1] { " " }The turn is lost.
       *[other] { "" }
    }
wykoppp-log-skipped = { $who } sits out a ban.
wykoppp-log-search =
    { $who } searches, rolls { $roll } and gets { $amount ->
        [0] nothing
        [one] 1 find
       *[other] { $amount } finds
    }.
wykoppp-log-vote = { $who } votes, rolls { $roll } and has { $amount } to spend.
wykoppp-log-comment = { $who } comments, rolls { $roll } and has { $amount } to spend.
wykoppp-log-microblog = { $who } microblogs, rolls { $roll } and gains { wykoppp-followers }.
wykoppp-log-admin =
    { $who } asks the admins to { $request ->
        [remove] remove “{ $headline }”
        [ban] ban { $rival }
       *[modernise] modernise { $action ->
                [search] searching
                [vote] voting
                [comment] comments
               *[microblog] the microblog
            }
    }, and rolls { $roll }. { $verdict ->
        [granted] Granted!
        [ignored] Ignored.
       *[banned] Banned for wasting their time.
    }
wykoppp-log-dig = { $who } digs “{ $headline }”.
wykoppp-log-bury = { $who } buries “{ $headline }”.
wykoppp-log-add_comment = { $who } comments on “{ $headline }”.
wykoppp-log-remove_comment = { $who } removes a comment from “{ $headline }”.
wykoppp-log-spent =
    { $verb ->
        [dig] Digs “{ $headline }”
        [bury] Buries “{ $headline }”
        [add_comment] Comments on “{ $headline }”
       *[remove_comment] Removes a comment from “{ $headline }”
    }{ $amount ->
        [1] { "" }
       *[other] { " " }×{ $amount }
    }.
wykoppp-log-front = { $who } makes the front page with “{ $headline }”!
wykoppp-log-buried = { $who } loses “{ $headline }”.
wykoppp-log-hot = { $who } has a hot topic: “{ $headline }”!
wykoppp-log-pass = { $who } just lurks.
wykoppp-log-glass = Your glass is empty.
wykoppp-log-glass_ban = { $who } forgets the glass and is banned.
wykoppp-log-resign = { $who } deletes their account.

## The guided game

wykoppp-guide-search = Most points wins. Each turn a die gives you a mood, and you pick an action. This mood boosts searching: tap “Search”.
wykoppp-guide-vote = A find is worth 1, or 10 on the front page, which takes 5 votes. A tile's numbers are what the die can give. Tap “Vote”.
wykoppp-guide-dig = Dig your own find: tap ▲ three times.
wykoppp-guide-bury = This mood's extra votes are for rivals' finds only. Bury one: ▼. At −5 it is gone.
wykoppp-guide-done = You need not spend them all. Tap “Done”.
wykoppp-guide-admin = Calling the admins risks a ban, but not in this mood. Tap “Admins”, then “Remove”, then the find.
wykoppp-guide-vote-again = Granted, and the Janitor still has an action. Vote!
wykoppp-guide-front = Two more votes make the front page. Dig ▲.
wykoppp-guide-comment = Front page! Each comment is 1 point, and five make a hot topic. Tap “Comment”.
wykoppp-guide-hot = Add five comments with +. A hot topic is 10 points more.
wykoppp-guide-microblog = Last round. The microblog brings followers: 1 point each, which nobody can take away.
wykoppp-guide-finished = You know all five actions now. In a real game the dice will be less kind, and your rivals will bury back.

## The lab

wykoppp-ending-score = on points
wykoppp-ending-last_standing = last one standing
wykoppp-length-unit = in rounds

## In print

wykoppp-print-name = Username:
wykoppp-print-followers = Followers (blue dots)
wykoppp-print-queue = Queue: 1 point. Front page at +5, gone at −5.
wykoppp-print-front = Front page: 10 points
wykoppp-print-moods = 1. Roll your mood
wykoppp-print-actions = 2. Pick an action, and roll again
wykoppp-print-search = Half the roll, rounded down, is new finds.
wykoppp-print-vote = Half the roll is votes: +1 or −1 on rivals' finds in the queue.
wykoppp-print-comment = Half the roll is comments, to add or remove anywhere.
wykoppp-print-microblog = The whole roll is new followers.
wykoppp-print-admin = Ask first: to remove a queued find, to ban a rival (a lost turn) or to block one action for a round. 1–2: you are banned. 3–4: nothing. 5–6: granted.
wykoppp-print-score = Score
wykoppp-print-score-text = Agree on 10 to 15 rounds. A follower or a comment is 1 point, a find 1, on the front page 10, and a hot topic (front page, with 5 or more comments) 20.
wykoppp-print-house = Balanced rules (ours, and optional)
wykoppp-print-house-text = Halves round up. Rolled votes may go on your own finds. The Commenter gives 4 comments instead of votes. The Janitor calls the admins and still takes an action. Microblog gives half the roll, rounded down, to all but the Microblogger. Everybody but the last player starts with 4 followers.

## Refusals

error-wykoppp-blocked = The site is being modernised, so that action is blocked.
error-wykoppp-front-page = A find on the front page takes no votes and cannot be removed.
error-wykoppp-own-find = For now you can do that only to a rival's find.
