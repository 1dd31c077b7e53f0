"""Works out how clang should compile each file, and which of the project's headers the file includes."""

import json
import os
import re
import shlex
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from places import BUILD_ENV, ROOT

INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*([<"])([^>"]+)[>"]', re.MULTILINE)
OBJECT_FOLDER = re.compile(r" -o \S*CMakeFiles/([^/]+)\.dir/")

# Only these options change the meaning of the source. GCC's warning and code generation options do not apply to clang.
MEANINGFUL = ("-D", "-U", "-std=", "-m", "-fPIC", "-fno-rtti", "-fno-exceptions", "-pthread", "--embed-dir=")


@dataclass(frozen=True)
class Settings:
    """The compiler settings of a file."""

    flags: tuple[str, ...]
    include_folders: tuple[Path, ...]
    precompiled_header: Path | None = None

    def walk_includes(self, file: Path, seen: set[Path]) -> Iterator[Path | str]:
        """Yields, in order, a Path for each project header that `file` reaches and a name for each other one.

        Conditions are ignored, so it may yield too many but never too few.
        """
        for delimiter, name in includes_in(file):
            folders = [file.parent, *self.include_folders] if delimiter == '"' else self.include_folders
            header = next(filter(None, (find_in(folder, name) for folder in folders)), None)
            if header is None:
                yield name
            elif header not in seen:
                seen.add(header)
                yield header
                yield from self.walk_includes(header, seen)

    def project_headers(self, files: tuple[Path, ...]) -> list[Path]:
        seen: set[Path] = set()
        return [header for file in files for header in self.walk_includes(file, seen) if isinstance(header, Path)]

    def precompiled_includes(self) -> list[str]:
        """The third-party headers that the build's precompiled header reaches."""
        reached = self.walk_includes(self.precompiled_header, set()) if self.precompiled_header else []
        return list(dict.fromkeys(header for header in reached if isinstance(header, str)))


@cache
def find_in(folder: Path, name: str) -> Path | None:
    return (folder / name).resolve() if (folder / name).is_file() else None


@cache
def includes_in(file: Path) -> list[tuple[str, str]]:
    return INCLUDE.findall(file.read_text(errors="replace"))


def parse_command(command: str) -> Settings:
    flags, include_folders, precompiled_header = [], [], None
    words = iter(shlex.split(command))
    for word in words:
        if word == "-include":
            precompiled_header = Path(next(words))
        elif word == "-isystem":
            flags.append(word + next(words))
        elif word.startswith("-I"):
            include_folders.append(Path(word[2:]))
        elif word.startswith(MEANINGFUL):
            flags.append(word)
    return Settings(tuple(flags), tuple(include_folders), precompiled_header)


@cache
def compile_commands() -> dict[Path, str]:
    """A file that several targets compile has the command of the first."""
    entries = json.loads((ROOT / "build-index/compile_commands.json").read_text())
    commands = {Path(entry["file"]): entry["command"] for entry in reversed(entries)}
    return {file: command for file, command in commands.items() if not file.is_relative_to(ROOT / "build-index")}


@cache
def built_files() -> dict[Path, Settings]:
    return {file: parse_command(command) for file, command in compile_commands().items()}


def target_of(file: Path) -> str | None:
    """Returns the target that the build compiles the file for. Starter code is compiled only in users' projects."""
    found = OBJECT_FOLDER.search(compile_commands().get(file, ""))
    return found[1] if found and not file.is_relative_to(ROOT / "templates") else None


@cache
def user_code_settings() -> Settings:
    """Projects and packages see only the public API and the headers of the packages that they can depend on."""
    manifests = [*ROOT.glob("examples/*/tenon-package.json"), *ROOT.glob("tests/data/*/*/tenon-package.json")]
    folders = [manifest.parent / name for manifest in sorted(manifests) for name in ("include", "src")]
    folders += sorted(ROOT.glob("packages/*/include"))
    flags = ("-std=c++23", "-DTENON_EDITOR", f"-isystem{BUILD_ENV}/include")
    return Settings(flags, (ROOT / "include", *folders), ROOT / "include/tenon/tenon.hpp")


def settings_for(file: Path) -> Settings:
    """Returns the build's settings for the file, or for its nearest neighbour."""
    if file in built_files():
        return built_files()[file]
    if not {"plugins", "examples", "data"} & set(file.relative_to(ROOT).parts):
        nearest = max(built_files(), key=lambda other: len(Path(os.path.commonpath([file, other])).parts))
        if Path(os.path.commonpath([file, nearest])) != ROOT:
            return built_files()[nearest]
    return user_code_settings()
