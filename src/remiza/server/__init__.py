"""The web server. `routes` takes requests, a `Runner` queues them, and `drafts` applies them."""
