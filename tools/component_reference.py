"""Generates docs/built-in-components.md from `tenon types`. With --check, fails if the page is out of date.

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
PACKAGES = ["characters", "effects", "gameplay", "level_tools", "navigation", "ui"]
INTRODUCTION = """# Built-in components

This page lists every built-in component with its attributes, under the names that files, C++ and Lua use. Each type also has
the flag `enabled`. Lengths are in metres, and angles are in degrees.

The page is generated from `tenon types` by `./dev build component-reference`.
"""

# The section of the manual that explains each header's types.
GUIDES = {
    "animation_controller.hpp": "[Animation graphs](animation-graphs.md)",
    "animator.hpp": "[Animation](animation.md)",
    "attribute_animator.hpp": "[Keyframes](keyframes.md)",
    "audio_source.hpp": "[Audio](audio.md)",
    "binding.hpp": "[Binding a value](widgets.md#binding-a-value)",
    "camera.hpp": "[Cameras](cameras.md)",
    "character_controller.hpp": "[Character controller](physics.md#character-controller)",
    "cloth.hpp": "[Ropes, cloth and soft bodies](physics.md#ropes-cloth-and-soft-bodies)",
    "collider.hpp": "[Rigid bodies and colliders](physics.md#rigid-bodies-and-colliders)",
    "containers.hpp": "[Layout](widgets.md#layout)",
    "controls.hpp": "[Widgets](widgets.md#widgets)",
    "decal.hpp": "[Decals](effects.md#decals)",
    "environment.hpp": "[Skybox, ambient light and fog](rendering.md#skybox-ambient-light-and-fog)",
    "hud.hpp": "[UI](hud.md)",
    "ik.hpp": "[Inverse kinematics](characters.md#inverse-kinematics)",
    "joints.hpp": "[Joints](physics.md#joints)",
    "labels.hpp": "[Menus](widgets.md)",
    "levels.hpp": "[Keeping an entity between levels](levels.md#keeping-an-entity-between-levels)",
    "light.hpp": "[Lights and shadows](rendering.md#lights-and-shadows)",
    "line.hpp": "[Trails and lines](effects.md#trails-and-lines)",
    "menus.hpp": "[Ready-made menus](widgets.md#ready-made-menus)",
    "mesh_renderer.hpp": "[Meshes](rendering.md#meshes)",
    "modifiers.hpp": "[Menus](widgets.md)",
    "nav_agent.hpp": "[Agents](navigation.md#agents)",
    "nav_surface.hpp": "[Navigation](navigation.md)",
    "not_saved.hpp": "[Leaving things out](saved-games.md#leaving-things-out)",
    "orbit_camera.hpp": "[Following the player](cameras.md#following-the-player)",
    "particle_emitter.hpp": "[Particles](effects.md#particles)",
    "ragdoll.hpp": "[Ragdolls](characters.md#ragdolls)",
    "reflection_probe.hpp": "[Reflection probes](rendering.md#reflection-probes)",
    "rigid_body.hpp": "[Rigid bodies and colliders](physics.md#rigid-bodies-and-colliders)",
    "root_motion.hpp": "[Root motion](characters.md#root-motion)",
    "rope.hpp": "[Ropes, cloth and soft bodies](physics.md#ropes-cloth-and-soft-bodies)",
    "scatter_group.hpp": "[Scattering](level-design.md#scattering)",
    "shapes.hpp": "[Greyboxing](level-design.md#greyboxing)",
    "spline.hpp": "[Splines](level-design.md#splines)",
    "spline_follower.hpp": "[Splines](level-design.md#splines)",
    "spline_placer.hpp": "[Splines](level-design.md#splines)",
    "sprite.hpp": "[Sprites and billboards](effects.md#sprites-and-billboards)",
    "swing_joints.hpp": "[Joints](physics.md#joints)",
    "theme.hpp": "[Themes](themes.md)",
    "tile_map.hpp": "[Painting tiles](level-design.md#painting-tiles)",
    "trail.hpp": "[Trails and lines](effects.md#trails-and-lines)",
    "trigger_zone.hpp": "[Trigger Zone](wiring.md#trigger-zone)",
    "tween_mover.hpp": "[Tween Mover](wiring.md#tween-mover)",
    "world_text.hpp": "[Text in the world](effects.md#text-in-the-world)",
}


def rows(attributes: list[dict[str, Any]], prefix: str = "") -> Iterator[str]:
    for attribute in attributes:
        name, default = prefix + attribute["name"], attribute.get("default")
        shown = "" if default in (None, "", []) or isinstance(default, dict) else f"`{json.dumps(default)}`"
        choices = ", ".join(f"`{choice}`" for choice in attribute.get("values", []))
        yield f"| `{name}` | {choices or attribute['type']} | {shown} | {attribute.get('tooltip', '')} |"
        yield from rows(attribute.get("attributes", []), name + ".")


def section(type: dict[str, Any]) -> str:
    headers = [*(ROOT / "include/tenon").rglob("*.hpp"), *ROOT.glob("packages/*/include/**/*.hpp")]
    header = next(file for file in sorted(headers) if f"class {type['name']} " in file.read_text())
    menu = type.get("menu_path", "").replace("/", " > ")
    place = f"Add it with Add Component > {menu}" if menu else "It is a kind of entity, in the Shelves panel"
    actions = ", ".join(f"`{action}`" for action in type.get("actions", []))
    guide = f"{GUIDES[header.name]} explains how to use it. {place}."
    lines = [f"## {type['name']}", "", guide, f"C++ header: [`{header.name}`](../{header.relative_to(ROOT)})."]
    lines[-1] += f" It needs the package `tenon.{header.parent.name}`." if header.parent.name in PACKAGES else ""
    lines[-1] += f" Actions: {actions}." if actions else ""
    if type["attributes"]:
        lines += ["", "| Attribute | Type | Default | Meaning |", "|---|---|---|---|", *rows(type["attributes"])]
    return "\n".join(lines) + "\n"


def main() -> None:
    with tempfile.TemporaryDirectory() as project:
        packages = [{"id": f"tenon.{name}"} for name in PACKAGES]
        Path(project, "tenon.json").write_text(json.dumps({"tenon": 1, "packages": packages}))
        types = json.loads(subprocess.check_output([sys.argv[1], "types", project, "--json"]))["types"]
    text = "\n".join([INTRODUCTION, *map(section, types)])
    if "--check" not in sys.argv:
        PAGE.write_text(text)
    elif PAGE.read_text() != text:
        sys.exit(f"error: {PAGE.name} is out of date; run ./dev build component-reference")


main()
