"""Runs a copy of ./dev on a made-up machine, whose micromamba releases are served from this process."""

import hashlib
import shutil
import subprocess
import tempfile
import threading
import unittest
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
REAL_PROGRAMS = """bash basename cat chmod cp curl dirname env grep head ln mkdir mktemp mv nproc realpath rm sed
    sha256sum touch uname wget""".split()

# Each fake program records how it was called.
STAND_IN = '#!/bin/sh\necho "${0##*/} $*" >>"$HOME/calls"\n'
INSTALLER = STAND_IN + """mkdir -p "$4/conda-meta"
for word; do case $word in *=*) : >"$4/conda-meta/${word%=*}-${word#*=}-0.json" ;; esac; done
"""


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class Machine(unittest.TestCase):
    """A fake machine with an ordinary user, no installer, no display, no Xvfb and no GL driver."""

    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()
        self.bin = self.home / "bin"
        self.bin.mkdir()
        for name in filter(shutil.which, REAL_PROGRAMS):
            (self.bin / name).symlink_to(shutil.which(name))
        for name in ("cmake", "ninja", "ctest", "ldconfig", "apt-get"):
            self.add_program(self.bin / name)
        self.add_program(self.bin / "id", "#!/bin/sh\necho 1000\n")
        # Port 0 can never be reached, so only a test that starts a server can download.
        self.variables = {"HOME": self.home, "PATH": self.bin, "TENON_MICROMAMBA_URL": "http://127.0.0.1:0"}
        self.variables["TENON_RECAST_PREFIX"] = self.home
        self.recast = self.home / "include/recastnavigation/DetourCrowd.h"
        self.recast.parent.mkdir(parents=True)
        self.recast.touch()
        self.clone("tenon")

    def clone(self, name):
        self.checkout = self.home / name
        shutil.copytree(SOURCE / "tools", self.checkout / "tools")
        shutil.copy(SOURCE / "dev", self.checkout)
        self.add_program(self.checkout / "build/bin/tenon")
        self.pin("gxx=15.3.0")

    def pin(self, package):
        text = f"channels:\n  - conda-forge\ndependencies:\n  # Tools\n  - {package}  # why\n"
        (self.checkout / "environment.yml").write_text(text)

    def add_program(self, path, text=STAND_IN):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        path.chmod(0o755)

    def dev(self, *arguments, status=0):
        command = [self.checkout / "dev", *arguments]
        result = subprocess.run(command, cwd=self.home, env=self.variables, capture_output=True, text=True)
        self.assertEqual(result.returncode, status, result.stderr)
        return result.stdout + result.stderr

    def calls(self, program):
        log = self.home / "calls"
        lines = log.read_text().splitlines() if log.exists() else []
        return [line.removeprefix(f"{program} ") for line in lines if line.startswith(f"{program} ")]


class Download(Machine):
    def setUp(self):
        super().setUp()
        self.releases = self.home / "releases"
        self.add_program(self.releases / "micromamba-linux-64", INSTALLER)
        self.checksum = self.releases / "micromamba-linux-64.sha256"
        self.checksum.write_text(hashlib.sha256(INSTALLER.encode()).hexdigest() + "\n")
        server = self.enterContext(HTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=self.releases)))
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        self.addCleanup(server.shutdown)
        self.variables["TENON_MICROMAMBA_URL"] = f"http://127.0.0.1:{server.server_port}"

    def assert_nothing_was_kept_or_run(self):
        self.assertEqual(list((self.home / ".cache/tenon/bin").iterdir()), [])
        self.assertEqual(self.calls("micromamba") + self.calls("ninja"), [])

    def test_micromamba_is_fetched_once_and_creates_the_environment(self):
        self.assertIn("Downloading micromamba", self.dev("build"))
        self.assertTrue((self.checkout / ".env/conda-meta/gxx-15.3.0-0.json").exists())
        self.pin("gxx=16.1.0")
        self.assertNotIn("Downloading micromamba", self.dev("build"))
        self.assertEqual(len(self.calls("micromamba")), 2)

    @unittest.skipUnless(shutil.which("wget"), "needs wget")
    def test_wget_stands_in_for_curl(self):
        (self.bin / "curl").unlink(missing_ok=True)
        self.dev("build")
        self.assertEqual(len(self.calls("micromamba")), 1)

    def test_a_wrong_checksum_is_refused(self):
        for checksum in ("0" * 64, ""):
            self.checksum.write_text(checksum)
            self.assertIn("does not match its published checksum", self.dev("build", status=1))
            self.assert_nothing_was_kept_or_run()

    def test_a_missing_checksum_is_refused(self):
        self.checksum.unlink()
        self.assertRegex(self.dev("build", status=1), r"Could not download .*\.sha256")
        self.assert_nothing_was_kept_or_run()

    def test_having_nothing_to_download_with_is_explained(self):
        for name in ("curl", "wget"):
            (self.bin / name).unlink(missing_ok=True)
        self.assertIn("neither curl nor wget", self.dev("build", status=1))


