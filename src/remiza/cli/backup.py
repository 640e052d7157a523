"""`remiza backup` and `remiza restore`."""

from pathlib import Path

from remiza.cli.common import Database, Lang, say, use_language


def backup(file: Path, db: Database = None, lang: Lang = None) -> None:
    """Copy the database to a new file. The server can go on serving."""
    use_language(lang)
    from remiza.store.backup import back_up

    print(say("backed-up", tables=back_up(db, file), file=str(file)))


def restore(file: Path, db: Database = None, lang: Lang = None) -> None:
    """Fill an empty database, of either kind, from a backup."""
    use_language(lang)
    from remiza.store import backup

    print(say("restored", tables=backup.restore(file, db)))
