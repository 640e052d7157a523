## The list

puzzles-title = Puzzles
puzzles-about = One turn, one idea, and no luck needed. Your rival defends as well as anybody could.
puzzles-today = Today's puzzle
puzzles-today-done = Today's is solved
puzzles-streak = { $days ->
    [one] Your streak: one day.
   *[other] Your streak: { $days } days in a row.
}
puzzles-count = Solved: { $done } of { $all }.
puzzles-all-done = That makes { $done } of { $all }. Nothing in this county can surprise you now.
puzzles-grade-easy = To warm up
puzzles-grade-middling = With a catch
puzzles-grade-hard = For old hands
puzzles-first-try = Solved at the first try
puzzles-newer = A newer Remiza saved your puzzles in this browser. You can play, but nothing will be saved.

## At the table

puzzles-holds = Rival holds: { $cards }
puzzles-holds-these = Your rival holds this, and knows when to play it:
puzzles-holds-nothing = Your rival's hand is empty.
puzzles-twist = In force in every yard:
puzzles-how = Every card may matter, in both yards. Tap one to read it.
puzzles-begin = Let me think
puzzles-hint = Hint
puzzles-no-hint = This puzzle comes with no hint.
puzzles-back = Back to the table
puzzles-retry = Retry
puzzles-show = Show the solution
puzzles-solution = The solution
puzzles-solved = Solved!
puzzles-attempts = { $attempt ->
    [1] At the first try.
   *[other] It took { $attempt } tries.
}
puzzles-failed = Not this way.
puzzles-failed-hint = Your rival has held out.
puzzles-next = Next puzzle
