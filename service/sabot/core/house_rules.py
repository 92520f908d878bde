"""What every game's house rules have in common."""

from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from sabot.core.money import exact


class HouseRules(Struct, frozen=True, forbid_unknown_fields=True):
    """A rule is one field, declared with `rule(...)` and its default.

    Checks across fields go in `__post_init__`, so that presets and requests obey the same ones.
    """

    @exact
    def changed(self, **changes: Any) -> Self:
        """These rules with some overridden, as a request overrides a preset."""
        return replace(self, **changes) if changes else self  # which keeps all that is cached for a preset
