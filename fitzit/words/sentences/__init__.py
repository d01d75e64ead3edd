"""The grammar of ordinary sentences. It is loaded only for a line that is not in the strict notation."""
