workshop-title = Workshop
workshop-decks = Decks
workshop-files = Files
workshop-my-decks = My decks
workshop-new-deck = New deck
workshop-my-deck = My deck { $number }
workshop-play = Play this deck
workshop-loading = Fetching the cards…
workshop-empty = Empty
workshop-copy-of = { $name } (copy)
workshop-carry = Carry over to the second edition
workshop-other-decks = Your first-edition decks are safe. Switch the edition above to see them or carry them over.
workshop-switched = { $edition ->
    [first] The file is for the first edition, or names none, so the workshop has switched to the first. To read it into the second, write “second” in its “edition” column or field.
   *[second] The file is for the second edition, so the workshop has switched to it.
}
workshop-no-decks = Start from a copy of a ready-made deck, or from an empty one. You can then pick it in any lobby.
workshop-name = Name
workshop-yard = Yard
workshop-yard-village = village
workshop-yard-city = city
workshop-legal = The deck is legal.
workshop-curve = Cards by cost
workshop-list = Card list
workshop-fewer = Fewer: { $name }
workshop-more = More: { $name }
workshop-as-text = As text
workshop-text-hint = Copy this list, or paste another: a card on each line, like “3 Workers”.
workshop-save = Save
workshop-delete = Delete
workshop-trial = Have bots test it
workshop-stop = Stop
workshop-result = It wins { $rate }% against the ready-made decks (95% interval: { $low }–{ $high }%; games: { $games }).
workshop-yours = yours
workshop-undo = Undo
workshop-unstored = This browser refuses to keep the workshop, so it will be gone when you close the page. Download a backup under Files.
workshop-to-lobby = ‹ Back to table { $code }
workshop-unnamed = Unnamed
workshop-checking = Checking…
workshop-unchecked = Not checked: no answer from the server.
workshop-too-few = Add { $amount } more.
workshop-too-many = Take out { $amount }.
workshop-illegal = Not legal. See why
workshop-pane-add = Add cards
workshop-pane-deck = The deck
workshop-hand = Deal a sample hand
workshop-deleted = Deleted: { $name }. Undo brings it back.
workshop-deleted-tag = { $name } deleted
workshop-lost-card = A card that is gone
workshop-text-empty = The list has no cards, so the deck stays as it was.
workshop-text-skipped = If that is right, save again.
workshop-drafts = Unfinished:
workshop-cards-hint = Tap a card to change it, or to invent one like it.
workshop-like-this = Invent a card like this one
workshop-change-this = Change this card
workshop-new-card = New card
workshop-start-from = What should it be like?
workshop-start-blank = Start from a blank card
workshop-restore = Restore the original
workshop-in-decks = Deleting it also takes it out of these decks: { $names }.
workshop-in-cards = These cards name it, and will no longer find it: { $names }.
workshop-delete-anyway = Delete it anyway
workshop-stray-tag = No card has the tag “{ $tag }”, so it matches nothing.
workshop-check-tag = check its tag
workshop-backup-title = Backup
workshop-backup = Download a backup
workshop-files-mine = Your workshop is kept in this browser alone. A backup has all of it: both editions, unfinished decks and drafts.
workshop-files-read = Load a backup, a sheet or a pack. You will see what it changes first.
workshop-sheets-title = For a spreadsheet or a friend
workshop-files-own = My cards and decks in this edition:
workshop-files-all = All the cards, mine included:
workshop-read = Loaded. New or changed cards: { $cards }, decks: { $decks }.

## Loading a file

import-title = What this file changes
import-nothing = Nothing. All that it holds is in your workshop already.
import-added = Added
import-changed = Built-in, and now changed
import-conflict = You have another version
import-cards = card
import-decks = deck
import-drafts = draft
import-yours = yours is “{ $name }”
import-restored = back to the original
import-take-both = Keep both
import-take-theirs = Take the file's
import-take-mine = Keep mine
import-confirm = Load
import-damaged = This backup is damaged, so nothing was loaded.
import-newer = This backup is from a newer Remiza, so nothing was loaded.

## The card editor. The words of its sentences are in editor.ftl.

editor-try = Try it
editor-back = ‹ Back to the editor
editor-trying = This game is only a trial.
editor-trying-news = End your turn, and your headline comes out.
editor-player = Inventor
editor-discard = Throw the draft away
editor-kept = The draft is saved as you go.
editor-mended-undo = Undo brings it all back.
editor-needs-name = Give it a name to save it.
editor-looks = Joke, picture, tags and translation
editor-name = Name
editor-name-other = Name in Polish, if it differs
editor-flavour = Joke
editor-flavour-other = Joke in Polish
editor-icon = Search for a picture
editor-icon-examples = cow, bottle, church…
editor-no-icons = No picture has that name. Try another word.
editor-tags = Tags
editor-new-tag = A tag of your own
editor-add-tag = Add
editor-lone-tag = No other card has the tag “{ $tag }” or looks for it yet.
editor-bad-tag = A tag needs a Latin letter or a digit.
editor-one-card = One card
editor-more = More details
editor-remove = Remove
editor-copies = { $limit ->
    [BO] any number
    [single] just one
    [per-x] one for each card
   *[other] one for every { $others } other cards
}
