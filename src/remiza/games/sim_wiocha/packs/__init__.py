"""Cards and decks as files: TOML, JSON, CSV and XLSX packs, and deck lists.

Whatever its format, a file becomes a `Pack` of entries, which `merging` lays over the cards that
are already known. An entry changes only the fields that it gives, and all of a file's faults are
reported at once. The built-in cards are packs too, in a folder of `data/` for each
edition, and a file says which of them it is laid over. `export` goes the other way, and `carrying`
takes a deck from one edition to the other.
"""
