"""Runs clang-tidy, and caches its findings under a hash of all their inputs."""

import hashlib
import json
import os
import re
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

from places import BUILD_ENV, CACHE, LINT_ENV, ROOT
from sources import Settings
from units import Unit, units_covering

DAYS_KEPT = 14
FINDING_START = re.compile(r"^(?=\S.*: (?:error|warning): )", re.MULTILINE)
QUOTED_LINE_NUMBER = re.compile(r"^ +\d* \|", re.MULTILINE)
STARTED = time.time()
precompiling = threading.Lock()


def digest(*parts):
    return hashlib.sha256(repr(parts).encode()).hexdigest()


@cache
def content_digest(file):
    return digest(str(file.relative_to(ROOT, walk_up=True)), file.read_bytes())


@cache
def tools_digest():
    """Returns a hash that identifies clang-tidy, every third-party header, and these scripts."""
    packages = sorted(record.name for env in (BUILD_ENV, LINT_ENV) for record in env.glob("conda-meta/*.json"))
    return digest(packages, [content_digest(script) for script in sorted(Path(__file__).parent.glob("*.py"))])


@cache
def toolchain_flags():
    """Makes clang read the standard library that the build uses."""
    gcc_folder = next(BUILD_ENV.glob("lib/gcc/*/*/include/c++")).parents[1]
    target = gcc_folder.parent.name
    return [f"--target={target}", f"--gcc-install-dir={gcc_folder}", f"--sysroot={BUILD_ENV / target}/sysroot"]


def store(entry, write):
    """Calls `write` to fill a file, which then atomically becomes the entry, because other checkouts share the cache."""
    with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
        write(Path(scratch) / entry.name)
        (Path(scratch) / entry.name).replace(entry)


def precompile(settings: Settings) -> list[str | Path]:
    """Returns the flags that let clang skip parsing the third-party headers again."""
    text = "".join(f"#include <{name}>\n" for name in settings.precompiled_includes())
    if not text:
        return []
    flags = toolchain_flags() + [flag for flag in settings.flags if str(ROOT) not in flag or "-isystem" in flag]
    compiled = CACHE / f"{digest(tools_digest(), str(LINT_ENV), flags, text)}.pch"
    command = [LINT_ENV / "bin/clang", "--no-default-config", *flags, "-w", "-xc++-header", "-"]
    command += ["-fpch-instantiate-templates", "-Xclang", "-fno-pch-timestamp", "-o"]
    with precompiling:
        if not compiled.exists():
            store(compiled, lambda file: subprocess.run([*command, file], input=text, text=True, check=True))
        compiled.touch()
    return ["-include-pch", compiled]


def result_entry(unit: Unit) -> Path:
    folders = {folder for file in unit.inputs for folder in file.parents if folder.is_relative_to(ROOT)}
    files = unit.inputs + sorted(folder / ".clang-tidy" for folder in folders if (folder / ".clang-tidy").exists())
    settings = unit.settings
    options = " ".join(map(str, [*settings.flags, *settings.include_folders, *settings.precompiled_includes()]))
    options = options.replace(str(BUILD_ENV), "$env").replace(str(ROOT), "$root")
    return CACHE / f"{digest(tools_digest(), options, list(map(content_digest, files)))}.txt"


def overlay_options(unit: Unit, scratch: Path) -> list[str]:
    """Makes the joined text appear to clang in the sources' folder, where their includes and .clang-tidy are found."""
    if len(unit.files) == 1:
        return []
    (scratch / "joined.cpp").write_text("".join(unit.pieces))
    file = {"type": "file", "name": str(unit.main_file), "external-contents": str(scratch / "joined.cpp")}
    (scratch / "overlay.json").write_text(json.dumps({"version": 0, "use-external-names": False, "roots": [file]}))
    return [f"--vfsoverlay={scratch / 'overlay.json'}"]


def with_real_places(output: str, unit: Unit) -> str:
    """Names the real file and line in each finding, and drops the line numbers from the quoted source."""
    place = re.compile(re.escape(str(unit.main_file)) + r":(\d+)")
    output = place.sub(lambda found: "{}:{}".format(*unit.locate(int(found[1]))), output)
    return QUOTED_LINE_NUMBER.sub("    |", output).replace(f"{ROOT}/", "")


def run_clang_tidy(unit: Unit) -> str:
    """Returns the findings, and caches them unless the unit did not compile or was edited during the run."""
    entry = result_entry(unit)
    with tempfile.TemporaryDirectory() as scratch:
        command = [LINT_ENV / "bin/clang-tidy", "--quiet", *overlay_options(unit, Path(scratch))]
        command += [unit.main_file, "--", "-xc++", "-w", *toolchain_flags(), *unit.settings.flags]
        command += [*precompile(unit.settings), *(f"-I{folder}" for folder in unit.settings.include_folders)]
        command += [f"{option}{folder}" for folder in unit.folders for option in ("-iquote", "--embed-dir=")]
        result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, errors="replace")
    findings = with_real_places(result.stdout, unit)
    if result.returncode != 0 and not findings:
        return f"{unit.title}: error: clang-tidy failed\n{result.stderr}"
    edited = any(file.stat().st_mtime > STARTED for file in unit.inputs)
    if result.returncode >= 0 and not edited and "[clang-diagnostic-error]" not in findings:
        store(entry, lambda file: file.write_text(findings))
    return findings


def all_findings(units):
    """Yields the findings of each unit, cached ones first."""
    stale = []
    for unit in units:
        if (entry := result_entry(unit)).exists():
            entry.touch()
            yield entry.read_text()
        else:
            stale.append(unit)
    pool = ThreadPoolExecutor(os.process_cpu_count())
    try:
        for done, (unit, findings) in enumerate(zip(stale, pool.map(run_clang_tidy, stale)), start=1):
            print(f"[{done}/{len(stale)}] {unit.title}", file=sys.stderr)
            yield findings
    finally:
        pool.shutdown(cancel_futures=True)


def forget_unused():
    for entry in [*CACHE.glob("*.txt"), *CACHE.glob("*.pch")]:
        if time.time() - entry.stat().st_mtime > DAYS_KEPT * 24 * 3600:
            entry.unlink(missing_ok=True)


def check(files):
    """Prints each finding once, however many files include its header. Returns whether there were none."""
    CACHE.mkdir(parents=True, exist_ok=True)
    forget_unused()
    printed = set()
    for findings in all_findings(units_covering(files)):
        for finding in filter(str.strip, FINDING_START.split(findings)):
            if (headline := finding.splitlines()[0]) not in printed:
                printed.add(headline)
                print(finding, end="", flush=True)
    return not printed
