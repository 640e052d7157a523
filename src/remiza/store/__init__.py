"""The database, SQLite or PostgreSQL. It knows nothing of rules.

A table is a snapshot with a revision, and a row for each change holds what that adds to the log,
the replay and the chat. A write lands only if it builds on the stored revision, which is all that
several processes need to share a database. The server reaches it through `queries.Store`.
"""
