"""Cards and decks as data: their model, their checks, their files and their printed text."""
