"""What gtlib raises, and warns of, on purpose."""


class GameError(ValueError):
    """A game, position or argument that gtlib cannot use. The message says what to try."""


class TooLarge(GameError):
    """The work would pass a limit on size or depth."""


class GameWarning(UserWarning):
    """Advice that stops nothing: that Numba would make a search quicker."""
