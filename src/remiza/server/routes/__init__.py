"""HTTP and the WebSocket: from a request to the hall, and back."""
