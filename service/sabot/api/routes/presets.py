"""The presets, which every game lists in one manner."""

from collections.abc import Mapping
from typing import Annotated, Any

from msgspec import defstruct
from werkzeug.exceptions import NotFound

from sabot.api.http.operations import Resource
from sabot.api.schemas.reading.fields import string_among
from sabot.core.descriptions import doc
from sabot.core.names import Names


def add_presets(resource: Resource, title: str, presets: Mapping[str, Any], as_list: bool = False) -> None:
    """Add `/rules` and `/rules/{name}`. Punto banco gives its presets `as_list`, and the others by name."""
    game, names = resource.tag.replace("-", "_"), list(presets)
    preset: Any = type(presets[names[0]])
    listing = defstruct(
        f"{title}Presets",
        [
            ("default", Annotated[str, doc("The preset that is used if a request names none.")]),
            ("names", Annotated[list[str], doc("The name of each preset. The first is the default.")]),
            ("presets", Annotated[list[preset] if as_list else dict[str, preset], doc("Each preset.")]),
        ],
        namespace={"__doc__": "A game's presets."},
    )

    @resource.get("/rules", name=f"list_{game}_rules", result=listing)
    def list_rules() -> Any:
        """List the presets.

        Each is whole, and can be sent back as `rules` with any field changed.
        """
        return listing(names[0], names, list(presets.values()) if as_list else presets)

    parameter: dict[str, Any] = {
        "name": "name",
        "in": "path",
        "required": True,
        "description": f"The preset's name: one of {', '.join(names)}.",
    }
    # It is no enum, as the C# client would put its own name for the value in the path.
    parameter |= {"example": names[1], "schema": string_among(names)}

    @resource.get("/rules/<name>", name=f"get_{game}_rules", result=preset, spec={"parameters": [parameter]})
    def get_rules(name: str) -> Any:
        """Get one preset.

        It is whole, and can be sent back as `rules` with any field changed.
        """
        if not (found := Names(names).find(name)):
            raise NotFound
        return presets[found]
