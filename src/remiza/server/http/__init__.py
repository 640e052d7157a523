"""HTTP and the WebSocket: from a request to the server, and back."""
