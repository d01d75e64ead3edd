"""HTTP: the socket, the routes, the event streams and their limits. It knows links, and nothing of parties."""
