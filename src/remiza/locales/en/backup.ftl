## The backup of all that a browser holds

backup-why = Your seats, settings, progress and workshop live in this browser alone, and a browser can forget them. Safari does after a week without a visit.
backup-private = Keep the file to yourself: whoever has it can sit in your seats.
backup-how = Restoring adds a backup to what is here. You will see what it changes first.
backup-pick = Restore a backup
backup-not-one = “{ $file }” is not a Remiza backup. A pack or a sheet is loaded in the workshop, and a replay from the front page.
backup-too-large = This file is over { $most } MB, which no backup is.
backup-no-room = This browser has no room for the backup, or refuses to store anything, so nothing was changed.
backup-nothing = Nothing. All that it holds is in this browser already.
backup-added = Comes from the file
backup-seats = { $count ->
    [one] A seat at table { $codes }
   *[other] Seats at { $count } tables: { $codes }
}
backup-clashes = Which do you want?
backup-seat = Your seat at table { $code }
backup-take-mine = As it is here
backup-take-theirs = As in the file
backup-on = on
backup-off = off
backup-confirm = Restore
backup-restored = The backup is restored.
backup-done = Carry on

## What a key in the browser's storage holds

backup-key-name = Your name
backup-key-language = { table-language }
backup-key-mild = { table-mild }
backup-key-sounds = { sound-switch }
backup-key-tap-guard = { table-tap-guard }
backup-key-cue-title = { cue-title }
backup-key-cue-sound = { cue-sound }
backup-key-cue-vibration = { cue-vibration }
backup-key-print = Print settings
backup-key-career = Your career
backup-key-puzzles = Solved puzzles
