"""`./dev install` and `./dev package`, whose results must need neither the checkout nor its environment."""

import os
import re
import shutil
import subprocess
import tarfile
import tempfile
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD_ENV = Path(os.environ["TENON_ENV"])

# An assertion's message contains its header's path, but that path is never opened.
NOT_A_HEADER = rb"/(?![^\0\n]*include/[^\0\n]+\0)"


def run(*command, cwd=None, env=None):
    done = subprocess.run(
        command, cwd=cwd, env=env, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, timeout=900
    )
    assert done.returncode == 0, f"{command} exited with {done.returncode}:\n{done.stdout[-4000:]}"
    return done.stdout


def paths_in(file, scratch):
    """Returns the bytes to search for paths: a link's target, or a file's content without debug information."""
    if file.is_symlink():
        return bytes(file.resolve())
    content = file.read_bytes()
    if content.startswith(b"\x7fELF"):
        run(BUILD_ENV / "bin/x86_64-conda-linux-gnu-strip", "--strip-debug", "-o", scratch, file)
        return scratch.read_bytes()
    return content


def files_naming_the_checkout(folder, scratch):
    """Returns the files below the folder, outside its own environment, that would break if the checkout were deleted."""
    files = [file for file in folder.rglob("*") if file.is_symlink() or file.is_file()]
    files = [file for file in files if not file.is_relative_to(folder / "lib/tenon/env")]
    checkout = re.compile(b"|".join(re.escape(bytes(path)) + NOT_A_HEADER for path in (ROOT, BUILD_ENV)))
    return [file for file in files if checkout.search(paths_in(file, scratch))]


class Installed(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory())).resolve()
        run(ROOT / "dev", "install", cls.folder / "prefix")
        with tarfile.open(run(ROOT / "dev", "package").splitlines()[-1]) as archive:
            archive.extractall(cls.folder / "unpacked", filter="data")

        # Like a user's, this does not lead to the environment that Tenon was built in.
        cls.env = {name: value for name, value in os.environ.items() if not name.startswith("TENON_")}
        cls.env["PATH"] = ":".join(each for each in os.environ["PATH"].split(":") if not each.startswith(str(BUILD_ENV)))
        cls.env |= {"XDG_DATA_HOME": str(cls.folder / "data"), "XDG_CONFIG_HOME": str(cls.folder / "config")}

    def use(self, *command):
        return run(*command, cwd=self.folder, env=self.env)

    def assert_independent(self, text):
        self.assertNotIn(f"{ROOT}/", text)
        self.assertNotIn(f"{BUILD_ENV}/", text)

    def open_editor(self, tenon, project):
        with subprocess.Popen([tenon, "edit", project], cwd=self.folder, env=self.env) as editor:
            try:
                search = [BUILD_ENV / "bin/xdotool", "search", "--onlyvisible", "--name", project]
                deadline = time.monotonic() + 60
                while subprocess.run(search, capture_output=True).returncode != 0:
                    self.assertIsNone(editor.poll())
                    self.assertLess(time.monotonic(), deadline)
                    time.sleep(0.2)
                self.assert_independent(Path(f"/proc/{editor.pid}/maps").read_text())
            finally:
                editor.terminate()

    def make_and_export(self, tenon, project):
        self.use(tenon, "new", project)
        self.assertIn("function tenon.start(", (self.folder / project / ".tenon/lua/api.lua").read_text())
        played = self.use(tenon, "run", project, "--headless", "--frames", "30", "--dump", "-")
        self.assertIn('"RollingBall"', played)
        commands = next((self.folder / project / ".tenon").rglob("compile_commands.json"))
        self.assert_independent(commands.read_text())
        self.open_editor(tenon, project)
        self.use(tenon, "export", project, "-o", f"{project}-out")
        self.assertEqual(list((self.folder / f"{project}-out").rglob("definitions")), [])
        return self.folder / f"{project}-out" / project

    def test_the_build_folder_does_name_the_checkout(self):
        """The control case for the search that the other tests use."""
        found = files_naming_the_checkout(ROOT / "build/lib", self.folder / "stripped")
        self.assertIn(ROOT / "build/lib/libtenon.so", found)
        self.assertIn(ROOT / "build/lib/cmake/Tenon/toolchain.json", found)

    def test_an_installation_makes_games_and_programs(self):
        prefix = self.folder / "prefix"
        self.assertEqual(files_naming_the_checkout(prefix, self.folder / "stripped"), [])
        game = self.make_and_export(prefix / "bin/tenon", "first")

        example, cmake = prefix / "share/tenon/examples/library", prefix / "lib/tenon/env/bin/cmake"
        self.use(cmake, "-S", example, "-B", "drop", "-G", "Ninja", "--toolchain", prefix / "lib/cmake/Tenon/toolchain.cmake")
        self.use(cmake, "--build", "drop")
        self.assertRegex(self.use("drop/drop", example / "drop.scene"), "^Box landed in frame (59|60)\n$")

        shutil.rmtree(prefix)
        shutil.rmtree(self.folder / "first")
        self.use(game, "--frames", "3", "--screenshot", "window.png")
        self.assertTrue((self.folder / "window.png").exists())

    def test_an_archive_sets_itself_up_and_can_then_be_moved(self):
        (unpacked,) = (self.folder / "unpacked").iterdir()
        self.assertEqual(files_naming_the_checkout(unpacked, self.folder / "stripped"), [])
        self.use(unpacked / "tenon", "--version")
        moved = unpacked.rename(self.folder / "my tools")
        self.use(self.make_and_export(moved / "tenon", "second"), "--headless", "--frames", "3")


if __name__ == "__main__":
    unittest.main()
