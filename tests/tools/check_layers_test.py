"""Runs cmake/check_layers.cmake on small made-up trees."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

SCRIPT = Path(__file__).resolve().parents[2] / "cmake/check_layers.cmake"
HEADERS = """include/tenon/id.hpp src/base/log.hpp src/world/world.hpp src/render/view.hpp src/runtime/game.hpp
    apps/editor/window.hpp packages/jolt/src/body.hpp tests/support/scratch.hpp""".split()

ALLOWED = [
    ("include/tenon/a.hpp", "<tenon/id.hpp>"),
    ("include/tenon/a.hpp", "<glm/vec3.hpp>"),
    ("include/tenon/a.hpp", "<string_view>"),
    ("src/base/os/a.cpp", '"base/log.hpp"'),
    ("src/base/a.cpp", "<tenon/id.hpp>"),
    ("src/runtime/a.cpp", '"base/log.hpp"'),
    ("src/render/a.cpp", "<epoxy/gl.h>"),
    ("src/world/a.cpp", "<queue>"),
    ("apps/editor/a.cpp", '"runtime/game.hpp"'),
    ("apps/editor/panel/a.cpp", '"editor/window.hpp"'),
    ("apps/editor/panel/a.cpp", "<QWidget>"),
    ("tests/editor/a.cpp", "<QtTest/QTest>"),
    ("tests/editor/a.cpp", '"editor/window.hpp"'),
    ("packages/jolt/src/a.cpp", "<Jolt/Jolt.h>"),
    ("packages/jolt/src/a.cpp", '"body.hpp"'),
    ("benchmarks/jolt/a.cpp", "<Jolt/Jolt.h>"),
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
    ("src/physics/a.hpp", '"render/view.hpp"'),
    ("src/unlisted/a.cpp", '"base/log.hpp"'),
    ("src/runtime/a.cpp", '"editor/window.hpp"'),
    ("src/runtime/a.cpp", '"apps/editor/window.hpp"'),
    ("src/authoring/a.cpp", "<QString>"),
    ("src/physics/a.cpp", "<Jolt/Jolt.h>"),
    ("apps/cli/a.cpp", "<QtCore/QString>"),
    ("apps/cli/a.cpp", '"support/scratch.hpp"'),
    ("tests/world/a.cpp", "<QTest>"),
    ("packages/jolt/src/a.cpp", '"base/log.hpp"'),
    ("packages/lua/a.cpp", '"../jolt/src/body.hpp"'),
    ("examples/game/plugins/a.cpp", '"world/world.hpp"'),
]


def check(file, include):
    with tempfile.TemporaryDirectory(suffix=" é") as root:
        for name, text in [*((header, "") for header in HEADERS), (file, f"#include {include}  // a; b\n")]:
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


unittest.main()