class Environment(Machine):
    def setUp(self):
        super().setUp()
        self.add_program(self.bin / "conda", INSTALLER)

    def test_it_is_installed_once_and_updated_in_place_when_its_file_changes(self):
        self.dev("build")
        self.dev("build")
        self.pin("gxx=16.1.0")
        self.dev("build")
        options = f"--yes --prefix {self.checkout}/.env --override-channels --channel conda-forge"
        self.assertEqual(self.calls("conda"), [f"create {options} gxx=15.3.0", f"install {options} gxx=16.1.0"])

    def test_one_named_by_tenon_env_is_used_as_it_is(self):
        self.add_program(self.home / "shared/conda-meta/gxx-15.3.0-h0.json")
        self.variables["TENON_ENV"] = "shared"
        self.dev("build")
        self.assertEqual(self.calls("conda"), [])

    def test_a_failed_installation_stops_the_build(self):
        self.add_program(self.bin / "conda", "#!/bin/sh\nexit 1\n")
        self.assertIn("conda could not install", self.dev("build", status=1))
        self.assertEqual(self.calls("cmake"), [])

    def test_a_checkout_with_spaces_links_to_one_in_the_cache(self):
        self.clone("my café")
        self.dev("build")
        self.dev("build")
        self.assertEqual((self.checkout / ".env").resolve().parent, self.home / ".cache/tenon")
        self.assertEqual(len(self.calls("conda")), 1)

    def test_spaces_in_the_cache_too_are_explained(self):
        self.clone("my café")
        self.variables["XDG_CACHE_HOME"] = self.home / "my cache"
        self.assertIn("Set XDG_CACHE_HOME", self.dev("build", status=1))


class Commands(Machine):
    def setUp(self):
        super().setUp()
        self.add_program(self.bin / "micromamba", INSTALLER)

    def add_mesa(self):
        self.add_program(self.bin / "ldconfig", "#!/bin/sh\necho libEGL_mesa.so.0 libGLX_mesa.so.0\n")

    def test_run_opens_the_editor_on_a_display(self):
        self.variables["DISPLAY"] = ":7"
        self.dev("run")
        self.assertEqual(self.calls("tenon"), ["edit examples/playground"])
        self.assertEqual(self.calls("ninja"), [f"-C {self.checkout}/build tenon-cli tenon-editor tenon-player"])

    def test_run_with_no_display_says_where_the_screenshot_is(self):
        self.add_mesa()
        self.assertIn(f"{self.checkout}/build/playground.png", self.dev("run"))
        self.assertRegex(self.calls("tenon")[0], "^run examples/playground --headless .* build/playground.png$")
        self.assertEqual(self.calls("ninja"), [f"-C {self.checkout}/build tenon-cli tenon-player"])

    def test_a_user_is_told_how_to_install_xvfb_and_root_gets_it_installed(self):
        self.assertIn("Run: sudo apt-get install -y xvfb ", self.dev("test", status=1))
        self.assertEqual(self.calls("apt-get"), [])
        self.add_program(self.bin / "id", "#!/bin/sh\necho 0\n")
        self.add_program(self.bin / "xvfb-run")
        self.dev("test", "-R", "Id")
        self.assertRegex(self.calls("apt-get")[-1], "^install -y xvfb ")
        self.assertRegex(self.calls("xvfb-run")[0], "1920x1080x24 ctest --preset default .* -R Id$")

    def test_without_recast_a_user_is_told_how_to_get_it_and_root_gets_it_installed(self):
        self.assertNotIn("Recast", self.dev("build"))
        self.recast.unlink()
        self.assertIn("sudo apt-get install -y librecast-dev", self.dev("build"))
        self.assertEqual(self.calls("apt-get"), [])
        self.add_program(self.bin / "id", "#!/bin/sh\necho 0\n")
        self.dev("build")
        self.assertEqual(self.calls("apt-get")[-1], "install -y librecast-dev")

    def test_the_sanitizer_run_has_a_build_of_its_own_and_a_display(self):
        self.add_mesa()
        self.add_program(self.bin / "xvfb-run")
        self.add_program(self.bin / "xauth")
        self.dev("test", "--sanitize")
        self.assertEqual(self.calls("ninja"), [f"-C {self.checkout}/build-sanitize"])
        self.assertIn(" ctest --preset sanitize ", self.calls("xvfb-run")[0])

    def test_tenon_gets_its_arguments_and_sets_the_exit_status(self):
        self.add_program(self.checkout / "build/bin/tenon", '#!/bin/sh\necho "$PWD|$1|$2"\nexit 3\n')
        self.assertIn(f"{self.home}|--help|a b\n", self.dev("tenon", "--help", "a b", status=3))

    def test_a_failed_build_runs_nothing(self):
        self.add_program(self.bin / "ninja", "#!/bin/sh\nexit 1\n")
        self.assertIn("The build failed", self.dev("tenon", "--help", status=1))
        self.assertEqual(self.calls("tenon"), [])

    def test_an_unknown_command_is_wrong_usage(self):
        self.assertIn("no command 'biuld'", self.dev("biuld", status=2))


unittest.main()
