"""The web server, in four layers that each import only those below.

`http` turns requests and socket frames into commands. `runtime` queues them for each table,
commits every change and only then tells the viewers. `jobs` does slow work in other processes.
`room` is one table's logic, with no I/O. `app` puts them together, and `listen` runs the result.
"""
