## A scenario's goal at the table. The page loads these only for such a table.

goal-title = Goal:
goal-advice = Advice:
goal-advice-short = advice
goal-allies = they stick together, never raid each other, and win together.
goal-twist = in force in every yard
goal-go = Let's go
goal-weeks = wks
goal-weeks-left = Weeks left, with this one: { $weeks }
