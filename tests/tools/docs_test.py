"""Runs a copy of tools/docs on a small manual. ./dev test --docs runs this, with the Python of the docs environment."""

import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
FILES = {
    "CMakeLists.txt": "project(Tenon VERSION 1.2.3)",
    "README.md": "# Tenon\n\n[Doors](docs/doors.md#opening-doorjson)\n",
    "CHANGELOG.md": "# Changelog\n\n[Doors](docs/doors.md)\n",
    "examples/hall/tenon.json": "{}",
    "docs/README.md": "# Manual\n\n## Guides\n\n- [Doors](doors.md): hinges\n- [API](../include/tenon)\n"
                      "- [Changelog](../CHANGELOG.md)\n",
    "docs/doors.md": "# Doors\n\n## Opening door.json\n\n[`Door`](../include/tenon/door.hpp) is in [a hall](../examples/hall).\n\n"
                     "```\n[in](../code)\n```\n",
    "include/tenon/door.hpp": "// Things that swing.\n#pragma once\nnamespace tenon {\nenum class Swing {};\nstruct Door {\n"
                              "    /// Makes no sound.\n    void open_quietly();\n    TENON_ATTRIBUTES()\n};\n"
                              "namespace detail { struct Latch {}; }\n}\n",
    "include/tenon/detail/unused.hpp": "",
}


class Manual(unittest.TestCase):
    def setUp(self) -> None:
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="a checkout "))).resolve()
        shutil.copytree(SOURCE / "tools/docs", self.root / "tools/docs")
        for name, text in FILES.items():
            self.append(name, text)

    def append(self, name: str, text: str) -> None:
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        with (self.root / name).open("a") as file:
            file.write(text)

    def build(self, status: int) -> str:
        result = subprocess.run([sys.executable, "-B", self.root / "tools/docs"], capture_output=True, text=True)
        self.assertEqual(result.returncode, status, result.stderr)
        return result.stdout + result.stderr

    def site(self, name: str) -> str:
        return (self.root / "build-docs/site" / name).read_text()

    def test_the_site_has_the_pages_and_the_api_reference(self) -> None:
        self.assertIn(str(self.root / "build-docs/site/index.html"), self.build(0))
        page = self.site("doors.html")
        self.assertIn('href="api/door_8hpp.html"', page)
        self.assertIn("examples/hall", page)
        self.assertIn("[in](../code)", page)
        self.assertIn('href="changelog.html"', page)  # In the sidebar.
        self.assertIn("Things that swing.", self.site("api/door_8hpp.html"))
        self.assertIn("Makes no sound.", self.site("api/structtenon_1_1Door.html"))
        self.assertIn("open_quietli", self.site("searchindex.js"))  # The index holds the stems of words.
        self.assertIn("Swing", self.site("api-reference.html"))
        self.assertNotIn("Latch", self.site("api-reference.html"))
        self.assertNotIn("TENON_ATTRIBUTES", self.site("api-reference.html"))

    def test_a_link_to_a_missing_file_fails(self) -> None:
        self.append("docs/doors.md", "\n[Gone](../examples/gone)\n")
        self.assertIn("examples/gone", self.build(1))

    def test_a_link_to_a_missing_heading_fails(self) -> None:
        self.append("README.md", "\n[Gone](docs/doors.md#closing)\n")
        self.assertIn("doors.md#closing", self.build(1))

    def test_a_page_that_the_index_does_not_list_fails(self) -> None:
        self.append("docs/windows.md", "# Windows\n")
        self.assertIn("does not list windows.md", self.build(1))


if __name__ == "__main__":
    unittest.main()
