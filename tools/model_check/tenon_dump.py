"""Reads a model as Tenon imports it, by running the program in dump.cpp."""

import json
import subprocess
from dataclasses import dataclass
from pathlib import Path

import numpy as np


class Refused(Exception):
    """Tenon rejected the file, and gave a reason."""


class Crashed(Exception):
    pass


@dataclass
class Dump:
    warnings: list[str]
    durations: list[float]
    from_file: np.ndarray  # From the file's units and axes to Tenon's.
    attributes: np.ndarray
    poses: list[np.ndarray]  # The rest pose, and then the pose at each requested time.


def dump(program: Path, model: Path, moments: list[tuple[int, float]]) -> Dump:
    words = [f"{clip}:{time}" for clip, time in moments]
    result = subprocess.run([program, model, *words], capture_output=True, check=False)
    message = result.stderr.decode(errors="replace").strip()
    if result.returncode != 0:
        raise Refused(message) if result.returncode == 1 and "Sanitizer" not in message else Crashed(message)
    line, data = result.stdout.split(b"\n", 1)
    header = json.loads(line.decode(errors="replace"))
    numbers, corners = np.frombuffer(data, "<f4").astype(float), header["corners"]
    return Dump(
        warnings=header["warnings"],
        durations=header["durations"],
        from_file=np.reshape(header["from_file"], (4, 4)).T[:3, :3],
        attributes=numbers[: 9 * corners].reshape(corners, 9),
        poses=list(numbers[9 * corners :].reshape(1 + len(moments), corners, 3)),
    )
