"""Checks that the lint still finds mistakes in joined sources, where a check can silently stop working."""

import tempfile
from pathlib import Path

import per_file
import tidy
from places import ROOT
from sources import settings_for
from units import Unit

SOURCES = {
    "first.cpp": "namespace {\nconstexpr int BadName = 1;\n}\n",
    "second.cpp": "namespace outer {}\nint* const pointer = 0;\nvoid unused() {\n    namespace alias = outer;\n}\n",
}
EXPECTED = [
    ("first.cpp:2:", "readability-identifier-naming"),
    ("second.cpp:2:", "modernize-use-nullptr"),
    ("second.cpp:4:", "does not use 'alias'"),
]


def check() -> bool:
    """Prints each deliberate mistake that the lint missed, and returns whether it found them all."""
    with tempfile.TemporaryDirectory(dir=ROOT / "build-index") as folder:
        files = tuple(Path(folder) / name for name in SOURCES)
        for file in files:
            file.write_text(SOURCES[file.name])
        lines = tidy.run_clang_tidy(Unit(files, settings_for(ROOT / "src/base/id.cpp"))).splitlines()
        lines += [finding for file in files for finding in per_file.findings_in(file)]
    missed = [(place, words) for place, words in EXPECTED if not any(place in line and words in line for line in lines)]
    for place, words in missed:
        print(f"error: the lint did not report {words} for the fault that {__file__} plants at {place}")
    return not missed
