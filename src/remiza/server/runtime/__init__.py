"""What keeps tables alive: queues, clocks, bots and connections.

The `TableServer` holds a `Runner` for each open table. A runner takes one command at a time,
applies it to a draft, commits that, and only then tells its `Audience`. Deadlines and bots come
through the same queue. Everything here can be rebuilt from the store, so a restart loses no game.
"""
