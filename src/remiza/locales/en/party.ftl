# Wykoppp!'s party. The page loads this file only for a party.

## Moves

wykoppp-move-post = Post
wykoppp-move-take_back = Take back
wykoppp-move-request = Report
wykoppp-move-grant = Grant
wykoppp-move-refuse = Refuse
wykoppp-party-mood = Your mood: { wykoppp-mood }
wykoppp-party-does-search = Write a second find.
wykoppp-party-does-vote = { $least }–{ $most } more votes, and every winning dig pays.
wykoppp-party-does-comment = A one-liner under a find, for { $least }–{ $most } points.
wykoppp-party-does-microblog = { $least }–{ $most } followers, with no risk.
wykoppp-party-does-admin = Get somebody banned. 4 points if they agree.
wykoppp-party-votes-left = Digs: { $digs }. Buries: { $buries }.
wykoppp-party-reason-duplicate = duplicate
wykoppp-party-reason-false = false information
wykoppp-party-reason-spam = spam
wykoppp-party-reason-boring = nobody asked
wykoppp-party-fate =
    { $place ->
        [front] { $who } makes the front page
        [buried] { $who } is buried
        [removed] { $who } has a find removed
       *[expired] { $who } drops out of the queue
    }

## The log

wykoppp-log-duty =
    { $who } { $why ->
        [drunk] is plastered
       *[banned] is banned
    }, and so runs the site for a round.
wykoppp-log-named = { wykoppp-party-fate } (+{ $amount }).
wykoppp-log-followed =
    { $who } gains { wykoppp-followers } { $why ->
        [dig] for a good dig
        [comment] for a comment
        [admin] for vigilance
       *[microblog] on the microblog
    }.
wykoppp-log-ruled =
    { $who } asks the admins to { $request ->
        [remove] remove a find
        [ban] ban { $rival }
       *[modernise] modernise the site
    }. { wykoppp-party-verdict }
wykoppp-party-verdict =
    { $verdict ->
        [granted] Granted!
        [ignored] Refused.
        [moot] Too late.
       *[banned] Banned for asking!
    }

## Refusals

error-wykoppp-small-party = A party needs at least { $least } players. Add a bot, or pick other rules.
error-wykoppp-headline-blank = Line { $line } needs exactly one blank, written as ___.
error-wykoppp-headline-long = The headline in line { $line } is longer than { $most } characters.
error-wykoppp-headline-endings = Line { $line } may have three endings at most, of up to { $most } characters each.
error-wykoppp-headline-count = A table takes at most { $most } headlines of its own.
error-not-a-party = That can be done only with the party rules.
error-no-place-for-text = A text must go with exactly one move that posts a find or adds a comment.
error-no-such-line = No such line is on show.
error-not-on-the-ballot = That find cannot be voted for now.
error-audience-full = The audience is full: { $most } people have voted in this round.

## The screens

