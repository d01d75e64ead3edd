"""From the bytes of a message to the lines that its writer meant as moves."""
