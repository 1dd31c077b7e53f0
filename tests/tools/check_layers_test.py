"""Runs cmake/check_layers.cmake on small made-up trees."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

SCRIPT = Path(__file__).resolve().parents[2] / "cmake/check_layers.cmake"
HEADERS = """include/tenon/id.hpp src/base/log.hpp src/world/world.hpp src/render/view.hpp src/runtime/game.hpp
    apps/editor/window.hpp packages/jolt/src/body.hpp tests/support/scratch.hpp systems/hud/layout.hpp""".split()

ALLOWED = [
    ("include/tenon/a.hpp", "<tenon/id.hpp>"),
    ("include/tenon/a.hpp", "<glm/vec3.hpp>"),
    ("include/tenon/a.hpp", "<string_view>"),
    ("src/base/os/a.cpp", '"base/log.hpp"'),
    ("src/base/a.cpp", "<tenon/id.hpp>"),
    ("src/runtime/a.cpp", '"base/log.hpp"'),
    ("src/render/a.cpp", "<epoxy/gl.h>"),
    ("src/world/a.cpp", "<queue>"),
    ("src/base/os/faults/a.cpp", "<sys/mman.h>"),
    ("tests/base/a.cpp", "<unistd.h>"),
    ("apps/editor/a.cpp", '"runtime/game.hpp"'),
    ("apps/editor/panel/a.cpp", '"editor/window.hpp"'),
    ("apps/editor/panel/a.cpp", "<QWidget>"),
    ("tests/editor/a.cpp", "<QtTest/QTest>"),
    ("tests/editor/a.cpp", '"editor/window.hpp"'),
    ("packages/jolt/src/a.cpp", "<Jolt/Jolt.h>"),
    ("packages/jolt/src/a.cpp", '"body.hpp"'),
    ("benchmarks/jolt/a.cpp", "<Jolt/Jolt.h>"),
    ("systems/hud/a.cpp", '"hud/layout.hpp"'),
    ("systems/audio/a.cpp", "<tenon/id.hpp>"),
    ("src/authoring/a.cpp", '"hud/layout.hpp"'),
    ("examples/game/plugins/a.cpp", "<tenon/id.hpp>"),
    ("examples/game/.tenon/generated.cpp", '"base/log.hpp"'),
]

FORBIDDEN = [
    ("include/tenon/a.hpp", '"base/log.hpp"'),
    ("include/tenon/a.hpp", "<entt/entt.hpp>"),
    ("include/tenon/a.hpp", "<epoxy/gl.h>"),
    ("include/tenon/a.hpp", "<format>"),
    ("src/base/a.cpp", '"world/world.hpp"'),
    ("src/base/a.cpp", "<world/world.hpp>"),
    ("src/base/a.cpp", '"../world/world.hpp"'),
    ("src/project/a.hpp", '"render/view.hpp"'),
    ("systems/hud/a.cpp", '"base/log.hpp"'),
    ("systems/audio/a.cpp", '"hud/layout.hpp"'),
    ("src/runtime/a.cpp", '"hud/layout.hpp"'),
    ("packages/lua/a.cpp", '"hud/layout.hpp"'),
    ("src/unlisted/a.cpp", '"base/log.hpp"'),
    ("src/runtime/a.cpp", '"editor/window.hpp"'),
    ("src/runtime/a.cpp", '"apps/editor/window.hpp"'),
    ("src/authoring/a.cpp", "<QString>"),
    ("systems/physics/a.cpp", "<Jolt/Jolt.h>"),
    ("apps/cli/a.cpp", "<QtCore/QString>"),
    ("apps/cli/a.cpp", '"support/scratch.hpp"'),
    ("tests/world/a.cpp", "<QTest>"),
    ("src/base/a.cpp", "<unistd.h>"),
    ("apps/cli/a.cpp", "<sys/mman.h>"),
    ("packages/lua/a.cpp", "<dlfcn.h>"),
    ("packages/jolt/src/a.cpp", '"base/log.hpp"'),
    ("packages/lua/a.cpp", '"../jolt/src/body.hpp"'),
    ("examples/game/plugins/a.cpp", '"world/world.hpp"'),
]


# Each is a chain of includes, as pairs of a file and what it includes. Its last link closes a cycle.
CYCLES = {
    "two pairs": [("src/render/a.cpp", "render/b.hpp"), ("src/render/b.cpp", "render/a.hpp")],
    "three pairs": [
        ("src/render/a.hpp", "render/b.hpp"),
        ("src/render/b.cpp", "render/c.hpp"),
        ("src/render/c.cpp", "render/a.hpp"),
    ],
    "sibling folders, through unrelated files": [
        ("apps/editor/left/a.cpp", "editor/right/b.hpp"),
        ("apps/editor/right/deep/c.cpp", "editor/left/d.hpp"),
    ],
    "a folder and its subfolder": [("src/render/a.cpp", "render/gl/b.hpp"), ("src/render/gl/c.cpp", "render/d.hpp")],
    "through a folder that may have cycles inside": [
        ("apps/editor/inspector/a.cpp", "editor/left/b.hpp"),
        ("apps/editor/left/c.cpp", "editor/inspector/fields/d.hpp"),
    ],
}


def check(file, include):
    return check_tree({**dict.fromkeys(HEADERS, ""), file: f"#include {include}  // a; b\n"})


def check_chain(links):
    tree = {f"{file.split('/')[0]}/{header}": "" for file, header in links}
    return check_tree(tree | {file: f'#include "{header}"\n' for file, header in links})


def check_tree(tree):
    with tempfile.TemporaryDirectory(suffix=" é") as root:
        for name, text in tree.items():
            Path(root, name).parent.mkdir(parents=True, exist_ok=True)
            Path(root, name).write_text(text)
        command = [os.environ.get("CMAKE", "cmake"), f"-DROOT={root}", "-P", SCRIPT]
        return subprocess.run(command, capture_output=True, text=True)


class Layers(unittest.TestCase):
    def test_includes_that_keep_to_the_layers_pass(self):
        for file, include in ALLOWED:
            with self.subTest(file=file, include=include):
                result = check(file, include)
                self.assertEqual(result.returncode, 0, result.stderr)

    def test_a_violation_fails_and_names_the_file_and_the_header(self):
        for file, include in FORBIDDEN:
            with self.subTest(file=file, include=include):
                result = check(file, include)
                self.assertNotEqual(result.returncode, 0)
                self.assertIn(f"{file}: error: may not include {include[1:-1]}: ", result.stderr)

    def test_a_worlds_records_are_refused_outside_its_layer(self):
        self.assertEqual(check_tree({"src/world/a.cpp": "EntityRecord* record;"}).returncode, 0)
        for file in ("src/render/a.cpp", "apps/editor/a.cpp"):
            result = check_tree({file: "EntityRecord* record;"})
            self.assertNotEqual(result.returncode, 0)
            self.assertIn(f"{file}: error: a world's records stay in src/world/", result.stderr)

    def test_a_cycle_fails_and_names_each_include_in_it(self):
        for name, links in CYCLES.items():
            with self.subTest(name):
                result = check_chain(links)
                self.assertNotEqual(result.returncode, 0)
                for file, header in links:
                    self.assertRegex(result.stderr, f"{file} includes (src|apps)/{header}")

    def test_the_same_includes_pass_without_the_last(self):
        for name, links in CYCLES.items():
            with self.subTest(name):
                result = check_chain(links[:-1])
                self.assertEqual(result.returncode, 0, result.stderr)

    def test_two_ways_to_one_header_are_not_a_cycle(self):
        links = [("a.cpp", "b"), ("a.hpp", "c"), ("b.cpp", "c"), ("c.cpp", "c")]
        result = check_chain([(f"src/render/{file}", f"render/{header}.hpp") for file, header in links])
        self.assertEqual(result.returncode, 0, result.stderr)


unittest.main()