wykoppp-party-struck = { "[removed by the admins]" }
wykoppp-party-write = Fill in the blank
wykoppp-party-write-second = Your second find
wykoppp-party-your-ending = Your funniest ending
wykoppp-party-or-stock = No ideas? Take one of these:
wykoppp-party-pick-action = Pick an action, in secret
wykoppp-party-modernised = Closed for modernisation.
wykoppp-party-too-late = The admins have gone to bed.
wykoppp-party-vote = Dig the best!
wykoppp-party-yours = This one is yours. Keep a straight face.
wykoppp-party-none-left = No such votes are left. Take one back first.
wykoppp-party-why-bury = Why bury it?
wykoppp-party-next-add_comment = Now comment
wykoppp-party-next-request = Now report
wykoppp-party-skip = Skip
wykoppp-party-pick-comment = Comment on which?
wykoppp-party-write-comment = Have your say
wykoppp-party-your-comment = It will carry your name
wykoppp-party-pick-request = What do you want done?
wykoppp-party-about-ban = They post nothing in the next round, but get to be the admin.
wykoppp-party-about-remove = If it is still in the queue after the count, it goes, and its author is named.
wykoppp-party-about-modernise = Nobody can take that action in the next round.
wykoppp-party-applaud = My favourite
wykoppp-party-audience = The audience has one vote.
wykoppp-party-waiting = Waiting for:
wykoppp-party-now-reveal = The count
wykoppp-party-now-verdict = The verdicts
wykoppp-party-go-on = Skip ahead
wykoppp-party-its-me = That's me
wykoppp-party-no-peeking = Everybody else, look away.
wykoppp-party-call-post = Write your headlines!
wykoppp-party-call-post-how = Fill in the blank on your phone, and pick an action.
wykoppp-party-call-vote = Dig or bury!
wykoppp-party-call-vote-how = Whoever digs the winner gains 2 followers.
wykoppp-party-call-admin = Somebody has snitched
wykoppp-party-call-admin-how = The administration is looking into it.
wykoppp-party-step-post = Finish a headline. Nobody knows whose is whose.
wykoppp-party-step-vote = Dig the funny ones, and bury the rest.
wykoppp-party-step-reveal = The best makes the front page, for 10 points.
wykoppp-party-busy = Still busy
wykoppp-party-ready = Done
wykoppp-party-on-duty = Running the site in this round: { $names }.
wykoppp-party-blocked = Closed for modernisation: { $action }.
wykoppp-party-scores = Scores
wykoppp-party-join = Join the audience with the code { $code }
wykoppp-party-slide-count = From the bottom up…
wykoppp-party-slide-buried = Deep underground…
wykoppp-party-slide-front = And on the front page…
wykoppp-party-front = Front page!
wykoppp-party-buried = Buried!
wykoppp-party-dug-by = Followers for digging it: { $names }
wykoppp-party-no-front = Nothing made the front page.
wykoppp-party-staying = These get one more round
wykoppp-party-next-admins = Next: somebody has written to the admins…
wykoppp-party-leaving = Leaving the queue, and by whom
wykoppp-party-asks-ban = Ban { $who }!
wykoppp-party-asks-remove = Remove this find!
wykoppp-party-asks-modernise = Modernise: { $action }
wykoppp-party-asked-by = Signed:
wykoppp-party-asked-by-nobody = Signed: a concerned user
wykoppp-party-verdicts = The admins have spoken
wykoppp-party-rule = You decide
wykoppp-party-strike = Strike a line
wykoppp-party-strike-which = Tap a line to remove it for good
wykoppp-party-evening = The evening's front page
wykoppp-party-save = Save the picture
wykoppp-party-award-best = Find of the evening
wykoppp-party-award-flop = Ahead of its time
wykoppp-party-award-audience = The audience's darling
wykoppp-party-award-taste = Golden spade
wykoppp-party-award-gravedigger = Gravedigger
wykoppp-party-award-chatterbox = Expert on everything
wykoppp-party-award-snitch = Concerned user
wykoppp-party-headlines = Headlines
wykoppp-party-language = Their language
wykoppp-party-headlines-how = Add your own, one on each line, with ___ for the blank. They are dealt first.
wykoppp-party-headlines-example = What really ended Tom's birthday: ___
wykoppp-party-headlines-count = The host's own: { $amount }
wykoppp-party-bonus =
    In the mood: { $action ->
        [search] both finds start with a dig!
        [admin] 3 points anyway, and no risk!
       *[other] 2 more than usual!
    }
wykoppp-party-rolled =
    { $action ->
        [vote] Extra votes: { $amount }.
        [comment] Points for your comment: { $amount }.
       *[microblog] New followers: { $amount }.
    }
wykoppp-party-your-duty =
    { $why ->
        [drunk] You are plastered
       *[banned] You are banned
    }, so naturally you are the admin. You post nothing in this round, but you vote, and you rule on complaints.
wykoppp-party-award-for =
    { $name ->
        [best] Votes for the top story
        [taste] Winners dug
        [gravedigger] Buries
        [chatterbox] Comments
       *[snitch] Complaints
    }: { $amount }

## The guided round

wykoppp-guide-party-post = Everybody gets a headline. Type an ending that will make the room laugh. Nobody will know that it is yours.
wykoppp-guide-party-action = A die has picked your mood, which improves one action. Try “Comment”.
wykoppp-guide-party-vote = Dig two finds and bury one. Dig what others will like too: backing the winner pays 2 points.
wykoppp-guide-party-reveal = The best find makes the front page, for 10 points. Only then is its author named.
wykoppp-guide-party-admin = Somebody has called the admins.
wykoppp-guide-party-verdict = A request that is granted pays 4 points.
wykoppp-guide-party-over = That is the whole game, seven times over. Bots cannot read, so bring friends.
