"""The errors that users see as a message, never as a traceback."""


class FitzitError(Exception):
    """Something the user can mend. Its text is in their language, and names the cause and the place."""


class SetupError(FitzitError):
    """A game cannot start as it was asked for."""


class PluginError(FitzitError):
    """A plugin is missing or has failed. The game is as it was."""


class Refusal(FitzitError):
    """A move that changed nothing. `code` is stable; `message` says why and what would work."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message


class Doubted(Refusal):
    """A play that insisting would lay. `doubt` is the objection, without the advice."""

    doubt = ""
