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
wykoppp-party-votes-left = Digs left: { $digs }. Buries left: { $buries }.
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
