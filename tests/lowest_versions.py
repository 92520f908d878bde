"""Prints constraints.txt with each of Sabot's own dependencies at the lowest version that it declares."""

import tomllib
from pathlib import Path

ROOT = Path(__file__).parent.parent


def versions(requirements, operator):
    pairs = (line.split(operator) for line in requirements if not line.startswith("#"))
    return {name.lower().replace("_", "-"): version for name, version in pairs}


if __name__ == "__main__":
    tested = versions((ROOT / "constraints.txt").read_text().splitlines(), "==")
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    for name, version in (tested | versions(declared, ">=")).items():
        print(f"{name}=={version}")
