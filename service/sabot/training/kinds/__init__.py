"""The kinds of drill. To add one, add a module here that declares `KIND`."""

from importlib import import_module
from pkgutil import iter_modules

from sabot.training.drill_kind import DrillKind

_MODULES = (import_module(f"{__name__}.{module.name}") for module in iter_modules(__path__))
KINDS: dict[str, DrillKind] = {module.KIND.name: module.KIND for module in _MODULES}
