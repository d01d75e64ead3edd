"""The built-in plugins. They use the public API alone, as anyone's would."""
