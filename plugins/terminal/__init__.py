"""The `stdin` transport: people at this keyboard, or a program on a pipe."""
