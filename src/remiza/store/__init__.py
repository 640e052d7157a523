"""The database: its schema, its migrations and its queries. It knows nothing of rules."""
