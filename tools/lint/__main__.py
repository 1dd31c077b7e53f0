"""Implements ./dev lint and ./dev format, after the environments are set up."""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path

import per_file
import self_test
import tidy
from places import BUILD_ENV, LINT_ENV, ROOT


def project_files():
    """Every file that git tracks, or would if it were added."""
    command = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    try:
        names = subprocess.check_output(command, cwd=ROOT, text=True).split("\0")
    except (OSError, subprocess.CalledProcessError):
        sys.exit("error: git could not list the project's files.\n       Install git, and work in a clone.")
    return sorted({ROOT / name for name in names if (ROOT / name).is_file()})


def select(files, paths):
    """Returns the files that are at or below one of the paths. With no paths, returns all the files."""
    for path in paths:
        if not any(file.is_relative_to(path.resolve()) for file in files):
            sys.exit(f"error: '{path}' names none of the project's files.")
    folders = [path.resolve() for path in paths] or [ROOT]
    return [file for file in files if any(map(file.is_relative_to, folders))]


def is_shell_script(file):
    with file.open("rb") as stream:
        return file.suffix == ".sh" or stream.read(20) == b"#!/usr/bin/env bash\n"


def passes(command):
    return subprocess.run(command, cwd=ROOT).returncode == 0


def tool_passes(name, options, files):
    return not files or passes([LINT_ENV / "bin" / name, *options, *(file.relative_to(ROOT) for file in files)])


def luacheck_passes(files: list[Path]) -> bool:
    if files and not shutil.which("luacheck"):
        print("error: luacheck is not on PATH. Debian has it as lua-check.", file=sys.stderr)
        return False
    return not files or passes(["luacheck", "--quiet", *(file.relative_to(ROOT) for file in files)])


def lint(cpp_files, scripts, lua_files):
    checks = {
        "clang-format": lambda: tool_passes("clang-format", ["--dry-run", "--Werror"], cpp_files),
        "shellcheck": lambda: tool_passes("shellcheck", [], scripts),
        "luacheck": lambda: luacheck_passes(lua_files),
        "layers": lambda: passes([BUILD_ENV / "bin/cmake", "-P", "cmake/check_layers.cmake"]),
        "declarations": lambda: per_file.check(cpp_files),
        "clang-tidy": lambda: tidy.check(cpp_files),
        "the lint itself": self_test.check,
    }
    failed = []
    for name, check in checks.items():
        print(f"==> Checking: {name}", file=sys.stderr)
        if not check():
            failed.append(name)
    if failed:
        cure = "\n       ./dev format fixes what clang-format found." if "clang-format" in failed else ""
        sys.exit(f"error: These checks failed: {', '.join(failed)}.{cure}")
    print("Lint found nothing.")


def main():
    parser = argparse.ArgumentParser(prog="./dev lint")
    parser.add_argument("--format", action="store_true", help="format the files instead of checking them")
    parser.add_argument("paths", nargs="*", type=Path)
    arguments = parser.parse_args()

    files = select(project_files(), arguments.paths)
    cpp_files = [file for file in files if file.suffix in (".cpp", ".hpp")]
    if arguments.format:
        sys.exit(0 if tool_passes("clang-format", ["-i"], cpp_files) else 1)
    lint(cpp_files, list(filter(is_shell_script, files)), [file for file in files if file.suffix == ".lua"])


main()
