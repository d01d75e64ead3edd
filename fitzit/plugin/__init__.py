"""The hooks, and calling other people's code safely."""
