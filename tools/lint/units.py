"""How clang should compile each file, and which of the project's headers that reads."""

import json
import os
import re
import shlex
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from places import BUILD_ENV, ROOT

INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*([<"])([^>"]+)[>"]', re.MULTILINE)

# GCC's warnings and code generation mean nothing to clang; these options change what the source says.
MEANINGFUL = ("-D", "-U", "-std=", "-m", "-fPIC", "-fno-rtti", "-fno-exceptions", "-pthread", "--embed-dir=")


@dataclass
class Unit:
    """A file to check, with its compiler settings."""

    file: Path
    flags: list[str] = field(default_factory=list)
    include_folders: list[Path] = field(default_factory=list)
    precompiled_header: Path | None = None

    def walk_includes(self, file, seen):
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

    def project_headers(self):
        return [header for header in self.walk_includes(self.file, set()) if isinstance(header, Path)]

    def precompiled_includes(self):
        """The third-party headers that the build precompiles for this file."""
        reached = self.walk_includes(self.precompiled_header, set()) if self.precompiled_header else []
        return [header for header in reached if isinstance(header, str)]


@cache
def find_in(folder, name):
    return (folder / name).resolve() if (folder / name).is_file() else None


@cache
def includes_in(file):
    return INCLUDE.findall(file.read_text(errors="replace"))


def parse_command(entry):
    unit = Unit(Path(entry["file"]))
    words = iter(shlex.split(entry["command"]))
    for word in words:
        if word == "-include":
            unit.precompiled_header = Path(next(words))
        elif word == "-isystem":
            unit.flags.append(word + next(words))
        elif word.startswith("-I"):
            unit.include_folders.append(Path(word[2:]))
        elif word.startswith(MEANINGFUL):
            unit.flags.append(word)
    return unit


@cache
def built_units():
    units = map(parse_command, json.loads((ROOT / "build-index/compile_commands.json").read_text()))
    return {unit.file: unit for unit in units if not unit.file.is_relative_to(ROOT / "build-index")}


def unit_for(file):
    """The build's settings for the file, or for its nearest neighbour. Plugins see the public API alone."""
    if file in built_units():
        return built_units()[file]
    if not {"plugins", "examples"} & set(file.relative_to(ROOT).parts):
        nearest = max(built_units(), key=lambda other: len(Path(os.path.commonpath([file, other])).parts))
        if Path(os.path.commonpath([file, nearest])) != ROOT:
            return replace(built_units()[nearest], file=file)
    return Unit(file, ["-std=c++23", "-DTENON_EDITOR", f"-isystem{BUILD_ENV}/include"], [ROOT / "include", *sorted(ROOT.glob("examples/*/src"))])


def units_covering(files):
    """A unit for each source file, and one for each header that none of those includes."""
    units = [unit_for(file) for file in files if file.suffix == ".cpp"]
    covered = {header for unit in units for header in unit.project_headers()}
    return units + [unit_for(file) for file in files if file.suffix == ".hpp" and file not in covered]
