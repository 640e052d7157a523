"""HTTP and the WebSocket: from a request to a table, and back.

A route checks the token and the limits, decodes the body, and hands a command to the runtime. It
holds no rules of a table. Any `RemizaError` on the way becomes a JSON reply in the reader's
language. The socket in `live` takes the same commands, and pushes the same views.
"""
