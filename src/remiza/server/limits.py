"""What one server allows. `remiza serve --limit NAME=VALUE` changes any of it."""

from typing import Annotated

from msgspec import Meta, Struct

Amount = Annotated[int, Meta(ge=1, le=1_000_000)]


class Limits(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """Each field is a limit's name. docs/hosting.md explains them."""

    message_kb: Amount = 64
    nesting: Annotated[int, Meta(ge=4, le=200)] = 16
    name_length: Annotated[int, Meta(ge=1, le=200)] = 24
    chat_length: Amount = 300
    chat_per_minute: Amount = 30  # for each token
    moves_per_second: Amount = 100  # for each token, with ten seconds' worth at once
    guesses_per_minute: Amount = 60  # wrong table codes, from one address
    connections: Amount = 4000
    connections_per_address: Amount = 1024
    backlog: Amount = 256  # frames that wait for a client before it is dropped
    tables: Amount = 5000  # open at once
    tables_per_hour: Amount = 600  # made from one address
    jobs: Amount = 8  # of the workshop, waiting or running
    jobs_per_minute: Amount = 600  # from one address
    job_seconds: Amount = 30
    search_seconds: Amount = 10  # for a bot, with its wait for a worker
    trials: Amount = 2  # of decks, at once
    lobby_days: Amount = 7  # without a change, before it expires
