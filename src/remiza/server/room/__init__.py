"""A table as data, and every change to it. Nothing here waits, stores or sends."""
