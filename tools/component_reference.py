"""Writes docs/built-in-components.md from what `tenon types` says, or with --check fails if it is out of date.

Usage: component_reference.py TENON [--check]
"""

import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
PAGE = ROOT / "docs/built-in-components.md"
INTRODUCTION = """# Built-in components

The attributes, by the names that files, C++ and Lua use. Each type also has the flag `enabled`. Lengths are metres, and
angles degrees. [Rendering](rendering.md), [Physics](physics.md), [Assets](assets.md) and [Gameplay](gameplay.md) explain
them. `./dev build component-reference` writes this page from `tenon types`.
"""


def rows(attributes: list[dict[str, Any]], prefix: str = "") -> Iterator[str]:
    for attribute in attributes:
        name, default = prefix + attribute["name"], attribute.get("default")
        shown = "" if default in (None, "", []) or isinstance(default, dict) else f"`{json.dumps(default)}`"
        choices = ", ".join(f"`{choice}`" for choice in attribute.get("values", []))
        yield f"| `{name}` | {choices or attribute['type']} | {shown} | {attribute.get('tooltip', '')} |"
        yield from rows(attribute.get("attributes", []), name + ".")


def section(type: dict[str, Any]) -> str:
    headers = (ROOT / "include/tenon").rglob("*.hpp")
    header = next(file for file in sorted(headers) if f"class {type['name']} " in file.read_text())
    place = type.get("menu_path", "").replace("/", " > ") or "A kind of entity"
    actions = ", ".join(f"`{action}`" for action in type.get("actions", []))
    lines = [f"## {type['name']}", "", f"{place}; [`{header.name}`](../{header.relative_to(ROOT)})."]
    lines[-1] += f" Actions: {actions}." if actions else ""
    if type["attributes"]:
        lines += ["", "| Attribute | Type | Default | |", "|---|---|---|---|", *rows(type["attributes"])]
    return "\n".join(lines) + "\n"


def main() -> None:
    with tempfile.TemporaryDirectory() as project:
        Path(project, "tenon.json").write_text('{"tenon": 1}')
        types = json.loads(subprocess.check_output([sys.argv[1], "types", project, "--json"]))["types"]
    text = "\n".join([INTRODUCTION, *map(section, types)])
    if "--check" not in sys.argv:
        PAGE.write_text(text)
    elif PAGE.read_text() != text:
        sys.exit(f"error: {PAGE.name} is out of date; run ./dev build component-reference")


main()
