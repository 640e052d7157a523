"""Work that is too slow for the event loop: reading packs, printing, and building replays.

A job is a plain function whose arguments and result can be pickled. The `JobPool` runs it in a
process of low priority and kills it at a deadline, so that no upload can hold up a table.
"""
