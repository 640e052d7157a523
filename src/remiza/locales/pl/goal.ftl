## Cel scenariusza przy stole. Strona wczytuje te teksty tylko przy takim stole.

goal-title = Cel:
goal-advice = Rada:
goal-advice-short = rada
goal-allies = trzymają sztamę, nie robią sobie zadym i wygrywają razem.
goal-twist = działa na każdym podwórku
goal-go = Do dzieła
goal-weeks = tyg.
goal-weeks-left = Zostało tygodni, licząc ten: { $weeks }
