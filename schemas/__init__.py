"""JSON Schemas for the files that fitzit reads and the JSON that it prints."""
