"""Lets `python -m remiza` stand in for the `remiza` command."""

from remiza.cli import main

if __name__ == "__main__":
    main()
