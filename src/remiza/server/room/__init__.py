"""A table as data, and every change to it. Nothing here waits, stores or sends.

A command works on a `Draft`, which is a copy of the table and its match, and is given the time.
`pacing.settle` sets its clocks, and `changes.finish_draft` turns it into what the store writes. A
refusal just drops the draft.
"""
