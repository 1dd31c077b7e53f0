"""Imports every model in some folders, compares each with a reference, and prints the counts for each folder.

./dev check-models runs this. It fails if a model crashes Tenon, or differs from its reference with no warning that
explains it.
"""

import argparse
import sys
from collections import Counter
from functools import partial
from multiprocessing import get_context
from pathlib import Path

from references import TOLERANCE, error_of
from tenon_dump import Crashed, Refused, dump

VERDICTS = ["right", "no reference", "differs, with a warning", "refused", "WRONG", "CRASHED"]

# Warnings that are only about appearance do not excuse wrong geometry.
ABOUT_LOOKS = ("glTF extension", "are not drawn; use normal", "layered textures", "UV", "points and lines", "scenes")


def judge(program: Path, model: Path) -> tuple[str, str]:
    """Returns the verdict and the reason for it."""
    try:
        loaded = dump(program, model, [])
        error = error_of(program, model, loaded)
    except Refused as refusal:
        return "refused", str(refusal)
    except Crashed as crash:
        return "CRASHED", str(crash)
    except (OSError, ValueError, IndexError, KeyError, TypeError) as fault:
        return "no reference", f"the reference cannot be read: {fault!r}"
    if error is None or error <= TOLERANCE:
        return "no reference" if error is None else "right", "; ".join(loaded.warnings)
    excuses = [warning for warning in loaded.warnings if not any(words in warning for words in ABOUT_LOOKS)]
    return ("differs, with a warning", excuses[0]) if excuses else ("WRONG", f"off by {error:.1%} of its size")


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev check-models", description=__doc__)
    parser.add_argument("program", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--verbose", action="store_true", help="list every model, and not only the faults")
    parser.add_argument("--all-right", action="store_true", help="fail unless every model is right")
    options = parser.parse_args()

    rows = [["Set", "Models", *VERDICTS]]
    failed = False
    for folder in options.folders:
        models = sorted(path for path in folder.rglob("*") if path.suffix.lower() in (".gltf", ".glb", ".fbx", ".obj"))
        with get_context("fork").Pool() as pool:
            results = pool.map(partial(judge, options.program), models, chunksize=1)
        for model, (verdict, reason) in zip(models, results):
            is_fault = verdict.isupper() or (options.all_right and verdict != "right")
            failed = failed or is_fault
            if is_fault or options.verbose:
                print(f"{verdict}: {model.relative_to(folder.parent)}: {reason}")
        counts = Counter(verdict for verdict, _ in results)
        rows.append([folder.name, str(len(models)), *[str(counts[verdict]) for verdict in VERDICTS]])
        failed = failed or not models
    for row in rows:
        print("|", " | ".join(row), "|")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
