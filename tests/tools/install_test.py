"""`./dev install` and `./dev package`, from a fresh clone that is gone by the time their results are used."""

import os
import shutil
import subprocess
import tarfile
import tempfile
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD_ENV = Path(os.environ["TENON_ENV"])


def run(*command, cwd=None, env=None):
    done = subprocess.run(command, cwd=cwd, env=env, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    assert done.returncode == 0, f"{command} exited with {done.returncode}:\n{done.stdout[-4000:]}"
    return done.stdout


def publish_working_tree(repository):
    """Uncommitted changes are tested too."""
    for name in run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT).split("\0"):
        if (ROOT / name).is_file():
            (repository / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, repository / name)
    for command in (["init"], ["add", "."], ["-c", "user.name=Test", "-c", "user.email=test@invalid", "commit", "-m", "All"]):
        run("git", *command, cwd=repository)


class Installed(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory())).resolve()
        repository, clone = cls.folder / "repository", cls.folder / "clone"
        publish_working_tree(repository)
        run("git", "clone", repository.as_uri(), clone)
        run(clone / "dev", "install", cls.folder / "prefix")
        with tarfile.open(run(clone / "dev", "package").splitlines()[-1]) as archive:
            archive.extractall(cls.folder / "unpacked", filter="data")
        shutil.rmtree(clone)
        shutil.rmtree(repository)

        # A user's: it does not lead to the environment that Tenon was built in.
        cls.env = {name: value for name, value in os.environ.items() if not name.startswith("TENON_")}
        cls.env["PATH"] = ":".join(each for each in os.environ["PATH"].split(":") if not each.startswith(str(BUILD_ENV)))
        cls.env |= {"XDG_DATA_HOME": str(cls.folder / "data"), "XDG_CONFIG_HOME": str(cls.folder / "config")}

    def use(self, *command):
        return run(*command, cwd=self.folder, env=self.env)

    def open_editor(self, tenon, project):
        with subprocess.Popen([tenon, "edit", project], cwd=self.folder, env=self.env) as editor:
            try:
                search = [BUILD_ENV / "bin/xdotool", "search", "--onlyvisible", "--name", project]
                deadline = time.monotonic() + 60
                while subprocess.run(search, capture_output=True).returncode != 0:
                    self.assertIsNone(editor.poll())
                    self.assertLess(time.monotonic(), deadline)
                    time.sleep(0.2)
                self.assertNotIn(str(BUILD_ENV), Path(f"/proc/{editor.pid}/maps").read_text())
            finally:
                editor.terminate()

    def make_and_export(self, tenon, project):
        self.use(tenon, "new", project)
        played = self.use(tenon, "run", project, "--headless", "--frames", "30", "--dump", "-")
        self.assertIn('"RollingBall"', played)
        commands = next((self.folder / project / ".tenon").rglob("compile_commands.json"))
        self.assertNotIn(str(BUILD_ENV), commands.read_text())
        self.open_editor(tenon, project)
        self.use(tenon, "export", project, "-o", f"{project}-out")
        return self.folder / f"{project}-out" / project

    def test_an_installation_makes_games_and_programs(self):
        prefix = self.folder / "prefix"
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
        self.use(unpacked / "tenon", "--version")
        moved = unpacked.rename(self.folder / "my tools")
        self.use(self.make_and_export(moved / "tenon", "second"), "--headless", "--frames", "3")


if __name__ == "__main__":
    unittest.main()
