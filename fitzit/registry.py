"""The public path of `Registry`, which is what `game.registry` holds."""

from .plugin.registry import Registry

__all__ = ["Registry"]
