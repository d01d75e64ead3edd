"""The public path of the hooks' specifications."""

from .plugin.hooks import (
    fitzit_commands,
    fitzit_ending,
    fitzit_gifts,
    fitzit_hear,
    fitzit_hint,
    fitzit_judge,
    fitzit_packs,
    fitzit_render,
    fitzit_rule_options,
    fitzit_rules_text,
    fitzit_score,
    fitzit_tally,
    fitzit_transports,
    fitzit_validate,
    fitzit_voters,
    hookimpl,
)

__all__ = [
    "fitzit_commands",
    "fitzit_ending",
    "fitzit_gifts",
    "fitzit_hear",
    "fitzit_hint",
    "fitzit_judge",
    "fitzit_packs",
    "fitzit_render",
    "fitzit_rule_options",
    "fitzit_rules_text",
    "fitzit_score",
    "fitzit_tally",
    "fitzit_transports",
    "fitzit_validate",
    "fitzit_voters",
    "hookimpl",
]
