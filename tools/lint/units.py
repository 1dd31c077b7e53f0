"""A unit is the input of one clang-tidy run: several sources joined into one text, or a single file."""

import os
from bisect import bisect_right
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from pathlib import Path

from places import ROOT
from sources import Settings, settings_for, target_of

# After an #undef, clang-tidy no longer counts the includes above it as duplicates of those below.
SEPARATOR = "#undef TENON_LINT_NEXT_FILE\n"


@dataclass(frozen=True)
class Unit:
    """The files are concatenated instead of included, because many checks look only at the main file."""

    files: tuple[Path, ...]
    settings: Settings

    @property
    def main_file(self) -> Path:
        """For several files, this is a virtual file in the first one's folder that only clang sees."""
        return self.files[0] if len(self.files) == 1 else self.files[0].with_name("tenon-lint-unit.cpp")

    @property
    def title(self) -> str:
        return os.path.relpath(os.path.commonpath(self.files), ROOT)

    @property
    def folders(self) -> list[Path]:
        return sorted({file.parent for file in self.files})

    @cached_property
    def pieces(self) -> list[str]:
        return [f"{file.read_text(errors='replace')}\n{SEPARATOR}" for file in self.files]

    @cached_property
    def inputs(self) -> list[Path]:
        """The files, and the project's headers that they include."""
        return [*self.files, *self.settings.project_headers(self.files)]

    def locate(self, line: int) -> tuple[Path, int]:
        """Maps a line of the joined text to its original file and line."""
        lines_before = [0, *accumulate(piece.count("\n") for piece in self.pieces[:-1])]
        index = bisect_right(lines_before, line - 1) - 1
        return self.files[index], line - lines_before[index]


def units_covering(files: list[Path]) -> list[Unit]:
    """Joins the sources of each target, or else of each folder.

    The longest units come first, so that no core is idle at the end while a long one finishes.
    """
    groups: defaultdict[tuple[str | Path, Settings], list[Path]] = defaultdict(list)
    for file in files:
        if file.suffix == ".cpp":
            groups[target_of(file) or file.parent, settings_for(file)].append(file)
    # Reverse the build's order, so that a file fails if it relies on the includes of the file before it.
    joined = [Unit(tuple(sorted(sources, reverse=True)), settings) for (_, settings), sources in groups.items()]
    joined.sort(key=lambda unit: -sum(map(len, unit.pieces)))

    covered = {file for unit in joined for file in unit.inputs}
    return joined + [Unit((file,), settings_for(file)) for file in files if file not in covered]
